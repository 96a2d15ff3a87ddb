//! Tables of friends. They hold keys and an unrevealed shuffle, so they stay out of exports; a game
//! joins the others once it has ended.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    FormatError, KeyValueStore, Saves,
    document::with_version,
    format::{fields, parse, version},
};

const ROOM: &str = "tressette.room.";
/// Which tab speaks for this device at a table.
const TAB: &str = "tressette.room-tab.";

/// What is stored of a table.
pub trait RoomRecord: Serialize + DeserializeOwned {
    const VERSION: u32;
}

fn read<T: RoomRecord>(text: &str) -> Result<T, FormatError> {
    let stored = parse(text)?;
    version(&fields(&stored)?, T::VERSION)?;
    T::deserialize(&stored["data"]).map_err(|cause| FormatError::Damaged(cause.to_string()))
}

impl<S: KeyValueStore> Saves<S> {
    pub fn room<T: RoomRecord>(&mut self, id: &str) -> Option<T> {
        self.texts.read(&format!("{ROOM}{id}"), read)
    }

    pub fn has_rooms(&self) -> bool {
        !self.texts.keys(ROOM).is_empty()
    }

    pub fn rooms<T: RoomRecord>(&mut self) -> Vec<T> {
        let keys = self.texts.keys(ROOM).into_iter();
        keys.filter_map(|key| self.texts.read(&key, read)).collect()
    }

    /// Read the room first, which sets aside one that cannot be read.
    pub fn save_room<T: RoomRecord>(&mut self, id: &str, room: &T) {
        let text = with_version(T::VERSION, room);
        let _ = self.texts.write(&format!("{ROOM}{id}"), text, &|_| true);
    }

    pub fn remove_room(&mut self, id: &str) {
        for prefix in [ROOM, TAB] {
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
