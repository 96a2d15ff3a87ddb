//! How each game's table was last set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::storage;
use crate::{
    cards::Seat,
    play::{Company, Level, Player},
    rules::{Options, Variant},
    store::{Document, GameId, RuleSet, SavedGame},
};

/// The house rules and the company for a new game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seating {
    pub options: Options,
    pub players: Company,
    pub stake: String,
    /// Who gave up which seat when the table shrank, and has it back when it grows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unseated: Vec<(usize, Player)>,
    /// The game that was at the table when the player last changed this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set_during: Option<GameId>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Seatings(BTreeMap<String, Seating>);

impl Document for Seatings {
    const NAME: &'static str = "tables";
    const VERSION: u32 = 1;
}

impl Seating {
    const fn new(options: Options, players: Company, stake: String) -> Seating {
        Seating {
            options,
            players,
            stake,
            unseated: Vec::new(),
            set_during: None,
        }
    }

    /// One person among bots of `level`, or else the usual ones.
    pub fn against(level: Option<Level>, options: Options) -> Seating {
        let layout = options.layout();
        let players = level.map_or_else(
            || Company::usual(&layout),
            |level| Company::against(level, layout.seats, Seat::default()),
        );
        Seating::new(options, players, String::new())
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
            .unwrap_or_else(|| Seating::against(None, Options::new(variant)))
    }

    /// The company that last played this game, under a saved set's rules and for its stake.
    pub fn under(set: &RuleSet) -> Seating {
        let mut seating = Seating::last(set.options.variant());
        seating.options = set.options;
        seating.stake.clone_from(&set.stake);
        seating.fit();
        seating
    }

    /// The table of `saved` once more, for any stake that its company has named meanwhile.
    pub fn after(saved: &SavedGame) -> Seating {
        let last = Seating::last(saved.variant());
        let stake = if last.follows(saved) {
            last.stake
        } else {
            saved.series.stake.clone()
        };
        Seating::new(saved.game.options(), saved.players.clone(), stake)
    }

    /// Whether it was set during `saved`, for the same people.
    pub fn follows(&self, saved: &SavedGame) -> bool {
        let people = |players: &Company| {
            let people = players
                .people()
                .map(|seat| (seat, players.0[seat.index()].clone()));
            people.collect::<Vec<_>>()
        };
        self.set_during == Some(saved.id) && people(&self.players) == people(&saved.players)
    }

    /// Fits the company to the table that the options give.
    pub fn fit(&mut self) {
        let seats = self.options.layout().seats;
        while self.players.0.len() < seats
            && let Some((place, player)) = self.unseated.pop()
        {
            self.players
                .0
                .insert(place.min(self.players.0.len()), player);
        }
        self.unseated.extend(self.players.resize(seats));
    }

    pub fn remember(&self) {
        let mut all = storage::document::<Seatings>();
        all.0
            .insert(self.options.variant().id().to_owned(), self.clone());
        storage::save_document(&all);
    }
}
