//! Deals that were begun and do not count.

use yew::prelude::*;

use super::people::{self, name_of, on_click};
use crate::{
    friends::{Command, Incident, Mishap, TableView},
    text::{self, t},
    web::ui::{all, button, line, page_awaiting, primary, section},
};

pub fn sentence(incident: &Incident) -> String {
    let name = name_of(&incident.person);
    match incident.mishap {
        Mishap::Gone => t!("incident-gone", name = name),
        Mishap::Cheated(cheat) => t!(
            "incident-cheat",
            name = name,
            what = text::of("cheat", <&str>::from(cheat))
        ),
    }
}

/// For the score sheet.
pub fn notes(table: &TableView) -> Html {
    let lines: Vec<Html> = table
        .incidents
        .iter()
        .map(|it| line("incident", sentence(it)))
        .collect();
    html! { if !lines.is_empty() { { section(t!("incidents"), all(lines)) } } }
}

/// Says who spoilt the last deal, before the next is dealt.
pub fn accusation(table: &TableView) -> Html {
    let Some(incident) = table.incidents.last() else {
        return Html::default();
    };
    let accused = table
        .sitters
        .iter()
        .find(|it| it.person.key == incident.person.key);
    let may_go_on = table.own().is_some() && accused.is_some() && table.own() != accused;
    let without = Command::GoOnWithout(vec![incident.person.key], None);
    let content = html! {
        <section class="leaf" data-cheat={incident.person.name.clone()}>
            <p role="alert">{ sentence(incident) }</p>
            { primary("continue", t!("deal-again"), on_click(Command::Read)) }
            if may_go_on {
                { button("go-on-without", t!("go-on-without-one", name = name_of(&incident.person)), on_click(without)) }
            }
            { people::leave_button() }
        </section>
    };
    page_awaiting("continue", t!("deal-void"), content)
}
