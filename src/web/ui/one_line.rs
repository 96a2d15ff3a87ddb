use yew::prelude::*;

use super::{Button, controls::field_of};
use crate::{play::MAX_NAME, text::t};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: &'static str,
    pub label: String,
    #[prop_or(MAX_NAME)]
    pub longest: usize,
    /// On the button.
    #[prop_or_else(|| t!("change-game-done"))]
    pub verb: String,
    /// Gives what is wrong with the text, if anything.
    pub submit: Callback<String, Option<String>>,
}

/// A form of one field, which is emptied once its text has been taken.
#[component]
pub fn OneLine(props: &Props) -> Html {
    let typed = use_state(String::new);
    let trouble = use_state(|| None);
    let save = {
        let (typed, trouble, submit) = (typed.clone(), trouble.setter(), props.submit.clone());
        Callback::from(move |()| {
            let refusal = submit.emit((*typed).clone());
            if refusal.is_none() {
                typed.set(String::new());
            }
            trouble.set(refusal);
        })
    };
    let set = typed.setter().to_callback();
    html! {
        <form class="one-line" onsubmit={save.reform(|event: SubmitEvent| event.prevent_default())}>
            { field_of(props.longest, props.name, props.label.clone(), &typed, String::new(), &set) }
            { Button::new(format!("save-{}", props.name), "button").show(props.verb.clone(), save.reform(drop)) }
            <p class="trouble-line" role="alert">{ (*trouble).clone() }</p>
        </form>
    }
}
