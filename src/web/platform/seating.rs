//! How each game's table was last set on this device.

use super::storage;
pub use crate::store::{Seating, Seatings};
use crate::{
    rules::Variant,
    store::{RuleSet, SavedGame},
};

impl Seating {
    pub fn last(variant: Variant) -> Seating {
        storage::document::<Seatings>().last(variant)
    }

    /// The company that last played this game, under a saved set's rules.
    pub fn under(set: &RuleSet) -> Seating {
        Seating::last(set.options.variant()).with_set(set)
    }

    /// The table for the game that follows `saved`.
    pub fn after(saved: &SavedGame) -> Seating {
        Seating::last(saved.variant()).rematch(saved)
    }

    pub fn remember(&self) {
        let mut all = storage::document::<Seatings>();
        all.remember(self.clone());
        storage::save_document(&all);
    }
}
