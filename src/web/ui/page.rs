use gloo::utils::window;
use yew::prelude::*;

use super::Icon;
use crate::{text::t, web::route::Route};

/// A screen of text or forms under a title, with a way back home.
pub fn page(title: String, content: Html) -> Html {
    page_under(Route::Home.href(), title, content)
}

/// As [`page`], with a way back to the address `parent`.
pub fn page_under(parent: String, title: String, content: Html) -> Html {
    let way_back = if parent == Route::Home.href() { t!("home") } else { t!("back") };
    let _ = window().document().map(|document| document.set_title(&format!("{title} · Tressette")));
    html! {
        <main class="page">
            <header>
                <a class="tool" href={parent} aria-label={way_back}>{ Icon::BACK.draw() }</a>
                <h1 tabindex="-1">{ title }</h1>
            </header>
            <div class="column">{ content }</div>
        </main>
    }
}

pub fn section(heading: String, content: Html) -> Html {
    html! { <section class="leaf"><h2>{ heading }</h2>{ content }</section> }
}

/// A paragraph for each line of `text`. Words between underscores are stressed.
pub fn paragraphs(text: &str) -> Html {
    let part = |(index, words): (usize, &str)| {
        if index % 2 == 1 {
            html! { <em>{ words }</em> }
        } else {
            Html::from(words)
        }
    };
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| html! { <p>{ for line.split('_').enumerate().map(part) }</p> }).collect()
}
