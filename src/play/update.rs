use serde::{Deserialize, Serialize};

use super::{Company, Series};
use crate::{
    cards::Seat,
    record::{DealRecord, MAX_MOVES, Observation, RecordError},
    rules::{Action, Ending, GameDeal, Goal, Move, Outcome, Standing, SweepKind, View},
};

/// No deal wins or loses more than this.
const MOST_GAINED: u32 = 10_000;

/// All that one seat is told of a game. Each is whole, so a seat needs no other.
///
/// It has no room for a seed, or for a card that the seat has not seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Update {
    /// The move number. It grows with every move and every undo, and the next move must quote it.
    pub number: u32,
    /// The current deal's number among those shown, from 1.
    pub round: usize,
    pub observation: Observation,
    /// The deal before, if it was thrown in: the host deals again at once, and the seat has yet to
    /// hear its last words.
    pub thrown_in: Option<Observation>,
    /// Every card of the current deal, once it is over.
    pub open: Option<DealRecord>,
    pub players: Company,
    /// The deals played, the current one included once it is over.
    pub sheet: Vec<SheetLine>,
    /// The tally before this game; none for a deal played on its own.
    pub series: Option<Series>,
    /// How many dull deals were thrown in unseen.
    pub skipped: usize,
}

/// One played deal on the score sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetLine {
    pub round: usize,
    /// What each seat added to its score.
    pub gains: Vec<i32>,
    pub sweep: Option<SweepKind>,
}

/// A deal that is over, and what it did to the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedDeal {
    pub deal: GameDeal,
    pub outcome: Outcome,
    /// The score after it; none for a deal played on its own.
    pub standing: Option<Standing>,
    pub ending: Option<Ending>,
}

impl FinishedDeal {
    /// Whether the game would have ended here, but for equal scores.
    pub fn is_tied(&self) -> bool {
        let best = self.standing.and_then(|it| it.scores.0.into_iter().max());
        let (Goal::Reach(end) | Goal::Avoid(end)) = self.deal.setup.options().goal() else {
            return false;
        };
        self.ending.is_none() && best.is_some_and(|best| best >= end.into())
    }
}

impl Update {
    pub const fn seat(&self) -> Seat {
        self.observation.seat
    }

    /// Whether a seat could follow it. It may have come from any host.
    pub fn is_sound(&self) -> bool {
        self.replay().is_ok()
    }

    /// The update as it will be once the seat's card has reached the host. None unless the seat can
    /// work that out alone: a card may bring on a draw, declarations or the end of the deal.
    pub fn foresee(&self, step: Move) -> Option<Update> {
        let Move::Act(action @ Action::Play(..)) = step else {
            return None;
        };
        let next = Update {
            observation: self.observation.followed_by(action),
            ..self.clone()
        };
        let (views, _) = next.replay().ok()?;
        let [before, after] = views.last_chunk()?;
        let is_plain = before.is_on_turn()
            && before.table.melds == after.table.melds
            && before.table.talon == after.table.talon;
        is_plain.then_some(next)
    }

    /// The seat's view before each action and as things stand, and the deal if it is over.
    pub(super) fn replay(&self) -> Result<(Vec<View>, Option<FinishedDeal>), RecordError> {
        let (views, finished) = (self.observation.views()?, self.finished_deal()?);
        let table = &views[views.len() - 1].table;
        let seats = table.layout.seats;
        let is_line_sound = |line: &SheetLine| {
            line.gains.len() == seats
                && line.gains.iter().all(|it| it.unsigned_abs() <= MOST_GAINED)
        };
        let fits = table.is_over() == finished.is_some()
            && (1..=MAX_MOVES).contains(&self.round)
            && self.players.0.len() == seats
            && self
                .series
                .as_ref()
                .is_none_or(|it| it.games.len() <= seats)
            && self.sheet.iter().all(is_line_sound);
        let misfit = RecordError::Inconsistent("the update's parts do not fit each other");
        fits.then_some((views, finished)).ok_or(misfit)
    }

    fn finished_deal(&self) -> Result<Option<FinishedDeal>, RecordError> {
        let Some(deal) = self.open.as_ref().map(DealRecord::replay).transpose()? else {
            return Ok(None);
        };
        let seats = deal.state.table().layout.seats;
        let is_ours =
            self.seat().index() < seats && Observation::of(&deal, self.seat()) == self.observation;
        let outcome = deal.state.outcome().filter(|_| is_ours);
        let outcome = outcome.ok_or(RecordError::Inconsistent(
            "the open cards are not those of this deal",
        ))?;
        let before = deal
            .state
            .table()
            .standing
            .filter(|_| self.series.is_some());
        let standing = before.map(|before| before.after(&outcome));
        let ending =
            standing.and_then(|after| Ending::after(&deal.setup.options(), &after, &outcome));
        Ok(Some(FinishedDeal {
            deal,
            outcome,
            standing,
            ending,
        }))
    }
}
