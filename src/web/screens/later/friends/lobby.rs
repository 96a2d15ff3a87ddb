//! A table before its cards are dealt.

use yew::prelude::*;

use super::{
    connection,
    invite::invite,
    people::{self, LeaveButton, on_click},
};
use crate::{
    friends::{Command, RoomState, Stage},
    text::{self, t},
    web::{
        platform::{device::Awake, friends::Attended},
        ui::{Button, all, line, page, rules::table_rules, section, status},
    },
};

pub fn lobby(attended: &Attended, state: &RoomState) -> Html {
    let (view, plan) = (&attended.view, &state.plan);
    let (is_open, has_guests) = (state.stage == Stage::Lobby, !state.guests().is_empty());
    let awaited = people::names(state, |person| person.is_awaited);
    let news = connection::table_trouble(&attended.health).unwrap_or_else(|| match awaited {
        _ if view.is_host_away => t!("host-away", name = people::host_name(view)),
        Some(names) => t!("shuffling", names = names),
        None if !view.is_host => t!("waiting-for-start", name = people::host_name(view)),
        None if has_guests => t!("start-when-ready"),
        None => t!("waiting-for-guests"),
    });
    let has_room = is_open && state.people.len() < state.seats().count();
    let invitation = (view.is_host && is_open || has_room).then(|| {
        let parts = vec![line("", t!("invite-about")), invite(&view.invitation)];
        section(t!("invite"), all(parts))
    });
    let seats = section(t!("company"), people::seats(view, state));
    let start = Button::new("start", "button primary").enabled(has_guests);
    let content = html! {
        <>
            <Awake />
            { people::door(view, state) }
            { all(if view.is_host {
                vec![invitation.unwrap_or_default(), seats]
            } else {
                vec![seats, invitation.unwrap_or_default()]
            }) }
            <section class="leaf">
                <details>
                    <summary data-action="house-rules">{ t!("house-rules") }</summary>
                    { table_rules(&plan.options) }
                </details>
                { connection::details(attended) }
                <LeaveButton is_host={view.is_host} />
            </section>
            <div class="entries dock">
                { status("news", news) }
                { connection::retry(&attended.health) }
                if view.is_host && is_open {
                    { start.show(t!("deal-cards"), on_click(Command::Start)) }
                }
            </div>
        </>
    };
    page(text::of("game", plan.options.variant()), content)
}
