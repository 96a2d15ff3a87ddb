//! One part of a step: a page, a lesson, a drill or a deal.

use yew::prelude::*;

use super::{
    lesson::in_course,
    question::{next_button, spread},
    round::{Round, Test},
};
use crate::{
    coach::{Course, Part, Practice, Step},
    rules::Variant,
    text::{self, t},
    web::{
        platform::{
            self,
            route::Route,
            storage::{note_progress, progress},
            tables,
        },
        ui::{Redirect, all, block, not_found, page_under, paragraphs},
    },
};

/// In place of a step's id, the test for those who know the game.
pub const TEST: &str = "test";

/// Goes on with a step, or to the course once it is passed.
pub fn step(game: Variant, id: &str) -> Html {
    let Some(course) = Course::of(game) else {
        return not_found();
    };
    if id == TEST {
        return html! { <Test key={game.id()} {course} /> };
    }
    let Some(step) = course.step(id) else {
        return not_found();
    };
    let progress = progress();
    let part = progress.next_part(course, step);
    let to = match part.filter(|_| !progress.has_passed(course, step)) {
        Some(part) => Route::course_part(course, step, part),
        None => Route::Course { game },
    };
    html! { <Redirect {to} /> }
}

pub fn part(game: Variant, step: &str, part: &str) -> Html {
    let key = format!("{game} {step} {part}");
    let found = Course::of(game).and_then(|course| {
        let step = course.step(step)?;
        let &part = step.parts.iter().find(|it| it.id() == part)?;
        Some(html! { <PartScreen {key} {course} {step} {part} /> })
    });
    found.unwrap_or_else(not_found)
}

#[derive(Clone, Copy, PartialEq, Properties)]
struct Props {
    course: Course,
    step: &'static Step,
    part: Part,
}

#[component]
fn PartScreen(&props: &Props) -> Html {
    let Props { course, step, part } = props;
    use_effect_with((), move |()| note_progress(|it| it.begin_course(course)));
    let path = Route::Course { game: course.game };
    let title = text::step_title(course, step);
    let on_passed = Callback::from(move |()| note_progress(|it| it.pass_part(course, step, part)));
    let onward = match step.part_after(part) {
        Some(next) => Route::course_part(course, step, next),
        None => path.clone(),
    };
    let (label, click) = match part {
        Part::Lesson(topic) => return in_course(topic, on_passed, onward, path),
        Part::Drill(skill) => {
            let round = html! { <Round game={course.game} {skill} {on_passed} {onward} /> };
            return page_under(&path, title, round);
        }
        Part::Read(..) => (
            t!("go-on"),
            Callback::from(move |_| {
                on_passed.emit(());
                onward.go();
            }),
        ),
        Part::Deal(practice) => (
            t!("deal-cards"),
            Callback::from(move |_| deal(props, practice)),
        ),
    };
    let words = text::course_page(course.game, part).unwrap_or_default();
    let shown = Some(part.shown()).filter(|cards| !cards.is_empty());
    let mut leaf: Vec<Html> = shown
        .iter()
        .map(|it| block("cloth", vec![spread(it)]))
        .collect();
    leaf.push(paragraphs(&words));
    let content = all(vec![block("leaf", leaf), next_button(label, click)]);
    page_under(&path, title, content)
}

/// Goes back to this part's deal if it is unfinished, and otherwise deals a new one.
fn deal(Props { course, step, part }: Props, practice: Practice) {
    let progress = progress();
    let unfinished = tables::all().into_iter().find(|saved| {
        saved.variant() == course.game
            && !saved.is_finished()
            && progress.was_dealt_for(saved.id, step, part)
    });
    let saved = unfinished.or_else(|| {
        let saved = tables::begin_shared(practice.deal(course.game, platform::random_seed())?);
        note_progress(|progress| progress.deal_for(saved.id, step, part));
        Some(saved)
    });
    saved.inspect(|saved| Route::table(saved).go());
}
