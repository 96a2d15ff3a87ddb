//! Neither bots nor seats can peek.

use rand::{RngExt, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    bots::Brain,
    cards::Seat,
    play::{
        Level,
        tests::{every_table, host_of},
    },
    rules::{
        Game, GameDeal, Move, Options, Variant,
        tests::{each_option, play_randomly, random_deal, rng, swapped},
    },
};

/// A deal that looks the same to `seat`, with the cards that it cannot see moved about.
fn disguised(deal: &GameDeal, seat: Seat, rng: &mut ChaCha8Rng) -> GameDeal {
    let view = deal.state.view(seat);
    (0..20).fold(deal.clone(), |deal, _| {
        let [a, b] = [(); 2].map(|()| (view.unplayed() - view.hand).iter().choose(rng));
        let other = a.zip(b).and_then(|(a, b)| swapped(&deal, a, b));
        other
            .filter(|other| other.state.view(seat) == view)
            .unwrap_or(deal)
    })
}

#[test]
fn moving_hidden_cards_never_changes_a_choice() {
    // The two brains have different pasts, which must not matter either.
    let (mut rng, mut veteran) = (rng(6), Brain::default());
    for (level, positions) in Level::ALL.into_iter().zip([40, 40, 20, 2]) {
        let mut fresh = Brain::default();
        for variant in Variant::ALL {
            // Each later rule has a position of its own, and the rest are under any options.
            let later: Vec<Options> = each_option(variant)
                .filter(Options::has_later_rule)
                .collect();
            let mut compared = 0;
            while compared < positions + later.len() {
                let options = later.get(compared).copied();
                let options = options.unwrap_or_else(|| Options::random(variant, &mut rng));
                let mut deal = random_deal(options, &mut rng);
                play_randomly(&mut deal, rng.random_range(0..36), &mut rng);
                let (other, seed) = (
                    disguised(&deal, deal.state.table().turn, &mut rng),
                    rng.random(),
                );
                if deal.state.turn_view().legal_actions().len() > 1
                    && other.state.hands() != deal.state.hands()
                {
                    let real = fresh
                        .choose(level, &deal.state.turn_view(), seed, &|| false)
                        .unwrap();
                    assert_eq!(
                        veteran.choose(level, &other.state.turn_view(), seed, &|| false),
                        Ok(real),
                        "{deal:?}"
                    );
                    compared += 1;
                }
            }
        }
    }
}

#[test]
fn moving_hidden_cards_or_changing_the_seed_changes_no_byte_of_an_update() {
    for (options, seed) in every_table() {
        let (mut rng, mut compared) = (rng(seed), 0);
        while compared < 20 {
            let mut deal = random_deal(options, &mut rng);
            play_randomly(&mut deal, rng.random_range(0..36), &mut rng);
            let seat = Seat::new(rng.random_range(0..options.layout().seats));
            let other = disguised(&deal, seat, &mut rng);
            let mut update = |deal: &GameDeal| {
                let mut game = Game::arranged(deal.setup, rng.random::<u64>());
                deal.actions
                    .iter()
                    .for_each(|&action| game.apply(Move::Act(action)).unwrap());
                serde_json::to_string(&host_of(game, options.layout().seats).update_for(seat))
                    .unwrap()
            };
            if !deal.state.table().is_over() && other.state.hands() != deal.state.hands() {
                assert_eq!(update(&deal), update(&other));
                compared += 1;
            }
        }
    }
}
