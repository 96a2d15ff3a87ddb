use std::collections::BTreeSet;

use strum::VariantArray;

use super::{ME, club_action, run};
use crate::{
    bots::Brain,
    coach::tour::{Results, Tour},
    play::{Company, Level, Mannerism, Player, Regular, SeatMove, Town},
    rules::{Game, Move, Options},
    store::{GameId, SavedGame, Slot},
};

/// A whole match, with Club playing for everybody.
fn played(town: Town, seed: u64) -> SavedGame {
    let mut saved = Tour::default().new_match(town, GameId::new(seed, 0), seed);
    let mut brain = Brain::default();
    let seats = saved.players.0.len();
    let mut host = SavedGame {
        players: Company(vec![Player::Bot(Level::Club); seats]),
        ..saved.clone()
    }
    .host(true);
    while !host.game().is_over() {
        let (seat, step) = match host.bot_request() {
            Some(request) => (request.seat(), Move::Act(club_action(request, &mut brain))),
            None => (ME, Move::Next),
        };
        let number = host.number();
        host.apply(SeatMove { seat, number, step }).unwrap();
    }
    saved.game = host.game().clone();
    saved
}

fn ending_in(town: Town, is_won: bool) -> SavedGame {
    let mut matches = (1..).map(|seed| played(town, seed + 100 * town as u64));
    matches
        .find(|it| it.game.ending().unwrap().winners[ME] == is_won)
        .unwrap()
}

#[test]
fn every_opponent_is_a_regular_and_the_towns_rise_from_beginner_to_master() {
    let mut tables = Vec::new();
    for town in Town::ALL {
        let layout = town.options().layout();
        let players = Company::of_town(town);
        let opponents = players.seats().filter(|&it| layout.sides.team(it) != 0);
        let seated: Vec<_> = opponents.map(|seat| players.regular(seat)).collect();
        assert_eq!(seated, town.regulars().map(Some).collect::<Vec<_>>());
        assert!(!tables.contains(&town.options()), "{town:?}");
        tables.push(town.options());
    }
    let skill = |town: Town| -> u32 {
        let regular = town.regulars().next().unwrap();
        (0..100).map(|luck| regular.level_for(luck) as u32).sum()
    };
    let skills = Town::ALL.map(skill);
    assert!(skills.is_sorted_by(|a, b| a < b), "{skills:?}");
    assert_eq!([skills[0], skills[11]], [0, 300]);
    let habits = Regular::VARIANTS.iter().map(|it| it.mannerism().id());
    assert_eq!(
        habits.collect::<BTreeSet<_>>().len(),
        Mannerism::VARIANTS.len()
    );
}

#[test]
fn towns_open_in_order_and_a_match_counts_once() {
    let mut tour = Tour::default();
    tour.note(&tour.new_match(Town::Salerno, GameId::new(9, 9), 9));
    assert_eq!(tour, Tour::default(), "it is not over");
    let lost = ending_in(Town::Salerno, false);
    tour.note(&lost);
    tour.note(&lost);
    assert_eq!(tour.next_match(), Some(Town::Salerno));
    assert!(!tour.is_open(Town::Bari));
    tour.note(&ending_in(Town::Salerno, true));
    assert_eq!(tour.results(Town::Salerno), Results { won: 1, lost: 1 });
    assert_eq!(tour.next_match(), Some(Town::Bari));
    assert!(tour.is_open(Town::Salerno) && !tour.is_open(Town::Cosenza));
    let again = tour.new_match(Town::Salerno, GameId::new(9, 9), 9);
    assert_eq!(again.series.games, [1, 1, 1, 1]);
    for town in Town::ALL {
        tour.note(&ending_in(town, true));
    }
    assert_eq!(tour.next_match(), None);
}

#[test]
fn a_match_is_stored_with_its_regulars_at_a_table_of_its_own() {
    let saved = Tour::default().new_match(Town::Salerno, GameId::new(1, 1), 1);
    let text = saved.write();
    let players = r#"[{"human":""},{"regular":"alfonso"},{"bot":"expert"},{"regular":"titti"}]"#;
    assert!(text.contains(players), "{text}");
    assert_eq!(SavedGame::read(&text).as_ref(), Ok(&saved));
    assert_eq!(Slot::of(&saved), Slot::Tour);
    for (wrong, said) in [
        ("nobody", "a regular of the tour"),
        ("nicola", "their town"),
    ] {
        let error = SavedGame::read(&text.replace("alfonso", wrong)).unwrap_err();
        assert!(error.to_string().contains(said), "{error}");
    }
}

#[test]
fn the_stored_tour_of_version_1_opens_and_keeps_a_town_that_it_does_not_know() {
    let text = r#"{"01bc6d3f1a00-00000000002a":{"town":"salerno","won":true},"01bc6d3f1b00-00000000002b":{"town":"palermo","won":false}}"#;
    let tour: Tour = serde_json::from_str(text).unwrap();
    assert_eq!(tour.next_match(), Some(Town::Bari));
    assert_eq!(serde_json::to_string(&tour).unwrap(), text);
}

/// The share of `regular`'s chances at which the habit shows, with it and without, at Club's level.
fn shares(regular: Regular, options: Options, brain: &mut Brain) -> [f32; 2] {
    let habit = regular.mannerism();
    let mut shown = [Vec::new(), Vec::new()];
    for seed in 0..12 {
        let mut game = Game::new(options, seed);
        while let Some(seat) = game.turn() {
            let view = game.view(seat);
            let own = brain.choose_with(habit, Level::Club, &view, seed, &|| false);
            let plain = brain.choose(Level::Club, &view, seed, &|| false);
            let actions = [own.unwrap(), plain.unwrap()];
            for (shown, action) in shown.iter_mut().zip(actions) {
                shown.extend(habit.shows_in(&view, action));
            }
            game.apply(Move::Act(actions[0])).unwrap();
        }
    }
    shown.map(|all| all.iter().filter(|&&it| it).count() as f32 / all.len() as f32)
}

#[test]
fn every_regulars_habit_shows_in_the_game_of_their_town() {
    let mut brain = Brain::default();
    for &regular in Regular::VARIANTS {
        let [own, plain] = shares(regular, regular.town().options(), &mut brain);
        assert!(own == 1.0 && plain < 0.95, "{regular:?}: {own}, {plain}");
    }
}

#[test]
fn the_host_asks_for_a_regulars_move_with_their_habit() {
    let saved = (1..)
        .map(|seed| Tour::default().new_match(Town::Salerno, GameId::new(1, 1), seed))
        .find(|it| it.game.turn() == Some(ME.after(1, 4)))
        .unwrap();
    let request = saved.host(false).bot_request().unwrap();
    assert_eq!(request.level, Level::Beginner);
    let action = run(&request, &mut Brain::default()).unwrap();
    let view = request.observation.view().unwrap();
    assert_eq!(Mannerism::Signals.shows_in(&view, action), Some(true));
}
