//! The root component: it picks the screen for the address.

use gloo::utils::window;
use yew::prelude::*;

use super::{
    platform::{
        friends, place,
        route::{Route, use_fragment},
        settings::{Settings, use_settings},
        storage,
    },
    screens::{self, Source},
    ui::{Icon, Notices, all, entry, focus, not_found, page, preferences, problem},
};
use crate::{
    friends::{HostLink, Invitation},
    store::{DealLink, Link, LinkError},
    text::{self, t},
};

#[component]
pub fn App() -> Html {
    let (fragment, settings) = (use_fragment(), use_settings());
    use_effect_with((), |()| {
        let listener = storage::on_change(Settings::load);
        move || drop(listener)
    });
    use_effect_with(fragment.clone(), |fragment| {
        let route = Route::of(fragment);
        friends::stay(matches!(route, Route::Room { .. } | Route::Review { .. }));
        window().scroll_to_with_x_and_y(0.0, place::scroll());
        focus::first_of(&[".page h1"]);
    });
    html! { <><Notices />{ screen(&fragment, settings) }</> }
}

fn screen(fragment: &str, settings: Settings) -> Html {
    let play = |source| html! { <screens::PlayScreen key={fragment} {source} {settings} /> };
    let bad_link = |error: LinkError| problem(t!("bad-link"), &text::link_problem(&error));
    if fragment
        .get(..5)
        .is_some_and(|start| start.eq_ignore_ascii_case("#/new"))
    {
        let follow = |link| html! { <screens::FollowLink key={fragment} {link} /> };
        return Link::parse(fragment).map_or_else(bad_link, follow);
    }
    if fragment.starts_with("#/deal/") {
        return DealLink::parse(fragment)
            .map(Source::Link)
            .map_or_else(bad_link, play);
    }
    if fragment.starts_with(HostLink::ROUTE) {
        return screens::open_table(fragment);
    }
    if fragment.starts_with(Invitation::ROUTE) {
        return screens::join(fragment);
    }
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    match Route::of(path) {
        Route::Home => html! { <screens::HomeScreen /> },
        Route::Play { game } => play(Source::Table(game)),
        Route::Resume { id } => id
            .parse()
            .map(Source::Stored)
            .map_or_else(|_| not_found(), play),
        Route::DailyDeal { game } => play(Source::Daily {
            game,
            only_today: query == "today",
        }),
        Route::Room { id } => {
            html! { <screens::RoomScreen key={id.clone()} id={id.clone()} {settings} /> }
        }
        Route::Relays => html! { <screens::RelaysScreen /> },
        Route::Options { game } => html! { <screens::OptionsScreen key={game.id()} {game} /> },
        Route::Rules { game } => screens::rules(game),
        Route::Glossary => screens::glossary(),
        Route::Data => html! { <screens::DataScreen /> },
        Route::Settings => {
            let relays = entry(
                Route::Relays.href(),
                "",
                Icon::SIGNAL,
                t!("relays"),
                t!("relays-pitch"),
            );
            page(
                t!("settings"),
                all(vec![preferences(settings, Some(Callback::noop())), relays]),
            )
        }
        Route::Lessons => screens::lessons(),
        Route::Lesson { topic } => screens::lesson(&topic),
        Route::Daily => html! { <screens::DailyScreen /> },
        Route::Puzzles => screens::puzzles(),
        Route::Puzzle {
            game,
            difficulty,
            seed,
        } => screens::puzzle(game, &difficulty, seed),
        Route::Review { id, deal } => {
            let retry = query.strip_prefix("retry=").and_then(|at| at.parse().ok());
            html! { <screens::ReviewScreen key={path} {id} {deal} {retry} /> }
        }
        Route::History => html! { <screens::HistoryScreen /> },
        Route::Statistics => html! { <screens::StatisticsScreen /> },
        Route::NotFound => not_found(),
    }
}
