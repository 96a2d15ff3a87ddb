use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// Names a game on every device. Ids sort by starting time, as numbers and as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct GameId {
    started: u64,
    salt: u64,
}

impl GameId {
    const FIELD: u64 = (1 << 48) - 1;

    /// `started` is in milliseconds since 1970, or 0 if unknown.
    pub const fn new(started: u64, salt: u64) -> GameId {
        GameId {
            started: started & GameId::FIELD,
            salt: salt & GameId::FIELD,
        }
    }

    /// This id, moved on if it must be to sort after `other`, as when a clock is slow.
    pub(super) fn after(self, other: GameId) -> GameId {
        GameId::new(self.started.max(other.started + 1), self.salt)
    }

    pub const fn salt(self) -> u64 {
        self.salt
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
        text.parse()
    }
}

impl FromStr for GameId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<GameId, &'static str> {
        let field = |hex: &str| {
            u64::from_str_radix(hex, 16)
                .ok()
                .filter(|_| hex.len() == 12)
        };
        let id = text
            .split_once('-')
            .and_then(|(started, salt)| Some(GameId::new(field(started)?, field(salt)?)));
        id.ok_or("a game's id is two groups of 12 hexadecimal digits")
    }
}
