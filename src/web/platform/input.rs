//! What holds for every control on the page: a double click acts once, and so does a held key.

use std::{cell::Cell, rc::Rc};

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{document, document_element},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::{settings::Settings, sound};

/// The two halves of a double tap land within this many pixels of each other.
const SAME_SPOT: i32 = 40;

struct Click {
    control: Option<Element>,
    at: (i32, i32),
}

pub fn start() {
    let by_touch = Rc::new(Cell::new(false));
    let (mut previous, touching) = (None::<Click>, by_touch.clone());
    intercept("click", move |event| {
        sound::wake();
        let Some(mouse) = event.dyn_ref::<MouseEvent>() else {
            return;
        };
        let target = event
            .target()
            .and_then(|target| target.dyn_into::<Element>().ok());
        let control = target.and_then(|target| target.closest("button, a, summary").ok().flatten());
        let click = Click {
            control,
            at: (mouse.client_x(), mouse.client_y()),
        };
        if mouse.detail() > 1
            && previous
                .as_ref()
                .is_some_and(|first| click.only_repeats(first, touching.get()))
        {
            swallow(event);
        } else {
            previous = Some(click);
        }
    });
    intercept("keydown", |event| {
        let _ = document_element().set_attribute("data-input", "keys");
        if event
            .dyn_ref::<KeyboardEvent>()
            .is_some_and(|key| key.repeat() && key.key() == "Enter")
        {
            swallow(event);
        }
    });
    intercept("pointerdown", move |event| {
        let _ = document_element().remove_attribute("data-input");
        by_touch.set(
            event
                .dyn_ref::<PointerEvent>()
                .is_some_and(|pointer| pointer.pointer_type() != "mouse"),
        );
    });
}

/// Whether a key has been pressed since the last touch or click.
pub fn is_by_keys() -> bool {
    document_element().has_attribute("data-input")
}

impl Click {
    /// Whether this click, hard on the heels of `first`, can have meant nothing more than that one
    /// did.
    fn only_repeats(&self, first: &Click, by_touch: bool) -> bool {
        let Some(done) = &first.control else {
            return false;
        };
        let same_spot = (self.at.0 - first.at.0)
            .abs()
            .max((self.at.1 - first.at.1).abs())
            < SAME_SPOT;
        let on_card = self
            .control
            .as_ref()
            .is_some_and(|control| control.has_attribute("data-card"));
        if self.control == first.control {
            // A card that was lifted to be played is waiting for its second tap.
            !on_card || done.has_attribute("aria-pressed")
        } else {
            // A tap that only lifts a card does no harm.
            same_spot && !(on_card && by_touch && !Settings::get().one_tap)
        }
    }
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_propagation();
}

fn intercept(kind: &'static str, handle: impl FnMut(&Event) + 'static) {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&document(), kind, options, handle).forget();
}
