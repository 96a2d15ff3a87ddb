//! The deal of the day.

use super::{Level, is_dull};
use crate::{
    fingerprint::fingerprint,
    rules::{Game, Options, Variant},
};

/// The bots of the daily deal. Expert does not search, so a slow phone meets the same play as a
/// fast one.
pub const DAILY_LEVEL: Level = Level::Expert;

const MINUTE_MILLISECONDS: i64 = 60_000;
const DAY_MILLISECONDS: i64 = 24 * 60 * MINUTE_MILLISECONDS;

/// A calendar date, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The date at `now`, in milliseconds since 1970, where clocks are `minutes_east` ahead of UTC.
    pub fn at(now: u64, minutes_east: i32) -> Day {
        let local = now.saturating_add_signed(i64::from(minutes_east) * MINUTE_MILLISECONDS);
        Day(u32::try_from(local / DAY_MILLISECONDS as u64).unwrap_or(u32::MAX))
    }

    /// The game whose first deal is the day's, for seat 0. It has the default options, and somebody
    /// is near a bid.
    pub fn game(self, variant: Variant) -> Game {
        // Short enough to share in a link.
        let mut seed = fingerprint(&format!("{} {variant} daily", self.0)) >> 32;
        loop {
            let game = Game::new(Options::new(variant), seed);
            if !is_dull(&game.current().setup) {
                return game;
            }
            seed += 1;
        }
    }
}
