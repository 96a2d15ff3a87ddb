//! The whole pack, to be tapped into the hands.

use yew::prelude::*;

use crate::{
    analysis::{Draft, Sheet},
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
    let sheet = match Sheet::read(&draft.text, &layout) {
        Ok(sheet) => sheet,
        Err(problem) => return line("picker trouble-line", text::deal_problem(&problem)),
    };
    let default_name = |at: usize| t!("player-number", number = at + 1);
    let seats = (0..layout.seats).map(|at| {
        let row = sheet.rows.get(at).cloned().unwrap_or_default();
        let name = Some(row.name).filter(|name| !name.is_empty());
        (
            name.unwrap_or_else(|| default_name(at)),
            row.cards,
            layout.hand,
        )
    });
    let talon = match (layout.widow, layout.stock) {
        (0, 0) => None,
        (0, stock) => Some((t!("stock"), sheet.talon.clone(), stock)),
        (widow, _) => Some((t!("widow"), sheet.talon.clone(), widow)),
    };
    let places: Vec<(String, Vec<Card>, usize)> = seats.chain(talon).collect();
    let (last, place) = (places.len() - 1, (*chosen).min(places.len() - 1));
    let (_, held, size) = &places[place];
    let taken: CardSet = sheet.cards().collect();
    let keys = sorted(layout.pack).map(|card| {
        let (is_held, draft) = (held.contains(&card), draft.clone());
        let fills_it = !is_held && held.len() + 1 == *size;
        let (on_change, chosen) = (on_change.clone(), chosen.clone());
        let tap = move |_| {
            if let Ok(mut sheet) = Sheet::read(&draft.text, &layout) {
                sheet.toggle(place, card, &layout);
                on_change.emit(sheet.write(&layout, &text::deal_labels(), default_name));
                chosen.set(if fills_it { last.min(place + 1) } else { place });
            }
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
    let names = places
        .iter()
        .enumerate()
        .map(|(at, (name, held, size))| (at.to_string(), format!("{name} {}/{size}", held.len())));
    let pick = chosen.setter().to_callback();
    html! {
        <div class="picker">
            { choices("holder", t!("analysis-whose"), String::new(), names.collect(), Some(place), pick) }
            <div class="keys">{ for keys }</div>
            { line("fine", t!("analysis-tap-about")) }
        </div>
    }
}
