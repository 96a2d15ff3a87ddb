//! What holds for every control on the page: a double click or a double tap acts once, and so does
//! a held key. A button that adds or steps counts every tap.

use std::cell::Cell;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{document, document_element},
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::{settings::Settings, sound};

/// The two halves of a double tap land within this many pixels and milliseconds of each other. iOS
/// does not count them itself (WebKit bug 298652).
const SAME_SPOT: i32 = 40;
const SAME_MOMENT: f64 = 500.0;
/// Buttons that are meant to be tapped again and again. Give a new one the class `repeats`.
const REPEATING: &str = ".repeats, .stepper button, .steps button";

thread_local! {
    static IS_TOUCHING: Cell<bool> = const { Cell::new(false) };
    static LAST_PRESS: Cell<Option<(f64, f64)>> = const { Cell::new(None) };
}

struct Click {
    control: Option<Element>,
    /// Whether the control is one of [`REPEATING`].
    repeats: bool,
    at: (i32, i32),
    time: f64,
}

pub fn start() {
    let mut previous = None::<Click>;
    intercept("click", move |event| {
        sound::wake();
        let Some(mouse) = event.dyn_ref::<MouseEvent>() else {
            return;
        };
        let target = event.target().and_then(|it| it.dyn_into::<Element>().ok());
        let control = target.and_then(|target| control_of(&target));
        let click = Click {
            repeats: (control.as_ref()).is_some_and(|it| it.matches(REPEATING).unwrap_or(false)),
            control,
            at: (mouse.client_x(), mouse.client_y()),
            time: event.time_stamp(),
        };
        let is_tap = is_tap(mouse);
        let repeats = |first: &Click| {
            let is_second = mouse.detail() > 1 || (is_tap && click.time - first.time < SAME_MOMENT);
            is_second && click.only_repeats(first, is_tap)
        };
        if previous.as_ref().is_some_and(repeats) {
            swallow(event);
        } else {
            previous = Some(click);
        }
    });
    intercept("keydown", |event| {
        sound::wake();
        let _ = document_element().set_attribute("data-input", "keys");
        if event
            .dyn_ref::<KeyboardEvent>()
            .is_some_and(|key| key.repeat() && key.key() == "Enter")
        {
            swallow(event);
        }
    });
    intercept("pointerdown", |event| {
        let _ = document_element().remove_attribute("data-input");
        let pointer = event.dyn_ref::<PointerEvent>();
        LAST_PRESS.set(pointer.map(|it| (it.client_x().into(), it.client_y().into())));
        IS_TOUCHING.set(pointer.is_some_and(|pointer| pointer.pointer_type() != "mouse"));
    });
    // A drag makes no click. Safari counts only the end of the touch as its gesture.
    intercept("pointerup", |_| sound::wake());
    intercept("touchend", |_| sound::wake());
    intercept("visibilitychange", |_| sound::forget());
}

/// Where a finger or the mouse last came down.
pub fn last_press() -> Option<(f64, f64)> {
    LAST_PRESS.get()
}

/// Whether a key has been pressed since the last touch or click.
pub fn is_by_keys() -> bool {
    document_element().has_attribute("data-input")
}

/// Whether a finger or a pen made the click, and not a mouse, a key or a screen reader.
pub fn is_tap(click: &MouseEvent) -> bool {
    click.detail() > 0 && IS_TOUCHING.get()
}

fn control_of(element: &Element) -> Option<Element> {
    element.closest("button, a, summary").ok()?
}

impl Click {
    /// Whether this click, hard on the heels of `first`, can have meant nothing more than that one
    /// did.
    fn only_repeats(&self, first: &Click, is_tap: bool) -> bool {
        let Some(done) = &first.control else {
            return false;
        };
        if self.repeats && first.repeats {
            return false;
        }
        let is_card = |control: &Element| control.has_attribute("data-card");
        if self.control == first.control {
            // A card that was lifted to be played is waiting for its second tap.
            let awaits_another = is_card(done) && !done.has_attribute("aria-pressed");
            return !awaits_another;
        }
        let (x, y) = first.at;
        let is_same_spot = (self.at.0 - x).abs().max((self.at.1 - y).abs()) < SAME_SPOT;
        // Going from one card to the next only lifts it, which does no harm.
        let only_lifts = is_tap
            && !Settings::get().one_tap
            && is_card(done)
            && self.control.as_ref().is_some_and(is_card);
        let has_given_way = || {
            let there = document().element_from_point(x as f32, y as f32);
            there.and_then(|there| control_of(&there)) != first.control
        };
        is_same_spot && !only_lifts && has_given_way()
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
