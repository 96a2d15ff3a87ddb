//! The page: screens, the table, texts, and the browser services beneath them.

mod app;
mod platform;

/// Draws the app in the page's `#app` element.
pub fn start_page() {
    platform::start();
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}
