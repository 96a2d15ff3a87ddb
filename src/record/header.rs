//! What all written forms share: the game, its options, the score, and the errors.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Fields, ReadError};
use crate::{
    cards::{PerSeat, Seat},
    rules::{Choice, Illegal, Options, ParseActionError, SetupError, Standing, Variant},
};

/// Ten times the moves of a very long game; it bounds the memory that a replay takes.
pub const MAX_MOVES: usize = 20_000;
/// No real score comes near this; it keeps arithmetic on scores from overflowing.
const MAX_SCORE: u32 = 100_000;

/// Why a record is no legal game, deal or observation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum RecordError {
    #[error("it was written by a newer release (format {0})")]
    Newer(u32),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("{cause}")]
    Unreadable { at: usize, cause: ParseActionError },
    #[error("\"{action}\" is illegal: {cause}")]
    Illegal {
        at: usize,
        action: String,
        cause: Illegal,
    },
    #[error("a game may have at most {},000 moves", MAX_MOVES / 1000)]
    TooManyMoves,
    /// Parts that are each well formed but cannot all be true.
    #[error("{0}")]
    Inconsistent(&'static str),
}

impl RecordError {
    /// The index of the action at fault, if one is.
    pub const fn at(&self) -> Option<usize> {
        match self {
            RecordError::Unreadable { at, .. } | RecordError::Illegal { at, .. } => Some(*at),
            _ => None,
        }
    }
}

/// Reads and takes each of `actions` in turn, stopping at the first that is unreadable or illegal.
pub(super) fn replay<A: FromStr<Err = ParseActionError> + ToString>(
    actions: &[String],
    mut take: impl FnMut(&A) -> Result<(), Illegal>,
) -> Result<(), RecordError> {
    actions
        .iter()
        .enumerate()
        .try_for_each(|(at, text)| take_action(at, text, &mut take))
}

pub(super) fn take_action<A: FromStr<Err = ParseActionError> + ToString>(
    at: usize,
    text: &str,
    take: impl FnOnce(&A) -> Result<(), Illegal>,
) -> Result<(), RecordError> {
    let action = text
        .parse()
        .map_err(|cause| RecordError::Unreadable { at, cause })?;
    take(&action).map_err(|cause| RecordError::Illegal {
        at,
        action: action.to_string(),
        cause,
    })
}

/// The `game` and `options` keys. Options left out take their defaults; an unknown one is an error.
#[derive(Serialize)]
struct Header {
    game: Variant,
    options: Map<String, Value>,
}

impl Options {
    pub(super) fn read(fields: &Fields) -> Result<Options, ReadError> {
        let variant = fields.required::<String>("game")?.parse::<Variant>();
        let mut options = Options::new(variant.map_err(|cause| ReadError(cause.to_string()))?);
        for (key, value) in fields
            .optional::<Fields>("options")?
            .iter()
            .flat_map(Fields::as_text)
        {
            options
                .set(key, &value)
                .map_err(|cause| ReadError(cause.to_string()))?;
        }
        Ok(options)
    }
}

impl From<Options> for Header {
    fn from(options: Options) -> Header {
        let value = |choice| match choice {
            Choice::Off => Value::from(false),
            Choice::On | Choice::BeforePlay => Value::from(true),
            Choice::Number(number) => Value::from(number),
            word => Value::from(word.to_string()),
        };
        let mut choices = Map::new();
        choices.extend(
            options
                .choices()
                .map(|(setting, choice)| (setting.key().to_owned(), value(choice))),
        );
        Header {
            game: options.variant(),
            options: choices,
        }
    }
}

impl Serialize for Options {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Header::from(*self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Options, D::Error> {
        Options::read(&Fields::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

/// The game's score before a deal: the `scores` and `played` keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Scoreline {
    /// One for each seat or, between partnerships, one for each side.
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<i32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    played: Option<u32>,
}

impl Scoreline {
    pub(super) fn read(fields: &Fields) -> Result<Scoreline, ReadError> {
        Ok(Scoreline {
            scores: fields.optional("scores")?,
            played: fields.optional("played")?,
        })
    }

    pub(super) fn of(standing: Option<Standing>, options: &Options) -> Scoreline {
        let scores = standing.map(|standing| standing.scores.0[..options.layout().seats].to_vec());
        Scoreline {
            scores,
            played: standing.map(|standing| standing.played),
        }
    }

    pub(super) fn standing(&self, options: &Options) -> Result<Option<Standing>, RecordError> {
        let Some(scores) = &self.scores else {
            return Ok(None);
        };
        let (layout, played) = (options.layout(), self.played.unwrap_or(0));
        let of_team = |seat| scores.get(layout.sides.team(seat));
        let fits = |seat: Seat| {
            of_team(seat).is_some_and(|team| scores.get(seat.index()).is_none_or(|own| own == team))
        };
        if scores.len() > layout.seats || !Seat::all(layout.seats).all(fits) {
            return Err(RecordError::Inconsistent(
                "\"scores\" needs one number for each seat, the same for partners",
            ));
        }
        if played > MAX_SCORE || scores.iter().any(|score| score.unsigned_abs() > MAX_SCORE) {
            return Err(RecordError::Inconsistent(
                "\"scores\" and \"played\" must be within 100,000 of zero",
            ));
        }
        let scores = PerSeat::from_fn(layout.seats, |seat| of_team(seat).copied().unwrap_or(0));
        Ok(Some(Standing { scores, played }))
    }
}
