//! Where the player was. Each entry of the browser's history remembers its scroll and what its
//! screen was showing, so that Back and Reload return there.

use std::cell::Cell;

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::window,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;
use web_sys::ScrollRestoration;
use yew::prelude::*;

/// Safari refuses a page that rewrites its entry too often.
const SCROLL_REST_MILLISECONDS: u32 = 300;

#[derive(Default, Serialize, Deserialize)]
struct Entry {
    /// How many of the app's own entries lie behind this one.
    depth: u32,
    scroll: i32,
    screen: Value,
}

thread_local! {
    /// The depth that a new entry will have.
    static NEXT_DEPTH: Cell<u32> = const { Cell::new(0) };
    static SCROLLING: Cell<Option<Timeout>> = const { Cell::new(None) };
}

fn entry() -> Option<Entry> {
    serde_json::from_str(&window().history().ok()?.state().ok()?.as_string()?).ok()
}

fn edit(change: impl FnOnce(&mut Entry)) {
    let mut entry = entry().unwrap_or(Entry {
        depth: NEXT_DEPTH.get(),
        ..Entry::default()
    });
    change(&mut entry);
    NEXT_DEPTH.set(entry.depth + 1);
    let state = serde_json::to_string(&entry).unwrap_or_default();
    let _ = window()
        .history()
        .and_then(|history| history.replace_state(&state.into(), ""));
}

fn note_scroll() {
    let scroll = window().scroll_y().unwrap_or(0.0) as i32;
    if entry().is_some_and(|entry| entry.scroll != scroll) {
        edit(|entry| entry.scroll = scroll);
    }
}

pub(super) fn start() {
    let _ = window()
        .history()
        .map(|history| history.set_scroll_restoration(ScrollRestoration::Manual));
    let arrive = || {
        SCROLLING.take();
        edit(|_| ());
    };
    arrive();
    EventListener::new(&window(), "hashchange", move |_| arrive()).forget();
    // Back changes the entry before `hashchange` comes. The last entry's scroll is not this one's.
    EventListener::new(&window(), "popstate", |_| drop(SCROLLING.take())).forget();
    let rest = |_: &_| SCROLLING.set(Some(Timeout::new(SCROLL_REST_MILLISECONDS, note_scroll)));
    EventListener::new(&window(), "scroll", rest).forget();
    // A click may leave the entry before the scroll has come to rest, or even been reported.
    let leave = |_: &_| {
        SCROLLING.take();
        note_scroll();
    };
    let first = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&window(), "click", first, leave).forget();
}

/// How far down this entry was scrolled.
pub fn scroll() -> f64 {
    entry().map_or(0, |entry| entry.scroll).into()
}

/// What this entry's screen last gave to [`keep`].
pub fn recall<T: DeserializeOwned>() -> Option<T> {
    serde_json::from_value(entry()?.screen).ok()
}

pub fn keep(screen: &impl Serialize) {
    edit(|entry| entry.screen = serde_json::to_value(screen).unwrap_or_default());
}

/// A screen's state, which this entry keeps, and the way to set it.
#[hook]
pub fn use_kept<T, F>(first: F) -> (T, Callback<T>)
where
    T: Clone + Serialize + DeserializeOwned + 'static,
    F: FnOnce() -> T,
{
    let state = use_state(|| recall().unwrap_or_else(first));
    let set = state.setter().to_callback().reform(|value| {
        keep(&value);
        value
    });
    ((*state).clone(), set)
}

/// Goes to `href`, leaving nothing of the present address for Back or Reload to return to.
pub fn replace(href: &str) {
    NEXT_DEPTH.set(entry().map_or(0, |entry| entry.depth));
    let _ = window().location().replace(href);
}

/// Goes back a screen, or to `parent` if the app was opened at this one.
pub fn back_or(parent: &str) {
    if entry().is_some_and(|entry| entry.depth > 0) {
        let _ = window().history().and_then(|history| history.back());
    } else {
        replace(parent);
    }
}
