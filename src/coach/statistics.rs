//! The player's results, as a fold over the history.

use std::iter::Sum;

use super::{Fairness, points};
use crate::{
    cards::Seat,
    play::Level,
    rules::Variant,
    store::{GameId, SavedGame},
};

/// Counts over some games. Points are on the game's [`super::Scale`], so they add up only within
/// one game of the family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Games played to the end. A single deal is not a game.
    pub finished: u32,
    /// A shared win counts.
    pub won: u32,
    /// The finished games, and the wins, with a hint or an undo.
    pub assisted: u32,
    pub won_assisted: u32,
    /// Deals played out, in unfinished games too.
    pub deals: u32,
    pub points: i64,
    pub sweeps_made: u32,
    pub sweeps_suffered: u32,
    /// Deals reviewed, and what was found in them.
    pub reviewed: u32,
    pub decisions: u32,
    pub mistakes: u32,
    /// Expected points lost, in hundredths.
    pub lost: u64,
}

impl Totals {
    pub fn points_a_deal(&self) -> Option<f32> {
        (self.deals > 0).then(|| self.points as f32 / self.deals as f32)
    }

    /// The expected points lost to mistakes in a reviewed deal, on average.
    pub fn lost_a_deal(&self) -> Option<f32> {
        (self.reviewed > 0).then(|| self.lost as f32 / 100.0 / self.reviewed as f32)
    }

    fn of(saved: &SavedGame, seat: Seat) -> Totals {
        let options = saved.game.options();
        let outcomes = saved
            .game
            .deals()
            .filter_map(|deal| deal.state.outcome())
            .filter(|outcome| outcome.counts());
        let deals = outcomes.map(|outcome| {
            let is_ours = outcome
                .sweep
                .map(|sweep| outcome.sides[sweep.side].members[seat]);
            Totals {
                deals: 1,
                points: points(&options, &outcome, seat).into(),
                sweeps_made: (is_ours == Some(true)).into(),
                sweeps_suffered: (is_ours == Some(false)).into(),
                ..Totals::default()
            }
        });
        let reviews = saved.reviews.values().map(|review| Totals {
            reviewed: 1,
            decisions: review.decisions.into(),
            mistakes: review.mistakes.into(),
            lost: review.lost.into(),
            ..Totals::default()
        });
        let ending = saved
            .game
            .ending()
            .filter(|_| !saved.is_single_deal())
            .map(|ending| Totals {
                finished: 1,
                won: ending.winners[seat].into(),
                assisted: saved.assisted.into(),
                won_assisted: (ending.winners[seat] && saved.assisted).into(),
                ..Totals::default()
            });
        deals.chain(reviews).chain(ending).sum()
    }
}

impl Sum for Totals {
    fn sum<I: Iterator<Item = Totals>>(parts: I) -> Totals {
        parts.fold(Totals::default(), |a, b| Totals {
            finished: a.finished + b.finished,
            won: a.won + b.won,
            assisted: a.assisted + b.assisted,
            won_assisted: a.won_assisted + b.won_assisted,
            deals: a.deals + b.deals,
            points: a.points + b.points,
            sweeps_made: a.sweeps_made + b.sweeps_made,
            sweeps_suffered: a.sweeps_suffered + b.sweeps_suffered,
            reviewed: a.reviewed + b.reviewed,
            decisions: a.decisions + b.decisions,
            mistakes: a.mistakes + b.mistakes,
            lost: a.lost + b.lost,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameSummary {
    pub id: GameId,
    pub variant: Variant,
    /// The strongest opponent's; none for a game with friends.
    pub level: Option<Level>,
    pub totals: Totals,
}

/// The games that one person played, against bots or with friends. At a shared device nobody is "the player", so
/// those are left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    games: Vec<GameSummary>,
    pub fairness: Fairness,
}

impl Statistics {
    /// Counts a game. Add them oldest first.
    pub fn add(&mut self, saved: &SavedGame) {
        let Some(seat) = saved.players.only_person() else {
            return;
        };
        let level = saved.level();
        self.games.push(GameSummary {
            id: saved.id,
            variant: saved.variant(),
            level,
            totals: Totals::of(saved, seat),
        });
        // A daily deal that was only looked at is on one device and not on another.
        if !saved.is_single_deal() || saved.is_finished() {
            self.fairness.add(&saved.game, seat);
        }
    }

    /// The games of `variant` at `level`, or at any level, oldest first.
    pub fn games(
        &self,
        variant: Variant,
        level: Option<Level>,
    ) -> impl Iterator<Item = &GameSummary> {
        self.games
            .iter()
            .filter(move |game| game.variant == variant && (level.is_none() || level == game.level))
    }

    pub fn totals(&self, variant: Variant, level: Option<Level>) -> Totals {
        self.games(variant, level).map(|game| game.totals).sum()
    }

    /// For a chart over time: the games that `matter`, in at most `most` runs of equal length,
    /// oldest first. Each run is named after its last game; only the oldest may be shorter.
    pub fn trend(
        &self,
        variant: Variant,
        level: Option<Level>,
        most: usize,
        matter: fn(&Totals) -> bool,
    ) -> Vec<(GameId, Totals)> {
        let games: Vec<_> = self
            .games(variant, level)
            .filter(|game| matter(&game.totals))
            .collect();
        let runs = games
            .rchunks(games.len().div_ceil(most.max(1)).max(1))
            .rev();
        runs.filter_map(|run| Some((run.last()?.id, run.iter().map(|game| game.totals).sum())))
            .collect()
    }
}
