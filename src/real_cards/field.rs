//! Who has met whom, and who has sat out.
//!
//! The meeting to avoid repeating above all is called a bond: being partners when partners change,
//! and being opponents when the pairs are fixed.

use std::cmp::Reverse;

use super::round::{Key, Match, Round};

/// What has happened so far among those who are here, each by its index.
pub(super) struct Field {
    pub side_size: usize,
    pub partners: Vec<Vec<u64>>,
    pub opponents: Vec<Vec<u64>>,
    /// The lowest sits out next. It is the round last sat out, the number sat out, and the games
    /// played, so that a late arrival is the last to sit out for the first time.
    pub turn_to_rest: Vec<(Option<usize>, u64, Reverse<u64>)>,
}

impl Field {
    pub fn new(here: &[Key], side_size: usize, past: &[Round]) -> Field {
        let mut field = Field {
            side_size,
            partners: vec![vec![0; here.len()]; here.len()],
            opponents: vec![vec![0; here.len()]; here.len()],
            turn_to_rest: vec![Default::default(); here.len()],
        };
        let index = |key: &Key| here.iter().position(|other| other == key);
        for (number, round) in past.iter().enumerate() {
            for entrant in round.resting.iter().filter_map(index) {
                let (last, rests, _) = &mut field.turn_to_rest[entrant];
                (*last, *rests) = (Some(number), *rests + 1);
            }
            for table in &round.matches {
                let side = |side: usize| {
                    let entrants = table.sides[side].iter().filter_map(index);
                    entrants.map(move |entrant| (side, entrant))
                };
                let seated: Vec<(usize, usize)> = side(0).chain(side(1)).collect();
                for &(side, one) in &seated {
                    field.turn_to_rest[one].2.0 += 1;
                    for &(other_side, other) in &seated {
                        field.partners[one][other] += u64::from(side == other_side);
                        field.opponents[one][other] += u64::from(side != other_side);
                    }
                }
            }
        }
        field
    }

    pub fn round(&self, here: &[Key], seats: &[usize], rests: &[usize]) -> Round {
        let keys = |entrants: &[usize]| {
            let mut entrants = entrants.to_vec();
            entrants.sort_unstable();
            entrants.into_iter().map(|entrant| here[entrant]).collect()
        };
        let at_table = |seats: &[usize]| {
            let (first, second) = seats.split_at(self.side_size);
            Match::between([keys(first), keys(second)])
        };
        Round {
            key: 0,
            matches: seats.chunks(self.table_size()).map(at_table).collect(),
            resting: keys(rests),
        }
    }

    pub const fn table_size(&self) -> usize {
        2 * self.side_size
    }

    pub fn bonds(&self) -> &[Vec<u64>] {
        if self.side_size == 1 {
            &self.opponents
        } else {
            &self.partners
        }
    }
}
