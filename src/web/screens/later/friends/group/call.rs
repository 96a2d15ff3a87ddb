//! The link to the group's call.

use yew::prelude::*;

use super::{super::talk::call_link, PartProps, on_click};
use crate::{
    friends::group::{Call, GroupCommand},
    text::t,
    web::{
        platform::groups,
        ui::{OneLine, button},
    },
};

/// Room for a whole invitation to a call, of which the link is a part.
const LONGEST_MESSAGE: usize = 2_000;

#[component]
pub fn CallLink(PartProps { group }: &PartProps) -> Html {
    let (id, call) = (group.link.id(), group.view.summary.call.as_ref());
    let submit = Callback::from(move |typed: String| match Call::find(&typed) {
        Some(call) => {
            groups::command(id, GroupCommand::Call(Some(call)));
            None
        }
        None => Some(t!("call-unread")),
    });
    html! {
        <section class="leaf">
            { call.map(call_link) }
            <details>
                <summary data-action="call">{ t!("call-set") }</summary>
                <OneLine name="call" label={t!("call-paste")} longest={LONGEST_MESSAGE} {submit} />
                { call.map(|_| button("forget-call", t!("call-forget"), on_click(group, GroupCommand::Call(None)))) }
            </details>
        </section>
    }
}
