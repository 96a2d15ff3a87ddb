use serde::{Deserialize, Serialize};

use crate::{
    cards::Seat,
    rules::{Ending, Layout},
};

/// The running tally of games among one company.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Games won, by seat; partners each carry their side's.
    pub games: Vec<u32>,
    /// What a game is played for, in the player's words: a coffee, a round. Empty if nothing.
    pub stake: String,
}

impl Series {
    pub fn won_by(&self, seat: Seat) -> u32 {
        self.games.get(seat.index()).copied().unwrap_or(0)
    }

    /// A measure of how far the series has gone; 0 until a game is won.
    pub fn length(&self) -> u64 {
        self.games.iter().copied().map(u64::from).sum()
    }

    /// The series with one more game, if that game has ended.
    #[must_use]
    pub fn after(&self, ending: Option<Ending>) -> Series {
        let gain = |seat| {
            ending
                .filter(|ending| ending.winners[seat])
                .map_or(0, |ending| ending.games().into())
        };
        let games =
            Seat::all(self.games.len()).map(|seat| self.won_by(seat).saturating_add(gain(seat)));
        Series {
            games: games.collect(),
            stake: self.stake.clone(),
        }
    }

    /// Each team that is behind, by its first seat, with the stakes that it owes the leader.
    pub fn debts(&self, layout: &Layout) -> Vec<(Seat, u32)> {
        let most = layout
            .teams()
            .map(|seat| self.won_by(seat))
            .max()
            .unwrap_or(0);
        layout
            .teams()
            .map(|seat| (seat, most - self.won_by(seat)))
            .filter(|&(_, owed)| owed > 0)
            .collect()
    }
}
