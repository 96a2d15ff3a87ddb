use serde::{Deserialize, Serialize};

use super::{Ending, Layout};
use crate::cards::{PerSeat, Seat};

/// The running tally of games at one table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Games won; partners each carry their side's.
    pub games: PerSeat<u32>,
    /// What a game is played for, in the player's words: a coffee, a round. Empty if nothing.
    pub stake: String,
}

impl Series {
    pub fn add(&mut self, ending: &Ending) {
        for (games, won) in self.games.0.iter_mut().zip(ending.winners.0) {
            *games = games.saturating_add(u32::from(won) * u32::from(ending.games()));
        }
    }

    /// Each team that is behind, by its first seat, with the stakes that it owes the leader.
    pub fn debts(&self, layout: &Layout) -> Vec<(Seat, u32)> {
        let teams = Seat::all(layout.seats).filter(|&seat| layout.sides.team(seat) == seat.index());
        let most = teams.clone().map(|seat| self.games[seat]).max().unwrap_or(0);
        teams.map(|seat| (seat, most - self.games[seat])).filter(|&(_, owed)| owed > 0).collect()
    }
}
