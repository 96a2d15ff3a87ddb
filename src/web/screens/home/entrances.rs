//! The ways to the coach from the home screen.

use yew::prelude::*;

use crate::{
    coach::Topic,
    play::Day,
    text::t,
    web::{
        platform::{route::Route, storage::progress},
        ui::{Icon, all, entry},
    },
};

fn lessons_learnt() -> usize {
    let progress = progress();
    Topic::ALL
        .into_iter()
        .filter(|&topic| progress.has_learnt(topic))
        .count()
}

/// For a player with no game, until a lesson is finished.
pub fn first_lesson_offer() -> Option<Html> {
    (lessons_learnt() == 0).then(|| {
        entry(
            Route::lesson(Topic::Pack).href(),
            "welcome",
            Icon::CAP,
            t!("welcome"),
            t!("welcome-about"),
        )
    })
}

pub fn entrances(today: Day) -> Html {
    let learnt = t!("count-of", count = lessons_learnt(), all = Topic::ALL.len());
    let entries = vec![
        entry(
            Route::Daily.href(),
            "",
            Icon::CALENDAR,
            t!("daily"),
            t!("streak-of", count = progress().streak(today).current),
        ),
        entry(
            Route::Puzzles.href(),
            "",
            Icon::TARGET,
            t!("puzzles"),
            t!("puzzles-pitch"),
        ),
        entry(Route::Lessons.href(), "", Icon::CAP, t!("lessons"), learnt),
        entry(
            Route::History.href(),
            "",
            Icon::CHART,
            t!("history"),
            t!("history-pitch"),
        ),
    ];
    html! { <nav class="tasks two" aria-label={t!("coach")}>{ all(entries) }</nav> }
}
