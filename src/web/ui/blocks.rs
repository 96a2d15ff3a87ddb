//! Plain boxes and lines.

use yew::prelude::*;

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
    lines
        .map(|line| html! { <p>{ for line.split('_').enumerate().map(part) }</p> })
        .collect()
}
