//! How stored games are named and listed.

use yew::prelude::*;

use super::{Icon, all, page};
use crate::{
    stage::Cast,
    store::{GameId, GameKind, SavedGame},
    text::{self, t},
    web::platform::{clock, route::Route},
};

/// The history or the statistics, under the tabs that join them.
pub fn records(current: &Route, content: Vec<Html>) -> Html {
    let tab = |route: Route, name: String| {
        html! {
            <a href={route.href()} aria-current={(route == *current).then_some("page")}>{ name }</a>
        }
    };
    let tabs = vec![
        tab(Route::History, t!("past-games")),
        tab(Route::Statistics, t!("statistics")),
    ];
    page(
        t!("history"),
        html! {
            <><nav class="tabs" aria-label={t!("history")}>{ all(tabs) }</nav>{ all(content) }</>
        },
    )
}

pub fn game_date(id: GameId) -> String {
    id.started().map_or_else(|| t!("imported"), clock::date)
}

/// What sets a single deal apart from a game.
pub fn kind_label(saved: &SavedGame) -> Option<String> {
    match saved.kind {
        GameKind::Game => None,
        GameKind::Daily(day) => Some(t!("daily-of", date = clock::date_of(day))),
        GameKind::Shared => Some(t!("single-deal")),
    }
}

pub fn score_line(saved: &SavedGame) -> String {
    Cast::new(&saved.players)
        .score_line(&saved.game.options().layout(), saved.game.standing().scores)
}

/// The way back to an unfinished game that is at its table.
pub fn resume(saved: &SavedGame) -> Html {
    let title = t!("resume-game", game = text::of("game", saved.variant()));
    let about = kind_label(saved).unwrap_or_else(|| score_line(saved));
    html! {
        <a class="resume" data-action="resume" href={Route::table(saved).href()}>
            <span><b>{ title }</b>{ " " }<small>{ about }</small></span>
            { Icon::FORWARD.draw() }
        </a>
    }
}
