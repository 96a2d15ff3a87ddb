//! Opens a link that was sent. An installed iPhone app is never given one by the system.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    rules::Variant,
    store::{PasteError, pasted_link},
    text::t,
    web::{
        platform::route::{Route, go_to},
        ui::{Icon, entry, line, page_over, primary},
    },
};

#[component]
pub fn PasteScreen() -> Html {
    let field = use_node_ref();
    let trouble = use_state(|| None);
    let open = {
        let field = field.clone();
        let trouble = trouble.setter();
        Callback::from(move |()| {
            let text = field.cast::<HtmlInputElement>().map(|field| field.value());
            match pasted_link(&text.unwrap_or_default(), |it| {
                Route::of(it) != Route::NotFound
            }) {
                Ok(link) => go_to(&link),
                Err(error) => trouble.set(Some(error)),
            }
        })
    };
    let words = trouble.map(|error| match error {
        PasteError::TooLong => t!("paste-too-long"),
        PasteError::NoLink => t!("paste-no-link"),
        PasteError::SeveralLinks => t!("paste-several"),
    });
    let content = html! {
        <>
            <form class="leaf" onsubmit={open.reform(|event: SubmitEvent| event.prevent_default())}>
                { line("", t!("paste-about")) }
                <label class="field">
                    <b>{ t!("paste-here") }</b>
                    <input ref={field} name="invitation" autocomplete="off" autocapitalize="off"
                        spellcheck="false" oninput={move |_| trouble.set(None)} />
                </label>
                <p class="trouble-line" role="alert">{ words }</p>
                { primary("open-invitation", t!("paste-open"), open.reform(drop)) }
            </form>
            { entry(Route::Host.for_game(Variant::Tressette), "", Icon::PEOPLE, t!("friends"), t!("friends-pitch")) }
        </>
    };
    page_over(&Route::Home, t!("paste"), content)
}
