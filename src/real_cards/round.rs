//! One round of an evening: who plays whom, and who sits out.

use serde::{Deserialize, Serialize};

/// Names an entrant or a round on every device.
pub type Key = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub key: Key,
    pub tables: Vec<Match>,
    pub resting: Vec<Key>,
}

impl Round {
    /// Whether any points have been entered.
    pub fn has_points(&self) -> bool {
        let mut points = self.tables.iter().flat_map(|table| table.points);
        points.any(|points| points.is_some())
    }

    /// How many tables have yet to give their result.
    pub fn awaited(&self) -> usize {
        let tables = self.tables.iter();
        tables.filter(|table| table.result().is_none()).count()
    }
}

/// The game at one table. Only its sides are stored with it; the points are edits of their own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Match {
    /// The entrants of each: two players, or one pair.
    pub sides: [Vec<Key>; 2],
    #[serde(skip)]
    pub points: [Option<u16>; 2],
}

impl Match {
    pub fn result(&self) -> Option<[u16; 2]> {
        Some([self.points[0]?, self.points[1]?])
    }
}
