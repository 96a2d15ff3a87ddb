//! Documents that earlier releases wrote, and that are folded into today's on the way in.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{
    Document, FormatError, KeyValueStore, Link, SavedGame, Saves, document::read_document,
    format::parse, saves::document_key, series::SeriesBook,
};
use crate::rules::{Choice, Options, Setting};

const SETTINGS: &str = "settings";
const TABLES: &str = "tables";
/// By game, a link with the house rules that [`TABLES`] was written without.
const LATER_RULES: &str = "later-rules";

/// Daily and shared deals, each as a name and a saved game's text, which is empty for a deal that
/// was to be started again.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Singles(Vec<(String, String)>);

impl Document for Singles {
    const NAME: &'static str = "singles";
    const VERSION: u32 = 1;
}

impl Singles {
    pub fn games(&self) -> Result<Vec<SavedGame>, FormatError> {
        self.0
            .iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(_, text)| SavedGame::read(text))
            .collect()
    }
}

impl<S: KeyValueStore> Saves<S> {
    /// Brings what is stored up to date. Whatever storage refuses is tried again at the next start.
    pub fn migrate(&mut self) {
        self.note_tallies();
        self.seat_singles();
        self.fold_stored_documents();
    }

    fn seat_singles(&mut self) {
        let key = document_key(Singles::NAME);
        let read = |text: &str| read_document::<Singles>(text)?.games();
        let Some(singles) = self.texts.read(&key, read) else {
            return;
        };
        let changes = self.changes_to_seat(singles, &mut SeriesBook::default(), true);
        if changes.and_then(|it| self.texts.write_all(it)).is_ok() {
            self.texts.remove(&key);
        }
    }

    fn fold_stored_documents(&mut self) {
        let stored = |name: &str| {
            let document = parse(&self.texts.text(&document_key(name))?).ok()?;
            Some((name.to_owned(), document))
        };
        let before: Map<_, _> = [SETTINGS, TABLES, LATER_RULES]
            .into_iter()
            .filter_map(stored)
            .collect();
        let after = folded(before.clone());
        let changes = after
            .iter()
            .filter(|(name, document)| before[*name] != **document)
            .map(|(name, document)| (document_key(name), document.to_string()));
        let is_written = self.texts.write_all(changes.collect()).is_ok();
        if is_written && before.contains_key(LATER_RULES) && !after.contains_key(LATER_RULES) {
            self.texts.remove(&document_key(LATER_RULES));
        }
    }
}

/// Documents by name, with the choices that were once kept apart back in their places.
pub(super) fn folded(mut documents: Map<String, Value>) -> Map<String, Value> {
    if let Some(settings) = data_of(&mut documents, SETTINGS)
        && let Some(pack) = settings.remove("extra_pack").filter(|pack| !pack.is_null())
    {
        settings.insert("pack".to_owned(), pack);
    }
    let Some(later) = data_of(&mut documents, LATER_RULES).cloned() else {
        return documents;
    };
    for (game, table) in data_of(&mut documents, TABLES).into_iter().flatten() {
        let link = later.get(game).and_then(Value::as_str);
        if let Some(link) = link.and_then(|link| Link::parse(link).ok())
            && let Some(options) = table.get_mut("options")
            // The table may have been set again since, without them.
            && Options::deserialize(&*options).ok() == Some(without_later_rules(link.options))
        {
            *options = json!(link.options);
        }
    }
    documents.remove(LATER_RULES);
    documents
}

fn data_of<'a>(
    documents: &'a mut Map<String, Value>,
    name: &str,
) -> Option<&'a mut Map<String, Value>> {
    let document = documents.get_mut(name).filter(|it| it["version"] == 1)?;
    document.get_mut("data")?.as_object_mut()
}

fn without_later_rules(options: Options) -> Options {
    let is_later = |rule: &(Setting, Choice)| {
        matches!(
            rule,
            (Setting::Claims | Setting::Opening | Setting::FourthCard, _)
                | (_, Choice::FirstCard | Choice::Free)
                | (Setting::Limit, Choice::Number(51))
        )
    };
    let others = options.changes().filter(|rule| !is_later(rule));
    others.fold(
        Options::new(options.variant()),
        |options, (setting, choice)| options.with(setting, choice),
    )
}
