use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    bots::{beginner, club, manners},
    rules::{Action, Deal, Options, Phase, Setup, Variant, View},
};

/// Calls `check` at every turn of seeded deals of every game, with random options and half the actions random.
fn at_every_turn(mut check: impl FnMut(&View, &mut ChaCha8Rng)) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (seed, variant) in (0..1000).zip(Variant::ALL.into_iter().cycle()) {
        let options = Options::random(variant, &mut rng);
        let mut deal = Deal::new(&Setup::shuffled(options, Setup::dealer_by_lot(options, seed), seed, 0), None);
        while !deal.table().is_over() {
            let view = deal.turn_view();
            check(&view, &mut rng);
            let actions = view.legal_actions();
            let at_random = actions[rng.random_range(0..actions.len())];
            deal.apply(if rng.random() { at_random } else { club::choose(&view, &mut rng) }).unwrap();
        }
    }
}

#[test]
fn both_levels_act_legally_everywhere() {
    at_every_turn(|view, rng| {
        for action in [club::choose(view, rng), beginner::choose(view, rng)] {
            assert_eq!(view.check(action), Ok(()), "{action} in {view:?}");
        }
    });
}

#[test]
fn the_manners_always_leave_a_legal_play_and_club_makes_one() {
    at_every_turn(|view, rng| {
        if view.table.phase != Phase::Card {
            return;
        }
        let with_words = |card| manners::allowed_signals(view, card).map(move |signal| Action::Play(card, signal));
        let allowed: Vec<Action> = manners::allowed_cards(view).iter().flat_map(with_words).collect();
        assert!(allowed.iter().all(|&action| view.check(action).is_ok()), "{allowed:?} in {view:?}");
        assert!(allowed.contains(&club::choose(view, rng)), "{view:?}");
    });
}
