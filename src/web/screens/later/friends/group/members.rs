//! What is seldom changed: the members, the usual game, the relays, and leaving.

use yew::prelude::*;

use super::{
    super::{connection::findings, lobby::Replan},
    PartProps, on_click,
};
use crate::{
    friends::{
        RelayAddress, clean_name,
        group::{GroupCommand, Member},
    },
    text::{self, t},
    web::{
        platform::{groups, route::Route},
        ui::{Confirmed, Icon, OneLine, line, titled},
    },
};

#[component]
pub fn Members(PartProps { group }: &PartProps) -> Html {
    let (id, summary) = (group.link.id(), &group.view.summary);
    let member = |member: &Member| {
        let is_own = summary.own() == Some(member.id);
        let label = t!(
            "group-remove",
            name = text::isolate(&member.name).into_owned()
        );
        html! {
            <li key={member.id} data-name={member.name.clone()}>
                { titled(member.name.clone(), if is_own { t!("you") } else { String::new() }) }
                if !is_own {
                    <Confirmed action="remove" {label} warning={t!("group-remove-about")} icon={Icon::CLOSE}
                        confirm={on_click(group, GroupCommand::Remove(member.id))} />
                }
            </li>
        }
    };
    let naming = |command: fn(String) -> GroupCommand| {
        Callback::from(move |name: String| match clean_name(&name).is_empty() {
            true => Some(t!("group-needs-name")),
            false => {
                groups::command(id, command(name));
                None
            }
        })
    };
    let add_relay = Callback::from(move |typed: String| {
        let relay = typed.trim().parse::<RelayAddress>();
        let added = relay.map(|relay| groups::command(id, GroupCommand::Relay(relay)));
        added.err().as_ref().map(text::relay_problem)
    });
    let leave = Callback::from(move |_| {
        groups::leave(id);
        Route::Home.go();
    });
    html! {
        <section class="leaf">
            if summary.own().is_some() {
                <details>
                    <summary data-action="members">{ t!("group-members") }</summary>
                    <ul class="items">{ for summary.present().map(member) }</ul>
                    <OneLine name="new-member" label={t!("group-add")} submit={naming(|name| GroupCommand::Add(name, None))} />
                    { line("fine", t!("group-add-about")) }
                    <OneLine name="own-name" label={t!("change-name")} submit={naming(GroupCommand::Rename)} />
                </details>
                <details>
                    <summary data-action="connection">{ t!("connection") }</summary>
                    { line("", t!("group-relays-about")) }
                    { findings(group.health.iter().cloned()) }
                    <OneLine name="relay" label={t!("group-add-relay")} longest=200 submit={add_relay} />
                </details>
                if let Some(plan) = summary.usual.clone() {
                    <Replan {plan} choose={move |plan| groups::command(id, GroupCommand::Usual(plan))} />
                }
            }
            <Confirmed action="leave" label={t!("group-leave")} warning={t!("group-leave-about")} confirm={leave} />
        </section>
    }
}
