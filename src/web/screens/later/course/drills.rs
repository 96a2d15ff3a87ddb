//! Practice without end: first whatever is due to be tried again, then new questions.

use yew::prelude::*;

use super::{decision::DecisionScreen, question::QuestionCard};
use crate::{
    coach::{Course, Miss},
    text::t,
    web::{
        platform::{
            self, clock,
            route::Route,
            storage::{note_progress, progress},
            tables,
        },
        ui::{line, page_over},
    },
};

/// What to ask, and how many are due with it.
fn next() -> (Miss, usize) {
    let progress = progress();
    let due = progress.due(clock::today());
    let new = || {
        let course = progress
            .course_in_hand()
            .or(Course::of(tables::usual_game()));
        let seed = platform::random_seed() as u32;
        Miss::Drill(progress.free_drill(course.unwrap_or(Course::ALL[0]), seed))
    };
    (due.first().copied().unwrap_or_else(new), due.len())
}

#[component]
pub fn DrillsScreen() -> Html {
    let asking = use_state(next);
    let (miss, due) = *asking;
    let on_answer = Callback::from(move |is_right| {
        note_progress(|progress| match is_right {
            false => progress.miss(miss, clock::today()),
            true if due > 0 => progress.recall(miss, clock::today()),
            true => {}
        });
    });
    // One that was passed over unanswered could not be asked.
    let on_next = Callback::from(move |()| {
        if progress().due(clock::today()).contains(&miss) {
            note_progress(|progress| progress.drop_miss(miss));
        }
        asking.set(next());
    });
    let key = miss.to_string();
    let drill = match miss {
        Miss::Drill(drill) => drill,
        Miss::Decision { game, deal, at } => {
            return html! { <DecisionScreen {key} {game} {deal} {at} {on_answer} {on_next} /> };
        }
    };
    let (title, about) = match due {
        0 => (t!("drills"), t!("drills-about")),
        count => (t!("revision"), t!("revision-due", count = count)),
    };
    let content = html! {
        <>
            { line("fine", about) }
            <div class="column" {key}><QuestionCard {drill} {on_answer} {on_next} /></div>
        </>
    };
    page_over(&Route::Improve, title, content)
}
