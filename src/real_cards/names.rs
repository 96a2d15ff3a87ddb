//! The names of an evening's players, and what may be wrong with them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    play::clip_name,
    typed::{self, likeness},
};

pub const MIN_PLAYERS: usize = 4;
pub const MAX_PLAYERS: usize = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Each plays for themselves, with another partner every round.
    #[default]
    Changing,
    Pairs,
}

impl Format {
    /// How many people enter, rest and are ranked together.
    pub const fn entrant_size(self) -> usize {
        match self {
            Format::Changing => 1,
            Format::Pairs => 2,
        }
    }

    /// How many entrants make a side.
    pub const fn side_size(self) -> usize {
        2 / self.entrant_size()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLong,
    /// With the number of players.
    TooFew(usize),
    TooMany(usize),
    Twice(String),
    Unpaired(String),
    Unnamed,
    /// A line that may be one name or several.
    Doubtful(String),
}

/// A name without stray spaces, or the unseen marks that come with copied text.
pub fn clean_name(text: &str) -> String {
    let is_unseen = |c: char| c.is_control() && !c.is_whitespace() || typed::is_unseen(c);
    let seen = text.replace(is_unseen, "");
    let words: Vec<&str> = seen.split_whitespace().collect();
    clip_name(&words.join(" ")).trim_end().to_owned()
}

/// Names the first that looks like an earlier one.
pub(super) fn check_distinct<'a>(names: impl Iterator<Item = &'a String>) -> Result<(), ListError> {
    let mut seen = BTreeSet::new();
    let mut repeated = names.filter(|name| !seen.insert(likeness(name)));
    (repeated.next()).map_or(Ok(()), |name| Err(ListError::Twice(name.clone())))
}
