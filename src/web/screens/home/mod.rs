//! The first screen: any unfinished game, then one tap to a new one.

mod entrances;

use gloo::utils::document;
use yew::prelude::*;

use crate::{
    cards::Card,
    friends::HostLink,
    rules::Variant,
    text::{self, t},
    web::{
        platform::{
            clock::use_today,
            rooms,
            route::Route,
            seating::Seating,
            settings::use_settings,
            shell::{self, Install},
            storage, tables,
        },
        ui::{
            Button, Icon, cards, entry, link,
            records::{resume, resume_room},
            start::{NewGame, use_start},
        },
    },
};

const HERO: [&str; 5] = ["Ab", "Qs", "Ad", "Kc", "3b"];
/// The card on each game's tile, in the order of `Variant::ALL`.
const EMBLEMS: [&str; 5] = ["3d", "Ac", "Kb", "2s", "As"];

#[component]
pub fn HomeScreen() -> Html {
    use_settings();
    storage::use_changes();
    let today = use_today();
    let (start, question) = use_start();
    let install = match shell::use_install() {
        Install::Prompt => {
            let label = html! { <>{ Icon::INSTALL.draw() }{ t!("install") }</> };
            Button::new("install", "button").show(label, (|_| shell::install()).into())
        }
        Install::IosDirections => {
            html! { <p class="fine" data-install="ios">{ t!("install-ios") }</p> }
        }
        Install::None => Html::default(),
    };
    document().set_title("Tressette");

    let mut waiting = tables::all();
    let rooms = rooms::current();
    let offer = (waiting.is_empty() && rooms.is_empty())
        .then(entrances::first_lesson_offer)
        .flatten();
    waiting.retain(|saved| !saved.is_finished());
    waiting.sort_unstable_by_key(|saved| std::cmp::Reverse(saved.id));
    let tiles = Variant::ALL
        .into_iter()
        .zip(EMBLEMS.into_iter().cycle())
        .map(|(game, emblem)| tile(game, emblem, &start));
    html! {
        <main class="page home">
            <header>
                <div class="hero" aria-hidden="true">{ for HERO.into_iter().map(ornament) }</div>
                <h1 tabindex="-1">{ "Tressette" }</h1>
                <p>{ t!("tagline") }</p>
            </header>
            <div class="column">
                { offer }
                { for rooms.iter().map(resume_room) }
                { for waiting.iter().map(resume) }
                <ul class="games">{ for tiles }</ul>
                { entry(format!("{}{}", HostLink::ROUTE, Variant::Tressette), "", Icon::PEOPLE,
                    t!("friends"), t!("friends-pitch")) }
                { entrances::entrances(today) }
                <nav class="entries" aria-label={t!("menu")}>
                    { link(Route::Rules { game: Variant::Tressette }.href(), "button", Icon::BOOK,
                        t!("rules")) }
                    { link(Route::Glossary.href(), "button", Icon::WORDS, t!("glossary")) }
                    { link(Route::Settings.href(), "button", Icon::SLIDERS, t!("settings")) }
                    { link(Route::Data.href(), "button", Icon::BOX, t!("data")) }
                    { install }
                </nav>
                <p class="fine">{ t!("promise") }</p>
            </div>
            { question }
        </main>
    }
}

/// A card as a picture, without its index.
fn ornament(card: &str) -> Html {
    html! { <span class="card">{ for card.parse::<Card>().map(cards::ornament) }</span> }
}

fn tile(game: Variant, emblem: &str, start: &Callback<NewGame>) -> Html {
    let name = text::of("game", game);
    let start = start.reform(move |_| NewGame::of(Seating::last(game)));
    let content = html! {
        <>
            { ornament(emblem) }
            <span><b>{ &name }</b>{ " " }<small>{ text::of("pitch", game) }</small></span>
        </>
    };
    let options = t!("options-for", game = name);
    html! {
        <li data-game={game.id()}>
            { Button::new("start", "tile").show(content, start) }
            <a class="tool" href={Route::Options { game }.href()} title={options.clone()}
                aria-label={options}>
                { Icon::SLIDERS.draw() }
            </a>
        </li>
    }
}
