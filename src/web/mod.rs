//! The page: screens, the table, texts, and the browser services beneath them.

mod app;
mod coach;
mod input;
mod platform;
mod route;
mod screens;
mod settings;
mod sound;
mod table;
mod ui;

/// Draws the app in the page's `#app` element.
pub fn start_page() {
    platform::start();
    input::start();
    wasm_bindgen_futures::spawn_local(async {
        match gloo::utils::document().get_element_by_id("app") {
            Some(root) if settings::Settings::fetch_and_load().await => {
                _ = yew::Renderer::<app::App>::with_root(root).render()
            }
            _ => platform::shell::unloaded(),
        }
    });
}
