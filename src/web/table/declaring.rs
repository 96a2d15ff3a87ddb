//! The sheet in which a player names their declarations. It offers every one, whatever they hold.

use yew::prelude::*;

use crate::{
    cards::CardSet,
    rules::{Action, View},
    stage::Combination,
    text::t,
    web::ui::{Button, cards},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub view: View,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Declaring(Props { view, on_action }: &Props) -> Html {
    let (named, refusal) = (use_state(Vec::new), use_state(|| None));
    let offer = |combination: Combination| {
        let (named, refusal) = (named.clone(), refusal.setter());
        let button = Button::new(combination.id(), "button").pressed(named.contains(&combination));
        let toggle = move |_| {
            let is_named = |it: &Combination| named.contains(it) != (*it == combination);
            named.set(Combination::all().filter(is_named).collect());
            refusal.set(None);
        };
        button.show(combination.name(), toggle.into())
    };
    let confirm = {
        let (view, named) = (*view, named.clone());
        let (on_action, refusal) = (on_action.clone(), refusal.setter());
        move |_| match Combination::declare(&view, &named) {
            Ok(action) => on_action.emit(action),
            Err(cause) => refusal.set(Some(cause)),
        }
    };
    let button = Button::new("confirm", "button primary").enabled(!named.is_empty());
    html! {
        <div class="declaring">
            { cards::row(view.dealt, CardSet::EMPTY) }
            <div class="combinations" role="group" aria-label={t!("declare-which")}>
                { for Combination::all().map(offer) }
            </div>
            <footer>
                <p role="alert">{ (*refusal).clone() }</p>
                { button.show(t!("confirm-declare"), confirm.into()) }
            </footer>
        </div>
    }
}
