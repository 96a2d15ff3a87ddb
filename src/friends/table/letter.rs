//! What the devices at a table tell each other. Every letter goes to all of them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    people::{Phrase, Profile},
    story::Story,
    terms::{Decision, Rank},
};
use crate::friends::deal::{Entry, Slot};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Letter {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub snapshot: Option<Snapshot>,
    /// The short id of the terms that the entries belong to.
    pub terms: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub entries: Vec<Rc<Entry>>,
    /// Whether it makes up for a letter that somebody missed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_repair: bool,
    /// Left out where a shuffle fills the letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub header: Option<Header>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub terms: Rc<Decision>,
    /// The deal that the table has got to, and its story. Only those with no seat take it on trust.
    pub recap: Option<(u32, Story)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    /// Grows with every letter of its writer. A header with no higher one is ignored.
    pub serial: u64,
    pub profile: Profile,
    /// The latest phrase, with the writer's time of it.
    pub said: Option<(u64, Phrase)>,
    /// None until the writer has any terms.
    pub have: Option<Have>,
    /// The version of each profile that the writer has, by short key.
    pub heard: Vec<(u64, u32)>,
    /// Set if the writer wants whatever it lacks. Holds the short keys of those who should answer
    /// in any case.
    pub asks: Option<Vec<u64>>,
    /// Whether the writer's page is closing.
    pub is_parting: bool,
}

/// How much of a table a device holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Have {
    pub rank: Rank,
    /// The deal that it is at.
    pub round: u32,
    /// For that deal and each later one, the length of each keeper's list.
    pub lengths: Vec<Vec<usize>>,
}

impl Have {
    /// Whether it has the entry, or no longer needs it.
    pub fn has(&self, Slot(round, keeper, index): Slot) -> bool {
        let Some(ahead) = round.checked_sub(self.round) else {
            return true;
        };
        let lengths = self.lengths.get(ahead as usize);
        lengths
            .and_then(|it| it.get(keeper))
            .is_some_and(|&length| index < length)
    }

    pub fn has_more_than(&self, other: &Have) -> bool {
        if (self.rank, self.round) > (other.rank, other.round) {
            return true;
        }
        let lacks_last = |round, (keeper, &length): (usize, &usize)| {
            length > 0 && !other.has(Slot(round, keeper, length - 1))
        };
        let mut rounds = self
            .lengths
            .iter()
            .zip(0..)
            .map(|(it, ahead)| (it, self.round.saturating_add(ahead)));
        self.rank == other.rank
            && rounds
                .any(|(lengths, round)| lengths.iter().enumerate().any(|it| lacks_last(round, it)))
    }
}
