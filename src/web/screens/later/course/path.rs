//! The list of courses, and the steps of one.

use yew::prelude::*;

use crate::{
    coach::{Course, Part, Step, Topic},
    rules::Variant,
    text::{self, t},
    web::{
        platform::{
            route::Route,
            storage::{self, note_progress, progress},
        },
        ui::{
            Button, Icon, all, block, button, line, link, not_found, page_under, section, task,
            titled,
        },
    },
};

pub fn courses() -> Html {
    let progress = progress();
    let course = |course: Course| {
        let passed = progress.steps_passed(course);
        let about = t!("course-passed", count = passed, all = course.steps.len());
        let href = Route::Course { game: course.game }.href();
        let name = text::of("game", course.game);
        task(href, passed == course.steps.len(), name, about)
    };
    let lesson = |topic: Topic| {
        task(
            Route::lesson(topic).href(),
            progress.has_learnt(topic),
            text::of("lesson", topic.id()),
            text::of("lesson-about", topic.id()),
        )
    };
    let others = block("tasks", Course::other_lessons().map(lesson).collect());
    let parts = vec![
        section(
            t!("courses"),
            block("tasks", Course::ALL.map(course).into()),
        ),
        section(t!("other-lessons"), others),
    ];
    page_under(&Route::Improve, t!("lessons"), all(parts))
}

pub fn course(game: Variant) -> Html {
    if let Some(course) = Course::of(game) {
        return html! { <CourseScreen key={game.id()} {course} /> };
    }
    // A game without a course has its one lesson.
    let own = Topic::ALL
        .into_iter()
        .find(|it| it.id() == game.profile().lesson);
    own.map_or_else(not_found, |topic| super::lesson::lesson(topic.id()))
}

#[derive(PartialEq, Properties)]
struct Props {
    course: Course,
}

#[component]
fn CourseScreen(&Props { course }: &Props) -> Html {
    storage::use_changes();
    let redraw = use_force_update();
    let progress = progress();
    let game = course.game;
    let next = progress.next_step(course);
    let top = match next {
        Some(step) => {
            let skip = Callback::from(move |_| {
                note_progress(|progress| progress.pass_step(course, step));
                redraw.force_update();
            });
            onward(course, step, skip)
        }
        None => vec![
            line("outcome", t!("course-done")),
            link(Route::Tour.href(), "button", Icon::MAP, t!("tour")),
            link(
                Route::Options { game }.href(),
                "button primary",
                Icon::CARDS,
                t!("play-for-real"),
            ),
        ],
    };
    let row = |step: &Step| {
        let is_done = progress.has_passed(course, step);
        // A step that is passed is taken again from its start.
        let route = match step.parts.first().filter(|_| is_done) {
            Some(&first) => Route::course_part(course, step, first),
            None => Route::course_step(game, step.id),
        };
        let mark = match is_done {
            true => Icon::TICK.draw(),
            false => html! { <span class="number">{ course.number_of(step) }</span> },
        };
        let about = if is_done {
            t!("finished")
        } else {
            made_of(step)
        };
        html! {
            <li data-step={step.id} data-done={is_done.to_string()}>
                <a class={classes!("entry", is_done.then_some("done"))} href={route.href()}
                    aria-current={(next == Some(step)).then_some("step")}>
                    { mark }{ titled(text::step_title(course, step), about) }
                </a>
            </li>
        }
    };
    let count = progress.steps_passed(course);
    let passed = t!("course-passed", count = count, all = course.steps.len());
    let content = html! {
        <>
            <section class="leaf">
                <progress value={count.to_string()} max={course.steps.len().to_string()}
                    aria-label={passed.clone()} />
                <small role="status">{ passed }</small>
                { all(top) }
            </section>
            <ol class="tasks">{ for course.steps.iter().map(row) }</ol>
        </>
    };
    let title = t!("course-of", game = text::of("game", game));
    page_under(&Route::Home, title, content)
}

/// The way to `step`, and the two ways round it.
fn onward(course: Course, step: &Step, skip: Callback<MouseEvent>) -> Vec<Html> {
    let label = t!("course-go", title = text::step_title(course, step));
    let go = Route::course_step(course.game, step.id).on_click();
    let mut ways_round = vec![button("skip-step", t!("course-skip"), skip)];
    let is_tested = course
        .test()
        .iter()
        .any(|it| it.1 >= course.number_of(step));
    let test = Route::course_step(course.game, super::part::TEST).on_click();
    ways_round.extend(is_tested.then(|| button("test-out", t!("course-test"), test)));
    vec![
        Button::new("next-step", "button primary").show(label, go),
        block("entries", ways_round),
    ]
}

fn made_of(step: &Step) -> String {
    let mut kinds = Vec::new();
    for part in step.parts {
        let kind = match part {
            Part::Read(..) | Part::Lesson(_) => t!("part-lesson"),
            Part::Drill(_) => t!("part-drill"),
            Part::Deal(_) => t!("part-deal"),
        };
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds.join(" · ")
}
