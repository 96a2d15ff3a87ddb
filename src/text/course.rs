//! Lessons, the course's pages and drills, in words.

use fluent_bundle::FluentValue;

use super::{CHOSEN, card, card_points, for_game, list, meld, rank, suit, the_card, with};
use crate::{
    cards::{Rank, Suit},
    coach::{Answer, Course, Part, Question, Skill, Step, Topic},
    rules::Variant,
};

/// The names that the pack in use gives its suits and court cards.
fn pack_names() -> Vec<(&'static str, FluentValue<'static>)> {
    let suits = ["d", "c", "s", "b"].into_iter().zip(Suit::ALL.map(suit));
    let names = suits.chain([
        ("knight", rank(Rank::Knight)),
        ("knave", rank(Rank::Knave)),
        ("pack", CHOSEN.get().1.id().to_owned()),
    ]);
    names.map(|(key, name)| (key, name.into())).collect()
}

/// A step of a lesson.
pub fn lesson_step(topic: Topic, step: &str) -> String {
    with(&format!("step-{}-{step}", topic.id()), &pack_names())
}

pub fn step_title(course: Course, step: &Step) -> String {
    for_game(&format!("course-step-{}", step.id), course.game, &[])
}

/// What a page of the course says, or what to keep in mind during its deal.
pub fn course_page(game: Variant, part: Part) -> Option<String> {
    let id = match part {
        Part::Read(id, _) => format!("course-read-{id}"),
        Part::Deal(practice) => format!("course-deal-{}", practice.id()),
        Part::Lesson(_) | Part::Drill(_) => return None,
    };
    Some(for_game(&id, game, &pack_names()))
}

fn of_drill(family: &str, question: &Question) -> String {
    let table = question.deal.table();
    let game = table.options.variant();
    let (right, number) = match question.answer {
        Answer::Card(right) => (Some(right), 0),
        Answer::Number(number) => (None, number),
        Answer::AnyCard | Answer::NoCard | Answer::Word(_) => (None, 0),
    };
    let case = match question.answer {
        Answer::Card(it) if table.rules.is_trump(it) => "trump",
        Answer::Word(word) => word.word(),
        Answer::AnyCard | Answer::NoCard | Answer::Number(0) => "none",
        Answer::Card(_) | Answer::Number(_) => "plain",
    };
    let sum = match question.skill {
        Skill::Declare => list(table.melds_of(table.turn).iter().map(meld)),
        _ => {
            let cards = question.rows.iter().flat_map(|row| &row.1);
            let worths = cards.map(|&it| table.rules.worth(it)).filter(|&it| it > 0);
            worths
                .map(|it| it.to_string())
                .collect::<Vec<_>>()
                .join(" + ")
        }
    };
    let [first, second] = question.figures;
    let values = [
        ("game", game.id().into()),
        ("case", case.into()),
        (
            "card",
            question.card.map(the_card).unwrap_or_default().into(),
        ),
        ("right", right.map(card).unwrap_or_default().into()),
        ("suit", question.suit.map(suit).unwrap_or_default().into()),
        ("number", number.into()),
        ("points", card_points(number, game).into()),
        ("sum", sum.into()),
        ("first", first.into()),
        ("second", second.into()),
        ("pack", CHOSEN.get().1.id().into()),
    ];
    with(&format!("{family}-{}", question.skill.id()), &values)
}

/// What to look out for in the tricks that go by.
pub fn drill_watch(question: &Question) -> String {
    of_drill("drill-watch", question)
}

pub fn drill_question(question: &Question) -> String {
    of_drill("drill-ask", question)
}

/// The right answer, and why.
pub fn drill_reason(question: &Question) -> String {
    of_drill("drill-why", question)
}
