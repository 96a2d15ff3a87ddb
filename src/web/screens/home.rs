//! The first screen: any unfinished game, then one tap to a new one.

use gloo::utils::document;
use yew::prelude::*;

use super::start::{series_for, unfinished, use_start};
use crate::{
    cards::Card,
    rules::{Series, Variant},
    stage::Cast,
    store::SavedGame,
    text::{self, t},
    web::{
        coach,
        platform::shell::{self, Install},
        route::Route,
        settings::{Seating, use_settings},
        ui::{Button, Icon, cards, link},
    },
};

const HERO: [&str; 5] = ["Ab", "Qs", "Ad", "Kc", "3b"];
/// The card on each game's tile, in the order of `Variant::ALL`.
const EMBLEMS: [&str; 5] = ["3d", "Ac", "Kb", "2s", "As"];

#[component]
pub fn Home() -> Html {
    use_settings();
    let (start, question) = use_start();
    let install = match shell::use_install() {
        Install::Prompt => {
            let label = html! { <>{ Icon::INSTALL.draw() }{ t!("install") }</> };
            Button::new("install", "button").show(label, (|_| shell::install()).into())
        }
        Install::IosDirections => html! { <p class="fine" data-install="ios">{ t!("install-ios") }</p> },
        Install::None => Html::default(),
    };
    document().set_title("Tressette");

    let mut waiting: Vec<SavedGame> = Variant::ALL.into_iter().filter_map(unfinished).collect();
    waiting.sort_unstable_by_key(|saved| std::cmp::Reverse(saved.id));
    let tiles =
        Variant::ALL.into_iter().zip(EMBLEMS.into_iter().cycle()).map(|(game, emblem)| tile(game, emblem, &start));
    html! {
        <main class="page home">
            <header>
                <div class="hero" aria-hidden="true">{ for HERO.into_iter().map(ornament) }</div>
                <h1 tabindex="-1">{ "Tressette" }</h1>
                <p>{ t!("tagline") }</p>
            </header>
            <div class="column">
                { coach::first_lesson_offer() }
                { for waiting.iter().map(resume) }
                <ul class="games">{ for tiles }</ul>
                { coach::entrances() }
                <nav class="entries" aria-label={t!("menu")}>
                    { link(Route::Rules { game: Variant::Tressette }.href(), "button", Icon::BOOK, t!("rules")) }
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

fn resume(saved: &SavedGame) -> Html {
    let game = saved.variant();
    html! {
        <a class="resume" data-action="resume" href={Route::Play { game }.href()}>
            <span><b>{ t!("resume-game", game = text::of("game", game)) }</b>{ " " }<small>{ Cast::new(&saved.players).score_line(&saved.game) }</small></span>
            { Icon::FORWARD.draw() }
        </a>
    }
}

fn tile(game: Variant, emblem: &str, start: &Callback<(Seating, Option<Series>)>) -> Html {
    let name = text::of("game", game);
    let start = start.reform(move |_| {
        let seating = Seating::last(game);
        let series = series_for(&seating);
        (seating, series)
    });
    let content = html! {
        <>{ ornament(emblem) }<span><b>{ &name }</b>{ " " }<small>{ text::of("pitch", game) }</small></span></>
    };
    let options = t!("options-for", game = name);
    html! {
        <li data-game={game.id()}>
            { Button::new("start", "tile").show(content, start) }
            <a class="tool" href={Route::Options { game }.href()} title={options.clone()} aria-label={options}>
                { Icon::SLIDERS.draw() }
            </a>
        </li>
    }
}
