//! Pictures that may be slow to arrive: the Rust side of `src/js/pictures.js`.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

#[wasm_bindgen(js_namespace = pictures)]
extern "C" {
    /// Empty until the picture is there.
    fn address(name: &str) -> String;

    #[wasm_bindgen(js_name = hasFailed)]
    fn has_failed(name: &str) -> bool;

    /// Fetches a picture once those on show have come.
    pub fn preload(name: &str);

    /// Makes a picture the back of every card.
    #[wasm_bindgen(js_name = useBack)]
    pub fn use_back(name: &str);
}

/// The picture made of the files in `name`, lowest first with spaces between. Until it is there,
/// `meanwhile` shows.
pub fn picture(name: String, meanwhile: impl FnOnce() -> Html) -> Html {
    let src = Some(address(&name)).filter(|src| !src.is_empty());
    let stand_in = src.is_none().then(meanwhile);
    let failed = (src.is_none() && has_failed(&name)).then_some("");
    // The key keeps an image that was filled in later from being reused for another picture.
    html! {
        <key={name.clone()}>
            <img data-picture={name.clone()} {src} data-failed={failed} alt="" draggable="false" />
            if let Some(stand_in) = stand_in {
                <span class="stand-in" aria-hidden="true">{ stand_in }</span>
            }
        </>
    }
}
