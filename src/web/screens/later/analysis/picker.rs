//! The whole pack, to be tapped into the hands.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    analysis::{Draft, WrittenDeal},
    cards::{Card, CardSet},
    stage::sorted,
    text::{self, t},
    web::ui::{Button, cards, choices, focus, line},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: Draft,
    /// Gets the text with a card moved.
    pub on_change: Callback<String>,
}

#[component]
pub fn Picker(Props { draft, on_change }: &Props) -> Html {
    let chosen = use_state(|| 0);
    use_effect_with((), |()| {
        focus::find(".picker").inspect(|picker| picker.scroll_into_view());
    });
    let layout = draft.options.layout();
    let written = Rc::new(WrittenDeal::read(&draft.text, layout));
    if let Some(problem) = &written.fault {
        return line("picker trouble-line", text::deal_problem(problem));
    }
    let seats = (0..layout.seats).map(|at| {
        let hand = written.hands.get(at).cloned().unwrap_or_default();
        (text::seat_name(at, &hand.name), hand.cards, layout.hand)
    });
    let talon = match (layout.widow, layout.stock) {
        (0, 0) => None,
        (0, stock) => Some((t!("stock"), written.talon.clone(), stock)),
        (widow, _) => Some((t!("widow"), written.talon.clone(), widow)),
    };
    let places: Vec<(String, Vec<Card>, usize)> = seats.chain(talon).collect();
    let last = places.len() - 1;
    let place = last.min(*chosen);
    let (_, held, size) = &places[place];
    let taken: CardSet = written.cards().collect();
    let keys = sorted(layout.pack).map(|card| {
        let is_held = held.contains(&card);
        let fills_it = !is_held && held.len() + 1 == *size;
        let written = written.clone();
        let on_change = on_change.clone();
        let chosen = chosen.clone();
        let tap = move |_| {
            let mut written = (*written).clone();
            written.toggle(place, card);
            on_change.emit(written.write(&text::deal_labels(), |at| text::seat_name(at, "")));
            chosen.set(if fills_it { last.min(place + 1) } else { place });
        };
        let class = if taken.contains(card) && !is_held {
            "key taken"
        } else {
            "key"
        };
        Button::new("pick", class)
            .pressed(is_held)
            .show(cards::face(card, None), tap.into())
    });
    let names = places.iter().enumerate().map(|(at, (name, held, size))| {
        (
            at.to_string(),
            format!("{} {}/{size}", text::isolate(name), held.len()),
        )
    });
    let pick = chosen.setter().to_callback();
    html! {
        <div class="picker">
            { choices("holder", t!("analysis-whose"), String::new(), names.collect(), Some(place), pick) }
            <div class="keys">{ for keys }</div>
            { line("fine", t!("analysis-tap-about")) }
        </div>
    }
}
