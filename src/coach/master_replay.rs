//! The same cards, with Master in the player's seat.

use super::{points, rewound};
use crate::{
    bots::Level,
    cards::{PerSeat, Seat},
    rules::{Action, Game, Illegal, Move},
    store::{Player, SavedGame},
};

/// A deal being played again. It is the same game up to that deal, so the other bots have the same luck: they
/// repeat their play for as long as Master repeats the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MasterReplay {
    game: Game,
    seat: Seat,
    levels: PerSeat<Level>,
}

impl MasterReplay {
    /// Deal number `deal` of the game, from its start. Master also stands in for any other person.
    pub fn new(saved: &SavedGame, deal: usize, seat: Seat) -> Option<MasterReplay> {
        let levels = PerSeat::from_fn(saved.players.len(), |other| match saved.players[other.index()] {
            Player::Bot(level) if other != seat => level,
            _ => Level::Master,
        });
        Some(MasterReplay { game: rewound(&saved.game, deal, 0)?, seat, levels })
    }

    /// The game whose current deal is the one being played again.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The bot to ask for the next action; none once the deal is over.
    pub fn level_on_turn(&self) -> Option<Level> {
        let table = self.game.table();
        (!table.is_over()).then(|| self.levels[table.turn])
    }

    pub fn apply(&mut self, action: Action) -> Result<(), Illegal> {
        self.game.apply(Move::Act(action))
    }

    /// What Master made, on the game's [`super::Scale`]; none until the deal is over.
    pub fn made(&self) -> Option<i32> {
        self.game.deal().outcome().map(|outcome| points(&self.game.options(), &outcome, self.seat))
    }
}
