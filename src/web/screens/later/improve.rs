//! The ways to get better.

use yew::prelude::*;

use crate::{
    text::t,
    web::{
        platform::{clock::use_today, route::Route, settings::use_settings, storage::progress},
        ui::{Icon, all, entry, page},
    },
};

#[component]
pub fn ImproveScreen() -> Html {
    use_settings();
    let today = use_today();
    let progress = progress();
    let drills = match progress.due(today).len() {
        0 => t!("drills-pitch"),
        count => t!("revision-due", count = count),
    };
    let streak = t!("streak-of", count = progress.streak(today).current);
    let entries = [
        (
            Route::Lessons,
            Icon::CAP,
            t!("lessons"),
            t!("lessons-pitch"),
        ),
        (Route::Tour, Icon::MAP, t!("tour"), t!("tour-pitch")),
        (Route::Drills, Icon::UNDO, t!("drills"), drills),
        (
            Route::Puzzles,
            Icon::TARGET,
            t!("puzzles"),
            t!("puzzles-pitch"),
        ),
        (Route::Daily, Icon::CALENDAR, t!("daily"), streak),
        (
            Route::History,
            Icon::CHART,
            t!("history"),
            t!("history-pitch"),
        ),
    ];
    let entries =
        entries.map(|(route, icon, title, about)| entry(route.href(), "", icon, title, about));
    let list = html! { <nav class="tasks" aria-label={t!("coach")}>{ all(entries.into()) }</nav> };
    page(t!("improve"), list)
}
