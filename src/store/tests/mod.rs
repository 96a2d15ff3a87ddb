mod archive;
mod challenge;
mod deal_link;
mod import;
mod link;
mod release_1;
mod release_2;
mod retry;
mod rule_sets;
mod saved;
mod saves;
mod series;

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::*;
use crate::{
    play::{Company, Day, Level, Pace, Player, Series},
    rules::{Game, Move, Options, Variant},
};

/// `saved` after up to `moves` more moves, made at random.
fn played(saved: &SavedGame, moves: usize) -> SavedGame {
    let mut saved = saved.clone();
    let mut rng = ChaCha8Rng::seed_from_u64(
        saved.game.seed().number().unwrap() + saved.game.moves().len() as u64,
    );
    for _ in 0..moves {
        if saved.is_finished() {
            break;
        }
        let legal = saved.game.deal().turn_view().legal_actions();
        let step = if legal.is_empty() {
            Move::Next
        } else {
            Move::Act(legal[rng.random_range(0..legal.len())])
        };
        saved.game.apply(step).unwrap();
    }
    saved
}

/// Game number `number` of `variant`, after `moves` moves.
fn game(variant: Variant, number: u64, moves: usize) -> SavedGame {
    let game = Game::new(Options::new(variant), number);
    let series = Series {
        stake: "un caffè".into(),
        ..Series::default()
    };
    played(
        &SavedGame::new(GameId::new(number, 7), game, anna(), series),
        moves,
    )
}

fn anna() -> Company {
    Company(vec![Player::Human("Anna".into())])
}

const TO_THE_END: usize = 10_000;
const TODAY: Day = Day(20_812);

/// Try number `number` at the daily Tressette of `day`, after `moves` moves.
fn daily(day: Day, number: u64, moves: usize) -> SavedGame {
    played(
        &SavedGame::daily(GameId::new(number, 8), day, Variant::Tressette),
        moves,
    )
}

fn shared(number: u64, moves: usize) -> SavedGame {
    let setup = game(Variant::Due, number, 0).game.current().setup;
    played(
        &SavedGame::shared(GameId::new(number, 9), setup, Level::Club),
        moves,
    )
}

const CHECKS: &[DocumentCheck] = &[DocumentCheck::of::<Progress>()];

/// Reads a file as the page does: decoded, and in pieces that cut through everything.
fn read_file(bytes: impl AsRef<[u8]>) -> Result<Archive, FileError> {
    let encoding =
        encoding_rs::Encoding::for_label(encoding_of(bytes.as_ref()).as_bytes()).unwrap();
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes.as_ref());
    let mut reader = ArchiveReader::new(CHECKS);
    for piece in text
        .ok_or(FileError::NotText)?
        .chars()
        .collect::<Vec<_>>()
        .chunks(97)
    {
        reader.feed(&String::from_iter(piece))?;
    }
    reader.finish()
}

fn games_in(archive: &Archive) -> Vec<SavedGame> {
    archive
        .games
        .values()
        .map(|text| SavedGame::read(text).unwrap())
        .collect()
}

fn at_tables_in(archive: &Archive) -> Vec<SavedGame> {
    archive
        .at_tables
        .values()
        .map(|id| SavedGame::read(&archive.games[id]).unwrap())
        .collect()
}

/// The export of a device's tables and documents.
fn export(saves: &mut Saves<Memory>) -> String {
    ExportWriter::new(&saves.at_tables(), saves.documents(), CHECKS).finish()
}

fn import(saves: &mut Saves<Memory>, file: &str) -> Result<key_value::Rollback, Refused> {
    let archive = read_file(file).unwrap();
    saves.import(at_tables_in(&archive), &archive.documents, CHECKS)
}

/// A new device with `games` at its tables.
fn device(games: &[SavedGame]) -> Saves<Memory> {
    let mut saves = Memory::default().tab();
    games.iter().for_each(|saved| saves.start(saved));
    saves
}

/// Storage that several tabs share.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    capacity: Option<usize>,
}

impl Memory {
    fn tab(&self) -> Saves<Memory> {
        Saves::new(self.clone())
    }

    fn texts(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }

    /// Leaves room for only `room` more bytes, or lifts the limit.
    pub fn limit(&self, room: Option<usize>) {
        let used: usize = self.texts().values().map(String::len).sum();
        self.0.borrow_mut().capacity = room.map(|room| used + room);
    }
}

impl KeyValueStore for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        let mut contents = self.0.borrow_mut();
        let others: usize = contents
            .texts
            .iter()
            .filter(|(other, _)| *other != key)
            .map(|(_, text)| text.len())
            .sum();
        if contents
            .capacity
            .is_some_and(|capacity| others + text.len() > capacity)
        {
            return Err(Refused);
        }
        contents.texts.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().texts.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.texts().into_keys().collect()
    }
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    language: String,
    lessons: BTreeMap<String, bool>,
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u32 = 1;
}

fn progress(language: &str, lessons: &[&str]) -> Progress {
    Progress {
        language: language.into(),
        lessons: lessons.iter().map(|&name| (name.into(), true)).collect(),
    }
}

/// Up to four bytes of `text` changed, removed or repeated.
fn mutated(text: &str, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..=4) {
        let (at, from) = (
            rng.random_range(0..bytes.len()),
            rng.random_range(0..bytes.len()),
        );
        match rng.random_range(0..4) {
            0 => bytes[at] = rng.random(),
            1 => bytes[at] = bytes[from],
            2 => bytes.insert(at, bytes[from]),
            _ => drop(bytes.remove(at)),
        }
    }
    bytes
}
