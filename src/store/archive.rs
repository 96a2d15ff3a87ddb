//! Files that players import: an export, one saved game, or one deal.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::{
    Document, DocumentCheck, FileError, FormatError, GameId, GameKind, SavedGame, Slot,
    document::{from_value, make_numbers_whole},
    format::{fields, parse, version, write},
    series::SeriesBook,
    singles::Singles,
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

/// The label of a file's encoding. Our files begin with ASCII, so UTF-16 shows even without a
/// byte-order mark.
pub fn encoding_of(start: &[u8]) -> &'static str {
    match start {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => "utf-16le",
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => "utf-16be",
        _ => "utf-8",
    }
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

    fn add_item(&mut self, list: List, text: &str) -> Result<(), FormatError> {
        let item = parse(text)?;
        match list {
            List::Current => self.add(read_at_table(&fields(&item)?)?, true),
            List::History => self.add(SavedGame::from_fields(&fields(&item)?)?, false),
            List::SetAside => {
                let text = String::read(&item)
                    .map_err(|fault| FormatError::Damaged(format!("it{fault}")))?;
                match SavedGame::read(&text) {
                    Ok(saved) => self.add(saved, false),
                    Err(_) => self.set_aside.push(text),
                }
            }
        }
        Ok(())
    }

    fn add_documents(
        &mut self,
        mut documents: Value,
        checks: &[DocumentCheck],
    ) -> Result<(), FormatError> {
        make_numbers_whole(&mut documents);
        self.documents = match documents {
            Value::Object(documents) => documents,
            Value::Null => Map::new(),
            other => {
                return Err(FormatError::Damaged(format!(
                    "\"documents\"{}",
                    must_be("an object", &other)
                )));
            }
        };
        if let Some(singles) = self.documents.remove(Singles::NAME) {
            let games = from_value::<Singles>(&singles).and_then(|singles| singles.games());
            games
                .map_err(|error| error.within("\"singles\""))?
                .into_iter()
                .for_each(|saved| self.add(saved, true));
        }
        let checks = [checks, &[DocumentCheck::of::<SeriesBook>()]].concat();
        self.documents
            .iter()
            .try_for_each(|(name, document)| DocumentCheck::run(&checks, name, document))
    }
}

/// Reads a file a piece at a time.
#[derive(Default)]
pub struct ArchiveReader {
    splitter: Splitter,
    archive: Archive,
    /// The first fault in a list. It counts only if the file proves to be an export that we can
    /// read.
    fault: Option<FormatError>,
}

impl ArchiveReader {
    pub fn feed(&mut self, text: &str) -> Result<(), FileError> {
        self.splitter.feed(text, &mut |list, number, item| {
            if self.fault.is_none() {
                let place = || format!("game {number} of \"{}\"", <&str>::from(list));
                self.fault = self
                    .archive
                    .add_item(list, item)
                    .err()
                    .map(|error| error.within(&place()));
            }
        })
    }

    /// The whole file, or what is wrong with it.
    pub fn finish(self, checks: &[DocumentCheck]) -> Result<Archive, FileError> {
        let ArchiveReader {
            splitter,
            mut archive,
            fault,
        } = self;
        if splitter.rest.is_empty() {
            return Err(FileError::Empty);
        }
        let mut file = parse(&splitter.rest)?;
        let keys = fields(&file)?;
        if file["format"] == FORMAT {
            version(&keys, VERSION)?;
            for list in ["current", "history", "set_aside"] {
                keys.optional::<Vec<String>>(list)
                    .map_err(FormatError::from)?;
            }
            fault.map_or(Ok(()), Err)?;
            archive.add_documents(file["documents"].take(), checks)?;
            return Ok(archive);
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
