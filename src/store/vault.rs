//! The games in progress and the documents, kept on storage that may refuse, fill up, or be written by another tab.

use super::{
    Archive, Document, FormatError, SavedGame,
    document::{merge_documents, read_document, write_document},
    fingerprint,
};
use crate::rules::Variant;

const GAME: &str = "tressette.game.";
const DOCUMENT: &str = "tressette.document.";
const ASIDE: &str = "tressette.aside.";

/// Storage is denied or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Another tab has moved in this game or replaced it. Load it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict;

/// Texts by key. What cannot be read is absent; a refused write changes nothing.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), Refused>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// A write that the shelf refused. It stands in for the shelf's text for as long as that stays the same.
struct Unwritten {
    key: String,
    text: String,
    over: Option<String>,
}

pub struct Vault<S> {
    shelf: S,
    unwritten: Vec<Unwritten>,
    unreadable: Vec<FormatError>,
}

/// What the keys that an import changed held before it.
pub struct Undo(Vec<(String, Option<String>)>);

fn game_key(variant: Variant) -> String {
    format!("{GAME}{variant}")
}

fn read_game(variant: Variant, text: &str) -> Result<SavedGame, FormatError> {
    let saved = SavedGame::read(text)?;
    if saved.variant() == variant { Ok(saved) } else { Err(FormatError::Damaged("it is of another game".to_owned())) }
}

impl<S: Shelf> Vault<S> {
    pub const fn new(shelf: S) -> Vault<S> {
        Vault { shelf, unwritten: Vec::new(), unreadable: Vec::new() }
    }

    /// The latest game of `variant`, finished or not.
    pub fn game(&mut self, variant: Variant) -> Option<SavedGame> {
        self.read(&game_key(variant), |text| read_game(variant, text))
    }

    /// Makes `saved` its variant's game, and returns the one that it replaces.
    pub fn start(&mut self, saved: &SavedGame) -> Option<SavedGame> {
        let variant = saved.variant();
        let replaced = self.game(variant);
        self.write(game_key(variant), saved.write(), &|text| read_game(variant, text).is_ok());
        replaced
    }

    /// Saves `after`, unless the stored game is no longer `before`.
    pub fn advance(&mut self, before: &SavedGame, after: &SavedGame) -> Result<(), Conflict> {
        let (variant, expected) = (after.variant(), before.write());
        let key = game_key(variant);
        // Equal texts spare a replay of the whole game on every move.
        if self.text(&key).as_ref() != Some(&expected)
            && self.game(variant).is_some_and(|stored| SavedGame::read(&expected).as_ref() != Ok(&stored))
        {
            return Err(Conflict);
        }
        self.write(key, after.write(), &|text| text == expected || read_game(variant, text).is_ok());
        Ok(())
    }

    pub fn document<T: Document>(&mut self) -> T {
        self.read(&format!("{DOCUMENT}{}", T::NAME), read_document).unwrap_or_default()
    }

    pub fn save_document<T: Document>(&mut self, document: &T) {
        let readable = |text: &str| read_document::<T>(text).is_ok();
        self.write(format!("{DOCUMENT}{}", T::NAME), write_document(document), &readable);
    }

    /// Whether everything given so far has reached the shelf.
    pub fn is_saving(&self) -> bool {
        self.unwritten.is_empty()
    }

    /// What was wrong with each text set aside since the last call.
    pub fn take_unreadable(&mut self) -> Vec<FormatError> {
        std::mem::take(&mut self.unreadable)
    }

    /// Every document, by name, as stored.
    pub fn documents(&self) -> Vec<(String, String)> {
        let keys = self.shelf.keys().into_iter().chain(self.unwritten.iter().map(|held| held.key.clone()));
        keys.filter_map(|key| Some((key.strip_prefix(DOCUMENT)?.to_owned(), self.text(&key)?))).collect()
    }

    /// The texts that could not be read.
    pub fn set_aside(&self) -> Vec<String> {
        self.shelf.keys().iter().filter(|key| key.starts_with(ASIDE)).filter_map(|key| self.shelf.get(key)).collect()
    }

    /// Takes an archive's current games and documents, all or none. A different unfinished game is never replaced.
    pub fn import(&mut self, archive: &Archive) -> Result<Undo, Refused> {
        let mut changes = Vec::new();
        for theirs in &archive.current {
            let (variant, key) = (theirs.variant(), game_key(theirs.variant()));
            let chosen = match self.game(variant) {
                Some(ours) if ours.id == theirs.id => ours.merged(theirs.clone()),
                Some(ours) if !ours.is_finished() || (theirs.is_finished() && theirs.id < ours.id) => continue,
                _ => theirs.clone(),
            };
            self.protect(&key, &|text| read_game(variant, text).is_ok())?;
            changes.push((key, chosen.write()));
        }
        for (name, theirs) in &archive.documents {
            let key = format!("{DOCUMENT}{name}");
            changes.push((key.clone(), merge_documents(self.text(&key).as_deref(), theirs)));
        }
        let mut undo = Undo(Vec::new());
        for (key, text) in changes {
            let before = self.shelf.get(&key);
            if self.shelf.set(&key, &text).is_err() {
                self.undo(undo);
                return Err(Refused);
            }
            undo.0.push((key, before));
        }
        Ok(undo)
    }

    pub fn undo(&mut self, undo: Undo) {
        // In reverse, the shelf passes only through states that it has already had room for.
        for (key, before) in undo.0.into_iter().rev() {
            match before {
                Some(text) => drop(self.shelf.set(&key, &text)),
                None => self.shelf.remove(&key),
            }
        }
    }

    fn text(&self, key: &str) -> Option<String> {
        let stored = self.shelf.get(key);
        self.unwritten
            .iter()
            .find(|held| held.key == key && held.over == stored)
            .map(|held| held.text.clone())
            .or(stored)
    }

    fn read<T>(&mut self, key: &str, parse: impl Fn(&str) -> Result<T, FormatError>) -> Option<T> {
        let text = self.text(key)?;
        let parsed = parse(&text).map_err(|error| {
            if self.copy_aside(&text) != Ok(false) {
                self.unreadable.push(error);
            }
        });
        parsed.ok()
    }

    fn write(&mut self, key: String, text: String, readable: &dyn Fn(&str) -> bool) {
        self.unwritten.retain(|held| held.key != key);
        if self.protect(&key, readable).and_then(|()| self.shelf.set(&key, &text)).is_err() {
            let over = self.shelf.get(&key);
            self.unwritten.push(Unwritten { key, text, over });
        }
    }

    /// Succeeds if writing to `key` would destroy nothing that this release cannot read.
    fn protect(&mut self, key: &str, readable: &dyn Fn(&str) -> bool) -> Result<(), Refused> {
        match self.shelf.get(key) {
            Some(text) if !readable(&text) => self.copy_aside(&text).map(drop),
            _ => Ok(()),
        }
    }

    /// Says whether the copy is new. The original stays, for a newer release may be using it in another tab.
    fn copy_aside(&mut self, text: &str) -> Result<bool, Refused> {
        let key = format!("{ASIDE}{:016x}", fingerprint(text));
        if self.shelf.get(&key).is_some() { Ok(false) } else { self.shelf.set(&key, text).map(|()| true) }
    }
}
