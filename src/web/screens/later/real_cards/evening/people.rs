//! Who is here: late arrivals, early leavers, and names that are misspelt or were added by mistake.

use yew::prelude::*;

use super::{late_table::late_table, name_form::NameForm};
use crate::{
    real_cards::{Entrant, Evening, EveningEdit, Key},
    stage::evening_sheet,
    text::t,
    web::ui::{Button, Icon, Sheet, button, focus, line, section, switch, titled},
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
        if evening.is_closed {
            return html! { <li>{ titled(name, about) }</li> };
        }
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
            if !evening.is_closed { <small>{ t!("evening-people-about") }</small> }
            <ul class="attendance">{ for evening.entrants.iter().map(entrant) }</ul>
        </>
    };
    let close = rename.reform(|()| None);
    let save = |entrant: Option<Key>| {
        let evening = evening.clone();
        let edit = edit.clone();
        let close = close.clone();
        Callback::from(move |names: Vec<String>| {
            edit.emit(evening.name(entrant, &names)?);
            close.emit(());
            Ok(())
        })
    };
    let format = evening.format;
    let dialog = renaming.map(|entrant| {
        let title = t!(
            "evening-rename",
            name = evening_sheet::name(evening, entrant)
        );
        let names: Vec<String> = evening.names(&[entrant]).cloned().collect();
        let removed = close.clone();
        let remove = edit.reform(move |_| {
            removed.emit(());
            EveningEdit::Remove(entrant)
        });
        html! {
            <Sheet {title} on_close={close.clone()}>
                <NameForm {format} {names} save={save(Some(entrant))} />
                if evening.has_played(entrant) {
                    { line("fine", t!("evening-has-played")) }
                } else {
                    { button("remove", t!("evening-remove"), remove) }
                }
            </Sheet>
        }
    });
    html! {
        <>
            <div class="column">
                if !evening.is_closed && evening.winner().is_none() {
                    { section(t!("evening-late"), html! { <NameForm {format} save={save(None)} /> }) }
                    { late_table(evening, edit) }
                }
            </div>
            { section(t!("evening-here", count = evening.players_here()), list) }
            { dialog.filter(|_| !evening.is_closed) }
        </>
    }
}
