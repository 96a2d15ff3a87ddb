//! Tables of friends. They hold keys, so they stay out of exports; each deal joins the history once
//! it has been played.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    FormatError, KeyValueStore, SavedGame, Saves,
    document::with_version,
    format::{fields, parse, version},
};

const ROOM: &str = "tressette.room.";
/// Which tab speaks for this device at a table.
const TAB: &str = "tressette.room-tab.";

/// What is stored of a table, or of a place in a group.
pub trait RoomRecord: Serialize + DeserializeOwned {
    const VERSION: u32;
    /// What its key begins with.
    const PREFIX: &'static str = ROOM;

    /// Whether its parts, each well formed, can all be true.
    fn is_sound(&self) -> bool {
        true
    }
}

fn read<T: RoomRecord>(text: &str) -> Result<T, FormatError> {
    let stored = parse(text)?;
    version(&fields(&stored)?, T::VERSION)?;
    let room =
        T::deserialize(&stored["data"]).map_err(|it| FormatError::Damaged(it.to_string()))?;
    let misfit = || FormatError::Damaged("its parts do not fit each other".to_owned());
    Some(room).filter(T::is_sound).ok_or_else(misfit)
}

impl<S: KeyValueStore> Saves<S> {
    pub fn room<T: RoomRecord>(&mut self, id: &str) -> Option<T> {
        self.texts.read(&format!("{}{id}", T::PREFIX), read)
    }

    pub fn has_rooms(&self) -> bool {
        !self.texts.keys(ROOM).is_empty()
    }

    pub fn rooms<T: RoomRecord>(&mut self) -> Vec<T> {
        let keys = self.texts.keys(ROOM).into_iter();
        keys.filter_map(|key| self.texts.read(&key, read)).collect()
    }

    /// Removes the tables of an older format, after handing the history each one's `game`. Says
    /// whether there were any.
    pub fn retire_rooms<T: RoomRecord>(&mut self, game: fn(T) -> Option<SavedGame>) -> bool {
        let mut has_retired = false;
        for key in self.texts.keys(ROOM) {
            let Some(Ok(room)) = self.texts.text(&key).map(|text| read::<T>(&text)) else {
                continue;
            };
            has_retired = true;
            game(room).inspect(|saved| self.file(saved));
            if self.texts.held_keys().next().is_none() {
                self.remove_room::<T>(&key[ROOM.len()..]);
            }
        }
        has_retired
    }

    /// Read the room first, which sets aside one that cannot be read.
    pub fn save_room<T: RoomRecord>(&mut self, id: &str, room: &T) {
        let text = with_version(T::VERSION, room);
        let _ = self
            .texts
            .write(&format!("{}{id}", T::PREFIX), text, &|_| true);
    }

    pub fn remove_room<T: RoomRecord>(&mut self, id: &str) {
        for prefix in [T::PREFIX, TAB] {
            self.texts.remove(&format!("{prefix}{id}"));
        }
    }

    /// Two tabs with one key would contradict each other, so the last to claim a table has it.
    pub fn claim_room(&mut self, id: &str, tab: u64) {
        let _ = (self.texts).write(&format!("{TAB}{id}"), tab.to_string(), &|_| true);
    }

    pub fn has_lost_room(&self, id: &str, tab: u64) -> bool {
        let claim = self.texts.text(&format!("{TAB}{id}"));
        claim.is_some_and(|claim| claim != tab.to_string())
    }
}
