//! Changes to sheets on their way to the database. A write there takes a moment, which a page that
//! is closing does not have, so each change first gets a key of its own here. Two tabs therefore
//! never write to one key.

use std::collections::BTreeMap;

use super::{KeyValueStore, Saves, SheetName, Stamp, log::Edits, saves::document_key};

pub(super) const JOURNAL: &str = "tressette.journal.";
const DELETED: &str = "deleted";

/// The keys that hold what the database lacks of one sheet.
#[derive(Clone, Debug, Default)]
pub(super) struct Keys {
    pub edits: Vec<String>,
    pub deletion: Option<String>,
}

/// What the database lacks of one sheet.
pub struct Unfiled {
    pub name: SheetName,
    /// Texts by key.
    edits: Vec<(String, String)>,
    deletion: Option<String>,
}

/// A sheet as the database should hold it.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Filed {
    /// None if there is to be no such sheet.
    pub text: Option<String>,
    /// To be set aside.
    pub unreadable: Vec<String>,
}

impl Unfiled {
    pub fn onto(&self, stored: Option<String>) -> Filed {
        let mut filed = Filed::default();
        if self.deletion.is_some() {
            return filed;
        }
        let mut edits = Edits::none();
        let whole = document_key(&self.name.to_string());
        let is_known = stored.is_some() || self.edits.iter().any(|(key, _)| *key == whole);
        for text in (stored.iter()).chain(self.edits.iter().map(|(_, text)| text)) {
            match Edits::read(text) {
                Ok(more) => edits.add(more),
                Err(_) => filed.unreadable.push(text.clone()),
            }
        }
        // An edit with no sheet to join was made just as another tab deleted it.
        let exists = edits.count() > 0 && (is_known || edits.has(self.name.id));
        filed.text = exists.then(|| edits.write());
        filed
    }
}

impl<S: KeyValueStore> Saves<S> {
    /// Sheets that were stored whole among the documents count as edits, and so are moved too.
    pub(super) fn journal(&self) -> BTreeMap<SheetName, Keys> {
        let mut journal = BTreeMap::<SheetName, Keys>::new();
        let documents = document_key("");
        for key in self.texts.keys(&documents) {
            if let Some(name) = SheetName::read(&key[documents.len()..]) {
                journal.entry(name).or_default().edits.push(key);
            }
        }
        for key in self.texts.keys(JOURNAL) {
            let (name, change) = key[JOURNAL.len()..].rsplit_once('.').unwrap_or_default();
            match SheetName::read(name).map(|name| journal.entry(name).or_default()) {
                Some(keys) if change == DELETED => keys.deletion = Some(key),
                Some(keys) => keys.edits.push(key),
                None => {}
            }
        }
        journal
    }

    /// Gives the edit's key.
    pub(super) fn note_edit(&mut self, name: &SheetName, stamp: Stamp, text: String) -> String {
        let key = format!("{JOURNAL}{name}.{stamp}");
        let _ = self.texts.write(&key, text, &|_| true);
        key
    }

    pub fn delete_sheet(&mut self, name: &SheetName) {
        let keys = self.journal().remove(name).unwrap_or_default();
        keys.edits.iter().for_each(|key| self.texts.remove(key));
        let key = format!("{JOURNAL}{name}.{DELETED}");
        let _ = self.texts.write(&key, String::new(), &|_| true);
    }

    /// It parses nothing.
    pub fn may_have_unfiled(&self) -> bool {
        let documents = document_key("");
        let is_sheet = |key: &String| key[documents.len()..].contains('.');
        !self.texts.keys(JOURNAL).is_empty() || self.texts.keys(&documents).iter().any(is_sheet)
    }

    pub fn unfiled(&self) -> Vec<Unfiled> {
        let with_text = |key: String| self.texts.text(&key).map(|text| (key, text));
        let unfiled = |(name, keys): (SheetName, Keys)| Unfiled {
            name,
            edits: keys.edits.into_iter().filter_map(with_text).collect(),
            deletion: keys.deletion,
        };
        self.journal().into_iter().map(unfiled).collect()
    }

    /// Forgets what the database has now taken.
    pub fn mark_sheet_filed(&mut self, unfiled: &Unfiled) {
        for (key, text) in &unfiled.edits {
            if self.texts.text(key).as_ref() == Some(text) {
                self.texts.remove(key);
            }
        }
        unfiled.deletion.iter().for_each(|it| self.texts.remove(it));
    }

    /// Whether a change to a sheet was refused, and so is only in this tab's memory.
    pub fn holds_sheet_changes(&self) -> bool {
        self.texts.held_keys().any(|key| key.starts_with(JOURNAL))
    }
}
