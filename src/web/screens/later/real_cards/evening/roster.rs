//! The club's regulars, to tap onto tonight's list.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    real_cards::{self, Evening, NameList},
    text::t,
    web::ui::{Button, button},
};

/// `evenings` come newest first, and `on_change` gets the list's new text.
pub fn roster(
    evenings: &[Rc<Evening>],
    list: &NameList,
    on_change: &Callback<String>,
) -> Option<Html> {
    let last = evenings.first()?.clone();
    let shared = Rc::new(list.clone());
    let toggling = |names: Vec<String>| {
        let list = shared.clone();
        on_change.reform(move |_| {
            let mut list = NameList::clone(&list);
            names.iter().for_each(|name| list.toggle(name));
            list.write()
        })
    };
    let key = |name: String| {
        let button = Button::new("regular", "key").pressed(list.has(&name));
        button.show(html! { <bdi>{ &name }</bdi> }, toggling(vec![name]))
    };
    let names = real_cards::roster(evenings.iter().map(Rc::as_ref));
    let again = list.entrants.is_empty().then(|| {
        let names = last.entrants.iter().flat_map(|it| it.names.clone());
        button(
            "as-last-time",
            t!("roster-as-last-time"),
            toggling(names.collect()),
        )
    });
    Some(html! {
        <fieldset class="choices roster">
            <legend>{ t!("roster") }</legend>
            <div>{ for names.into_iter().map(key) }{ again }</div>
        </fieldset>
    })
}
