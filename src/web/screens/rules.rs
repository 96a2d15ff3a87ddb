//! The rules and the glossary, as screens of their own.

use yew::prelude::*;

use crate::{
    rules::Variant,
    text::{self, t},
    web::{
        platform::{place, route::Route, seating::Seating},
        ui::{
            Icon, link, page_over,
            rules::{rules_of, words},
        },
    },
};

/// The rules of the next game of this kind. A game in progress shows its own, in the table's menu.
pub fn rules(game: Variant) -> Html {
    let tabs = Variant::ALL.map(|other| {
        let (href, current) = (
            Route::Rules { game: other }.href(),
            (other == game).then_some("page"),
        );
        // The tabs are one screen, which Back leaves.
        let onclick = move |click: MouseEvent| {
            click.prevent_default();
            if other != game {
                place::replace(&Route::Rules { game: other }.href());
            }
        };
        html! { <a {href} aria-current={current} {onclick}>{ text::of("game", other) }</a> }
    });
    let content = html! {
        <>
            <nav class="tabs" aria-label={t!("rules")}>{ for tabs }</nav>
            { rules_of(&Seating::last(game).options) }
            <div class="entries">
                { link(Route::Glossary.href(), "button", Icon::WORDS, t!("glossary")) }
                { link(Route::Options { game }.href(), "button primary", Icon::CARDS,
                    t!("new-game")) }
            </div>
        </>
    };
    page_over(&Route::Home, t!("rules"), content)
}

pub fn glossary() -> Html {
    page_over(&Route::Home, t!("glossary"), words())
}
