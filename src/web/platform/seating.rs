//! How each game's table was last set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::storage;
use crate::{
    cards::Seat,
    play::{Company, Level},
    rules::{Options, Variant},
    store::{Document, Link},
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

/// The house rules of the tables that have one from after the first release, each as a link. That
/// release would take them for damage in [`Seatings`], and start that afresh.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct LaterRules(BTreeMap<String, String>);

impl Document for LaterRules {
    const NAME: &'static str = "later-rules";
    const VERSION: u32 = 1;
}

impl Seating {
    /// One person among bots of `level`, or else the usual ones.
    pub fn against(level: Option<Level>, options: Options) -> Seating {
        let layout = options.layout();
        let players = level.map_or_else(
            || Company::usual(&layout),
            |level| Company::against(level, layout.seats, Seat::default()),
        );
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
        let mut seating = stored
            .filter(fits)
            .unwrap_or_else(|| Seating::against(None, Options::new(variant)));
        let later = storage::document::<LaterRules>().0.remove(variant.id());
        let later = later.and_then(|link| Link::parse(&link).ok());
        // They no longer hold if the first release has set the table since.
        if let Some(later) = later.filter(|it| it.options.in_first_release() == seating.options) {
            seating.options = later.options;
        }
        seating
    }

    /// The company that last played this game, under other house rules.
    pub fn under(options: Options) -> Seating {
        let mut seating = Seating {
            options,
            ..Seating::last(options.variant())
        };
        seating.players.resize(options.layout().seats);
        seating
    }

    pub fn remember(&self) {
        let (game, options) = (self.options.variant().id(), self.options);
        let mut all = storage::document::<Seatings>();
        let known = Seating {
            options: options.in_first_release(),
            ..self.clone()
        };
        all.0.insert(game.to_owned(), known);
        storage::save_document(&all);
        let mut later = storage::document::<LaterRules>();
        if options.has_later_rule() || later.0.contains_key(game) {
            let link = Link {
                options,
                seed: None,
                level: None,
                pace: None,
            };
            later.0.insert(game.to_owned(), link.to_string());
            storage::save_document(&later);
        }
    }
}
