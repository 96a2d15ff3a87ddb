//! The ways to the coach.

use yew::prelude::*;

use crate::{
    coach::Topic,
    rules::Variant,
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
    let learnt = t!(
        "count-of",
        count = progress.lessons_learnt(),
        all = Topic::ALL.len()
    );
    let streak = t!("streak-of", count = progress.streak(today).current);
    let rules = Route::Rules {
        game: Variant::Tressette,
    };
    let entries = [
        (Route::Lessons, Icon::CAP, t!("lessons"), learnt),
        (Route::Daily, Icon::CALENDAR, t!("daily"), streak),
        (
            Route::Puzzles,
            Icon::TARGET,
            t!("puzzles"),
            t!("puzzles-pitch"),
        ),
        (
            Route::History,
            Icon::LIST,
            t!("history"),
            t!("history-pitch"),
        ),
        (
            Route::Statistics,
            Icon::CHART,
            t!("statistics"),
            t!("statistics-pitch"),
        ),
        (rules, Icon::BOOK, t!("rules"), t!("rules-pitch")),
        (
            Route::Glossary,
            Icon::WORDS,
            t!("glossary"),
            t!("glossary-heading"),
        ),
    ];
    let entries =
        entries.map(|(route, icon, title, about)| entry(route.href(), "", icon, title, about));
    let list = html! { <nav class="tasks" aria-label={t!("coach")}>{ all(entries.into()) }</nav> };
    page(t!("improve"), list)
}
