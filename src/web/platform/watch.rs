//! State that lives outside the components, and announces its changes by an event on the window.

use gloo::{events::EventListener, utils::window};
use yew::prelude::*;

/// What `read` gives, drawing the component again on each `event`.
#[hook]
pub fn use_watched<T: Clone + PartialEq + 'static>(event: &'static str, read: fn() -> T) -> T {
    let (update, current) = (use_force_update(), read());
    let drawn = current.clone();
    use_effect_with((), move |()| {
        let redraw = update.clone();
        let listener = EventListener::new(&window(), event, move |_| redraw.force_update());
        // Yew may yield to the browser between the first drawing and this effect, so an event can
        // have been missed.
        if read() != drawn {
            update.force_update();
        }
        move || drop(listener)
    });
    current
}
