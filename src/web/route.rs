//! The page's addresses. They live in the fragment, so that any static host serves them all.

use gloo::utils::window;
use yew::prelude::*;
use yew_router::Routable;

use super::platform::use_watched;
use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    #[at("/play/:game")]
    Play { game: Variant },
    #[at("/options/:game")]
    Options { game: Variant },
    #[at("/rules/:game")]
    Rules { game: Variant },
    #[at("/glossary")]
    Glossary,
    #[at("/settings")]
    Settings,
    #[at("/data")]
    Data,
    #[at("/lessons")]
    Lessons,
    #[at("/lessons/:topic")]
    Lesson { topic: String },
    #[at("/daily")]
    Daily,
    #[at("/daily/:game")]
    DailyDeal { game: Variant },
    #[at("/puzzles")]
    Puzzles,
    #[at("/puzzles/:game/:difficulty/:seed")]
    Puzzle { game: Variant, difficulty: String, seed: u32 },
    #[at("/review/:id/:deal")]
    Review { id: String, deal: usize },
    #[at("/history")]
    History,
    #[at("/statistics")]
    Statistics,
    #[not_found]
    #[at("/not-found")]
    NotFound,
}

impl Route {
    /// The screen for an address from `#` on, whatever query follows it.
    pub fn of(fragment: &str) -> Route {
        let path = fragment.trim_start_matches('#').split('?').next().unwrap_or_default();
        if path.is_empty() { Route::Home } else { Route::recognize(path).unwrap_or(Route::NotFound) }
    }

    pub fn href(&self) -> String {
        format!("#{}", self.to_path())
    }

    pub fn go(&self) {
        let _ = window().location().set_hash(&self.href());
    }
}

/// Goes to `href`, leaving nothing of the present address for Back or Reload to return to.
pub fn replace(href: &str) {
    let _ = window().location().replace(href);
}

/// The address from `#` on, drawing the component again when it changes.
#[hook]
pub fn use_fragment() -> String {
    use_watched("hashchange", || window().location().hash().unwrap_or_default())
}
