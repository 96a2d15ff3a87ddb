//! Keeps the keyboard's place.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Focuses whatever the first successful selector finds.
pub fn first_of(selectors: &[&str]) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = selectors
        .iter()
        .find_map(|selector| find(selector))
        .map(|element| element.focus_with_options(&options));
}

/// Whether the element with the focus matches `selector`. When nothing has it, that is `body`.
pub fn is_on(selector: &str) -> bool {
    document()
        .active_element()
        .is_none_or(|element| element.matches(selector).unwrap_or(false))
}
