//! A game with the people around it: the form of both a save and an entry in the history.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};

use super::{
    Pace,
    format::{FormatError, read_versioned, write},
};
use crate::{
    bots::Level,
    record::Record,
    rules::{Game, Series, Variant},
};

/// The most characters in a player's name or a stake.
pub const MAX_NAME: usize = 40;
/// The longest real games have about 2,000.
pub(super) const MAX_MOVES: usize = 50_000;
const VERSION: u32 = 1;

/// Names a game on every device. Ids sort by starting time, as numbers and as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId {
    started: u64,
    salt: u64,
}

impl GameId {
    const FIELD: u64 = (1 << 48) - 1;

    /// `started` is in milliseconds since 1970, or 0 if unknown.
    pub const fn new(started: u64, salt: u64) -> GameId {
        GameId { started: started & GameId::FIELD, salt: salt & GameId::FIELD }
    }

    /// When the game began, in milliseconds since 1970. An imported deal has no date.
    pub fn started(self) -> Option<u64> {
        (self.started > 0).then_some(self.started)
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:012x}-{:012x}", self.started, self.salt)
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> String {
        id.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<GameId, &'static str> {
        let field = |hex: &str| u64::from_str_radix(hex, 16).ok().filter(|_| hex.len() == 12);
        let id = text.split_once('-').and_then(|(started, salt)| Some(GameId::new(field(started)?, field(salt)?)));
        id.ok_or("a game's id is two groups of 12 hexadecimal digits")
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// A person, by name; empty if unnamed.
    Human(String),
    Bot(Level),
}

/// What the review of one deal found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReviewSummary {
    pub decisions: u8,
    pub mistakes: u8,
    /// Expected points lost to the mistakes, in hundredths.
    pub lost: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub game: Game,
    /// One for each seat.
    pub players: Vec<Player>,
    /// The tally before this game. Its own result is derived, so it cannot count twice.
    pub series: Series,
    /// Whether a hint or an undo was used.
    pub assisted: bool,
    /// The pace that the game's link asked for, in place of the player's usual one.
    pub pace: Option<Pace>,
    /// By index in [`Game::deals`].
    pub reviews: BTreeMap<usize, ReviewSummary>,
}

/// A [`SavedGame`] as it is written, before any check.
#[derive(Serialize, Deserialize)]
pub(super) struct Envelope {
    version: u32,
    id: GameId,
    players: Vec<Player>,
    #[serde(default)]
    series: Series,
    #[serde(default)]
    assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pace: Option<Pace>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    reviews: Vec<(usize, ReviewSummary)>,
    record: Record,
}

impl TryFrom<Envelope> for SavedGame {
    type Error = FormatError;

    fn try_from(envelope: Envelope) -> Result<SavedGame, FormatError> {
        let Envelope { version, id, players, series, assisted, pace, reviews, record } = envelope;
        let seats = record.options.layout().seats;
        if version > VERSION {
            return Err(FormatError::Newer(version));
        } else if players.len() != seats {
            return Err(FormatError::Damaged(format!("this game needs {seats} players, not {}", players.len())));
        } else if record.actions.len() > MAX_MOVES {
            return Err(FormatError::Damaged(format!("a game may have at most {MAX_MOVES} moves")));
        }
        let game = record.replay()?;
        let deals = game.deals().count();
        let mut saved = SavedGame { assisted, pace, ..SavedGame::new(id, game, players, series) };
        saved.reviews.extend(reviews.into_iter().filter(|&(deal, _)| deal < deals));
        Ok(saved)
    }
}

fn clip_names(players: &mut [Player], series: &mut Series) {
    let names =
        players.iter_mut().filter_map(|player| if let Player::Human(name) = player { Some(name) } else { None });
    for text in names.chain([&mut series.stake]) {
        *text = text.chars().take(MAX_NAME).collect();
    }
}

impl SavedGame {
    /// Seats beyond `players` get bots of the default level.
    pub fn new(id: GameId, game: Game, mut players: Vec<Player>, mut series: Series) -> SavedGame {
        players.resize(game.options().layout().seats, Player::Bot(Level::default()));
        clip_names(&mut players, &mut series);
        SavedGame { id, game, players, series, assisted: false, pace: None, reviews: BTreeMap::new() }
    }

    pub fn read(text: &str) -> Result<SavedGame, FormatError> {
        read_versioned::<Envelope>(text, VERSION)?.try_into()
    }

    pub fn write(&self) -> String {
        write(&Envelope {
            version: VERSION,
            id: self.id,
            players: self.players.clone(),
            series: self.series.clone(),
            assisted: self.assisted,
            pace: self.pace,
            reviews: self.reviews.iter().map(|(&deal, &review)| (deal, review)).collect(),
            record: Record::of(&self.game),
        })
    }

    pub fn variant(&self) -> Variant {
        self.game.options().variant()
    }

    pub fn is_finished(&self) -> bool {
        self.game.ending().is_some()
    }

    /// The series, counting this game once it is over.
    pub fn series_now(&self) -> Series {
        let mut series = self.series.clone();
        self.game.ending().inspect(|ending| series.add(ending));
        series
    }

    /// This state of the game, keeping what an `earlier` copy knows: its reviews of the same deals, and any help taken.
    #[must_use]
    pub fn superseding(mut self, earlier: &SavedGame) -> SavedGame {
        let pairs = self.game.deals().zip(earlier.game.deals()).enumerate();
        for (deal, _) in pairs.filter(|(_, (ours, theirs))| ours == theirs) {
            if let Some(&review) = earlier.reviews.get(&deal) {
                self.reviews.entry(deal).or_insert(review);
            }
        }
        self.assisted |= earlier.assisted;
        self
    }

    /// Two copies of a game as one: the copy that got further, or this one if they are level.
    #[must_use]
    pub fn merged(self, other: SavedGame) -> SavedGame {
        let progress = |saved: &SavedGame| (saved.is_finished(), saved.game.moves().len());
        if progress(&other) > progress(&self) { other.superseding(&self) } else { self.superseding(&other) }
    }
}
