//! The name of a player, or the two of a pair.

use yew::prelude::*;

use super::super::parts::{changing, trouble};
use crate::{
    real_cards::{Format, ListError},
    stage::evening_sheet,
    text::t,
    web::ui::field,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub format: Format,
    /// What the fields begin with; none for a late arrival.
    #[prop_or_default]
    pub names: Vec<String>,
    /// The fields are emptied unless it refuses them.
    pub save: Callback<Vec<String>, Result<(), ListError>>,
}

#[component]
pub fn NameForm(props: &Props) -> Html {
    let size = props.format.entrant_size();
    let names = use_state(|| {
        let mut names = props.names.clone();
        names.resize(size, String::new());
        names
    });
    let problem = use_state(|| None);
    let input = |at: usize| {
        let label = if at == 0 {
            t!("name")
        } else {
            t!("evening-partner")
        };
        let set = names.setter().to_callback();
        let set = changing(&*names, &set, move |names, name| names[at] = name);
        field(&format!("name{at}"), label, &names[at], String::new(), &set)
    };
    let fields: Html = (0..size).map(input).collect();
    let (action, label) = match props.names.is_empty() {
        true => ("arrive", t!("evening-add")),
        false => ("save-name", t!("sheet-save")),
    };
    let save = props.save.clone();
    let refuse = problem.setter();
    let names = names.clone();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let saved = save.emit((*names).clone());
        refuse.set(saved.map(|()| names.set(vec![String::new(); size])).err());
    };
    html! {
        <form class="column" {onsubmit}>
            { fields }
            { trouble(problem.as_ref().map(evening_sheet::list_problem)) }
            <button type="submit" class="button" data-action={action}>{ label }</button>
        </form>
    }
}
