//! One round of an evening: who plays whom, and who sits out.

use serde::{Deserialize, Serialize};

/// Names an entrant or a round on every device.
pub type Key = u32;

/// The most that a side can score in a round.
pub const MAX_POINTS: u16 = 999;

/// A typed score, or the lack of one if nothing is typed. None unless it is a whole number in
/// range.
pub fn read_points(typed: &str) -> Option<Option<u16>> {
    match typed.trim() {
        "" => Some(None),
        digits if digits.bytes().all(|byte| byte.is_ascii_digit()) => digits
            .parse()
            .ok()
            .filter(|&points| points <= MAX_POINTS)
            .map(Some),
        _ => None,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub key: Key,
    #[serde(rename = "tables")]
    pub matches: Vec<Match>,
    pub resting: Vec<Key>,
}

impl Round {
    /// Everybody who plays in it.
    pub fn seated(&self) -> impl Iterator<Item = Key> {
        self.matches.iter().flat_map(Match::seated)
    }

    /// Whether the same sides meet in `other`, at whichever tables.
    pub fn has_same_matches(&self, other: &Round) -> bool {
        let is_in_other = |own: &Match| other.matches.iter().any(|it| it.has_same_sides(own));
        self.matches.len() == other.matches.len() && self.matches.iter().all(is_in_other)
    }

    /// Whether any points have been entered.
    pub fn has_points(&self) -> bool {
        let mut points = self.matches.iter().flat_map(|table| table.points);
        points.any(|points| points.is_some())
    }

    /// How many tables have yet to give their result.
    pub fn awaited(&self) -> usize {
        let tables = self.matches.iter();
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
    /// The draw that made it and its place there, by which its scores name it.
    #[serde(skip)]
    pub origin: (Key, usize),
}

impl Match {
    pub const fn between(sides: [Vec<Key>; 2]) -> Match {
        Match {
            sides,
            points: [None; 2],
            origin: (0, 0),
        }
    }

    pub fn seated(&self) -> impl Iterator<Item = Key> {
        self.sides.iter().flatten().copied()
    }

    fn has_same_sides(&self, other: &Match) -> bool {
        self.sides.iter().all(|side| other.sides.contains(side))
    }

    pub fn result(&self) -> Option<[u16; 2]> {
        Some([self.points[0]?, self.points[1]?])
    }

    /// None for a draw, or until it has its result.
    pub fn winners(&self) -> Option<&[Key]> {
        let [first, second] = self.result()?;
        (first != second).then(|| &self.sides[usize::from(second > first)][..])
    }
}
