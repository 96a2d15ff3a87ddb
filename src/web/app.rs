//! The root component: it picks the screen for the address.

use gloo::utils::{document_element, window};
use yew::prelude::*;

use super::{
    platform::{
        friends, groups,
        later::{self, Arrival},
        place, rooms,
        route::{Route, use_fragment},
        settings::{Settings, use_settings},
        sheets, storage,
    },
    screens::{self, Source},
    ui::{Notices, cards, focus, not_found, page, primary, problem},
};
use crate::{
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
    use_effect_with((), |()| {
        drop(focus::find("#splash").inspect(|it| it.remove()))
    });
    use_effect_with(settings.pack, |&pack| cards::show_back(pack));
    let _ = document_element().set_attribute("data-screen", style_scope(&fragment));
    let arrival = later::use_arrival();
    let screen = screen(&fragment, settings)
        .or_else(|| later::entries().map(|it| (it.screen)(&fragment, settings)));
    use_effect_with(
        (fragment.clone(), screen.is_some()),
        |(fragment, is_drawn)| {
            if !is_drawn {
                later::fetch();
            }
            let route = Route::of(fragment);
            friends::stay(matches!(route, Route::Room { .. } | Route::Review { .. }));
            groups::stay(matches!(
                route,
                Route::Group { .. } | Route::Room { .. } | Route::Review { .. } | Route::Pad { .. }
            ));
            window().scroll_to_with_x_and_y(0.0, place::scroll());
            focus::first_of(&[".page h1"]);
        },
    );
    html! { <><Notices />{ screen.unwrap_or_else(|| loading(arrival)) }</> }
}

/// Which of the sheets in `static/styles/screens/` apply at this address.
fn style_scope(fragment: &str) -> &'static str {
    match fragment.split(['/', '?']).nth(1).unwrap_or_default() {
        "analyse" | "analysis" => "analysis",
        "host" | "join" | "table" | "relays" | "new-group" | "group" | "groups" => "friends",
        "real-cards" => "real-cards",
        "pad" | "score-pad" => "real-cards pad",
        "evening" | "season" => "real-cards evening",
        "daily" => "daily",
        "history" => "history",
        "course" | "drills" => "course",
        "games" => "games",
        "review" => "review",
        "statistics" => "statistics",
        "tour" => "tour",
        _ => "",
    }
}

fn loading(arrival: Arrival) -> Html {
    if arrival != Arrival::Late {
        return html! { <progress class="loading" aria-label={t!("loading")} /> };
    }
    let retry = Callback::from(|_| later::fetch());
    let content = html! {
        <section class="leaf" data-code="late">
            <p role="alert">{ t!("code-late-about") }</p>
            { primary("retry", t!("reconnect"), retry) }
        </section>
    };
    page(t!("code-late"), content)
}

/// None for a screen whose code comes later.
fn screen(fragment: &str, settings: Settings) -> Option<Html> {
    let play = |source| html! { <screens::PlayScreen key={fragment} {source} {settings} /> };
    let bad_link = |error: LinkError| problem(t!("bad-link"), &text::link_problem(&error));
    let query = fragment.split_once('?').map_or("", |(_, query)| query);
    Some(match Route::of(fragment) {
        Route::NewGame => {
            let follow = |link| html! { <screens::FollowLink key={fragment} {link} /> };
            Link::parse(fragment).map_or_else(bad_link, follow)
        }
        Route::SharedDeal => DealLink::parse(fragment)
            .map(Source::Link)
            .map_or_else(bad_link, play),
        // Only the later code can read a table of friends, a score pad or an evening.
        Route::Home
            if later::arrival() == Arrival::Coming && (rooms::exist() || sheets::exist()) =>
        {
            return None;
        }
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
        Route::Options { game } => html! { <screens::OptionsScreen key={game.id()} {game} /> },
        Route::Rules { game } => screens::rules(game),
        Route::Glossary => screens::glossary(),
        Route::Settings => html! { <screens::SettingsScreen {settings} /> },
        _ => return None,
    })
}
