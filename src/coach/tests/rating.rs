use strum::VariantArray;

use super::{ME, club_game, run};
use crate::{
    bots::Brain,
    coach::{
        DealGrade, DealKey, Grades, Habit, Lesson, Rating, Scale, Slip, audit::played_by,
        grades::RATED_DEALS,
    },
    play::{Level, rewound},
    record::DealRecord,
    rules::{
        Options, Variant,
        tests::{random_deal, random_move, rng},
    },
    store::{GameId, GameKind, SavedGame},
    worker::{Assess, Rate},
};

const GAME: Variant = Variant::Tressette;
const EXPERTS_LOSS: i16 = (100.0 * GAME.losses()[Level::Expert as usize]).round() as i16;

fn key(started: u64) -> DealKey {
    DealKey {
        game: GameId::new(started, 0),
        deal: 0,
        play: Some(1),
    }
}

/// Grades for every deal of `saved` that counts.
fn graded(saved: &SavedGame) -> Grades {
    let mut grades = Grades::default();
    for (key, _) in grades.missing(saved) {
        grades.add(key, grade(100, &[(Habit::Aces, 100)]));
    }
    grades
}

fn rated_deals(grades: &Grades) -> usize {
    grades.history(GAME).last().map_or(0, |(_, it)| it.deals)
}

fn grade(loss: i16, habits: &[(Habit, u16)]) -> DealGrade {
    let slip = |&(habit, cost)| Slip { at: 4, habit, cost };
    DealGrade {
        game: GAME,
        decisions: 7,
        loss,
        mistakes: habits.iter().map(slip).collect(),
    }
}

#[test]
fn the_levels_rise_on_the_scale_and_more_deals_narrow_a_rating() {
    for variant in Variant::ALL {
        let marks = Level::ALL.map(|level| Rating::of_level(variant, level));
        assert!(
            marks[0] == 1000 && marks.is_sorted_by(|low, high| low < high),
            "{marks:?}"
        );
    }
    let grades = [grade(EXPERTS_LOSS, &[]), grade(100, &[])];
    let of = |count| Rating::of(GAME, &grades.iter().cycle().take(count).collect::<Vec<_>>());
    let (few, many) = (of(2).unwrap(), of(40).unwrap());
    assert!(of(0).is_none() && few.value == many.value && few.margin > 4 * many.margin);
    assert_eq!(Rating::of(GAME, &[&grades[0]]).unwrap().value, 1800);
}

#[test]
fn only_the_latest_deals_count_for_the_rating_and_the_habits() {
    let mut grades = Grades::default();
    for number in 0..300 {
        let is_late = number >= 300 - RATED_DEALS as u64;
        let late = grade(
            EXPERTS_LOSS,
            &[(Habit::Aces, 40), (Habit::Guards, 30), (Habit::Aces, 50)],
        );
        let early = grade(300, &[(Habit::Leading, 300)]);
        grades.add(key(number + 1), if is_late { late } else { early });
    }
    let history = grades.history(GAME);
    assert_eq!((history.len(), history[199].1.value), (200, 1800));
    assert!(history[100].1.value < 1000 && grades.history(Variant::Due).is_empty());
    let habits = grades.habits(GAME);
    let summary: Vec<_> = habits
        .iter()
        .map(|(habit, slips)| (*habit, slips[0].1.cost))
        .collect();
    assert_eq!(summary, [(Habit::Aces, 50), (Habit::Guards, 30)]);
    assert!(grades.is_past(GAME, key(260)) && !grades.is_past(GAME, key(262)));
}

#[test]
fn a_deal_is_graded_once_and_never_if_it_was_played_with_help() {
    let (mut saved, mut grades) = (club_game(GAME, 1, 50), Grades::default());
    let [(key, ME)] = grades.missing(&saved)[..] else {
        panic!()
    };
    saved.assisted = true;
    assert_eq!(grades.missing(&saved), []);
    (saved.assisted, saved.kind) = (false, GameKind::Shared);
    assert_eq!(grades.missing(&saved), []);
    saved.kind = GameKind::Game;
    let record = DealRecord::of(saved.game.deals().next().unwrap());
    let graded = run(&Rate { record, seat: ME }, &mut Brain::default()).unwrap();
    assert!(graded.decisions >= 3 && graded.game == GAME);
    grades.add(key, graded);
    assert_eq!(grades.missing(&saved), []);
}

#[test]
fn version_1_of_the_grades_opens_with_a_habit_from_a_later_release() {
    let grades: Grades =
        serde_json::from_str(include_str!("../../../tests/data/grades-v1.json")).unwrap();
    assert_eq!(grades.history(GAME)[0].1.deals, 2);
    let habits: Vec<Habit> = grades.habits(GAME).into_iter().map(|it| it.0).collect();
    assert_eq!(habits, [Habit::LastTrick, Habit::Following]);
}

#[test]
fn experts_first_choices_lose_nothing_and_beginners_play_has_mistakes() {
    let (mut brain, mut rng) = (Brain::default(), rng(9));
    let searcher = &mut brain.searcher(GAME, &|| false).unwrap();
    let mut deal = random_deal(GAME.into(), &mut rng);
    while !deal.state.table().is_over() {
        deal.apply(searcher.instinct(&deal.state.turn_view()))
            .unwrap();
    }
    let own = DealGrade::new(searcher, &deal, ME);
    assert!(own.decisions > 0);
    assert_eq!(own.loss, 0);
    let mut grade = |level| {
        let deal = played_by(&mut brain, GAME, ME, [level, Level::Club], &mut rng).unwrap();
        DealGrade::new(&mut brain.searcher(GAME, &|| false).unwrap(), &deal, ME)
    };
    let careless = [(); 3].map(|()| grade(Level::Beginner));
    assert!(careless.iter().map(|it| it.loss).sum::<i16>() > 50);
    assert!(careless.iter().any(|it| !it.mistakes.is_empty()));
}

#[test]
fn grades_follow_the_stored_game_through_help_undo_and_another_copy() {
    let saved = club_game(GAME, 1, 90);
    let grades = graded(&saved);
    let after = |saved: &SavedGame| {
        let mut grades = grades.clone();
        let has_changed = grades.follow(saved);
        let slips = grades.habits(GAME).first().map_or(0, |it| it.1.len());
        assert_eq!(slips, rated_deals(&grades));
        (has_changed, slips, grades.missing(saved).len())
    };
    assert_eq!(after(&saved), (false, 2, 0));
    assert_eq!(
        after(&club_game(GAME, 2, 90)),
        (false, 2, 2),
        "another game"
    );
    let helped = SavedGame {
        assisted: true,
        ..saved.clone()
    };
    assert_eq!(after(&helped), (true, 0, 0));
    let mut game = rewound(&saved.game, 1, 20).unwrap();
    assert_eq!(after(&saved.with_game(&game)), (true, 1, 0), "cut short");
    let mut rng = rng(1);
    while game.turn().is_some() {
        game.apply(random_move(&game, &mut rng)).unwrap();
    }
    let other = saved.with_game(&game);
    assert_eq!(after(&other), (true, 1, 1), "played another way");

    // An import brings the other copy's grades too. Those of the copy that is kept remain.
    let mut both = serde_json::to_value(&grades).unwrap();
    let theirs = serde_json::to_value(graded(&other)).unwrap();
    both.as_object_mut()
        .unwrap()
        .extend(theirs.as_object().unwrap().clone());
    let mut both: Grades = serde_json::from_value(both).unwrap();
    assert!(both.follow(&other) && both == graded(&other));

    assert!(!both.keep_only(&[saved.id]) && both.keep_only(&[]));
    assert_eq!(both, Grades::default());
}

#[test]
fn a_grade_that_names_no_play_stands_in_until_its_deal_is_graded_again() {
    let mut grades: Grades =
        serde_json::from_str(include_str!("../../../tests/data/grades-v1.json")).unwrap();
    let id = "019b5e000000-000000000001".parse().unwrap();
    let saved = SavedGame {
        id,
        ..club_game(GAME, 1, 90)
    };
    assert!(!grades.follow(&saved));
    assert!(grades.clone().follow(&SavedGame {
        assisted: true,
        ..saved.clone()
    }));
    for (key, _) in grades.missing(&saved) {
        assert_eq!(rated_deals(&grades), 2);
        grades.add(key, grade(100, &[(Habit::Aces, 100)]));
    }
    let stored = include_str!("../../../tests/data/grades-v1-with-play.json");
    assert_eq!(serde_json::to_string(&grades).unwrap(), stored.trim());
    assert_eq!(
        serde_json::from_str::<Grades>(stored).unwrap(),
        graded(&saved)
    );
}

#[test]
fn a_mistake_costs_the_same_in_a_habit_as_in_its_review() {
    let mut brain = Brain::default();
    let mut rng = rng(3);
    for game in [Variant::Calabrasella, Variant::Terziglio] {
        let mut compared = 0;
        while compared < 2 {
            let levels = [Level::Beginner, Level::Club];
            let deal = played_by(&mut brain, game, ME, levels, &mut rng).unwrap();
            let record = DealRecord::of(&deal);
            for slip in run(&Rate { record, seat: ME }, &mut brain)
                .unwrap()
                .mistakes
            {
                let reviewed = run(&Assess::of(&deal, slip.at.into()), &mut brain).unwrap();
                assert_eq!(f32::from(slip.cost), (100.0 * reviewed.grade.lost).round());
                compared += 1;
            }
        }
    }
}

#[test]
fn a_habits_lesson_has_the_aim_of_its_game_and_nothing_that_the_game_lacks() {
    let aim = |options: Options| Scale::of(&options).sign();
    for game in Variant::ALL {
        for &habit in Habit::VARIANTS {
            let Some(topic) = habit.lesson(game) else {
                continue;
            };
            let taught = Lesson::new(topic).unwrap().game.options();
            assert_eq!(aim(taught), aim(Options::new(game)), "{habit:?} in {game}");
            let is_about_the_contract = matches!(habit, Habit::Bidding | Habit::Exchanging);
            assert!(
                !is_about_the_contract
                    || taught.variant().bids().is_empty() == game.bids().is_empty()
            );
            assert!(habit != Habit::Exchanging || taught.variant() == game);
        }
        assert!(Habit::LastTrick.lesson(game).is_some());
    }
}
