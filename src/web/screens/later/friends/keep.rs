//! A table's tie to a group: the offer to make one of it, or the way to the one that it has.

use yew::prelude::*;

use super::people::name_of;
use crate::{
    friends::{
        Command, Person, RoomView, TableView, clean_name,
        group::{GroupLink, Membership},
    },
    text::{self, t},
    web::{
        platform::{clock, friends, groups, rooms, route::Route},
        ui::{Icon, button, field, line, link},
    },
};

pub fn group_offer(view: &RoomView, table: &TableView) -> Html {
    let offers = table
        .sitters
        .iter()
        .filter_map(|it| Some((it, GroupLink::parse(it.offer.as_ref()?).ok()?)));
    let id = view.invitation.table_id();
    match (
        view.group.and_then(groups::find),
        offers.min_by_key(|(_, link)| link.id()),
    ) {
        (Some(group), _) => {
            let href = Route::Group {
                id: group.link.id(),
            }
            .href();
            link(
                href,
                "button",
                Icon::CALENDAR,
                text::isolate(&group.link.name).into_owned(),
            )
        }
        _ if table.seat.is_none() => Html::default(),
        (None, Some((sitter, link))) => {
            let words = t!(
                "group-offered",
                name = name_of(&sitter.person),
                group = text::isolate(&link.name).into_owned()
            );
            let accept = Callback::from(move |_| {
                if let Some(room) = rooms::find(&id) {
                    groups::keep(&Membership::invited(link.clone(), &room));
                    friends::command(Command::Belong(link.id(), None));
                }
            });
            html! { <div class="recap">{ line("", words) }{ button("join-group", t!("group-join"), accept) }</div> }
        }
        _ if table.has_played && table.sitters.len() > 1 => html! { <Keep {id} /> },
        _ => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    id: String,
}

#[component]
fn Keep(Props { id }: &Props) -> Html {
    let name = use_state(String::new);
    let (id, typed) = (id.clone(), clean_name(&name));
    let keep = Callback::from(move |()| {
        let name = if typed.is_empty() {
            t!("group-name-example")
        } else {
            typed.clone()
        };
        let plain_name = |it: &Person| {
            if it.name.is_empty() {
                name_of(it)
            } else {
                it.name.clone()
            }
        };
        if let Some((room, mut rng)) = rooms::find(&id).zip(rooms::secure_rng())
            && let Some(group) =
                Membership::of_table(&name, &room, plain_name, clock::now(), &mut rng)
        {
            groups::keep(&group);
            friends::command(Command::Belong(
                group.link.id(),
                Some(group.link.to_string()),
            ));
        }
    });
    html! {
        <details>
            <summary data-action="keep-group">{ t!("keep-group") }</summary>
            <form class="recap" onsubmit={keep.reform(|event: SubmitEvent| event.prevent_default())}>
                { line("", t!("keep-group-about")) }
                { field("group", t!("group-name"), &name, t!("group-name-example"), &name.setter().to_callback()) }
                { button("create-group", t!("create-group"), keep.reform(drop)) }
            </form>
        </details>
    }
}
