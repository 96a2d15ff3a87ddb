//! The player's way along the tour: which towns are won, and the record in each. See `docs/tour.md`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    cards::Seat,
    play::{Company, Series, Town},
    rules::Game,
    store::{Document, GameId, SavedGame},
};

/// Every finished match by its game's id, so that two devices merge and nothing counts twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tour(BTreeMap<String, Played>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Played {
    /// Its id, which may be a later release's.
    town: String,
    won: bool,
}

impl Document for Tour {
    const NAME: &'static str = "tour";
    const VERSION: u32 = 1;
}

/// The player's matches against one town's regulars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub won: u32,
    pub lost: u32,
}

impl Tour {
    /// The first town that has not been won; none once all have. [`Town::regulars`] are the
    /// opponents.
    pub fn next_match(&self) -> Option<Town> {
        let is_ahead = |&town: &Town| self.results(town).won == 0;
        Town::ALL.into_iter().find(is_ahead)
    }

    pub fn is_open(&self, town: Town) -> bool {
        self.next_match().is_none_or(|next| town <= next)
    }

    pub fn results(&self, town: Town) -> Results {
        let matches = self.0.values().filter(|it| it.town == town.id());
        let count = |won| matches.clone().filter(|it| it.won == won).count() as u32;
        Results {
            won: count(true),
            lost: count(false),
        }
    }

    /// Notes the result of `saved`, if it is a match of the tour and is over.
    pub fn note(&mut self, saved: &SavedGame) {
        if let (Some(town), Some(ending)) = (saved.players.town(), saved.game.ending()) {
            let played = Played {
                town: town.id().to_owned(),
                won: saved.players.people().any(|seat| ending.winners[seat]),
            };
            self.0.entry(saved.id.to_string()).or_insert(played);
        }
    }

    /// A new match in `town`. Where there are two sides, its series is the record there.
    pub fn new_match(&self, town: Town, id: GameId, seed: u64) -> SavedGame {
        let options = town.options();
        let layout = options.layout();
        let Results { won, lost } = self.results(town);
        let games = Seat::all(layout.seats).map(|seat| match layout.sides.team(seat) {
            0 => won,
            _ if layout.teams().count() == 2 => lost,
            _ => 0,
        });
        let series = Series::new(games.collect(), String::new());
        SavedGame::new(id, Game::new(options, seed), Company::of_town(town), series)
    }
}
