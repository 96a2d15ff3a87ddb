//! The phone's screen and buzzer: the Rust side of `src/js/device.js`.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen(js_namespace = device)]
extern "C" {
    /// Keeps the screen from locking, or lets it lock again.
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_wanted: bool);

    pub fn buzz();

    /// Whether a swipe would move the page, because it is too tall or has been zoomed.
    #[wasm_bindgen(js_name = canScroll)]
    pub fn can_scroll() -> bool;
}

/// Keeps the screen on while it is drawn.
#[component]
pub fn Awake() -> Html {
    use_effect_with((), |()| {
        keep_awake(true);
        || keep_awake(false)
    });
    Html::default()
}
