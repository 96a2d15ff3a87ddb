//! The ways to the coach from the home screen.

use yew::prelude::*;

use super::{
    daily::today,
    lessons,
    parts::{CALENDAR, CAP, CHART, TARGET, all, entry, progress},
};
use crate::{
    coach::Topic,
    rules::Variant,
    text::t,
    web::{platform::storage, route::Route},
};

fn lessons_learnt() -> usize {
    let progress = progress();
    Topic::ALL.into_iter().filter(|&topic| progress.has_learnt(topic)).count()
}

/// Shown until a lesson is finished or a game begun.
pub fn first_lesson_offer() -> Option<Html> {
    let is_new = lessons_learnt() == 0 && Variant::ALL.into_iter().all(|game| storage::load(game).is_none());
    is_new.then(|| entry(&lessons::route(Topic::Pack), "welcome", CAP, t!("welcome"), t!("welcome-about")))
}

pub fn entrances() -> Html {
    let learnt = t!("count-of", count = lessons_learnt(), all = Topic::ALL.len());
    let entries = vec![
        entry(&Route::Daily, "", CALENDAR, t!("daily"), t!("streak-of", count = progress().streak(today()).current)),
        entry(&Route::Puzzles, "", TARGET, t!("puzzles"), t!("puzzles-pitch")),
        entry(&Route::Lessons, "", CAP, t!("lessons"), learnt),
        entry(&Route::History, "", CHART, t!("history"), t!("history-pitch")),
    ];
    html! { <nav class="tasks two" aria-label={t!("coach")}>{ all(entries) }</nav> }
}
