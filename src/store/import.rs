//! Bringing another device's games and documents to this one's tables.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::{
    Document, DocumentCheck, FormatError, GameKind, KeyValueStore, Refused, SavedGame, Saves, Slot,
    document::{from_value, merge_documents, read_document, write_document},
    format::parse,
    key_value::Rollback,
    migration::folded,
    saves::{document_key, outbox_key, read_at},
    series::SeriesBook,
};

/// Texts to write, by key.
type Changes = Vec<(String, String)>;

impl<S: KeyValueStore> Saves<S> {
    /// Takes `documents`, and puts `games` at their tables where there is room: all of it or none.
    /// The history must take every one of `games`, since some may find no room.
    pub fn import(
        &mut self,
        games: Vec<SavedGame>,
        documents: &Map<String, Value>,
        checks: &[DocumentCheck],
    ) -> Result<Rollback, Refused> {
        let (before, mut changes) = (self.document::<SeriesBook>(), Changes::new());
        let mut book = before.clone();
        for (name, theirs) in &folded(documents.clone()) {
            if name == SeriesBook::NAME {
                book.merge(from_value(theirs).unwrap_or_default());
                continue;
            }
            let key = document_key(name);
            let read = |text: &str| {
                parse(text).and_then(|ours| DocumentCheck::run(checks, name, &ours).map(|()| ours))
            };
            let mut merged = match self.texts.text(&key).map(|text| read(&text)) {
                Some(Ok(ours)) => ours,
                Some(Err(FormatError::Newer(_))) => continue,
                Some(Err(FormatError::Damaged(_))) | None => theirs.clone(),
            };
            merge_documents(&mut merged, theirs);
            // Two copies may be too much for one.
            DocumentCheck::run(checks, name, &merged).map_err(|_| Refused)?;
            self.texts.protect(&key, &|text| read(text).is_ok())?;
            changes.push((key, merged.to_string()));
        }
        changes.extend(self.changes_to_seat(games, &mut book, false)?);
        if book != before {
            let key = document_key(SeriesBook::NAME);
            self.texts
                .protect(&key, &|text| read_document::<SeriesBook>(text).is_ok())?;
            changes.push((key, write_document(&book)));
        }
        self.texts.write_all(changes)
    }

    /// Takes back an import.
    pub fn roll_back(&mut self, rollback: Rollback) {
        self.texts.roll_back(rollback);
    }

    /// The writes that put `games` at their tables. Those with no room go to the outbox if
    /// `must_keep`.
    pub(super) fn changes_to_seat(
        &mut self,
        games: Vec<SavedGame>,
        book: &mut SeriesBook,
        must_keep: bool,
    ) -> Result<Changes, Refused> {
        let before: BTreeMap<Slot, SavedGame> = self
            .at_tables()
            .into_iter()
            .map(|it| (Slot::of(&it), it))
            .collect();
        let (mut tables, mut leaving) = (before.clone(), Vec::new());
        before.values().for_each(|ours| book.learn_from(ours));
        for theirs in games {
            book.learn_from(&theirs);
            let slot = Slot::of(&theirs);
            let seated = match tables.remove(&slot) {
                None => theirs,
                Some(ours) if ours.id == theirs.id => ours.merged(theirs),
                Some(ours) if gives_way(&ours, &theirs) => {
                    let is_its_beginning = ours.is_single_deal()
                        && theirs.game.moves().starts_with(&ours.game.moves());
                    let assisted = theirs.assisted || ours.is_single_deal() && ours.assisted;
                    leaving.extend((!is_its_beginning).then_some(ours));
                    SavedGame { assisted, ..theirs }
                }
                Some(ours) => {
                    leaving.extend(must_keep.then_some(theirs));
                    ours
                }
            };
            tables.insert(slot, seated);
        }
        tables.values_mut().for_each(|saved| book.rejoin(saved));
        let changed = tables
            .iter()
            .filter(|(slot, saved)| before.get(slot) != Some(saved));
        let seated = changed.map(|(slot, saved)| (slot.key(), saved));
        let writes = leaving
            .iter()
            .map(|saved| (outbox_key(saved.id), saved))
            .chain(seated);
        let protected = |(key, saved): (String, &SavedGame)| {
            self.texts
                .protect(&key, &|text| read_at(&key, text).is_ok())
                .map(|()| (key, saved.write()))
        };
        writes.map(protected).collect()
    }
}

/// Whether `ours` gives up its table to another game. An unfinished game stays, unless it has only
/// been dealt. A daily deal is one deal on every device, and the try that got further is the one to
/// show.
fn gives_way(ours: &SavedGame, theirs: &SavedGame) -> bool {
    match ours.kind {
        GameKind::Game if ours.is_only_dealt() => !theirs.is_finished() && !theirs.is_only_dealt(),
        GameKind::Game => ours.is_finished() && (!theirs.is_finished() || theirs.id > ours.id),
        GameKind::Daily(_)
        | GameKind::Shared
        | GameKind::Friends
        | GameKind::Challenge
        | GameKind::Analysis => !ours.is_finished() && theirs.is_further_than(ours),
    }
}
