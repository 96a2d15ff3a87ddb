//! The group's table: who is at one now, and the way to sit down or to open another.

use yew::prelude::*;

use crate::{
    friends::{Invitation, Room},
    text::{self, t},
    web::{
        platform::{clock, groups::OpenGroup, rooms, route::Route},
        ui::{Button, groups::date_in_words, line, primary, status},
    },
};

pub fn table(group: &OpenGroup) -> Html {
    let summary = &group.view.summary;
    let sit = |invitation: Option<Invitation>| {
        let (id, summary) = (group.link.id(), summary.clone());
        Callback::from(move |_| {
            let known = invitation
                .as_ref()
                .and_then(|it| rooms::find(&it.table_id()));
            let made = || {
                let (own, rng, now) = (summary.own()?, &mut rooms::secure_rng()?, clock::now());
                let name = summary.name_of(own)?;
                let room = match invitation.clone() {
                    Some(invitation) => Room::join(invitation, name, now, rng),
                    None => Room::open(
                        summary.usual.clone()?,
                        name,
                        summary.relays.clone(),
                        now,
                        rng,
                    ),
                };
                Some(room.in_group(id, own))
            };
            if let Some(room) = known.filter(Room::is_current).or_else(made) {
                rooms::forget_those_of(id);
                rooms::save(&room);
                Route::room(&room.invitation).go();
            }
        })
    };
    let open = |class| Button::new("open-table", class).enabled(summary.usual.is_some());
    html! {
        <section class="leaf">
            if let Some(table) = &group.view.table {
                { status("", t!("group-at-table", game = text::of("game", table.invitation.game),
                    names = text::list(table.people.iter().filter_map(|&it| summary.name_of(it)).map(|it| text::isolate(it).into_owned())))) }
                { primary("sit-down", t!("join"), sit(Some(table.invitation.clone()))) }
                { open("button").show(t!("group-open-another"), sit(None)) }
            } else {
                { summary.date.map(|date| line("stake", date_in_words(date))) }
                { status("", t!("group-no-table")) }
                { open("button primary").show(t!("open-table"), sit(None)) }
            }
        </section>
    }
}
