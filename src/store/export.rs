//! The file that holds everything, written a piece at a time with a game or a document on each line.

use std::collections::BTreeSet;

use serde_json::Value;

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
    checks: Vec<DocumentCheck>,
    /// What stands between the documents and the history, until it has been written.
    current: Option<String>,
    /// Whether the list being written has an item.
    has_item: bool,
    set_aside: BTreeSet<String>,
}

impl ExportWriter {
    pub fn new(
        at_tables: &[SavedGame],
        documents: Vec<(String, String)>,
        checks: &[DocumentCheck],
    ) -> ExportWriter {
        let current: Vec<String> = at_tables.iter().map(SavedGame::write).collect();
        let current = current.join(",\n");
        let mut writer = ExportWriter {
            text: format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"documents\":{{"),
            checks: [checks, &[DocumentCheck::of::<SeriesBook>()]].concat(),
            current: Some(format!(
                "\n}},\n\"current\":[\n{current}\n],\n\"history\":["
            )),
            has_item: false,
            set_aside: BTreeSet::new(),
        };
        for (name, text) in documents {
            writer.add_document(&name, text);
        }
        writer
    }

    /// Add every document and sheet before the first game.
    pub fn add_document(&mut self, name: &str, text: String) {
        let fits = |value: &Value| {
            depth(&text) + 2 <= MAX_DEPTH && DocumentCheck::run(&self.checks, name, value).is_ok()
        };
        match parse(&text).ok().filter(fits) {
            Some(value) => self.add_item(&format!("{}:{value}", Value::from(name))),
            None => self.add_unreadable(text),
        }
    }

    pub fn add_game(&mut self, saved: &SavedGame) {
        self.begin_history();
        self.add_item(&saved.write());
    }

    pub fn add_unreadable(&mut self, text: String) {
        self.set_aside.insert(text);
    }

    /// The text written since the last call.
    pub fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// The rest of the text.
    pub fn finish(mut self) -> String {
        self.begin_history();
        format!(
            "{}\n],\n\"set_aside\":{}}}\n",
            self.text,
            self.set_aside.into_iter().collect::<Value>()
        )
    }

    fn begin_history(&mut self) {
        if let Some(current) = self.current.take() {
            self.text += &current;
            self.has_item = false;
        }
    }

    fn add_item(&mut self, item: &str) {
        self.text += if self.has_item { ",\n" } else { "\n" };
        self.text += item;
        self.has_item = true;
    }
}
