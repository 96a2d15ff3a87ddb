//! How each game's table was last set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, GameId, RuleSet, SavedGame};
use crate::{
    cards::Seat,
    play::{Company, Level, Player},
    rules::{Options, Variant},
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
pub struct Seatings(BTreeMap<String, Seating>);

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

    /// The same company under a saved set's rules, and for its stake.
    #[must_use]
    pub fn with_set(mut self, set: &RuleSet) -> Seating {
        self.options = set.options;
        self.stake.clone_from(&set.stake);
        self.fit();
        self
    }

    /// The table of `saved` once more. It takes this one's stake if its company has set it meanwhile.
    #[must_use]
    pub fn rematch(self, saved: &SavedGame) -> Seating {
        let stake = if self.follows(saved) {
            self.stake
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
}

impl Seatings {
    /// How `variant` was last set up, or else its usual table.
    pub fn last(mut self, variant: Variant) -> Seating {
        let fits = |it: &Seating| {
            it.options.variant() == variant
                && it.players.0.len() == it.options.layout().seats
                && !it.players.has_friends()
                && it.players.town().is_none()
        };
        let stored = self.0.remove(variant.id()).filter(fits);
        stored.unwrap_or_else(|| Seating::against(None, Options::new(variant)))
    }

    pub fn remember(&mut self, seating: Seating) {
        self.0
            .insert(seating.options.variant().id().to_owned(), seating);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{play::Series, rules::Game, store::Link};

    fn options(link: &str) -> Options {
        Link::parse(link).unwrap().options
    }

    #[test]
    fn everybody_has_their_seat_back_when_the_table_grows_again() {
        let person = |name: &str| Player::Human(name.into());
        for third in [person("Carla"), Player::Bot(Level::Master)] {
            let players = Company(vec![person("Anna"), person("Bruno"), third, person("Dino")]);
            let mut seating = Seating::new(options("traversone"), players.clone(), String::new());
            for (link, seats) in [("traversone?players=3", 3), ("traversone", 4)] {
                seating.options = options(link);
                seating.fit();
                assert_eq!(seating.players.0.len(), seats);
            }
            assert_eq!(seating.players, players);
        }
    }

    #[test]
    fn a_rematch_takes_a_stake_only_if_its_own_company_named_it_during_the_game() {
        let id = GameId::new(1, 1);
        let mut seating = Seating::against(None, options("tressette"));
        let game = Game::new(options("tressette?target=31"), 1);
        let series = Series::new(Vec::new(), "un caffè".into());
        let saved = SavedGame::new(id, game, seating.players.clone(), series);
        seating.stake = "una birra".into();
        assert_eq!(seating.clone().rematch(&saved).stake, "un caffè");
        seating.set_during = Some(id);
        let next = seating.clone().rematch(&saved);
        assert_eq!(
            (next.stake.as_str(), next.options),
            ("una birra", saved.game.options())
        );
        seating.players.0[0] = Player::Human("Anna".into());
        assert_eq!(seating.rematch(&saved).stake, "un caffè");
    }
}
