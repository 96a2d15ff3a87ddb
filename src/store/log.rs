//! Sheets that people write on over an evening. Each is a document holding a list of edits that
//! only grows, so that two copies merge, as all documents do, by adding the keys that one lacks.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Document, FormatError, GameId, KeyValueStore, Saves,
    document::{read_document, write_document},
    saves::document_key,
};

/// Several times what the largest evening needs. It bounds the time that a replay takes.
const MAX_EDITS: usize = 10_000;

/// Names an edit on every device, and orders it after all that its maker had seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Stamp(GameId);

impl TryFrom<String> for Stamp {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Stamp, &'static str> {
        text.parse().map(Stamp)
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What a list of edits adds up to.
pub trait Logged: Sized {
    /// Its documents are named by this, a full stop and an id.
    const NAME: &'static str;
    const VERSION: u32;
    type Edit: Serialize + DeserializeOwned;

    /// Must accept the union of any two lists that it accepts, if they began as one.
    fn replay(edits: &BTreeMap<Stamp, Self::Edit>) -> Result<Self, String>;
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Log<T: Logged>(BTreeMap<Stamp, T::Edit>);

impl<T: Logged> Default for Log<T> {
    fn default() -> Log<T> {
        Log(BTreeMap::new())
    }
}

impl<T: Logged> Document for Log<T> {
    const NAME: &'static str = T::NAME;
    const VERSION: u32 = T::VERSION;

    fn check(&self) -> Result<(), String> {
        if self.0.len() > MAX_EDITS {
            return Err(format!("it has more than {MAX_EDITS} entries"));
        }
        T::replay(&self.0).map(drop)
    }
}

fn prefix<T: Logged>() -> String {
    document_key(&format!("{}.", T::NAME))
}

fn key<T: Logged>(id: GameId) -> String {
    format!("{}{id}", prefix::<T>())
}

impl<S: KeyValueStore> Saves<S> {
    pub fn sheet<T: Logged>(&mut self, id: GameId) -> Option<T> {
        let log: Log<T> = self.texts.read(&key::<T>(id), read_document)?;
        T::replay(&log.0).ok()
    }

    /// The newest first. It parses nothing.
    pub fn sheet_ids<T: Logged>(&self) -> Vec<GameId> {
        let prefix = prefix::<T>();
        let keys = self.texts.keys(&prefix).into_iter().rev();
        keys.filter_map(|key| key.strip_prefix(&prefix)?.parse().ok())
            .collect()
    }

    /// Adds to a sheet as it is stored now, whatever another tab has written, or begins one. `now`
    /// is a new id. An edit that would make the sheet unreadable is refused.
    pub fn edit_sheet<T: Logged>(
        &mut self,
        id: GameId,
        now: GameId,
        edit: T::Edit,
    ) -> Result<(), FormatError> {
        let key = key::<T>(id);
        let stored = self.texts.text(&key);
        let mut log: Log<T> = stored.map_or_else(|| Ok(Log::default()), |it| read_document(&it))?;
        let latest = log.0.last_key_value().map(|(stamp, _)| stamp.0);
        let stamp = latest.map_or(now, |latest| now.after(latest));
        if latest >= Some(stamp) {
            return Err(FormatError::Damaged(
                "it is dated at the end of time".to_owned(),
            ));
        }
        log.0.insert(Stamp(stamp), edit);
        log.check().map_err(FormatError::Damaged)?;
        let _ = self.texts.write(&key, write_document(&log), &|_| true);
        Ok(())
    }

    pub fn remove_sheet<T: Logged>(&mut self, id: GameId) {
        self.texts.remove(&key::<T>(id));
    }
}
