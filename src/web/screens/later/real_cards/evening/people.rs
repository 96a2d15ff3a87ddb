//! Who is here: late arrivals, early leavers and misspelt names.

use yew::prelude::*;

use super::super::parts::{changing, trouble};
use crate::{
    real_cards::{Entrant, Evening, EveningEdit, Key},
    stage::evening_sheet,
    text::t,
    web::ui::{Button, Icon, Sheet, field, focus, section, switch},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub evening: Evening,
    pub edit: Callback<EveningEdit>,
}

#[component]
pub fn People(Props { evening, edit }: &Props) -> Html {
    let renaming = use_state(|| None::<Key>);
    use_effect_with(*renaming, |_| {
        if focus::is_on("body") {
            focus::first_of(&[".page h1"]);
        }
    });
    let rename = renaming.setter().to_callback();
    let has_room = evening.check_room().is_ok();
    let entrant = |&Entrant { key, is_here, .. }: &Entrant| {
        let name = evening_sheet::name(evening, key);
        let about = match (is_here, has_room) {
            (true, _) => t!("evening-is-here"),
            (false, true) => t!("evening-has-left"),
            (false, false) => t!("evening-no-room"),
        };
        let attend = edit.reform(move |here| EveningEdit::Attend {
            entrant: key,
            here: here && has_room,
        });
        let tool = Button::new("rename", "tool").label(t!("evening-rename", name = name.as_str()));
        html! {
            <li>
                { switch("attend", name, about, is_here, attend) }
                { tool.show(Icon::PENCIL.draw(), rename.reform(move |_| Some(key))) }
            </li>
        }
    };
    let list = html! {
        <>
            <small>{ t!("evening-people-about") }</small>
            <ul class="attendance">{ for evening.entrants.iter().map(entrant) }</ul>
        </>
    };
    let close = rename.reform(|()| None);
    let renamed = edit.reform({
        let close = close.clone();
        move |edit| {
            close.emit(());
            edit
        }
    });
    html! {
        <>
            { section(t!("evening-late"), html! { <Names evening={evening.clone()} {edit} /> }) }
            { section(t!("evening-here", count = evening.players_here()), list) }
            if let Some(entrant) = *renaming {
                <Sheet title={t!("evening-rename", name = evening_sheet::name(evening, entrant))}
                    on_close={close}>
                    <Names evening={evening.clone()} {entrant} edit={renamed} />
                </Sheet>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct NamesProps {
    evening: Evening,
    /// None for a late arrival.
    #[prop_or_default]
    entrant: Option<Key>,
    edit: Callback<EveningEdit>,
}

#[component]
fn Names(props: &NamesProps) -> Html {
    let (evening, entrant) = (props.evening.clone(), props.entrant);
    let size = evening.format.entrant_size();
    let names = use_state(|| {
        let mut names: Vec<String> = evening.names(entrant.as_slice()).cloned().collect();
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
    let (action, label) = match entrant {
        Some(_) => ("save-name", t!("sheet-save")),
        None => ("arrive", t!("evening-add")),
    };
    let (edit, refuse, names) = (props.edit.clone(), problem.setter(), names.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let named = evening.name(entrant, &names).map(|named| {
            names.set(vec![String::new(); size]);
            edit.emit(named);
        });
        refuse.set(named.err());
    };
    html! {
        <form class="column" {onsubmit}>
            { fields }
            { trouble(problem.as_ref().map(evening_sheet::list_problem)) }
            <button type="submit" class="button" data-action={action}>{ label }</button>
        </form>
    }
}
