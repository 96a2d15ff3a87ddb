//! Runs of questions in a course: a drill, and the test that passes steps unseen.

use serde::{Deserialize, Serialize};
use yew::prelude::*;

use super::question::QuestionCard;
use crate::{
    coach::{Course, Drill, Miss, Skill},
    rules::Variant,
    text::t,
    web::{
        platform::{
            self, clock,
            place::{self, use_kept},
            route::Route,
            storage::{note_progress, progress},
        },
        ui::{Redirect, page_under},
    },
};

/// Where a run stands, which a reload keeps.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Run {
    seed: u32,
    count: usize,
}

impl Run {
    fn at(count: usize) -> Run {
        let seed = platform::random_seed() as u32;
        Run { seed, count }
    }
}

/// The run of this entry in the browser's history, which is kept from its first question.
#[hook]
fn use_run<F>(first_count: F) -> (Run, Callback<Run>)
where
    F: FnOnce() -> usize,
{
    use_kept(|| {
        let run = Run::at(first_count());
        place::keep(&run);
        run
    })
}

/// Keeps the answer, and has a wrong one come back tomorrow.
fn noting(drill: Drill, was_right: &UseStateHandle<bool>) -> Callback<bool> {
    was_right
        .setter()
        .to_callback()
        .reform(move |is_right: bool| {
            if !is_right {
                note_progress(|progress| progress.miss(Miss::Drill(drill), clock::today()));
            }
            is_right
        })
}

fn headway(count: usize, all: usize) -> Html {
    let label = t!("count-of", count = count, all = all);
    html! { <progress value={count.to_string()} max={all.to_string()} aria-label={label} /> }
}

#[derive(PartialEq, Properties)]
pub struct RoundProps {
    pub game: Variant,
    pub skill: Skill,
    pub on_passed: Callback<()>,
    pub onward: Route,
}

/// Asks until enough answers have been right.
#[component]
pub fn Round(props: &RoundProps) -> Html {
    let &RoundProps { game, skill, .. } = props;
    let (run, set) = use_run(|| 0);
    let was_right = use_state(|| false);
    let seed = run.seed;
    let drill = Drill { game, skill, seed };
    let count = run.count.saturating_add((*was_right).into());
    let on_answer = noting(drill, &was_right);
    let on_next = {
        let on_passed = props.on_passed.clone();
        let onward = props.onward.clone();
        Callback::from(move |()| {
            if count >= skill.round() {
                on_passed.emit(());
                place::keep(&Run::at(0));
                return onward.go();
            }
            was_right.set(false);
            set.emit(Run::at(count));
        })
    };
    html! {
        <>
            { headway(count, skill.round()) }
            <div class="column" key={seed}><QuestionCard {drill} {on_answer} {on_next} /></div>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct TestProps {
    pub course: Course,
}

/// A question from each drill that is still to pass, until the first wrong answer.
#[component]
pub fn Test(&TestProps { course }: &TestProps) -> Html {
    let questions = course.test();
    let (run, set) = use_run(|| {
        let next = progress().next_step(course);
        let passed = next.map_or(course.steps.len(), |step| course.number_of(step) - 1);
        course.steps[..passed]
            .iter()
            .flat_map(|it| it.skills())
            .count()
    });
    let was_right = use_state(|| false);
    let game = course.game;
    let path = Route::Course { game };
    let Some(&(skill, vouched)) = questions.get(run.count) else {
        return html! { <Redirect to={path} /> };
    };
    let seed = run.seed;
    let drill = Drill { game, skill, seed };
    let on_answer = noting(drill, &was_right).reform(move |is_right| {
        note_progress(|progress| {
            progress.begin_course(course);
            let passed = course.steps.iter().take(vouched).filter(|_| is_right);
            passed.for_each(|step| progress.pass_step(course, step));
        });
        is_right
    });
    let on_next = Callback::from(move |()| {
        let next = if *was_right {
            run.count + 1
        } else {
            usize::MAX
        };
        was_right.set(false);
        set.emit(Run::at(next));
    });
    let content = html! {
        <>
            { headway(run.count, questions.len()) }
            <p class="fine">{ t!("course-test-about") }</p>
            <div class="column" key={seed}><QuestionCard {drill} {on_answer} {on_next} /></div>
        </>
    };
    page_under(&path, t!("course-test"), content)
}
