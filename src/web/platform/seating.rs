//! How each game's table was last set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::storage;
use crate::{
    cards::Seat,
    play::{Company, Level},
    rules::{Options, Variant},
    store::Document,
};

/// The house rules and the company for a new game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub options: Options,
    pub players: Company,
    pub stake: String,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Seatings(BTreeMap<String, Seating>);

impl Document for Seatings {
    const NAME: &'static str = "tables";
    const VERSION: u32 = 1;
}

impl Seating {
    /// One person against bots of `level`.
    pub fn against(level: Level, options: Options) -> Seating {
        let players = Company::against(level, options.layout().seats, Seat::default());
        Seating {
            options,
            players,
            stake: String::new(),
        }
    }

    /// How `variant` was last set up.
    pub fn last(variant: Variant) -> Seating {
        let stored = storage::document::<Seatings>().0.remove(variant.id());
        let fits = |it: &Seating| {
            it.options.variant() == variant
                && it.players.0.len() == it.options.layout().seats
                && !it.players.has_friends()
        };
        stored
            .filter(fits)
            .unwrap_or_else(|| Seating::against(Level::default(), Options::new(variant)))
    }

    pub fn remember(&self) {
        let mut all = storage::document::<Seatings>();
        all.0
            .insert(self.options.variant().id().to_owned(), self.clone());
        storage::save_document(&all);
    }
}
