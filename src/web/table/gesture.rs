//! Dragging a card out of the hand. A drag belongs to the one pointer that began it.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use crate::{
    cards::Card,
    web::{platform::device, ui::focus},
};

/// A pointer that strays further than this, in pixels, is dragging.
const SLOP: i32 = 12;
/// A card dragged this far up is played.
const THROW: i32 = 56;

/// The card under a pointer, from its press to the click that follows.
pub struct Press {
    pub card: Card,
    pointer: i32,
    element: HtmlElement,
    from: (i32, i32),
    pub is_down: bool,
    pub is_dragged: bool,
}

impl Press {
    /// None unless a first finger or the main button came down on a card. Where a swipe scrolls the
    /// page, a finger cannot drag.
    pub fn start(event: &PointerEvent) -> Option<Press> {
        let target = event.target()?.dyn_into::<Element>().ok()?;
        let element = target.closest("button[data-card]").ok()??;
        let would_scroll = event.pointer_type() != "mouse" && device::can_scroll();
        let press = Press {
            card: element.get_attribute("data-card")?.parse().ok()?,
            pointer: event.pointer_id(),
            element: element.dyn_into().ok()?,
            from: (event.client_x(), event.client_y()),
            is_down: true,
            is_dragged: false,
        };
        (event.button() == 0 && event.is_primary() && !would_scroll).then_some(press)
    }

    pub fn owns(&self, event: &PointerEvent) -> bool {
        event.pointer_id() == self.pointer
    }

    pub fn follow(&mut self, event: &PointerEvent) {
        let (x, y) = (
            event.client_x() - self.from.0,
            event.client_y() - self.from.1,
        );
        // A mouse let go outside the hand sends no release.
        self.is_down &= event.buttons() != 0;
        if self.is_down && !self.is_dragged && x.abs().max(y.abs()) > SLOP {
            self.is_dragged = true;
            let _ = self.element.set_pointer_capture(self.pointer);
            let _ = self.element.set_attribute("data-dragged", "");
        }
        if self.is_down && self.is_dragged {
            let style = self.element.style();
            let _ = style.set_property("translate", &format!("{x}px {y}px"));
        }
    }

    /// Lets the card go, and says whether it was thrown onto the table.
    pub fn release(&mut self, event: &PointerEvent) -> bool {
        let is_thrown =
            self.is_down && event.type_() == "pointerup" && self.from.1 - event.client_y() > THROW;
        self.is_down = false;
        if self.is_dragged {
            launch(self.card);
            let _ = self.element.style().remove_property("translate");
            let _ = self.element.remove_attribute("data-dragged");
        }
        is_thrown && self.is_dragged
    }
}

/// Keeps a drag from being taken for a swipe, unless the page has somewhere to scroll to.
pub fn forbid_swipes(hand: &Element) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(hand, "touchmove", options, |event| {
        if event.cancelable() && !device::can_scroll() {
            event.prevent_default();
        }
    })
}

fn held(card: Card) -> Option<HtmlElement> {
    focus::find(&format!(".hand [data-card='{card}']"))
}

/// Shows `card` as the only lifted one, without drawing the table again.
pub fn lift(card: Option<Card>) {
    let _ = focus::find(".hand .lifted").map(|held| held.class_list().remove_1("lifted"));
    let _ = card
        .and_then(held)
        .map(|held| held.class_list().add_1("lifted"));
}

/// Starts `card` out of the hand, without drawing the table again.
pub fn raise(card: Card) {
    let _ = held(card).map(|held| held.class_list().add_1("leaving"));
}

/// Makes the next card played from the bottom fly in from where `card` is now.
pub fn launch(card: Card) {
    let Some((held, slot)) = held(card).zip(focus::find(".slot.south")) else {
        return;
    };
    let (from, to) = (
        held.get_bounding_client_rect(),
        slot.get_bounding_client_rect(),
    );
    let _ = slot.style().set_property(
        "--from",
        &format!("{:.0}px, {:.0}px", from.x() - to.x(), from.y() - to.y()),
    );
    let _ = held.class_list().remove_1("leaving");
}
