//! What the pad's screens and the evening's share.

use gloo::utils::window;
use serde::{Serialize, de::DeserializeOwned};
use yew::prelude::*;

use crate::{
    text::t,
    web::{
        platform::{place, route::Route, sheets},
        ui::{Sheet, button, line, page_over, primary, problem},
    },
};

/// State that Back and Reload return to, and a way to set it. A screen has room for only one.
#[hook]
pub fn use_kept<T, F>(first: F) -> (T, Callback<T>)
where
    T: Clone + Serialize + DeserializeOwned + 'static,
    F: FnOnce() -> T,
{
    let state = use_state(|| place::recall().unwrap_or_else(first));
    let setter = state.setter();
    let set = Callback::from(move |value: T| {
        place::keep(&value);
        setter.set(value);
    });
    ((*state).clone(), set)
}

/// Gives `set` a copy of `value` with a change made to it.
pub fn changing<T: Clone + 'static, V: 'static>(
    value: &T,
    set: &Callback<T>,
    change: impl Fn(&mut T, V) + 'static,
) -> Callback<V> {
    let value = value.clone();
    set.reform(move |with| {
        let mut changed = value.clone();
        change(&mut changed, with);
        changed
    })
}

pub fn screen(title: String, content: Html) -> Html {
    let content = html! { <div class="column real-cards">{ content }</div> };
    page_over(&Route::RealCards, title, content)
}

/// In place of a sheet that is not there, or not yet.
pub fn missing() -> Html {
    if sheets::is_loading() {
        return html! { <progress class="loading" aria-label={t!("loading")} /> };
    }
    problem(t!("not-found"), &t!("sheet-missing"))
}

pub fn trouble(message: Option<String>) -> Html {
    html! { <p class="trouble-line" role="alert">{ message }</p> }
}

pub fn print_button() -> Html {
    button(
        "print",
        t!("evening-print"),
        (|_| drop(window().print())).into(),
    )
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub remove: Callback<()>,
}

/// Asks before deleting a pad or an evening, and then leaves its screen.
#[component]
pub fn DeleteButton(props: &Props) -> Html {
    let is_asking = use_state(|| false);
    let ask = is_asking.setter().to_callback();
    let remove = props.remove.clone();
    let confirm = Callback::from(move |_| {
        remove.emit(());
        place::replace(&Route::RealCards.href());
    });
    html! {
        <>
            { button("delete", t!("sheet-delete"), ask.reform(|_| true)) }
            if *is_asking {
                <Sheet title={t!("sheet-delete")} on_close={ask.reform(|()| false)}>
                    { line("", t!("sheet-delete-question")) }
                    { primary("confirm-delete", t!("sheet-delete"), confirm) }
                </Sheet>
            }
        </>
    }
}
