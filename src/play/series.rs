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
    /// What a game is now played for, in the player's words: a coffee, a round. Empty if nothing.
    pub stake: String,
    /// Those of `games` that were played for something else, or for nothing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<StakeTally>,
}

/// The games won, by seat, for one stake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StakeTally {
    pub stake: String,
    pub games: Vec<u32>,
}

/// What a team that is behind owes the leader.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Debt {
    /// The team's first.
    pub seat: Seat,
    pub stake: String,
    pub times: u32,
}

/// The most characters in a stake.
pub const MAX_STAKE: usize = 120;

pub fn clip_stake(text: &str) -> String {
    text.chars().take(MAX_STAKE).collect()
}

/// Whether two stakes differ only in letter case and spacing.
pub fn is_same_stake(one: &str, other: &str) -> bool {
    let words = |stake: &str| {
        stake
            .split_whitespace()
            .map(str::to_lowercase)
            .collect::<Vec<_>>()
    };
    words(one) == words(other)
}

impl Series {
    /// One in which every game has been played for `stake`.
    pub const fn new(games: Vec<u32>, stake: String) -> Series {
        Series {
            games,
            stake,
            earlier: Vec::new(),
        }
    }

    /// Fits it to a table of `seats`, and cuts long stakes.
    pub fn fit(&mut self, seats: usize) {
        self.games.resize(seats, 0);
        self.stake = clip_stake(&self.stake);
        for tally in &mut self.earlier {
            tally.games.resize(seats, 0);
            tally.stake = clip_stake(&tally.stake);
        }
    }

    /// The series with its next games played for `stake`. Those played keep theirs.
    #[must_use]
    pub fn for_stake(&self, stake: &str) -> Series {
        let mut earlier = self.tallies();
        earlier
            .retain(|it| !is_same_stake(&it.stake, stake) && it.games.iter().any(|&won| won > 0));
        Series {
            games: self.games.clone(),
            stake: stake.to_owned(),
            earlier,
        }
    }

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
            ..self.clone()
        }
    }

    /// What is owed of each stake, the present one last.
    pub fn debts(&self, layout: &Layout) -> Vec<Debt> {
        let mut debts = Vec::new();
        for StakeTally { stake, games } in self.tallies() {
            let won_by = |seat: Seat| games.get(seat.index()).copied().unwrap_or(0);
            let most = layout.teams().map(won_by).max().unwrap_or(0);
            let behind = layout
                .teams()
                .filter(|&seat| won_by(seat) < most && !stake.trim().is_empty());
            debts.extend(behind.map(|seat| Debt {
                seat,
                stake: stake.clone(),
                times: most - won_by(seat),
            }));
        }
        debts
    }

    fn tallies(&self) -> Vec<StakeTally> {
        let mut games = self.games.clone();
        for tally in &self.earlier {
            for (left, &won) in games.iter_mut().zip(&tally.games) {
                *left = left.saturating_sub(won);
            }
        }
        let present = StakeTally {
            stake: self.stake.clone(),
            games,
        };
        self.earlier.iter().cloned().chain([present]).collect()
    }
}
