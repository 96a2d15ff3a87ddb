//! The store on `localStorage`, and the documents in it. A write there is synchronous.

use std::cell::{Cell, RefCell};

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use serde::{Serialize, de::DeserializeOwned};
use web_sys::Storage;
use yew::prelude::*;

use super::{
    notices::{self, Notice},
    use_watched,
};
use crate::{
    coach::Progress,
    store::{Document, FormatError, KeyValueStore, Refused, Saves},
};

/// The window's event for a change that `localStorage` does not announce.
const CHANGED: &str = "tressette-stored";
/// Nothing tells a page that room has been made on the device.
const RETRY_MILLISECONDS: u32 = 1_000;

pub(super) struct LocalStorage;

/// Even reaching for it throws where storage is denied.
fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl KeyValueStore for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local_storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        local_storage()
            .and_then(|storage| storage.set_item(key, text).ok())
            .ok_or(Refused)
    }

    fn remove(&mut self, key: &str) {
        local_storage().and_then(|storage| storage.remove_item(key).ok());
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = local_storage() else {
            return Vec::new();
        };
        (0..storage.length().unwrap_or(0))
            .filter_map(|index| storage.key(index).ok()?)
            .collect()
    }
}

thread_local! {
    static SAVES: RefCell<Saves<LocalStorage>> = const { RefCell::new(Saves::new(LocalStorage)) };
    /// Whether a change to a sheet has been refused both here and by the database.
    static ARE_SHEETS_REFUSED: Cell<bool> = const { Cell::new(false) };
    static WILL_RETRY: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn with_saves<T>(work: impl FnOnce(&mut Saves<LocalStorage>) -> T) -> T {
    let result = SAVES.with_borrow_mut(|saves| {
        saves.retry();
        work(saves)
    });
    report();
    result
}

pub(super) fn note_sheets_refused(are_refused: bool) {
    ARE_SHEETS_REFUSED.set(are_refused);
    report();
}

/// Whether everything given so far will outlive the page.
pub fn is_saving() -> bool {
    SAVES
        .with_borrow(|it| it.is_saving() && !(ARE_SHEETS_REFUSED.get() && it.holds_sheet_changes()))
}

fn report() {
    let is_refused = !is_saving();
    // Storage that is denied holds nothing.
    let is_full = is_refused && local_storage().is_some_and(|it| it.length().is_ok_and(|n| n > 0));
    notices::set(Notice::NotSaving, is_refused && !is_full);
    notices::set(Notice::StorageFull, is_full);
    if is_refused && !WILL_RETRY.replace(true) {
        let retry = || {
            WILL_RETRY.set(false);
            with_saves(|_| ());
        };
        Timeout::new(RETRY_MILLISECONDS, retry).forget();
    }
    let unreadable = SAVES.with_borrow_mut(Saves::take_unreadable);
    for error in unreadable {
        let newer = matches!(error, FormatError::Newer(_));
        notices::set(
            if newer {
                Notice::NewerSave
            } else {
                Notice::DamagedSave
            },
            true,
        );
    }
}

/// Calls `changed` whenever another tab writes, for as long as the result is kept.
pub fn on_change(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |_| changed())
}

thread_local! {
    static ANNOUNCEMENTS: Cell<u32> = const { Cell::new(0) };
}

/// Draws every component that uses [`use_changes`] again.
pub(super) fn announce() {
    ANNOUNCEMENTS.set(ANNOUNCEMENTS.get().wrapping_add(1));
    let _ = Event::new(CHANGED).and_then(|event| window().dispatch_event(&event));
}

/// Draws the component again whenever another tab writes, or a sheet comes from the database.
#[hook]
pub fn use_changes() {
    use_watched(CHANGED, || ANNOUNCEMENTS.get());
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let listener = on_change(move || redraw.force_update());
        move || drop(listener)
    });
}

/// Tells this browser from others, whichever tab asks. It is not exported.
pub fn device() -> u32 {
    const KEY: &str = "tressette.device";
    thread_local! {
        static NEW: u32 = getrandom::u32().unwrap_or_else(|_| js_sys::Math::random().to_bits() as u32);
    }
    let stored = LocalStorage.get(KEY).and_then(|text| text.parse().ok());
    stored.unwrap_or_else(|| {
        let device = NEW.with(|&device| device);
        let _ = LocalStorage.set(KEY, &device.to_string());
        device
    })
}

/// Something half written, which this tab keeps under `name` through reloads and visits to other
/// screens, and the way to set it.
#[hook]
pub fn use_draft<T>(name: String) -> (Option<T>, Callback<Option<T>>)
where
    T: Clone + Serialize + DeserializeOwned + 'static,
{
    let key = format!("tressette.draft.{name}");
    let session = || window().session_storage().ok()?;
    let state = use_state(|| serde_json::from_str(&session()?.get_item(&key).ok()??).ok());
    let set = state
        .setter()
        .to_callback()
        .reform(move |draft: Option<T>| {
            let text = draft.as_ref().and_then(|it| serde_json::to_string(it).ok());
            let _ = session().map(|session| match text {
                Some(text) => session.set_item(&key, &text),
                None => session.remove_item(&key),
            });
            draft
        });
    ((*state).clone(), set)
}

/// Whether anything stored here could not be read.
pub fn has_set_aside() -> bool {
    with_saves(|saves| !saves.set_aside().is_empty())
}

/// The stored document, or its default.
pub fn document<T: Document>() -> T {
    with_saves(Saves::document)
}

pub fn save_document<T: Document>(document: &T) {
    with_saves(|saves| saves.save_document(document));
}

pub fn progress() -> Progress {
    document()
}

pub fn note_progress(edit: impl FnOnce(&mut Progress)) {
    let before = progress();
    let mut after = before.clone();
    edit(&mut after);
    if after != before {
        save_document(&after);
    }
}
