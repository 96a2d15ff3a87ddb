use super::{ME, club_game, measure::deal_of, run};
use crate::{
    bots::Brain,
    coach::{DealGrade, Grades, Habit, Rating, Slip, rating::RATED_DEALS},
    play::Level,
    record::DealRecord,
    rules::{Variant, tests::rng},
    store::{GameId, GameKind},
    worker::Rate,
};

const GAME: Variant = Variant::Tressette;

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
    let grades = [grade(0, &[]), grade(100, &[])];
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
            0,
            &[(Habit::Aces, 40), (Habit::Guards, 30), (Habit::Aces, 50)],
        );
        let early = grade(300, &[(Habit::Leading, 300)]);
        grades.add(
            (GameId::new(number + 1, 0), 0),
            if is_late { late } else { early },
        );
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
    assert!(
        grades.is_past(GAME, (GameId::new(260, 0), 0))
            && !grades.is_past(GAME, (GameId::new(262, 0), 0))
    );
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
fn experts_own_play_loses_nothing_and_beginners_has_mistakes() {
    let (mut brain, mut rng) = (Brain::default(), rng(9));
    let mut grade = |level| {
        let deal = deal_of(&mut brain, GAME, level, ME, &mut rng);
        DealGrade::new(&mut brain.searcher(GAME, &|| false).unwrap(), &deal, ME)
    };
    assert_eq!(grade(Level::Expert).loss, 0);
    let careless = [(); 3].map(|()| grade(Level::Beginner));
    assert!(careless.iter().map(|it| it.loss).sum::<i16>() > 50);
    assert!(careless.iter().any(|it| !it.mistakes.is_empty()));
}
