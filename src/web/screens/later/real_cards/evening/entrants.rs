//! The names that were read from a list, each of which can be mended.

use yew::prelude::*;

use super::name_form::NameForm;
use crate::{
    real_cards::{ListError, NameList, clean_name},
    stage::evening_sheet,
    text::t,
    web::ui::{Button, Icon, Sheet, button, focus, section},
};

/// More than this are only counted, since such a list is refused.
const MOST_SHOWN: usize = 100;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: NameList,
    /// Gets the list's new text.
    pub on_change: Callback<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Mending {
    Entrant(usize),
    LeftOut(usize),
}

#[component]
pub fn Entrants(Props { list, on_change }: &Props) -> Html {
    let mending = use_state(|| None::<Mending>);
    use_effect_with(*mending, |_| {
        if focus::is_on("body") {
            focus::first_of(&[".page h1"]);
        }
    });
    let mend = mending.setter().to_callback();
    let item = |action, name: String, what: Mending| {
        let label = html! { <><bdi>{ name }</bdi>{ Icon::PENCIL.draw() }</> };
        html! { <li>{ Button::new(action, "mend").show(label, mend.reform(move |_| Some(what))) }</li> }
    };
    let entrants = list.entrants.iter().take(MOST_SHOWN).enumerate();
    let entrants = entrants
        .map(|(at, names)| item("mend", evening_sheet::joined(names), Mending::Entrant(at)));
    let left_out = list.left_out.iter().take(MOST_SHOWN).enumerate();
    let left_out = left_out.map(|(at, line)| item("take-in", line.clone(), Mending::LeftOut(at)));
    let content = html! {
        <>
            <ol class="entrants">{ for entrants }</ol>
            if !list.left_out.is_empty() {
                <h3>{ t!("evening-left-out") }</h3>
                <ul class="left-out">{ for left_out }</ul>
            }
        </>
    };
    let count = list.entrants.iter().flatten().count();
    html! {
        <>
            { section(t!("evening-count", count = count), content) }
            { mending.and_then(|what| dialog(list, what, on_change, &mend)) }
        </>
    }
}

fn dialog(
    list: &NameList,
    what: Mending,
    on_change: &Callback<String>,
    mend: &Callback<Option<Mending>>,
) -> Option<Html> {
    let mut rest = list.clone();
    let (place, names) = match what {
        Mending::Entrant(at) if at < list.entrants.len() => (at, rest.entrants.remove(at)),
        Mending::LeftOut(at) if at < list.left_out.len() => (
            list.entrants.len(),
            vec![clean_name(&rest.left_out.remove(at))],
        ),
        _ => return None,
    };
    let done = on_change.reform({
        let mend = mend.clone();
        move |list: NameList| {
            mend.emit(None);
            list.write()
        }
    });
    let remove = done.reform({
        let rest = rest.clone();
        move |_| rest.clone()
    });
    let save = Callback::from(move |typed: Vec<String>| {
        let names: Vec<String> = typed
            .iter()
            .map(|it| clean_name(it))
            .filter(|it| !it.is_empty())
            .collect();
        if names.is_empty() {
            return Err(ListError::Unnamed);
        }
        let mut list = rest.clone();
        list.entrants.insert(place, names);
        done.emit(list);
        Ok(())
    });
    let title = t!("evening-rename", name = evening_sheet::joined(&names));
    Some(html! {
        <Sheet {title} on_close={mend.reform(|()| None)}>
            <NameForm format={list.format} {names} {save} />
            { button("remove", t!("evening-remove"), remove) }
        </Sheet>
    })
}
