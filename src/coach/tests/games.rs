//! Undo, and the same cards again.

use super::{ME, action, club_game, seated};
use crate::{
    bots::{Brain, Level},
    cards::Seat,
    coach::{Lesson, MasterReplay, Topic, is_decision, points, rewound, undo},
    rules::{Choice, Game, Move, Options, Setting, Variant},
    store::{Player, ReviewSummary},
    worker::{Choose, Job},
};

#[test]
fn undo_goes_back_past_forced_cards_to_the_last_choice() {
    let mut saved = seated(Lesson::new(Topic::Points).unwrap().game, Level::Club);
    let lengths = |saved: &_| std::iter::successors(undo(saved), undo).map(|saved| saved.game.moves().len());
    ["Ks", "4s", "Qs", "As"].map(action).into_iter().for_each(|action| saved.game.apply(Move::Act(action)).unwrap());
    assert_eq!(lengths(&saved).collect::<Vec<_>>(), [27, 22, 18, 11, 4, 0]);
}

#[test]
fn undo_stays_in_the_deal_and_marks_the_game_assisted() {
    for (variant, moves) in Variant::ALL.into_iter().flat_map(|variant| [20, 60, 75].map(|moves| (variant, moves))) {
        let mut saved = club_game(variant, 1, moves);
        let deal = saved.game.deals().count() - 1;
        saved.reviews.extend((0..=deal).map(|deal| (deal, ReviewSummary::default())));
        let chose = saved.game.current().steps().any(|(before, _)| is_decision(&before.view(ME)));
        let undone = undo(&saved);
        assert_eq!(undone.is_some(), chose);
        if let Some(undone) = undone {
            assert!(undone.assisted && is_decision(&undone.game.deal().view(ME)));
            assert!(saved.game.moves().starts_with(&undone.game.moves()));
            assert_eq!((undone.game.deals().count(), undone.reviews.len()), (deal + 1, deal));
        }
    }
}

#[test]
fn there_is_no_undo_once_the_game_is_over_or_before_a_choice() {
    assert_eq!(undo(&club_game(Variant::Tressette, 1, usize::MAX)), None);
    let mut game = Game::new(Options::new(Variant::Tressette).with(Setting::Redeal, Choice::On), 1);
    (0..4).for_each(|_| game.apply(Move::Act(action("pass"))).unwrap());
    assert_eq!(undo(&seated(game, Level::Club)), None, "a hand too good to redeal had to pass");
}

#[test]
fn a_game_rewinds_to_any_action_across_skipped_deals() {
    let mut game = Game::new(Options::new(Variant::Calabrasella), 3);
    let mut states = Vec::new();
    for step in ["skip", "pass", "pass", "pass", "next", "skip", "play", "discard"] {
        game.apply(step.parse().unwrap()).unwrap();
        states.push(game.clone());
    }
    for state in states {
        assert_eq!(rewound(&game, state.deals().count() - 1, state.current().actions.len()), Some(state));
    }
    assert_eq!([rewound(&game, 4, 0), rewound(&game, 3, 3)], [None, None]);
}

#[test]
fn in_masters_replay_the_same_play_meets_the_same_replies() {
    let mut brain = Brain::default();
    for variant in Variant::ALL {
        let saved = club_game(variant, 2, 400);
        let (index, original) =
            saved.game.deals().enumerate().filter(|(_, deal)| deal.actions.len() > 30).nth(1).unwrap();
        let mut replay = MasterReplay::new(&saved, index, ME).unwrap();
        while let Some(level) = replay.level_on_turn() {
            assert_eq!(replay.made(), None);
            assert_eq!(level, if replay.game().table().turn == ME { Level::Master } else { Level::Club });
            replay.apply(Choose::of(Level::Club, replay.game()).run(&mut brain, &|| false).unwrap()).unwrap();
        }
        assert_eq!(replay.game().current(), original);
        assert_eq!(replay.made(), Some(points(&saved.game.options(), &original.state.outcome().unwrap(), ME)));
    }
}

#[test]
fn master_stands_in_for_other_people() {
    let mut saved = club_game(Variant::Due, 2, 0);
    saved.players[1] = Player::Human(String::new());
    for seat in Seat::all(2) {
        assert_eq!(MasterReplay::new(&saved, 0, seat).unwrap().level_on_turn(), Some(Level::Master));
    }
    assert_eq!(MasterReplay::new(&saved, 1, ME), None);
}
