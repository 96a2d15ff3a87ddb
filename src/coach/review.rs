//! The review of one seat's play in a finished deal, gathered a decision at a time.

use serde::{Deserialize, Serialize};

use super::{Grade, Hindsight, points};
use crate::{
    bots::search::Searcher,
    cards::Seat,
    play::is_decision,
    rules::{Action, Deal, GameDeal},
    store::ReviewSummary,
};

/// One decision, graded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradedAction {
    /// The action's index in [`GameDeal::actions`].
    pub at: usize,
    /// How many tricks were finished.
    pub tricks: usize,
    pub action: Action,
    pub grade: Grade,
    pub hindsight: Hindsight,
}

impl GradedAction {
    /// Judges `action`, which must be legal in `deal`, the state after `at` actions.
    pub fn new(searcher: &mut Searcher, deal: &Deal, at: usize, action: Action) -> GradedAction {
        let grade = Grade::new(searcher, &deal.turn_view(), action);
        let hindsight = Hindsight::new(searcher, deal, action, &grade);
        GradedAction {
            at,
            tricks: deal.table().tricks().len(),
            action,
            grade,
            hindsight,
        }
    }
}

/// The moments found so far. To cancel a review, stop asking for them.
#[derive(Clone, Debug, PartialEq)]
pub struct DealReview {
    /// The indexes in [`GameDeal::actions`] at which the seat had a choice.
    pub decisions: Vec<usize>,
    /// In the order of play.
    pub moments: Vec<GradedAction>,
    /// The points that the seat made, where the chart of expected points ends.
    pub made: Option<i32>,
}

impl DealReview {
    pub fn new(deal: &GameDeal, seat: Seat) -> DealReview {
        let steps = deal.steps().enumerate();
        let decisions = steps
            .filter(|(_, (before, _))| is_decision(&before.view(seat)))
            .map(|(at, _)| at)
            .collect();
        let made = deal
            .state
            .outcome()
            .map(|outcome| points(&deal.setup.options(), &outcome, seat));
        DealReview {
            decisions,
            moments: Vec::new(),
            made,
        }
    }

    /// The decision to grade next; none once the review is complete.
    pub fn pending(&self) -> Option<usize> {
        self.decisions.get(self.moments.len()).copied()
    }

    /// Takes the grade of the pending decision, and ignores any other.
    pub fn add(&mut self, moment: GradedAction) {
        if self.pending() == Some(moment.at) {
            self.moments.push(moment);
        }
    }

    /// The mistakes, costliest first.
    pub fn costliest(&self) -> Vec<&GradedAction> {
        let mut mistakes: Vec<_> = self
            .moments
            .iter()
            .filter(|moment| moment.grade.verdict.is_mistake())
            .collect();
        mistakes.sort_by(|a, b| b.grade.lost.total_cmp(&a.grade.lost));
        mistakes
    }

    /// What the history keeps, once the review is complete.
    pub fn summary(&self) -> Option<ReviewSummary> {
        let lost: f32 = self.moments.iter().map(|moment| moment.grade.lost).sum();
        self.pending().is_none().then(|| ReviewSummary {
            decisions: self.decisions.len() as u8,
            mistakes: self.costliest().len() as u8,
            lost: (100.0 * lost).round() as u16,
        })
    }
}
