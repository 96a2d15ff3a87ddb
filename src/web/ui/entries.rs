//! Links that are one of a list of things to do.

use yew::prelude::*;

use super::{Icon, titled};

pub fn entry(href: String, class: &'static str, icon: Icon, title: String, about: String) -> Html {
    html! { <a class={classes!("entry", class)} {href}>{ icon.draw() }{ titled(title, about) }</a> }
}

/// An entry that is ticked once it is done.
pub fn task(href: String, is_done: bool, title: String, about: String) -> Html {
    let (class, icon) = if is_done {
        ("done", Icon::TICK)
    } else {
        ("", Icon::FORWARD)
    };
    entry(href, class, icon, title, about)
}
