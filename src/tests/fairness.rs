//! Neither bots nor seats can peek.

use rand::{RngExt, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    bots::Brain,
    cards::Seat,
    play::{
        Company, Host, HostSettings, Level, Player, SeatClient,
        tests::{every_table, host_of},
    },
    rules::{
        Action, Game, GameDeal, Move, Options, Variant,
        tests::{each_option, play_randomly, random_deal, rng, swapped},
    },
    worker::Job,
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

pub fn game_of(deal: &GameDeal, seed: u64) -> Game {
    let mut game = Game::arranged(deal.setup, seed);
    for &action in &deal.actions {
        game.apply(Move::Act(action)).unwrap();
    }
    game
}

/// What the bot on turn does, asked by a host that holds every card, as the page asks it.
pub fn choice(brain: &mut Brain, level: Level, deal: &GameDeal, seed: u64) -> (String, Action) {
    let players = Company(vec![Player::Bot(level); deal.setup.hands().len()]);
    let host = Host::new(game_of(deal, seed), players, HostSettings::default());
    let request = host.bot_request().unwrap();
    let sent = serde_json::to_string(&request).unwrap();
    (sent, request.run(brain, &|| false).unwrap())
}

#[test]
fn moving_hidden_cards_never_changes_a_choice() {
    // The two brains have different pasts, which must not matter either.
    let (mut rng, mut veteran) = (rng(6), Brain::default());
    for (level, positions) in Level::ALL.into_iter().zip([40, 40, 20, 4]) {
        let mut fresh = Brain::default();
        for variant in Variant::ALL {
            // Each house rule has a position of its own, and the rest are under any options.
            let rules: Vec<Options> = each_option(variant)
                .filter(|_| level < Level::Master)
                .collect();
            let mut compared = 0;
            while compared < positions + rules.len() {
                let options = rules.get(compared).copied();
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
                    assert_eq!(
                        choice(&mut fresh, level, &deal, seed),
                        choice(&mut veteran, level, &other, seed),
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
                let game = game_of(deal, rng.random());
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

/// All that is on the screen of a shared device, and all that its buttons do, while `seat` may
/// look: the curtain, the beats of the last move, the offer to undo, and what an undo takes back.
fn shown_to(seat: Seat, deal: &GameDeal, people: usize) -> String {
    let mut host = host_of(game_of(deal, 1), people);
    let mut before = host.clone();
    before.rewind(deal.actions.len().saturating_sub(1));
    let mut client = SeatClient::new(&before.updates_for_people()).unwrap();
    client.reveal();
    while client.next_beat().is_some() {}
    let holder = client.update().seat();
    for mut update in host.updates_for_people() {
        update.number = before.number() + 1;
        client.receive(&update).unwrap();
    }
    let beats = std::iter::from_fn(|| client.next_beat()).map(|beat| beat.scene);
    let mut scenes: Vec<_> = beats.collect();
    scenes.push(client.scene());
    // The device changes hands only behind the curtain.
    scenes.retain(|scene| scene.covered || holder == seat);
    let offer = host.undoable();
    host.undo();
    let after_undo = SeatClient::new(&host.updates_for_people()).unwrap();
    format!(
        "{scenes:?} {:?} {offer:?} {:?} {:?}",
        client.awaiting(),
        after_undo.scene(),
        after_undo.awaiting()
    )
}

#[test]
fn nothing_on_a_shared_device_depends_on_another_persons_hand() {
    for (options, seed) in every_table() {
        let mut rng = rng(seed);
        let mut compared = 0;
        while compared < 20 {
            let mut deal = random_deal(options, &mut rng);
            play_randomly(&mut deal, rng.random_range(1..36), &mut rng);
            let people = rng.random_range(2..=options.layout().seats);
            let seat = Seat::new(rng.random_range(0..people));
            let other = disguised(&deal, seat, &mut rng);
            if !deal.state.table().is_over() && other.state.hands() != deal.state.hands() {
                assert_eq!(
                    shown_to(seat, &deal, people),
                    shown_to(seat, &other, people)
                );
                compared += 1;
            }
        }
    }
}
