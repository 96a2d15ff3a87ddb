//! The first screen: any unfinished game, then one tap to a new one.

use gloo::utils::document;
use yew::prelude::*;

use crate::{
    cards::Card,
    coach::Topic,
    rules::Variant,
    text::{self, t},
    web::{
        platform::{
            later,
            route::Route,
            seating::Seating,
            settings::use_settings,
            shell::{self, Install},
            storage, tables,
        },
        ui::{
            Button, Icon, cards, entry, link,
            records::resume,
            saved_rules,
            start::{NewGame, use_start},
        },
    },
};

const HERO: [&str; 5] = ["Ab", "Qs", "Ad", "Kc", "3b"];

#[component]
pub fn HomeScreen() -> Html {
    use_settings();
    later::use_arrival();
    storage::use_changes();
    let (start, question) = use_start();
    let is_offline_ready = shell::use_offline_ready();
    let install = match shell::use_install() {
        Install::Prompt => {
            let label = html! { <>{ Icon::INSTALL.draw() }{ t!("install") }</> };
            Button::new("install", "button").show(label, (|_| shell::install()).into())
        }
        Install::IosDirections => {
            html! { <p class="fine" data-install="ios">{ t!("install-ios") }</p> }
        }
        // An installed app has no address bar.
        Install::None => link(Route::Paste.href(), "button", Icon::FORWARD, t!("paste")),
    };
    document().set_title("Tressette");

    let mut waiting = tables::all();
    let rooms = later::entries()
        .map(|it| (it.ways_back)())
        .unwrap_or_default();
    let is_new =
        waiting.is_empty() && rooms.is_empty() && storage::progress().lessons_learnt() == 0;
    let offer = is_new.then(|| {
        let lesson = Route::lesson(Topic::Pack).href();
        entry(
            lesson,
            "welcome",
            Icon::CAP,
            t!("welcome"),
            t!("welcome-about"),
        )
    });
    waiting.retain(|saved| !saved.is_finished());
    waiting.sort_unstable_by_key(|saved| std::cmp::Reverse(saved.id));
    let tiles = |is_prominent: bool| {
        let games = Variant::ALL.into_iter();
        let games = games.filter(|game| game.profile().is_prominent == is_prominent);
        games.map(|game| tile(game, &start)).collect::<Html>()
    };
    html! {
        <main class="page home">
            <header>
                <div class="hero" aria-hidden="true">{ for HERO.into_iter().map(ornament) }</div>
                <h1 tabindex="-1">{ "Tressette" }</h1>
                <p>{ t!("tagline") }</p>
            </header>
            <div class="column">
                { offer }
                { for rooms }
                { for waiting.iter().map(resume) }
                <ul class="games">{ tiles(true) }</ul>
                <details class="more-games">
                    <summary data-action="more-games">{ t!("other-games") }</summary>
                    <ul class="games">{ tiles(false) }</ul>
                </details>
                { saved_rules(&start) }
                <nav class="tasks two" aria-label={t!("coach")}>
                    { entry(Route::Host.for_game(Variant::Tressette), "", Icon::PEOPLE,
                        t!("friends"), t!("friends-pitch")) }
                    { entry(Route::Improve.href(), "", Icon::CAP, t!("improve"),
                        t!("improve-pitch")) }
                    { entry(Route::RealCards.href(), "", Icon::CARDS, t!("real-cards"),
                        t!("real-cards-pitch")) }
                    { entry(Route::History.href(), "", Icon::LIST, t!("history"),
                        t!("history-pitch")) }
                </nav>
                <nav class="entries" aria-label={t!("menu")}>
                    { link(Route::Rules { game: Variant::Tressette }.href(), "button", Icon::BOOK,
                        t!("rules")) }
                    { link(Route::Settings.href(), "button", Icon::SLIDERS, t!("settings")) }
                    { install }
                </nav>
                <p class="fine">{ t!("promise") }</p>
                <p class="fine" role="status" data-offline={is_offline_ready.then_some("ready")}>
                    { is_offline_ready.then(|| t!("offline-ready")) }
                </p>
            </div>
            { question }
        </main>
    }
}

/// A card as a picture, without its index.
fn ornament(card: &str) -> Html {
    html! { <span class="card">{ for card.parse::<Card>().map(cards::ornament) }</span> }
}

fn tile(game: Variant, start: &Callback<NewGame>) -> Html {
    let name = text::of("game", game);
    let start = start.reform(move |_| NewGame::of(Seating::last(game)));
    let content = html! {
        <>
            { ornament(game.profile().emblem) }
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
