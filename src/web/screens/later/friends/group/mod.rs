//! A group's page: who is at a table, the ledger, the date and the members.

mod call;
mod date;
mod door;
mod members;
mod results;
mod table;

use std::rc::Rc;

use yew::prelude::*;

use super::{connection, invite::ways_to_send};
use crate::{
    friends::{
        Health, InvitationError,
        group::{GroupCommand, GroupLink, Membership},
    },
    text::{self, t},
    web::{
        platform::{
            groups::{self, OpenGroup},
            place, rooms,
            route::{Route, address},
        },
        ui::{button, line, page, problem, section},
    },
};

/// The screen of a group's link, which leads on to its page.
pub fn follow_group_link(fragment: &str) -> Html {
    let cause = match GroupLink::parse(fragment) {
        Ok(link) => return html! { <Follow key={fragment} {link} /> },
        Err(InvitationError::CutOff) => t!("invitation-cut-off"),
        Err(InvitationError::Broken | InvitationError::Older) => t!("invitation-broken"),
        Err(InvitationError::Newer) => t!("invitation-newer"),
    };
    problem(t!("bad-link"), &cause)
}

#[derive(PartialEq, Properties)]
struct FollowProps {
    link: GroupLink,
}

#[component]
fn Follow(FollowProps { link }: &FollowProps) -> Html {
    use_effect_with(link.clone(), |link| {
        if let Some(mut rng) = rooms::secure_rng() {
            groups::keep(&Membership::visit(link.clone(), &mut rng));
        }
        place::replace(&Route::Group { id: link.id() }.href());
    });
    Html::default()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: u64,
}

#[component]
pub fn GroupScreen(&Props { id }: &Props) -> Html {
    let Some(group) = groups::use_group(id) else {
        return problem(t!("not-found"), &t!("group-missing"));
    };
    let is_member = group.view.summary.own().is_some();
    let content = html! {
        <>
            { troubles(&group) }
            { door::dispute(&group) }
            if is_member {
                { door::knocks(&group) }
                { table::table(&group) }
            } else {
                <door::Door group={group.clone()} />
            }
            <results::Results group={group.clone()} />
            if is_member {
                { section(t!("group-call"), call(&group)) }
                <date::Date group={group.clone()} />
                <call::CallLink group={group.clone()} />
            }
            <members::Members group={group.clone()} />
        </>
    };
    page(group.link.name.clone(), content)
}

fn on_click(group: &OpenGroup, command: GroupCommand) -> Callback<MouseEvent> {
    let id = group.link.id();
    Callback::from(move |_| groups::command(id, command.clone()))
}

fn troubles(group: &OpenGroup) -> Html {
    let health: Vec<Health> = group.health.iter().map(|&(_, health)| health).collect();
    let offline = connection::trouble(&health).filter(|_| !health.is_empty());
    let faults = group
        .view
        .faults
        .iter()
        .map(|fault| text::of("group-fault", <&str>::from(fault)));
    let lines: Vec<String> = faults.chain(offline.clone()).collect();
    html! {
        if !lines.is_empty() {
            <section class="leaf" role="alert">
                { for lines.into_iter().map(|words| line("trouble-line", words)) }
                if offline.is_some() {
                    { button("reconnect", t!("reconnect"), Callback::from(|_| groups::reconnect())) }
                }
            </section>
        }
    }
}

/// The group's link, with the relays that it now has.
fn link_of(group: &OpenGroup) -> String {
    let mut link = group.link.clone();
    link.relays.clone_from(&group.view.summary.relays);
    address(&link.to_string())
}

fn call(group: &OpenGroup) -> Html {
    let link = link_of(group);
    let words = t!("group-call-message", group = group.link.name.as_str());
    let message = format!("{words}\n{link}");
    html! {
        <div class="invite" data-group-link={link.clone()}>
            { line("", t!("group-call-about")) }
            { ways_to_send(["share-group", "copy-group"], words, &link, message) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct PartProps {
    group: Rc<OpenGroup>,
}
