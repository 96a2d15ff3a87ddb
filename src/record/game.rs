use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::{
    Field, Fields, ReadError,
    deal::Arrangement,
    header::{MAX_MOVES, RecordError, replay},
    must_be,
};
use crate::rules::{Game, Options, Seed};

/// A whole game as options, seed and moves: the one form behind saves, undo and links.
///
/// ```
/// use tressette::{Game, Options, Record, Variant};
///
/// let mut game = Game::new(Options::new(Variant::Terziglio), 7);
/// game.apply("pass".parse()?)?;
/// let json = Record::of(&game).to_string();
/// assert_eq!(json.parse::<Record>()?.replay()?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Fields")]
pub struct Record {
    version: u32,
    #[serde(flatten)]
    pub(crate) options: Options,
    pub(crate) seed: Seed,
    /// The first deal, if it was arranged.
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<Arrangement>,
    /// The deals after that, as far as they too were given.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    later: Vec<Arrangement>,
    /// The moves. Cutting the list short goes back in the game.
    pub(crate) actions: Vec<String>,
}

impl TryFrom<Fields> for Record {
    type Error = ReadError;

    fn try_from(fields: Fields) -> Result<Record, ReadError> {
        let version = fields.required("version")?;
        // A newer release may write keys and values that mean nothing here.
        let newer =
            (version > Record::VERSION).then(|| ReadError(RecordError::Newer(version).to_string()));
        Record::read(version, &fields).map_err(|cause| newer.unwrap_or(cause))
    }
}

impl Record {
    /// Version 2 allows a seed of 256 bits, 3 has more house rules, 4 has trumps and five seats, and
    /// 5 can give the cards of every deal.
    pub(crate) const VERSION: u32 = 5;

    fn read(version: u32, fields: &Fields) -> Result<Record, ReadError> {
        Ok(Record {
            version,
            options: Options::read(fields)?,
            seed: match version {
                ..=1 => fields.required::<u64>("seed")?.into(),
                _ => fields.required("seed")?,
            },
            first: fields
                .optional("first")?
                .as_ref()
                .map(Arrangement::read)
                .transpose()?,
            later: (fields.or_default::<Vec<Fields>>("later")?.iter())
                .map(Arrangement::read)
                .collect::<Result<_, _>>()?,
            actions: fields.required("actions")?,
        })
    }

    /// The record of a game as it stands.
    pub fn of(game: &Game) -> Record {
        Record {
            version: Record::VERSION,
            options: game.options(),
            seed: game.seed(),
            first: game.arrangement().as_ref().map(Arrangement::of),
            later: (game.given_deals().skip(1))
                .map(|setup| Arrangement::of(&setup))
                .collect(),
            actions: game.moves().iter().map(ToString::to_string).collect(),
        }
    }

    /// The game after its moves.
    ///
    /// # Errors
    ///
    /// If a move is unreadable or illegal; [`RecordError::at`] says which.
    ///
    /// ```
    /// use tressette::Record;
    ///
    /// let json = r#"{"version":1,"game":"calabrasella","seed":7,"actions":["pass","3d"]}"#;
    /// let error = json.parse::<Record>()?.replay().unwrap_err();
    /// assert_eq!(error.at(), Some(1));
    /// assert_eq!(error.to_string(), r#""3d" is illegal: it is time to bid or pass"#);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(&self) -> Result<Game, RecordError> {
        self.replay_as(|game| game)
    }

    /// As [`Record::replay`], in what `prepare` makes of the new game.
    pub(crate) fn replay_as(&self, prepare: fn(Game) -> Game) -> Result<Game, RecordError> {
        if self.version > Record::VERSION {
            return Err(RecordError::Newer(self.version));
        }
        if self.actions.len().max(self.later.len()) > MAX_MOVES {
            return Err(RecordError::TooManyMoves);
        }
        let mut game = prepare(match &self.first {
            Some(first) => Game::arranged(first.setup(self.options)?, self.seed),
            None if self.later.is_empty() => Game::from_seed(self.options, self.seed),
            None => return Err(RecordError::Inconsistent("\"later\" needs \"first\"")),
        });
        for cards in &self.later {
            game.give(cards.setup(self.options)?);
        }
        replay(&self.actions, |&step| game.apply(step))?;
        Ok(game)
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.number() {
            Some(number) => number.serialize(serializer),
            None => serializer.collect_str(self),
        }
    }
}

impl Field for Seed {
    fn read(value: &Value) -> Result<Seed, String> {
        let Some(digits) = value.as_str() else {
            return u64::read(value).map(Seed::from);
        };
        let bytes = hex::FromHex::from_hex(digits);
        bytes
            .map(Seed)
            .map_err(|_| must_be("64 hexadecimal digits", value))
    }
}
