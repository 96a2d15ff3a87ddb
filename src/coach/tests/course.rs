//! The courses: their words, their deals, and the progress through them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::{
    bots::Brain,
    cards::Pack,
    coach::{Course, Difficulty, Drill, Lesson, Miss, Part, Progress, Skill, Topic, points},
    play::{Day, Level},
    rules::{Move, Variant},
    store::{GameId, SavedGame},
    text::{self, Language},
};

const TRESSETTE: Course = Course::ALL[0];
const BRISCOLA: Course = Course::ALL[2];

/// Each term of the games, and words from the sentences that explain it.
const TERMS: [(&str, &[&str]); 24] = [
    ("suit", &["in four suits"]),
    ("court", &["three court cards"]),
    ("knight", &["three court cards"]),
    ("knave", &["three court cards"]),
    ("trick", &["that is a trick"]),
    ("lead", &["One player leads a card"]),
    ("led", &["One player leads a card"]),
    (
        "follow",
        &["That is following suit", "follow suit, which means"],
    ),
    ("blank", &["a blank: a 4, 5, 6 or 7"]),
    ("third", &["a third of a point"]),
    (
        "deal",
        &["a whole deal: ten cards", "are a deal", "is one deal"],
    ),
    ("declar", &["a declaration"]),
    ("napoletana", &["are a napoletana"]),
    ("signal", &["called signals"]),
    ("busso", &["is asking for your best card"]),
    ("volo", &["It is your last card"]),
    ("striscio", &["tells you that your partner has more"]),
    ("guard", &["beside it: its guard"]),
    ("trump", &["A trump beats every card"]),
    ("stock", &["face down: the stock"]),
    ("widow", &["face down: the widow"]),
    ("discard", &["Discard, or lay aside"]),
    ("soloist", &["one player, the soloist"]),
    ("defender", &["the other two, the defenders"]),
];

/// All that a course says, in order.
fn words(course: Course) -> Vec<String> {
    let game = course.game;
    let mut words = Vec::new();
    for step in course.steps {
        words.push(text::step_title(course, step));
        for &part in step.parts {
            words.extend(text::course_page(game, part));
            if let Part::Lesson(topic) = part {
                let steps = Lesson::new(topic).unwrap().steps;
                words.extend(steps.iter().map(|it| text::lesson_step(topic, it.id)));
            }
            let Part::Drill(skill) = part else { continue };
            for seed in 0..8 {
                let question = Drill { game, skill, seed }.question().unwrap();
                words.extend(
                    question
                        .watched
                        .first()
                        .map(|_| text::drill_watch(&question)),
                );
                words.extend([
                    text::drill_question(&question),
                    text::drill_reason(&question),
                ]);
            }
        }
    }
    words
}

#[test]
fn no_term_comes_before_the_sentence_that_explains_it() {
    text::choose(Language::En, Pack::Neapolitan);
    let mut early = Vec::new();
    for course in Course::ALL {
        let words = words(course);
        for (term, explanations) in TERMS {
            let uses = |text: &&String| {
                let text = text.to_lowercase();
                text.split(|c: char| !c.is_alphabetic())
                    .any(|it| it.starts_with(term))
            };
            let first = words.iter().find(uses);
            let unexplained = first.filter(|text| !explanations.iter().any(|it| text.contains(it)));
            early.extend(unexplained.map(|text| format!("{} {term}: {text}", course.game)));
        }
    }
    assert!(early.is_empty(), "{early:#?}");
}

#[test]
fn every_course_can_be_said_in_every_language() {
    for (language, pack) in Language::ALL.into_iter().zip(Pack::ALL.into_iter().rev()) {
        text::choose(language, pack);
        for text in Course::ALL.into_iter().flat_map(words) {
            assert!(!text.contains('⟨'), "{text} in {language:?}");
        }
    }
}

#[test]
fn one_next_step_after_another_goes_through_every_part_once() {
    for course in Course::ALL {
        let mut progress = Progress::default();
        let mut seen = BTreeSet::new();
        while let Some(step) = progress.next_step(course) {
            let part = progress.next_part(course, step).unwrap();
            assert!(seen.insert((step.id, part.id())));
            if let Part::Read(_, cards) = part {
                assert_eq!(part.shown().len(), cards.split_whitespace().count());
            }
            progress.pass_part(course, step, part);
        }
        assert_eq!(
            seen.len(),
            course.steps.iter().map(|it| it.parts.len()).sum::<usize>()
        );
        assert_eq!(progress.course_in_hand(), None);
    }
}

#[test]
fn a_practice_deal_passes_when_it_is_played_and_an_exam_only_when_it_is_won() {
    let mut brain = Brain::default();
    let mut exams = BTreeSet::new();
    for course in Course::ALL {
        let parts = course
            .steps
            .iter()
            .flat_map(|step| step.parts.iter().map(move |&it| (step, it)));
        for (step, part) in parts {
            let Part::Deal(practice) = part else { continue };
            for seed in 0..6 {
                let link = practice.deal(course.game, seed).unwrap();
                let mut saved = SavedGame::shared(GameId::new(1, seed), link.setup, link.level);
                let mut progress = Progress::default();
                progress.deal_for(saved.id, step, part);
                let dealt = progress.clone();
                while let Some(seat) = saved.game.turn() {
                    progress.note_course_deal(&saved);
                    let action = brain.choose(Level::Club, &saved.game.view(seat), seed, &|| false);
                    saved.game.apply(Move::Act(action.unwrap())).unwrap();
                }
                assert_eq!(progress, dealt);
                progress.note_course_deal(&saved);
                let outcome = saved.game.outcome().unwrap();
                let made = points(&saved.game.options(), &outcome, super::ME);
                let is_won = match course.game {
                    Variant::Tressette => made >= 6,
                    Variant::Briscola => made >= 61,
                    _ => made > 0,
                };
                let is_passed = outcome.counts() && (is_won || !practice.is_exam());
                assert_eq!(progress != dealt, is_passed);
                exams.extend(practice.is_exam().then_some((course.game.id(), is_passed)));
            }
        }
    }
    assert_eq!(exams.len(), 6, "each course's exam was both won and lost");
}

#[test]
fn lessons_passed_on_their_own_pass_their_steps() {
    let progress: Progress =
        serde_json::from_str(r#"{"lesson pack":1,"lesson points":1}"#).unwrap();
    let steps = TRESSETTE.steps.iter();
    let passed = steps.filter(|it| progress.has_passed(TRESSETTE, it));
    assert!(passed.map(|it| it.id).eq(["pack", "points"]));
    assert_eq!(progress.course_in_hand(), Some(TRESSETTE));
    for topic in Topic::ALL {
        let is_taught = Course::ALL.iter().any(|it| it.teaches(topic));
        assert_ne!(is_taught, Course::other_lessons().any(|it| it == topic));
    }
}

#[test]
fn the_course_in_hand_is_the_last_worked_on_and_the_test_never_passes_the_exam() {
    let mut progress = Progress::default();
    assert_eq!(progress.course_in_hand(), None);
    progress.begin_course(TRESSETTE);
    progress.begin_course(BRISCOLA);
    assert_eq!(progress.course_in_hand(), Some(BRISCOLA));
    progress.pass_step(TRESSETTE, &TRESSETTE.steps[0]);
    assert_eq!(progress.course_in_hand(), Some(TRESSETTE));
    assert!((0..20).all(|seed| progress.free_drill(TRESSETTE, seed).skill == Skill::Name));
    for course in Course::ALL {
        assert_eq!(course.test().last().unwrap().1, course.steps.len() - 1);
    }
}

const MISS: Miss = Miss::Drill(Drill {
    game: Variant::Tressette,
    skill: Skill::Left,
    seed: 9,
});

/// The days up to 60 on which it is asked, if it is missed on day 10 and on the days in `wrong`.
fn asked_on(wrong: &[u32]) -> Vec<u32> {
    let mut progress = Progress::default();
    progress.miss(MISS, Day(10));
    let mut is_asked = |day: u32| {
        let is_due = progress.due(Day(day)) == [MISS];
        match wrong.contains(&day) {
            true => progress.miss(MISS, Day(day)),
            false => progress.recall(MISS, Day(day)),
        }
        assert_eq!(progress.due(Day(day)), []);
        is_due
    };
    (10..60).filter(|&day| is_asked(day)).collect()
}

#[test]
fn a_miss_comes_back_after_a_day_three_days_and_a_week() {
    assert_eq!(asked_on(&[]), [11, 14, 21]);
    assert_eq!(asked_on(&[14]), [11, 14, 15, 18, 25]);
}

/// The stored form. Each device has what the other lacks.
const PHONE: &str = r#"{"course tressette":1,"course tressette pack lesson":2,
    "dealt 01a0c4506c00-5a17c0ffee01 club deal-win":1,"missed 000010 drill tressette left 9":1,
    "missed 000010 decision 01a0c4506c00-5a17c0ffee01 0 35":1,"missed 000010 drill tressette top 1":1}"#;
const TABLET: &str = r#"{"course tressette":1,"course tressette pack drill-name":2,
    "course tressette tricks":3,"recalled 000011 drill tressette left 9":1,
    "dropped drill tressette top 1":1,"missed 000003 riddle of a later release":1,
    "missed 4294967295 drill tressette top 2":1}"#;

#[test]
fn two_devices_pool_their_steps_and_their_misses() {
    let keys = |text| serde_json::from_str::<BTreeMap<String, Value>>(text).unwrap();
    let both = keys(TABLET).into_iter().chain(keys(PHONE));
    let mut both: Progress = serde_json::from_value(both.collect()).unwrap();
    assert_eq!(both.next_step(TRESSETTE).unwrap().id, "following");
    let game = "01a0c4506c00-5a17c0ffee01".parse().unwrap();
    let decision = Miss::Decision {
        game,
        deal: 0,
        at: 35,
    };
    both.miss_in_play(game, 0, 12, Day(11));
    assert_eq!(both.due(Day(13)), [decision]);
    assert_eq!(both.due(Day(14)), [decision, MISS]);
    assert!(serde_json::from_str::<Progress>(r#"{"course tressette":"yes"}"#).is_err());
}

#[test]
fn puzzles_get_harder_after_three_solved_and_easier_after_two_missed() {
    use Difficulty::{Easy, Hard, Medium};
    let game = Variant::Tressette;
    let mut progress = Progress::default();
    let levels = "++-+++++++++--+--".chars().map(|result| {
        let (difficulty, seed) = progress.next_puzzle(game);
        progress.answer_puzzle(game, difficulty, seed, result == '+');
        difficulty
    });
    let runs = [
        vec![Easy; 6],
        vec![Medium; 3],
        vec![Hard; 5],
        vec![Medium; 3],
    ];
    assert_eq!(levels.collect::<Vec<_>>(), runs.concat());
    assert_eq!(progress.next_puzzle(game), (Easy, 7));
}
