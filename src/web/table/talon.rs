//! What stays in sight beside the trick: the stock or the widow, trumps, and a called card.

use yew::prelude::*;

use super::size::placed;
use crate::{
    play::Scene,
    rules::{Phase, Table},
    stage::Rect,
    text::{self, t},
    web::ui::cards,
};

/// In less height than this, the turned card is a label and not a picture.
const ROOM_FOR_A_CARD: f32 = 100.0;

pub fn talon(scene: &Scene, place: Rect) -> Html {
    let table = scene.table();
    if table.rules.trumps.is_some() || table.partner_card.is_some() {
        return trumps(table, place);
    }
    let (count, name) = match table.phase {
        _ if table.layout.stock > 0 => (table.talon, t!("stock")),
        _ if table.is_in_play() => (table.layout.widow as u8, t!("aside")),
        Phase::Take { .. } => (0, String::new()),
        _ => (table.talon, t!("widow")),
    };
    html! {
        if count > 0 {
            <p class="talon" style={placed(place)}>
                <i><b>{ count }</b></i>{ " " }<small>{ name }</small>
            </p>
        }
    }
}

fn trumps(table: &Table, place: Rect) -> Html {
    let trumps = table.rules.trumps;
    let turned = table.turned.filter(|_| table.talon > 0);
    let is_large = place.height >= ROOM_FOR_A_CARD;
    let said = [
        trumps.map(|suit| t!("trumps-are", suit = text::suit(suit))),
        turned.map(|card| t!("turned-is", card = text::card(card), count = table.talon)),
        (table.partner_card).map(|card| t!("called-is", card = text::card(card))),
    ];
    let said = said.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let sign = match (turned, table.partner_card) {
        (Some(card), _) if is_large => html! { <span class="card">{ cards::picture(card) }</span> },
        (Some(card), _) | (None, Some(card)) => {
            html! { <span class="sign">{ cards::label(card) }</span> }
        }
        (None, None) => html! { <span class="sign">{ trumps.map(cards::suit) }</span> },
    };
    let name = trumps.map_or_else(|| t!("called"), |_| t!("trumps"));
    html! {
        <p class={classes!("talon", "trumps", is_large.then_some("large"))} style={placed(place)}
            data-trumps={trumps.map(|suit| suit.letter().to_string())} role="img" aria-label={said.clone()} title={said}>
            { sign }
            if turned.is_some() { <i><b>{ table.talon }</b></i> }
            if turned.is_none() || is_large { <small>{ name }</small> }
        </p>
    }
}
