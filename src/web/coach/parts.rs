//! What the coach's screens share. Each `html!` costs download size, so plain boxes and lines go through here.

use gloo::utils::window;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::{
    cards::CardSet,
    coach::Progress,
    rules::Action,
    text::{self, t},
    web::{
        platform::storage,
        route::Route,
        settings::Settings,
        ui::{Button, Icon, cards},
    },
};

pub const BULB: Icon = Icon("M9.5 21h5M9 17.5h6c0-3 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 5 3.5 8z");
pub const UNDO: Icon = Icon("M8 4L3.5 8.5 8 13M4 8.5h10.5a5.5 5.5 0 0 1 0 11H9");
pub const CHART: Icon = Icon("M4 4v16h16M7.5 15l4-5 3 3 5-7");
pub const CALENDAR: Icon = Icon("M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M9 15l2 2 4-3.5");
pub const TARGET: Icon = Icon("M12 4a8 8 0 1 0 .1 0zM12 8.5a3.5 3.5 0 1 0 .1 0z");
pub const CAP: Icon = Icon("M2 9l10-5 10 5-10 5zM6 11.5V17c3 2.5 9 2.5 12 0v-5.5M22 9v6");
pub const TICK: Icon = Icon("M5 12.5l4.5 4.5L19 7");

pub fn block(class: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class}>{ all(children) }</div> }
}

pub fn all(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

pub fn line(class: &'static str, text: String) -> Html {
    html! { <p {class}>{ text }</p> }
}

/// A line that a screen reader speaks whenever it changes.
pub fn status(class: &'static str, text: String) -> Html {
    html! { <p {class} role="status">{ text }</p> }
}

/// A bold line with a small one under it.
pub fn titled(title: String, about: String) -> Html {
    html! { <span class="titled"><b>{ title }</b>{ " " }<small>{ about }</small></span> }
}

pub fn button(action: &'static str, label: String, click: Callback<MouseEvent>) -> Html {
    Button::new(action, "button").show(label, click)
}

pub fn primary(action: &'static str, label: String, click: Callback<MouseEvent>) -> Html {
    Button::new(action, "button primary").show(label, click)
}

pub fn going(route: Route) -> Callback<MouseEvent> {
    Callback::from(move |_| route.go())
}

/// A link that is one of a list of things to do.
pub fn entry(route: &Route, class: &'static str, icon: Icon, title: String, about: String) -> Html {
    html! { <a class={classes!("entry", class)} href={route.href()}>{ icon.draw() }{ titled(title, about) }</a> }
}

/// An entry that is ticked once it is done.
pub fn task(route: &Route, is_done: bool, title: String, about: String) -> Html {
    let (class, icon) = if is_done { ("done", TICK) } else { ("", Icon::FORWARD) };
    entry(route, class, icon, title, about)
}

/// An action in the least room: its word, and `cards`.
pub fn action_label(action: Action, cards: CardSet) -> Html {
    let word = match action {
        Action::Play(_, signal) => signal.map(|signal| text::of("word", signal.word())),
        Action::Bid(bid) => Some(text::of("word", bid.word())),
        Action::Redeal => Some(text::of("word", "monte")),
        _ => cards.is_empty().then(|| t!("no-cards")),
    };
    html! { <span class="deed">{ word }{ (!cards.is_empty()).then(|| cards::shorthand(cards, CardSet::EMPTY)) }</span> }
}

/// The date of a time in milliseconds since 1970, as the player writes it.
pub fn date(time: u64) -> String {
    let language = Settings::get().language().code();
    let own = window().navigator().language().filter(|tag| tag.starts_with(language) && tag.len() == 5);
    let day = js_sys::Date::new(&JsValue::from_f64(time as f64));
    day.to_locale_date_string(own.as_deref().unwrap_or(language), &JsValue::UNDEFINED).into()
}

/// The whole address of `fragment`, to send to somebody.
pub fn address(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{fragment}", here.split(['#', '?']).next().unwrap_or_default())
}

pub fn progress() -> Progress {
    storage::document()
}

pub fn note_progress(edit: &dyn Fn(&mut Progress)) {
    let mut progress = progress();
    edit(&mut progress);
    storage::save_document(&progress);
}
