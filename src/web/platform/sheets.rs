//! The score pads and the club's evenings that this device keeps.

use yew::prelude::*;

use super::{
    new_game_id, shell,
    storage::{use_changes, with_saves},
};
use crate::{
    real_cards::{Evening, Pad},
    store::{GameId, Logged},
};

/// It parses nothing, so the first file of the page's code can ask.
pub fn exist() -> bool {
    with_saves(|saves| {
        !saves.sheet_ids::<Pad>().is_empty() || !saves.sheet_ids::<Evening>().is_empty()
    })
}

/// The newest first, each read when it is reached.
pub fn all<T: Logged>() -> impl Iterator<Item = (GameId, T)> {
    let ids = with_saves(|saves| saves.sheet_ids::<T>()).into_iter();
    ids.filter_map(|id| Some((id, with_saves(|saves| saves.sheet(id))?)))
}

pub fn begin<T: Logged>(edit: T::Edit) -> GameId {
    let id = new_game_id();
    let _ = with_saves(|saves| saves.edit_sheet::<T>(id, id, edit));
    id
}

pub fn remove<T: Logged>(id: GameId) {
    with_saves(|saves| saves.remove_sheet::<T>(id));
}

pub struct Open<T: Logged> {
    /// None if it is not stored here.
    pub sheet: Option<T>,
    /// Saves an edit, and then draws the component again.
    pub edit: Callback<T::Edit>,
    /// Whether the last edit was refused.
    pub is_full: bool,
}

/// A sheet as it is stored, following other tabs.
#[hook]
pub fn use_sheet<T>(id: GameId) -> Open<T>
where
    T: Logged + 'static,
{
    use_changes();
    let is_full = use_state(|| false);
    let set = is_full.setter();
    let edit = Callback::from(move |edit| {
        let saved = with_saves(|saves| saves.edit_sheet::<T>(id, new_game_id(), edit));
        shell::keep_storage();
        set.set(saved.is_err());
    });
    Open {
        sheet: with_saves(|saves| saves.sheet(id)),
        edit,
        is_full: *is_full,
    }
}
