//! Options, declarations, the passing of the deal, and the series.

use super::{cards, random_move, rng};
use crate::{
    cards::Seat,
    rules::{Action, Choice, Game, Illegal, Melds, Move, Options, Setting, Setup, Variant},
};

fn written(options: Options) -> String {
    options
        .choices()
        .map(|(setting, choice)| format!("{}={choice}", setting.key()))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn each_game_offers_its_house_rules_with_the_default_first() {
    let offered = Variant::ALL.map(|variant| {
        let values = |choices: &[Choice]| {
            choices
                .iter()
                .map(Choice::to_string)
                .collect::<Vec<_>>()
                .join("|")
        };
        let settings = variant
            .settings()
            .iter()
            .map(|(setting, choices)| format!("{}={}", setting.key(), values(choices)));
        settings.collect::<Vec<_>>().join(" ")
    });
    let expected = [
        "target=21|11|31|41|51 declarations=before-play|after-first-trick|off|first-card signals=on|off|free sweeps=on|off \
         direction=anticlockwise|clockwise redeal=off|on calling_out=off|on claims=automatic|by-hand \
         opening=lot|four-of-coins",
        "length=6|3|9|12 direction=clockwise|anticlockwise packets=4|2 call_three=off|on",
        "length=6|3|9|12 stakes=doubling|gentle signals=off|on direction=anticlockwise|clockwise",
        "target=21|11|31|41|51 declarations=before-play|also-drawn|off fourth_card=new-set|adds-one",
        "players=4|3|5 limit=31|21|41|51|101 direction=anticlockwise|clockwise",
        "target=41|31 signals=on|off|free direction=anticlockwise|clockwise calling_out=off|on opening=four-of-coins|lot",
        "length=10|5|15 direction=anticlockwise|clockwise",
        "players=2|4|3 target=2|1|3|4 direction=anticlockwise|clockwise last_hand=shown|hidden signals=off|on",
        "length=10|5|15 auction=ranks|points first_trick=open|blind direction=anticlockwise|clockwise",
    ];
    assert_eq!(offered, expected);
}

#[test]
fn presets_change_only_what_they_name() {
    let defaults = written(Options::new(Variant::Tressette));
    let changes = |preset| {
        let options = written(Options::of_preset(Variant::Tressette, preset));
        options
            .split(' ')
            .filter(|choice| !defaults.contains(choice))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let presets: Vec<_> = Variant::Tressette
        .presets()
        .iter()
        .map(|p| format!("{}: {}", p.id, changes(p)))
        .collect();
    let expected = [
        "classic: ",
        "roman: target=41 declarations=after-first-trick sweeps=off",
        "tournament: target=31 declarations=off sweeps=off",
        "treseta: target=41 sweeps=off direction=clockwise",
    ];
    assert_eq!(presets, expected);
}

#[test]
fn declarations_add_up_and_may_share_cards() {
    for (hand, points) in [
        ("3d 3c 3s", 3),
        ("2d 2c 2s 2b", 4),
        ("3b 2b Ab", 3),
        ("Kd Kc Ks Kb 3d 2d Ac", 0),
        ("Ad 2d 3d Ac As 3c 3s", 9),
    ] {
        assert_eq!(Melds::in_hand(cards(hand)).points(), points, "{hand}");
    }
}

#[test]
fn no_hand_declares_more_than_nineteen() {
    let honours = cards("3d 3c 3s 3b 2d 2c 2s 2b Ad Ac As Ab");
    let ten_of_them = honours
        .iter()
        .flat_map(|a| (honours - a).iter().map(move |b| honours - a - b));
    assert_eq!(
        ten_of_them.map(|hand| Melds::in_hand(hand).points()).max(),
        Some(19)
    );
}

#[test]
fn a_redeal_keeps_the_dealer_and_does_not_count() {
    let options = Options::new(Variant::Tressette).with(Setting::Redeal, Choice::On);
    let hands = [
        "4d 5d 6d 7d 4c 5c 6c 7c Jd Jc",
        "4s 5s 6s 7s 4b 5b 6b Js Jb Qs",
        "3d 2d Ad Kd Qd 3c 2c Ac Kc Qc",
        "3s 2s As Ks 3b 2b Ab Kb Qb 7b",
    ];
    let mut game = Game::arranged(
        Setup::new(options, Seat::new(0), &hands.map(cards), &[]).unwrap(),
        1,
    );
    assert_eq!(
        game.apply(Move::Act(Action::Redeal)),
        Err(Illegal::TooGoodToRedeal),
        "three thirds are too many"
    );
    for step in ["pass", "pass", "pass", "monte", "next"] {
        game.apply(step.parse().unwrap()).unwrap();
    }
    assert_eq!(
        (game.table().dealer, game.standing()),
        (Seat::new(0), Default::default())
    );
    assert_ne!(game.current().setup.hands(), hands.map(cards));
}

#[test]
fn a_deal_thrown_in_or_skipped_moves_on_and_does_not_count() {
    let mut game = Game::new(Options::new(Variant::Calabrasella), 1);
    let first = game.table().dealer;
    for step in ["pass", "pass", "pass", "next", "skip"] {
        game.apply(step.parse().unwrap()).unwrap();
    }
    assert_eq!(
        (game.table().dealer, game.standing()),
        (first.after(2, 3), Default::default())
    );
}

#[test]
fn a_move_out_of_its_time_is_refused() {
    let mut game = Game::new(Options::new(Variant::Terziglio), 1);
    assert_eq!(game.apply(Move::Next), Err(Illegal::DealNotOver));
    game.apply(Move::Act(Action::PASS)).unwrap();
    assert_eq!(game.apply(Move::Skip), Err(Illegal::CannotSkip));
    assert_eq!(
        Game::new(Options::new(Variant::Tressette), 1).apply(Move::Skip),
        Err(Illegal::CannotSkip)
    );
    let mut rng = rng(1);
    while game.ending().is_none() {
        game.apply(random_move(&game, &mut rng)).unwrap();
    }
    assert_eq!(game.standing().played, 6);
    assert_eq!(game.apply(Move::Next), Err(Illegal::GameOver));
}
