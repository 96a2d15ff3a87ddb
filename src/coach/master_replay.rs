//! The same cards, with Master in the player's seat.

use super::score;
use crate::{
    cards::Seat,
    play::{Company, Host, HostSettings, Level, Player, rewound},
    rules::Game,
};

/// A deal being played again. It is the same game up to that deal, so the other bots have the same
/// luck: they repeat their play for as long as Master repeats the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MasterReplay {
    /// Only bots sit at it.
    pub host: Host,
    seat: Seat,
}

impl MasterReplay {
    /// Deal number `deal` of the game, from its start. Master also stands in for any other person.
    pub fn new(game: &Game, players: &Company, deal: usize, seat: Seat) -> Option<MasterReplay> {
        let player = |other: Seat| match players.level(other) {
            Some(_) if other != seat => players.0[other.index()].clone(),
            _ => Player::Bot(Level::Master),
        };
        let bots = Company(players.seats().map(player).collect());
        Some(MasterReplay {
            host: Host::new(rewound(game, deal, 0)?, bots, HostSettings::default()),
            seat,
        })
    }

    /// Master's [`score`]; none until the deal is over.
    pub fn made(&self) -> Option<i32> {
        let game = self.host.game();
        game.outcome()
            .map(|outcome| score(&game.options(), &outcome, self.seat))
    }
}
