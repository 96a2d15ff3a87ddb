use serde::{Deserialize, Serialize};

use super::{
    Fields, ReadError,
    deal::Arrangement,
    header::{RecordError, replay},
};
use crate::rules::{Game, Options};

/// Ten times the moves of a very long game; it bounds the memory that a replay takes.
const MAX_MOVES: usize = 20_000;

/// A whole game as options, seed and moves: the one form behind saves, undo and links.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct Record {
    version: u32,
    #[serde(flatten)]
    pub options: Options,
    pub seed: u64,
    /// The first deal, if it was arranged.
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<Arrangement>,
    /// The moves. Cutting the list short goes back in the game.
    pub actions: Vec<String>,
}

impl TryFrom<Fields> for Record {
    type Error = ReadError;

    fn try_from(fields: Fields) -> Result<Record, ReadError> {
        let version = fields.required("version")?;
        // A newer release may write keys and values that mean nothing here.
        let newer = (version > Record::VERSION).then(|| ReadError(RecordError::Newer(version).to_string()));
        Record::read(version, &fields).map_err(|cause| newer.unwrap_or(cause))
    }
}

impl Record {
    pub const VERSION: u32 = 1;

    fn read(version: u32, fields: &Fields) -> Result<Record, ReadError> {
        Ok(Record {
            version,
            options: Options::read(fields)?,
            seed: fields.required("seed")?,
            first: fields.optional("first")?.as_ref().map(Arrangement::read).transpose()?,
            actions: fields.required("actions")?,
        })
    }

    pub fn of(game: &Game) -> Record {
        Record {
            version: Record::VERSION,
            options: game.options(),
            seed: game.seed(),
            first: game.arrangement().as_ref().map(Arrangement::of),
            actions: game.moves().iter().map(ToString::to_string).collect(),
        }
    }

    pub fn replay(&self) -> Result<Game, RecordError> {
        if self.version > Record::VERSION {
            return Err(RecordError::Newer(self.version));
        }
        if self.actions.len() > MAX_MOVES {
            return Err(RecordError::Inconsistent("a game may have at most 20,000 moves"));
        }
        let mut game = match &self.first {
            Some(first) => Game::arranged(first.setup(self.options)?, self.seed),
            None => Game::new(self.options, self.seed),
        };
        replay(&self.actions, |&step| game.apply(step))?;
        Ok(game)
    }
}
