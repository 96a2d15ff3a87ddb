//! The page, in layers. Each imports only those before it: `platform`, `ui`, `table`, `screens`,
//! `app`.

mod app;
mod platform;
mod screens;
mod table;
mod ui;

use platform::{later, settings::Settings, shell};

/// Draws the app in the page's `#app` element.
pub fn start_page() {
    platform::start();
    wasm_bindgen_futures::spawn_local(async { later::welcome(screens::later_entries().await) });
    wasm_bindgen_futures::spawn_local(async {
        match gloo::utils::document().get_element_by_id("app") {
            Some(root) if Settings::fetch_and_load().await => {
                _ = yew::Renderer::<app::App>::with_root(root).render()
            }
            _ => shell::unloaded(),
        }
    });
}
