//! The file that holds everything, written a piece at a time with a game on each line.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::{
    DocumentCheck, SavedGame,
    archive::{FORMAT, VERSION},
    format::parse,
    series::SeriesBook,
};
use crate::record::{MAX_DEPTH, depth};

/// Whatever this release cannot read goes under `set_aside`, so that it is kept and the file can
/// still be imported.
pub struct ExportWriter {
    /// The text that has not been taken yet.
    text: String,
    has_history: bool,
    set_aside: BTreeSet<String>,
}

impl ExportWriter {
    pub fn new(
        at_tables: &[SavedGame],
        documents: Vec<(String, String)>,
        checks: &[DocumentCheck],
    ) -> ExportWriter {
        let checks = [checks, &[DocumentCheck::of::<SeriesBook>()]].concat();
        let (mut readable, mut set_aside) = (Map::new(), BTreeSet::new());
        for (name, text) in documents {
            let fits = |value: &Value| {
                depth(&text) + 2 <= MAX_DEPTH && DocumentCheck::run(&checks, &name, value).is_ok()
            };
            match parse(&text).ok().filter(fits) {
                Some(value) => drop(readable.insert(name, value)),
                None => drop(set_aside.insert(text)),
            }
        }
        let (documents, current) = (
            Value::Object(readable),
            at_tables.iter().map(SavedGame::write),
        );
        let current = current.collect::<Vec<_>>().join(",\n");
        let text = format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"documents\":{documents},\n\
             \"current\":[\n{current}\n],\n\"history\":["
        );
        ExportWriter {
            text,
            has_history: false,
            set_aside,
        }
    }

    pub fn add_game(&mut self, saved: &SavedGame) {
        self.text += if std::mem::replace(&mut self.has_history, true) {
            ",\n"
        } else {
            "\n"
        };
        self.text += &saved.write();
    }

    pub fn add_unreadable(&mut self, text: String) {
        self.set_aside.insert(text);
    }

    /// The text written since the last call.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// The rest of the text.
    pub fn finish(self) -> String {
        format!(
            "{}\n],\n\"set_aside\":{}}}\n",
            self.text,
            self.set_aside.into_iter().collect::<Value>()
        )
    }
}
