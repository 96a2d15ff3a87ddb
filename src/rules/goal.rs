//! When a game ends, and who wins it.

use super::{Options, Outcome, SweepKind};
use crate::cards::{PerSeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Be ahead once a side has this score. A sweep wins at once.
    Reach(u8),
    /// Be the first to win this many deals.
    Wins(u8),
    /// Be lowest, alone, once somebody has this score.
    Avoid(u8),
    /// Be highest after this many played deals; equal totals share the win.
    Deals(u8),
}

/// The score of a game between deals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Partners each carry their side's score.
    pub scores: PerSeat<i32>,
    /// Deals played; those thrown in or redealt do not count.
    pub played: u32,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub winners: PerSeat<bool>,
    /// The sweep that ended it, if one did.
    pub sweep: Option<SweepKind>,
}

impl Ending {
    /// What the win counts for in a series.
    pub fn games(&self) -> u8 {
        self.sweep.map_or(1, SweepKind::multiplier)
    }

    /// The ending, if the deal that had `outcome` and led to `standing` was the game's last.
    pub fn after(options: &Options, standing: &Standing, outcome: &Outcome) -> Option<Ending> {
        match (options.goal(), outcome.sweep) {
            _ if !outcome.counts() => None,
            (Goal::Reach(_), Some(sweep)) => Some(Ending {
                winners: outcome.sides[sweep.side].members,
                sweep: Some(sweep.kind),
            }),
            _ => Goal::winners(options, standing).map(|winners| Ending {
                winners,
                sweep: None,
            }),
        }
    }
}

impl Standing {
    #[must_use]
    pub fn after(mut self, outcome: &Outcome) -> Standing {
        self.scores
            .0
            .iter_mut()
            .zip(outcome.scores().0)
            .for_each(|(score, gain)| *score += gain);
        self.played += u32::from(outcome.counts());
        self
    }
}

impl Goal {
    /// Who has won on the score alone, if the game is decided.
    pub(super) fn winners(options: &Options, standing: &Standing) -> Option<PerSeat<bool>> {
        let (goal, layout) = (options.goal(), options.layout());
        let scores = Seat::all(layout.seats).map(|seat| standing.scores[seat]);
        let highest = scores.clone().max()?;
        let best = if matches!(goal, Goal::Avoid(_)) {
            scores.min()?
        } else {
            highest
        };
        let winners = PerSeat::from_fn(layout.seats, |seat| standing.scores[seat] == best);
        let leading_teams = layout.teams().filter(|&seat| winners[seat]).count();
        let decided = match goal {
            Goal::Reach(score) | Goal::Wins(score) | Goal::Avoid(score) => {
                highest >= score.into() && leading_teams == 1
            }
            Goal::Deals(deals) => standing.played >= deals.into(),
        };
        decided.then_some(winners)
    }
}
