//! How a device becomes a member's.

use yew::prelude::*;

use super::{PartProps, on_click};
use crate::{
    friends::{
        clean_name,
        group::{GroupCommand, Knock, Standing},
    },
    text::{self, t},
    typed::likeness,
    web::{
        platform::{
            groups::{self, OpenGroup},
            rooms::FriendSettings,
        },
        ui::{button, field, line, primary, status},
    },
};

/// For a device that is no member's yet.
#[component]
pub fn Door(PartProps { group }: &PartProps) -> Html {
    let name = use_state(|| FriendSettings::get().name);
    let trouble = use_state(|| None::<String>);
    let summary = &group.view.summary;
    if summary.standing == Standing::Removed {
        return html! { <section class="leaf" data-standing="removed">{ status("", t!("group-removed")) }</section> };
    }
    let typed = clean_name(&name);
    let namesake = summary
        .present()
        .find(|it| likeness(&it.name) == likeness(&typed));
    let refusal = match namesake {
        _ if typed.is_empty() => Some(t!("group-needs-name")),
        Some(member) => Some(t!(
            "group-namesake",
            name = text::isolate(&member.name).into_owned()
        )),
        None => None,
    };
    let (id, complain) = (group.link.id(), trouble.setter());
    let join = Callback::from(move |()| {
        if refusal.is_none() {
            FriendSettings::change(|settings| settings.name.clone_from(&typed));
            groups::command(id, GroupCommand::Join(typed.clone()));
        }
        complain.set(refusal.clone());
    });
    let claims = summary.present().map(|member| {
        html! {
            <button type="button" class="button" data-claim={member.name.clone()}
                onclick={on_click(group, GroupCommand::Claim(member.id))}>{ &member.name }</button>
        }
    });
    html! {
        <>
            if summary.standing == Standing::Waiting {
                <section class="leaf" data-standing="waiting">{ status("", t!("group-waiting")) }</section>
            } else {
                <form class="leaf" onsubmit={join.reform(|event: SubmitEvent| event.prevent_default())}>
                    <h2>{ t!("group-new-here") }</h2>
                    { field("name", t!("your-name"), &name, String::new(), &name.setter().to_callback()) }
                    { primary("join", t!("group-join"), join.reform(drop)) }
                    <p class="trouble-line" role="alert">{ (*trouble).clone() }</p>
                </form>
            }
            if !summary.members.is_empty() {
                <section class="leaf">
                    <h2>{ t!("group-claim") }</h2>
                    { line("fine", t!("group-claim-about")) }
                    <div class="phrases">{ for claims }</div>
                </section>
            }
        </>
    }
}

/// The question about each device that waits to be confirmed.
pub fn knocks(group: &OpenGroup) -> Html {
    let question = |knock: &Knock| {
        let name = text::isolate(&knock.name).into_owned();
        let words = match knock.is_newcomer {
            true => t!("group-knock-newcomer", name = name),
            false => t!("group-knock-device", name = name),
        };
        html! {
            <section class="leaf" key={knock.device.to_string()}>
                <p role="alert">{ words }</p>
                <div class="entries">
                    { button("refuse-device", t!("group-refuse"), on_click(group, GroupCommand::Refuse(knock.device))) }
                    { primary("confirm-device", t!("group-confirm"), on_click(group, GroupCommand::Confirm(knock.device))) }
                </div>
            </section>
        }
    };
    html! { <>{ for group.view.knocks.iter().take(3).map(question) }</> }
}

/// The question about removals that undo each other.
pub fn dispute(group: &OpenGroup) -> Html {
    let answer = |(removal, name): &(u64, String)| {
        let name = text::isolate(name).into_owned();
        button(
            "uphold",
            name,
            on_click(group, GroupCommand::Uphold(*removal)),
        )
    };
    html! {
        if !group.view.dispute.is_empty() {
            <section class="leaf">
                <p role="alert">{ t!("group-dispute") }</p>
                <div class="entries">{ for group.view.dispute.iter().map(answer) }</div>
            </section>
        }
    }
}
