//! The lobby's table, with a chair for each seat. Whoever arranges it taps one chair and then
//! another, or drags a face across.

use gloo::utils::document;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::people::{self, name_of, on_click};
use crate::{
    cards::Seat,
    friends::{Command, Stage, TableView},
    text::{self, t},
    web::{
        platform::friends,
        ui::{Confirmed, portrait},
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: TableView,
}

#[component]
pub fn Chairs(Props { table }: &Props) -> Html {
    let picked = use_state(|| None::<Seat>);
    let may_arrange = table.is_chair() && table.stage == Stage::Lobby;
    let chosen = picked
        .and_then(|seat| table.at(seat))
        .filter(|_| may_arrange);
    let from = chosen.map(|it| it.person.seat);
    let chair = |seat: Seat| {
        let sitter = table.at(seat);
        let face = html! { <span class="stool">{ sitter.map(|it| portrait(it.person.portrait.id())) }</span> };
        let content = html! { <>{ face }{ people::about_seat(table, seat) }</> };
        let pick = picked.setter();
        let onclick = move |_| {
            pick.set(from.is_none().then_some(seat));
            if let Some(from) = from.filter(|&it| it != seat) {
                friends::command(Command::Swap(from, seat));
            }
        };
        let seats: Vec<Seat> = table.seats().collect();
        let onpointerup = move |event: PointerEvent| {
            let target = drop_face(&event).and_then(|at| seats.get(at));
            if let Some(&target) = target.filter(|&&it| it != seat) {
                friends::command(Command::Swap(seat, target));
            }
        };
        html! {
            <li data-seat={seat.to_string()} data-presence={sitter.map_or("bot", |it| it.presence.into())}>
                if may_arrange {
                    <button type="button" data-action="move" aria-pressed={(from == Some(seat)).to_string()}
                        disabled={sitter.is_none() && from.is_none()} {onclick}
                        onpointerdown={take_face} onpointermove={drag_face} {onpointerup}
                        onpointercancel={|event| _ = drop_face(&event)}>
                        { content }
                    </button>
                } else {
                    <div>{ content }</div>
                }
            </li>
        }
    };
    let guest = chosen
        .filter(|&it| table.own() != Some(it))
        .map(|it| &it.person);
    html! {
        <>
            <ol class="people chairs" data-seats={table.seats().count().to_string()} aria-label={text::of("game", table.plan.options.variant())}>
                { for table.seats().map(chair) }
            </ol>
            if may_arrange && table.sitters.len() > 1 {
                <p class="fine" role="status">
                    { chosen.map_or_else(|| t!("chairs-about"), |it| t!("move-seat", name = name_of(&it.person))) }
                </p>
            }
            if let Some(guest) = guest {
                <Confirmed action="remove" label={t!("remove-guest", name = name_of(guest))}
                    warning={t!("remove-about")} confirm={on_click(Command::Remove(guest.key))} />
            }
            { people::watchers(table) }
        </>
    }
}

/// The chair's stool, if the pointer came down on it. It holds the pointer until it is let go.
fn stool(event: &PointerEvent) -> Option<HtmlElement> {
    let target = event.target_dyn_into::<HtmlElement>()?;
    target.class_list().contains("stool").then_some(target)
}

fn take_face(event: PointerEvent) {
    let _ = stool(&event).map(|it| it.set_pointer_capture(event.pointer_id()));
}

fn drag_face(event: PointerEvent) {
    if let Some(stool) = stool(&event).filter(|it| it.has_pointer_capture(event.pointer_id())) {
        let half = stool.offset_width() / 2;
        let (x, y) = (event.offset_x() - half, event.offset_y() - half);
        let _ = stool
            .style()
            .set_property("--dragged", &format!("{x}px {y}px"));
    }
}

/// Puts a dragged face back, and gives the number of the seat that it was over.
fn drop_face(event: &PointerEvent) -> Option<usize> {
    let style = stool(event)?.style();
    style
        .remove_property("--dragged")
        .ok()
        .filter(|it| !it.is_empty())?;
    let under = document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
    let chair = under.closest("[data-seat]").ok()??;
    chair.get_attribute("data-seat")?.parse().ok()
}
