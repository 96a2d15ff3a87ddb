//! Files that players export and import: everything at once, one saved game, or one deal.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, de::IgnoredAny};
use serde_json::{Map, Value};

use super::{
    FormatError, GameId, Player, SavedGame, fingerprint,
    format::{read_versioned, write},
    saved::Envelope,
};
use crate::{
    record::{DealRecord, MAX_DEPTH, depth},
    rules::{Game, Move, Series, Variant},
};

/// Room for some 300,000 deals as exported.
pub const MAX_FILE_BYTES: usize = 100_000_000;
const FORMAT: &str = "tressette-export";
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("it is larger than {} MB", MAX_FILE_BYTES / 1_000_000)]
    TooLarge,
    #[error("it is nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("it is empty")]
    Empty,
    #[error("it is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("it is neither an export, a saved game nor a deal")]
    Foreign,
    #[error(transparent)]
    Format(#[from] FormatError),
}

/// A file's contents, every game in it replayed and found legal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Archive {
    /// The latest game of each variant.
    pub current: Vec<SavedGame>,
    /// The other games, each once.
    pub history: Vec<SavedGame>,
    pub documents: Map<String, Value>,
    /// Texts that could not be read where they were stored, and still cannot.
    pub set_aside: Vec<String>,
}

#[derive(Deserialize)]
struct Export {
    #[serde(default)]
    current: Vec<Envelope>,
    #[serde(default)]
    history: Vec<Envelope>,
    #[serde(default)]
    documents: Map<String, Value>,
    #[serde(default)]
    set_aside: Vec<String>,
}

/// The keys that tell the kinds of file apart.
#[derive(Deserialize)]
struct Kind {
    format: Option<Value>,
    record: Option<IgnoredAny>,
    hands: Option<IgnoredAny>,
}

impl Archive {
    /// Reads a whole file, or says what is wrong with it.
    pub fn read(bytes: &[u8]) -> Result<Archive, FileError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let text = decode(bytes).ok_or(FileError::NotText)?;
        // Old editors end a file with Ctrl-Z.
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0'));
        if text.is_empty() {
            return Err(FileError::Empty);
        } else if !text.starts_with('{') {
            return Err(FileError::Foreign);
        } else if depth(text) > MAX_DEPTH {
            return Err(FileError::TooDeep);
        }
        Ok(match serde_json::from_str(text).map_err(FormatError::from)? {
            Kind { format: Some(format), .. } if format == FORMAT => {
                Archive::of_export(read_versioned(text, VERSION)?)?
            }
            Kind { record: Some(_), .. } => Archive { current: vec![SavedGame::read(text)?], ..Archive::default() },
            Kind { hands: Some(_), .. } => Archive { history: vec![read_deal(text)?], ..Archive::default() },
            _ => return Err(FileError::Foreign),
        })
    }

    fn of_export(export: Export) -> Result<Archive, FormatError> {
        let current = check_all(export.current, "current")?;
        let mut past = check_all(export.history, "history")?;
        let mut set_aside = Vec::new();
        for text in export.set_aside {
            match SavedGame::read(&text) {
                Ok(saved) => past.push(saved),
                Err(_) => set_aside.push(text),
            }
        }
        let latest =
            Variant::ALL.map(|variant| current.iter().find(|saved| saved.variant() == variant).map(|saved| saved.id));
        let mut games: Vec<SavedGame> = Vec::new();
        let mut places = BTreeMap::new();
        for saved in current.into_iter().chain(past) {
            match *places.entry(saved.id).or_insert(games.len()) {
                place if place < games.len() => games[place] = games[place].clone().merged(saved),
                _ => games.push(saved),
            }
        }
        let (current, history) = games.into_iter().partition(|saved| latest.contains(&Some(saved.id)));
        Ok(Archive { current, history, documents: export.documents, set_aside })
    }
}

fn check_all(envelopes: Vec<Envelope>, list: &str) -> Result<Vec<SavedGame>, FormatError> {
    let check = |(index, envelope): (usize, Envelope)| {
        SavedGame::try_from(envelope).map_err(|error| match error {
            FormatError::Damaged(cause) => FormatError::Damaged(format!("game {} of \"{list}\": {cause}", index + 1)),
            newer => newer,
        })
    };
    envelopes.into_iter().enumerate().map(check).collect()
}

/// A deal as a game of its own, undated and named after its contents, so that importing it again adds nothing.
fn read_deal(text: &str) -> Result<SavedGame, FormatError> {
    let deal = serde_json::from_str::<DealRecord>(text)?.replay()?;
    let mut game = Game::arranged(deal.setup, 0);
    for &action in &deal.actions {
        game.apply(Move::Act(action)).map_err(|cause| FormatError::Damaged(cause.to_string()))?;
    }
    let id = GameId::new(0, fingerprint(&write(&DealRecord::of(game.current()))));
    let saved = SavedGame::new(id, game, vec![Player::Human(String::new())], Series::default());
    Ok(SavedGame { assisted: true, ..saved })
}

/// UTF-8, or UTF-16 in either byte order. Our files begin with ASCII, so the order shows even without a mark.
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => u16::from_be_bytes,
        _ => return str::from_utf8(bytes).ok().map(Cow::Borrowed),
    };
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>().ok().map(Cow::Owned)
}

/// An export, a game a line. `stored` holds the history and the texts set aside, as they were stored: whatever
/// this release cannot read goes under `set_aside`, so that it is kept and the file can still be imported.
pub fn write_archive(current: &[SavedGame], documents: &[(String, String)], stored: Vec<String>) -> String {
    let (history, mut set_aside): (Vec<_>, Vec<_>) = stored.into_iter().partition(|text| SavedGame::read(text).is_ok());
    let mut readable = Map::new();
    for (name, text) in documents {
        match serde_json::from_str(text) {
            Ok(value) if depth(text) + 2 <= MAX_DEPTH => drop(readable.insert(name.clone(), value)),
            _ => set_aside.push(text.clone()),
        }
    }
    let current: Vec<String> = current.iter().map(SavedGame::write).collect();
    format!(
        "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n\"documents\":{},\n\"set_aside\":{},\n\"current\":[\n{}\n],\n\"history\":[\n{}\n]}}\n",
        Value::Object(readable),
        Value::from(set_aside),
        current.join(",\n"),
        history.join(",\n"),
    )
}
