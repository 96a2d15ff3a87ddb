//! Undo, and going back to any action.

use super::{Device, company, host_of};
use crate::{
    cards::Seat,
    coach::{Lesson, Topic},
    play::{Awaiting, Host, HostSettings, is_decision, rewound},
    rules::{
        Action, Choice, Game, Move, Options, Setting, Variant,
        tests::{random_move, rng},
    },
};

const ME: Seat = Seat::new(0);

/// A game after up to `moves` random moves.
fn played(variant: Variant, moves: usize) -> Game {
    let (mut game, mut rng) = (Game::new(Options::new(variant), 1), rng(1));
    while game.moves().len() < moves && !game.is_over() {
        game.apply(random_move(&game, &mut rng)).unwrap();
    }
    game
}

#[test]
fn undo_goes_back_past_forced_cards_to_the_last_choice() {
    let mut host = host_of(Lesson::new(Topic::Points).unwrap().game, 1);
    for card in ["Ks", "4s", "Qs", "As"] {
        host.apply_on_turn(card.parse().unwrap()).unwrap();
    }
    let lengths = std::iter::from_fn(|| host.undo().then(|| host.game().moves().len()));
    assert_eq!(lengths.collect::<Vec<_>>(), [27, 22, 18, 11, 4, 0]);
}

#[test]
fn undo_stays_in_the_deal_and_the_seat_follows_it() {
    let mut undone = 0;
    for variant in Variant::ALL {
        for moves in [20, 60, 75] {
            let Device {
                mut host,
                mut client,
            } = Device::new(host_of(played(variant, moves), 1));
            let before = host.game().clone();
            let chose = before
                .current()
                .steps()
                .any(|(deal, _)| is_decision(&deal.view(ME)));
            assert_eq!(
                [host.undoable().is_some(), host.undo()],
                [chose && !before.is_over(); 2]
            );
            client.receive(&host.update_for(ME)).unwrap();
            assert_eq!(client.scene().view, host.game().view(ME));
            if *host.game() != before {
                assert!(is_decision(&host.game().view(ME)));
                assert!(matches!(client.awaiting(), Awaiting::Decision(_)));
                assert!(before.moves().starts_with(&host.game().moves()));
                assert_eq!(host.game().deals().count(), before.deals().count());
                undone += 1;
            }
        }
    }
    assert!(undone >= 10);
}

#[test]
fn there_is_no_undo_once_play_is_over_or_before_a_choice() {
    assert!(!host_of(played(Variant::Tressette, usize::MAX), 1).undo());
    let deal = played(Variant::Tressette, 40);
    assert!(host_of(deal.clone(), 1).undoable().is_some());
    let players = company(deal.options(), 1);
    assert!(
        !Host::new(deal, players, HostSettings::default()).undo(),
        "a deal on its own"
    );

    let mut game = Game::new(
        Options::new(Variant::Tressette).with(Setting::Redeal, Choice::On),
        1,
    );
    (0..4).for_each(|_| game.apply(Move::Act(Action::PASS)).unwrap());
    assert!(
        !host_of(game, 1).undo(),
        "a hand too good to redeal had to pass"
    );
}

#[test]
fn a_game_rewinds_to_any_action_across_skipped_deals() {
    let mut game = Game::new(Options::new(Variant::Calabrasella), 3);
    let mut states = Vec::new();
    for step in [
        "skip", "pass", "pass", "pass", "next", "skip", "play", "discard",
    ] {
        game.apply(step.parse().unwrap()).unwrap();
        states.push(game.clone());
    }
    for state in states {
        assert_eq!(
            rewound(
                &game,
                state.deals().count() - 1,
                state.current().actions.len()
            ),
            Some(state)
        );
    }
    assert_eq!([rewound(&game, 4, 0), rewound(&game, 3, 3)], [None, None]);
}
