//! What holds for every control on the page: a double click acts once, and so does a held key.

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{document, document_element},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent};

use super::sound;

pub fn start() {
    let mut previous: Option<Element> = None;
    intercept("click", move |event| {
        sound::wake();
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let control = target.and_then(|target| target.closest("button, a, summary").ok().flatten());
        let repeated = event.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 1);
        if repeated && previous.as_ref().is_some_and(|first| has_acted(first, control.as_ref())) {
            swallow(event);
        } else {
            previous = control;
        }
    });
    intercept("keydown", |event| {
        let _ = document_element().set_attribute("data-input", "keys");
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|key| key.repeat() && key.key() == "Enter") {
            swallow(event);
        }
    });
    intercept("pointerdown", |_| drop(document_element().remove_attribute("data-input")));
}

/// Whether a click on `first` did all that a quick second one, on `second`, could have meant.
/// A card that was only lifted is still waiting for its second tap, and a neighbour may be chosen at once.
fn has_acted(first: &Element, second: Option<&Element>) -> bool {
    let toggled = first.has_attribute("aria-pressed") && second == Some(first);
    !first.has_attribute("data-card") || !first.is_connected() || toggled
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

fn intercept(kind: &'static str, handle: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&document(), kind, options, handle).forget();
}
