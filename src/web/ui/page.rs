//! A screen of text or forms, under a title and a way back.

use gloo::utils::document;
use yew::prelude::*;

use super::{Icon, link};
use crate::{
    text::t,
    web::platform::{place, route::Route},
};

/// A screen whose arrow leads home.
pub fn page(title: String, content: Html) -> Html {
    frame(&Route::Home, t!("home"), None, None, title, content)
}

/// As [`page`], where it stands in for a table that is `awaiting` something.
pub fn page_awaiting(awaiting: &'static str, title: String, content: Html) -> Html {
    frame(
        &Route::Home,
        t!("home"),
        None,
        Some(awaiting),
        title,
        content,
    )
}

/// A screen whose arrow leads to `parent`.
pub fn page_under(parent: &Route, title: String, content: Html) -> Html {
    frame(parent, t!("back"), None, None, title, content)
}

/// A screen that is opened from several others. Its arrow leads back to that one, or else to
/// `parent`.
pub fn page_over(parent: &Route, title: String, content: Html) -> Html {
    let href = parent.href();
    let back = Callback::from(move |click: MouseEvent| {
        click.prevent_default();
        place::back_or(&href);
    });
    frame(parent, t!("back"), Some(back), None, title, content)
}

fn frame(
    parent: &Route,
    way_back: String,
    onclick: Option<Callback<MouseEvent>>,
    awaiting: Option<&'static str>,
    title: String,
    content: Html,
) -> Html {
    document().set_title(&format!("{title} · Tressette"));
    html! {
        <main class="page" data-awaiting={awaiting}>
            <header>
                <a class="tool" href={parent.href()} aria-label={way_back} {onclick}>
                    { Icon::BACK.draw() }
                </a>
                <h1 tabindex="-1">{ title }</h1>
            </header>
            <div class="column">{ content }</div>
        </main>
    }
}

/// Says why an address leads nowhere.
pub fn problem(title: String, cause: &str) -> Html {
    let home = link(Route::Home.href(), "button primary", Icon::HOME, t!("home"));
    let detail = format!("{cause} {}", t!("link-harmless"));
    page(
        title,
        html! { <section class="leaf"><p role="alert">{ detail.trim() }</p>{ home }</section> },
    )
}

pub fn not_found() -> Html {
    problem(t!("not-found"), "")
}
