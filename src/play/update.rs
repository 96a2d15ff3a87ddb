use serde::{Deserialize, Serialize};

use super::{Company, Series};
use crate::{
    cards::Seat,
    record::{DealRecord, Observation, RecordError},
    rules::{Ending, GameDeal, Outcome, Standing, SweepKind},
};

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

impl Update {
    pub const fn seat(&self) -> Seat {
        self.observation.seat
    }

    pub(super) fn finished_deal(&self) -> Result<Option<FinishedDeal>, RecordError> {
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
