//! The page: screens, the table, texts, and the browser services beneath them.

mod app;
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
    settings::Settings::load();
    input::start();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
