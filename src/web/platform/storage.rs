//! The current game of each variant, and documents such as settings, in `localStorage`. A write there is
//! synchronous, so a move is saved before it is drawn.

use std::cell::RefCell;

use gloo::{events::EventListener, utils::window};
use web_sys::Storage;

use super::{
    history,
    notices::{self, Notice},
    shell,
};
use crate::{
    rules::Variant,
    store::{Conflict, Document, FormatError, Refused, SavedGame, Shelf, Vault},
};

pub(super) struct LocalStorage;

/// Even reaching for it throws where storage is denied.
fn local_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Shelf for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        local_storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        local_storage().and_then(|storage| storage.set_item(key, text).ok()).ok_or(Refused)
    }

    fn remove(&mut self, key: &str) {
        local_storage().and_then(|storage| storage.remove_item(key).ok());
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = local_storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}

thread_local! {
    static VAULT: RefCell<Vault<LocalStorage>> = const { RefCell::new(Vault::new(LocalStorage)) };
}

pub(super) fn with_vault<T>(work: impl FnOnce(&mut Vault<LocalStorage>) -> T) -> T {
    let result = VAULT.with_borrow_mut(work);
    report();
    result
}

fn report() {
    let (saving, unreadable) = VAULT.with_borrow_mut(|vault| (vault.is_saving(), vault.take_unreadable()));
    notices::set(Notice::NotSaving, !saving);
    for error in unreadable {
        let newer = matches!(error, FormatError::Newer(_));
        notices::set(if newer { Notice::NewerSave } else { Notice::DamagedSave }, true);
    }
}

/// The latest game of `variant`, finished or not.
pub fn load(variant: Variant) -> Option<SavedGame> {
    with_vault(|vault| vault.game(variant))
}

/// Makes `saved` its variant's game. An unfinished one that it replaces goes to the history.
pub fn start(saved: &SavedGame) {
    let replaced = with_vault(|vault| vault.start(saved));
    if let Some(replaced) = replaced.filter(|old| old.id != saved.id && !old.game.moves().is_empty()) {
        history::record(replaced);
    }
    shell::remember_record(&saved.write());
}

/// Saves a change to a game, unless another tab has changed it since `before`: then [`load`] it again.
pub fn advance(before: &SavedGame, after: &SavedGame) -> Result<(), Conflict> {
    with_vault(|vault| vault.advance(before, after))?;
    shell::remember_record(&after.write());
    if has_just_played_a_deal(after) {
        history::record(after.clone());
        shell::keep_storage();
    }
    Ok(())
}

fn has_just_played_a_deal(saved: &SavedGame) -> bool {
    saved.game.deal().outcome().is_some_and(|outcome| outcome.counts())
}

/// Records any deal whose page was closed before the history had it. Recording one twice changes nothing.
pub(super) fn catch_up_history() {
    let games: Vec<SavedGame> = Variant::ALL.into_iter().filter_map(load).collect();
    shell::remember_record(&games.iter().map(SavedGame::write).collect::<Vec<_>>().join("\n"));
    games.into_iter().filter(has_just_played_a_deal).for_each(history::record);
}

/// Calls `changed` whenever another tab writes, for as long as the result is kept.
pub fn on_change(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "storage", move |_| changed())
}

/// Whether anything stored here could not be read.
pub fn has_set_aside() -> bool {
    with_vault(|vault| !vault.set_aside().is_empty())
}

/// The stored document, or its default.
pub fn document<T: Document>() -> T {
    with_vault(Vault::document)
}

pub fn save_document<T: Document>(document: &T) {
    with_vault(|vault| vault.save_document(document));
}
