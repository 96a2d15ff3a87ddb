//! Telling a tap from a drag, and sending a card off from where it was let go.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, PointerEvent};

use crate::{cards::Card, web::ui::focus};

/// A pointer that strays further than this, in pixels, is dragging.
const SLOP: i32 = 12;
/// A card dragged this far up is played.
const THROW: i32 = 56;

/// The card under a pointer, from its press to the click that follows.
pub struct Press {
    pub card: Card,
    pub by_touch: bool,
    element: HtmlElement,
    from: (i32, i32),
    down: bool,
    pub dragged: bool,
}

impl Press {
    pub fn start(event: &PointerEvent) -> Option<Press> {
        let element = event
            .target()?
            .dyn_into::<Element>()
            .ok()?
            .closest("button[data-card]")
            .ok()??;
        let card = element.get_attribute("data-card")?.parse().ok()?;
        let (by_touch, from) = (
            event.pointer_type() != "mouse",
            (event.client_x(), event.client_y()),
        );
        let element = element
            .dyn_into()
            .ok()
            .filter(|_| event.button() == 0 && event.is_primary())?;
        Some(Press {
            card,
            by_touch,
            element,
            from,
            down: true,
            dragged: false,
        })
    }

    pub fn follow(&mut self, event: &PointerEvent) {
        let (x, y) = (
            event.client_x() - self.from.0,
            event.client_y() - self.from.1,
        );
        // A mouse let go outside the hand sends no release.
        self.down &= event.buttons() != 0;
        if self.down && !self.dragged && x.abs().max(y.abs()) > SLOP {
            self.dragged = true;
            let _ = self.element.set_pointer_capture(event.pointer_id());
            let _ = self.element.set_attribute("data-dragged", "");
        }
        if self.down && self.dragged {
            let _ = self
                .element
                .style()
                .set_property("translate", &format!("{x}px {y}px"));
        }
    }

    /// Lets the card go, and says whether it was thrown onto the table.
    pub fn release(&mut self, event: &PointerEvent) -> bool {
        let thrown =
            self.down && event.type_() == "pointerup" && self.from.1 - event.client_y() > THROW;
        self.down = false;
        if self.dragged {
            launch(self.card);
            let _ = self.element.style().remove_property("translate");
            let _ = self.element.remove_attribute("data-dragged");
        }
        thrown && self.dragged
    }
}

/// Even where nothing may scroll, Chromium takes a flick for a fling, and spends the next tap on
/// stopping it.
pub fn forbid_flings(hand: &Element) -> EventListener {
    EventListener::new_with_options(
        hand,
        "touchmove",
        EventListenerOptions::enable_prevent_default(),
        |event| {
            let target = event
                .target()
                .and_then(|target| target.dyn_into::<Element>().ok());
            if event.cancelable()
                && target.is_some_and(|target| !target.class_list().contains("hand"))
            {
                event.prevent_default();
            }
        },
    )
}

fn held(card: Card) -> Option<HtmlElement> {
    focus::find(&format!(".hand [data-card='{card}']"))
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
