//! The score pads, evenings and other sheets that this device keeps. Each is read from the database
//! when it is first asked for, and [`storage::use_changes`] draws the screen again once it has come.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    new_game_id,
    sheet_sync::{self, with_shelf},
    shell,
    storage::{self, with_saves},
};
use crate::store::{GameId, Logged, SheetName};

pub use sheet_sync::{exist, is_loading};

/// How many sheets of a list are read in one task.
const BATCH: usize = 4;

/// None if it is not stored here, or while [`is_loading`].
pub fn get<T: Logged>(id: GameId) -> Option<Rc<T>> {
    sheet_sync::want(&[SheetName::of::<T>(id)]);
    with_shelf(|shelf, saves| shelf.sheet(saves, id))
}

/// The `wanted` sheets, newest first, as far as they have been read. Reaching the end asks for more.
pub fn names(wanted: impl Fn(&SheetName) -> bool) -> impl Iterator<Item = SheetName> {
    let mut names = sheet_sync::names();
    names.retain(wanted);
    (0..names.len()).map_while(move |at| {
        if sheet_sync::has_read(&names[at]) {
            return Some(names[at].clone());
        }
        sheet_sync::want(&names[at..names.len().min(at + BATCH)]);
        None
    })
}

/// Those of one kind, as [`names`] gives them.
pub fn all<T: Logged>() -> impl Iterator<Item = (GameId, Rc<T>)> {
    names(SheetName::is_of::<T>).filter_map(|name| Some((name.id, get(name.id)?)))
}

pub fn begin<T: Logged>(edit: T::Edit) -> GameId {
    let id = new_game_id();
    save::<T>(id, id, edit);
    id
}

/// Says whether the sheet took the edit.
fn save<T: Logged>(id: GameId, now: GameId, edit: T::Edit) -> bool {
    let saved = with_shelf(|shelf, saves| shelf.edit::<T>(saves, id, now, edit));
    sheet_sync::file();
    shell::keep_storage();
    saved.is_ok()
}

pub fn remove<T: Logged>(id: GameId) {
    with_saves(|saves| saves.delete_sheet(&SheetName::of::<T>(id)));
    sheet_sync::file();
}

pub struct Open<T: Logged> {
    /// None if it is not stored here, or while [`is_loading`].
    pub sheet: Option<T>,
    /// Saves an edit, and then draws the component again.
    pub edit: Callback<T::Edit>,
    /// Whether the last edit was refused.
    pub is_full: bool,
}

/// A sheet as it stands, following other tabs.
#[hook]
pub fn use_sheet<T>(id: GameId) -> Open<T>
where
    T: Logged + Clone,
{
    storage::use_changes();
    let is_full = use_state(|| false);
    let set = is_full.setter();
    Open {
        sheet: get::<T>(id).map(|sheet| T::clone(&sheet)),
        edit: Callback::from(move |edit| set.set(!save::<T>(id, new_game_id(), edit))),
        is_full: *is_full,
    }
}
