//! Files that players import: an export, one saved game, or one deal.

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use serde_json::{Map, Value};

use super::{
    Document, DocumentCheck, FileError, FormatError, GameId, GameKind, MAX_PART_BYTES, SavedGame,
    SheetImport, SheetName, Slot,
    document::{from_value, make_numbers_whole},
    format::{fields, parse, version, write},
    migration::Singles,
    series::SeriesBook,
    splitter::{List, Splitter},
};
use crate::{
    fingerprint::fingerprint,
    play::Level,
    record::{DealRecord, Field, Fields, must_be},
    rules::Move,
};

pub(super) const FORMAT: &str = "tressette-export";
pub(super) const VERSION: u32 = 1;
/// More than a device ever has. A file's other games go only to the history.
const MOST_TABLES: usize = 40;

/// The label of the encoding that a file's byte-order mark names, or else of UTF-8.
pub fn encoding_of(start: &[u8]) -> &'static str {
    Encoding::for_bom(start).map_or("utf-8", |(encoding, _)| encoding.name())
}

/// A file's contents, every game in it replayed and found legal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// Each game once, as [`SavedGame::write`] gives it: a replayed game takes twenty times the
    /// room.
    pub games: BTreeMap<GameId, Box<str>>,
    /// Those that were at a table.
    pub at_tables: BTreeMap<Slot, GameId>,
    pub documents: Map<String, Value>,
    /// Each as its text, replayed and found legal.
    pub sheets: BTreeMap<SheetName, Box<str>>,
    /// Texts that could not be read where they were stored, and still cannot.
    pub set_aside: Vec<String>,
}

impl Archive {
    fn add(&mut self, mut saved: SavedGame, is_at_table: bool) {
        if let Some(known) = self
            .games
            .get(&saved.id)
            .and_then(|text| SavedGame::read(text).ok())
        {
            // A challenge's deals would not replay as another kind's.
            saved = match known.challenge.is_some() == saved.challenge.is_some() {
                true => SavedGame {
                    kind: known.kind,
                    ..known.merged(saved)
                },
                false => known,
            };
        }
        if is_at_table && saved.kind != GameKind::Friends && self.at_tables.len() < MOST_TABLES {
            self.at_tables.entry(Slot::of(&saved)).or_insert(saved.id);
        }
        self.games.insert(saved.id, saved.write().into());
    }

    fn add_set_aside(&mut self, item: &Value) -> Result<(), FormatError> {
        let text = String::read(item).map_err(|it| FormatError::Damaged(format!("it{it}")))?;
        match SavedGame::read(&text) {
            Ok(saved) => self.add(saved, false),
            Err(_) => self.set_aside.push(text),
        }
        Ok(())
    }

    fn add_item(
        &mut self,
        list: List,
        number: usize,
        text: &str,
        checks: &[DocumentCheck],
    ) -> Result<(), FormatError> {
        let read = || fields(&parse(text)?);
        let added = match list {
            List::Current => {
                (read().and_then(|it| read_at_table(&it))).map(|it| self.add(it, true))
            }
            List::History => {
                (read().and_then(|it| SavedGame::from_fields(&it))).map(|it| self.add(it, false))
            }
            List::SetAside => parse(text).and_then(|item| self.add_set_aside(&item)),
            List::Documents => return self.add_document(text, checks),
        };
        added.map_err(|error| error.within(&format!("game {number} of \"{}\"", <&str>::from(list))))
    }

    /// `member` is a name, a colon and the document.
    fn add_document(&mut self, member: &str, checks: &[DocumentCheck]) -> Result<(), FormatError> {
        let mut named = parse(&format!("{{{member}}}"))?;
        make_numbers_whole(&mut named);
        for (name, document) in named
            .as_object_mut()
            .map(std::mem::take)
            .unwrap_or_default()
        {
            DocumentCheck::run(checks, &name, &document)?;
            if name == Singles::NAME {
                let games = from_value::<Singles>(&document).and_then(|singles| singles.games());
                let games = games.map_err(|error| error.within("\"singles\""))?;
                games.into_iter().for_each(|saved| self.add(saved, true));
            } else if let Some(sheet) = SheetName::read(&name) {
                let ours = self.sheets.get(&sheet).map(AsRef::as_ref);
                if let SheetImport::Merged(text) =
                    SheetImport::of(&sheet, ours, &write(&document), checks)?
                {
                    self.sheets.insert(sheet, text.into());
                }
            } else {
                self.documents.insert(name, document);
            }
        }
        Ok(())
    }
}

/// Reads a file a piece at a time.
pub struct ArchiveReader {
    splitter: Splitter,
    archive: Archive,
    checks: Vec<DocumentCheck>,
    /// The length of the documents that are not sheets.
    document_bytes: usize,
    /// The first fault in a list. It counts only if the file proves to be an export that we can
    /// read.
    fault: Option<FormatError>,
}

impl ArchiveReader {
    pub fn new(checks: &[DocumentCheck]) -> ArchiveReader {
        ArchiveReader {
            splitter: Splitter::default(),
            archive: Archive::default(),
            checks: [checks, &[DocumentCheck::of::<SeriesBook>()]].concat(),
            document_bytes: 0,
            fault: None,
        }
    }

    pub fn feed(&mut self, text: &str) -> Result<(), FileError> {
        self.splitter.feed(text, &mut |list, number, item| {
            let name = item.split('"').nth(1).unwrap_or_default();
            if list == List::Documents && SheetName::read(name).is_none() {
                self.document_bytes += item.len();
            }
            if self.fault.is_none() && self.document_bytes <= MAX_PART_BYTES {
                self.fault = (self.archive.add_item(list, number, item, &self.checks)).err();
            }
        })?;
        if self.document_bytes > MAX_PART_BYTES {
            return Err(FileError::PartTooLarge);
        }
        Ok(())
    }

    /// The whole file, or what is wrong with it.
    pub fn finish(self) -> Result<Archive, FileError> {
        let ArchiveReader {
            splitter,
            archive,
            fault,
            ..
        } = self;
        if splitter.rest.is_empty() {
            return Err(FileError::Empty);
        }
        let file = parse(&splitter.rest)?;
        let keys = fields(&file)?;
        if file["format"] == FORMAT {
            version(&keys, VERSION)?;
            for list in ["current", "history", "set_aside"] {
                keys.optional::<Vec<String>>(list)
                    .map_err(FormatError::from)?;
            }
            let documents = &file["documents"];
            if !documents.is_object() && !documents.is_null() {
                let cause = format!("\"documents\"{}", must_be("an object", documents));
                return Err(FormatError::Damaged(cause).into());
            }
            return fault.map_or(Ok(archive), |fault| Err(fault.into()));
        }
        let mut archive = Archive::default();
        match (file.get("record"), file.get("hands")) {
            (Some(_), _) => archive.add(read_at_table(&keys)?, true),
            (None, Some(_)) => archive.add(read_deal(keys)?, false),
            (None, None) => return Err(FileError::Foreign),
        }
        Ok(archive)
    }
}

/// In version 1 only whole games had a table, however like a single deal one may look.
fn read_at_table(fields: &Fields) -> Result<SavedGame, FormatError> {
    let saved = SavedGame::from_fields(fields)?;
    Ok(if fields.required::<u32>("version")? < 2 {
        SavedGame {
            kind: GameKind::Game,
            ..saved
        }
    } else {
        saved
    })
}

/// A deal, undated and named after its contents, so that importing it again adds nothing.
fn read_deal(fields: Fields) -> Result<SavedGame, FormatError> {
    let deal = DealRecord::try_from(fields)?.replay()?;
    let mut saved = SavedGame::shared(GameId::new(0, 0), deal.setup, Level::default());
    for &action in &deal.actions {
        saved
            .game
            .apply(Move::Act(action))
            .map_err(|cause| FormatError::Damaged(cause.to_string()))?;
    }
    let id = GameId::new(
        0,
        fingerprint(&write(&DealRecord::of(saved.game.current()))),
    );
    Ok(SavedGame {
        id,
        assisted: true,
        ..saved
    })
}
