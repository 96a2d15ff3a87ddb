//! The page's second file of code, which holds all that a first game does not need. `boot.js`
//! fetches it, and `screens/later/mod.rs` has the one way in.

use std::cell::Cell;

use gloo::utils::window;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::{notices::CHANGED, settings::Settings, use_watched};
use crate::{play::Day, rules::Variant};

#[wasm_bindgen(js_namespace = tressette)]
extern "C" {
    /// Tries now, and again until it has come.
    #[wasm_bindgen(js_name = fetchLaterCode)]
    pub fn fetch();

    #[wasm_bindgen(js_name = isLaterCodeLate)]
    fn is_late() -> bool;
}

/// What the first file may ask of the second.
#[derive(Clone, Copy)]
pub struct Entries {
    /// The screen for an address from `#` on.
    pub screen: fn(&str, Settings) -> Html,
    /// The ways back to tables of friends, score pads and evenings.
    pub ways_back: fn() -> Vec<Html>,
    /// The notice that friends have begun without the player.
    pub call_to_table: fn() -> Html,
    /// Today's entry for the group that meets next, if there is a group.
    pub group: fn(Day) -> Option<Html>,
    /// Today's entry for the next step of the course or the tour.
    pub next_step: fn() -> Html,
    /// Today's entry for what is due to be tried again.
    pub revision: fn(Day) -> Option<Html>,
    /// A daily deal's par, beside the player's score.
    pub par: fn(Day, Variant, i32) -> Html,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Coming,
    /// It has failed or stalled.
    Late,
    Here,
}

thread_local! {
    static ENTRIES: Cell<Option<Entries>> = const { Cell::new(None) };
}

/// None until the file has come.
pub fn entries() -> Option<Entries> {
    ENTRIES.get()
}

pub fn welcome(entries: Entries) {
    ENTRIES.set(Some(entries));
    let _ = Event::new(CHANGED).and_then(|event| window().dispatch_event(&event));
}

pub fn arrival() -> Arrival {
    match entries() {
        Some(_) => Arrival::Here,
        None if is_late() => Arrival::Late,
        None => Arrival::Coming,
    }
}

/// As [`arrival`], drawing the component again when it changes.
#[hook]
pub fn use_arrival() -> Arrival {
    use_watched(CHANGED, arrival)
}
