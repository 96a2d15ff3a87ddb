//! Texts on storage that may refuse, fill up, be written by another tab, or hold what cannot be
//! read.

use super::FormatError;
use crate::fingerprint::fingerprint;

const ASIDE: &str = "tressette.aside.";

/// Storage is denied or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Texts by key. What cannot be read is absent; a refused write changes nothing.
pub trait KeyValueStore {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), Refused>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A write that storage refused. It stands in for the stored text for as long as that stays the
/// same.
pub(super) struct Unwritten {
    pub key: String,
    pub text: String,
    /// What was stored at the time.
    pub over: Option<String>,
    /// False if `over` must be set aside before it is overwritten.
    is_over_readable: bool,
}

/// What some keys held before they were changed together.
pub struct Rollback(Vec<(String, Option<String>)>);

/// Says whether a stored text can be read by this release.
pub(super) type Readable<'a> = &'a dyn Fn(&str) -> bool;

/// A [`KeyValueStore`] that keeps refused writes in memory until there is room, and overwrites
/// nothing unreadable without a copy.
pub(super) struct Guarded<S> {
    storage: S,
    unwritten: Vec<Unwritten>,
    /// What was wrong with each text set aside.
    pub unreadable: Vec<FormatError>,
}

impl<S: KeyValueStore> Guarded<S> {
    pub const fn new(storage: S) -> Guarded<S> {
        Guarded {
            storage,
            unwritten: Vec::new(),
            unreadable: Vec::new(),
        }
    }

    /// Those whose writes were refused.
    pub fn held_keys(&self) -> impl Iterator<Item = &str> {
        self.unwritten.iter().map(|held| held.key.as_str())
    }

    /// Gives up the refused writes whose keys another tab has written since.
    pub fn take_overtaken(&mut self) -> Vec<Unwritten> {
        let is_overtaken = |held: &mut Unwritten| self.storage.get(&held.key) != held.over;
        self.unwritten.extract_if(.., is_overtaken).collect()
    }

    /// Makes the refused writes again, in order, until one is refused. Call
    /// [`Guarded::take_overtaken`] first.
    pub fn write_held(&mut self) {
        while let Some(held) = self.unwritten.first() {
            let key = held.key.clone();
            let is_readable = held.is_over_readable;
            let written = (self.protect(&key, &|_| is_readable))
                .and_then(|()| self.storage.set(&key, &self.unwritten[0].text));
            if written.is_err() {
                return;
            }
            self.unwritten.remove(0);
        }
    }

    /// The keys that begin with `prefix`, in order.
    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let all = self
            .storage
            .keys()
            .into_iter()
            .chain(self.unwritten.iter().map(|held| held.key.clone()));
        let mut keys: Vec<String> = all.filter(|key| key.starts_with(prefix)).collect();
        keys.sort();
        keys.dedup();
        keys
    }

    pub fn text(&self, key: &str) -> Option<String> {
        let stored = self.storage.get(key);
        let held = self
            .unwritten
            .iter()
            .find(|held| held.key == key && held.over == stored);
        held.map(|held| held.text.clone()).or(stored)
    }

    /// The text as `parse` reads it. One that it cannot read is set aside.
    pub fn read<T>(
        &mut self,
        key: &str,
        parse: impl Fn(&str) -> Result<T, FormatError>,
    ) -> Option<T> {
        let text = self.text(key)?;
        parse(&text).map_err(|error| self.report(&text, error)).ok()
    }

    /// Sets aside a text that cannot be read and, the first time, notes why.
    pub fn report(&mut self, text: &str, error: FormatError) {
        if self.copy_aside(text) != Ok(false) {
            self.unreadable.push(error);
        }
    }

    pub fn write(
        &mut self,
        key: &str,
        text: String,
        readable: Readable<'_>,
    ) -> Result<(), Refused> {
        self.unwritten.retain(|held| held.key != key);
        self.protect(key, readable)
            .and_then(|()| self.storage.set(key, &text))
            .inspect_err(|_| {
                let over = self.storage.get(key);
                self.unwritten.push(Unwritten {
                    key: key.to_owned(),
                    text,
                    is_over_readable: over.as_deref().is_none_or(readable),
                    over,
                });
            })
    }

    pub fn remove(&mut self, key: &str) {
        self.unwritten.retain(|held| held.key != key);
        self.storage.remove(key);
    }

    /// Writes all of `changes` or none. Call [`Guarded::protect`] on each key first.
    pub fn write_all(&mut self, changes: Vec<(String, String)>) -> Result<Rollback, Refused> {
        let mut rollback = Rollback(Vec::new());
        for (key, text) in changes {
            let before = self.storage.get(&key);
            if self.storage.set(&key, &text).is_err() {
                self.roll_back(rollback);
                return Err(Refused);
            }
            rollback.0.push((key, before));
        }
        Ok(rollback)
    }

    pub fn roll_back(&mut self, rollback: Rollback) {
        // In reverse, storage passes only through states that it has already had room for.
        for (key, before) in rollback.0.into_iter().rev() {
            match before {
                Some(text) => drop(self.storage.set(&key, &text)),
                None => self.storage.remove(&key),
            }
        }
    }

    /// The texts that could not be read.
    pub fn set_aside(&self) -> Vec<String> {
        self.keys(ASIDE)
            .iter()
            .filter_map(|key| self.storage.get(key))
            .collect()
    }

    /// Succeeds if writing to `key` would destroy nothing that this release cannot read.
    pub fn protect(&mut self, key: &str, readable: Readable<'_>) -> Result<(), Refused> {
        match self.storage.get(key) {
            Some(text) if !readable(&text) => self.copy_aside(&text).map(drop),
            _ => Ok(()),
        }
    }

    /// Says whether the copy is new. The original stays, for a newer release may be using it in
    /// another tab.
    fn copy_aside(&mut self, text: &str) -> Result<bool, Refused> {
        let key = format!("{ASIDE}{:016x}", fingerprint(text));
        if self.storage.get(&key).is_some() {
            Ok(false)
        } else {
            self.storage.set(&key, text).map(|()| true)
        }
    }
}
