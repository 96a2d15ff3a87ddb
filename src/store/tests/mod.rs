mod archive;
mod deal_link;
mod link;
mod saved;
mod vault;

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::*;
use crate::rules::{Game, Move, Options, Series, Variant};

/// `saved` after up to `moves` more moves, made at random.
fn played(saved: &SavedGame, moves: usize) -> SavedGame {
    let mut saved = saved.clone();
    let mut rng = ChaCha8Rng::seed_from_u64(saved.game.seed() + saved.game.moves().len() as u64);
    for _ in 0..moves {
        let legal = saved.game.deal().turn_view().legal_actions();
        let step = if legal.is_empty() { Move::Next } else { Move::Act(legal[rng.random_range(0..legal.len())]) };
        if saved.game.apply(step).is_err() {
            assert!(saved.is_finished());
            break;
        }
    }
    saved
}

/// Game number `number` of `variant`, after `moves` moves.
fn game(variant: Variant, number: u64, moves: usize) -> SavedGame {
    let game = Game::new(Options::new(variant), number);
    let series = Series { stake: "un caffè".into(), ..Series::default() };
    played(&SavedGame::new(GameId::new(number, 7), game, vec![Player::Human("Anna".into())], series), moves)
}

const TO_THE_END: usize = 10_000;

/// Storage that several vaults share, as tabs do.
#[derive(Clone, Default)]
struct Memory(Rc<RefCell<Contents>>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    capacity: Option<usize>,
}

impl Memory {
    fn tab(&self) -> Vault<Memory> {
        Vault::new(self.clone())
    }

    fn texts(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }

    /// Leaves room for only `room` more bytes, or lifts the limit.
    fn limit(&self, room: Option<usize>) {
        let used: usize = self.texts().values().map(String::len).sum();
        self.0.borrow_mut().capacity = room.map(|room| used + room);
    }
}

impl Shelf for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().texts.get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        let mut contents = self.0.borrow_mut();
        let others: usize = contents.texts.iter().filter(|(other, _)| *other != key).map(|(_, text)| text.len()).sum();
        if contents.capacity.is_some_and(|capacity| others + text.len() > capacity) {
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
    Progress { language: language.into(), lessons: lessons.iter().map(|&name| (name.into(), true)).collect() }
}

/// Up to four bytes of `text` changed, removed or repeated.
fn mutated(text: &str, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..=4) {
        let (at, from) = (rng.random_range(0..bytes.len()), rng.random_range(0..bytes.len()));
        match rng.random_range(0..4) {
            0 => bytes[at] = rng.random(),
            1 => bytes[at] = bytes[from],
            2 => bytes.insert(at, bytes[from]),
            _ => drop(bytes.remove(at)),
        }
    }
    bytes
}
