use yew::prelude::*;

use super::Button;
use crate::{text::t, web::platform::shell};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub action: AttrValue,
    pub label: AttrValue,
    pub text: AttrValue,
}

/// Copies `text`, and then says whether that worked.
#[component]
pub fn CopyButton(props: &Props) -> Html {
    let copied = use_state(|| None);
    let label = match *copied {
        None => props.label.to_string(),
        Some(true) => t!("copied"),
        Some(false) => t!("not-copied"),
    };
    let text = props.text.clone();
    let copy = move |_| {
        let (text, copied) = (text.clone(), copied.clone());
        wasm_bindgen_futures::spawn_local(
            async move { copied.set(Some(shell::copy(&text).await)) },
        );
    };
    Button::new(props.action.clone(), "button").show(
        html! { <span aria-live="polite">{ label }</span> },
        copy.into(),
    )
}
