//! The coach's jobs. "Same cards" needs none of its own: it is a series of
//! [`crate::play::BotRequest`].

use serde::{Deserialize, Serialize};

use super::Job;
use crate::{
    bots::{BotError, Brain},
    coach::{Difficulty, GradedAction, Hint, Puzzle},
    play::Level,
    record::{DealRecord, Observation},
    rules::{Action, GameDeal, Variant},
};

/// A hint, from what the seat on turn has seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advise(pub Observation);

impl Job for Advise {
    const KIND: &'static str = "advise";
    const CAP_MILLISECONDS: f64 = 900.0;
    type Output = Hint;

    fn bot(&self) -> (Level, Variant) {
        (Level::Master, self.0.options.variant())
    }

    fn run(&self, brain: &mut Brain, out_of_time: &dyn Fn() -> bool) -> Result<Hint, String> {
        let view = self.0.view().map_err(text)?;
        if !view.is_on_turn() {
            return Err(text(BotError::NotOnTurn));
        }
        Ok(Hint::new(
            &mut brain.searcher(self.bot().1, out_of_time).map_err(text)?,
            &view,
        ))
    }
}

/// The review of one decision.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assess {
    record: DealRecord,
    at: usize,
    instead: Option<Action>,
}

impl Assess {
    /// For the action at index `at` of the deal.
    pub fn of(deal: &GameDeal, at: usize) -> Assess {
        Assess {
            record: DealRecord::of(deal),
            at,
            instead: None,
        }
    }

    /// For `action` in place of the one at index `at`.
    pub fn retry(deal: &GameDeal, at: usize, action: Action) -> Assess {
        Assess {
            instead: Some(action),
            ..Assess::of(deal, at)
        }
    }
}

impl Job for Assess {
    const KIND: &'static str = "assess";
    const CAP_MILLISECONDS: f64 = 2_500.0;
    type Output = GradedAction;

    fn bot(&self) -> (Level, Variant) {
        (Level::Master, self.record.options.variant())
    }

    fn run(
        &self,
        brain: &mut Brain,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<GradedAction, String> {
        let step = self.record.replay().map_err(text)?.steps().nth(self.at);
        let (before, taken) =
            step.ok_or_else(|| format!("the deal has no action at index {}", self.at))?;
        let action = self.instead.unwrap_or(taken);
        before.turn_view().check(action).map_err(text)?;
        Ok(GradedAction::new(
            &mut brain.searcher(self.bot().1, out_of_time).map_err(text)?,
            &before,
            self.at,
            action,
        ))
    }
}

/// The puzzle with this seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Compose {
    pub variant: Variant,
    pub difficulty: Difficulty,
    pub seed: u32,
}

impl Job for Compose {
    const KIND: &'static str = "compose";
    /// A seed must give the same puzzle everywhere, so the search is never cut short; this only
    /// sets the page's wait.
    const CAP_MILLISECONDS: f64 = 10_000.0;
    type Output = Puzzle;

    fn bot(&self) -> (Level, Variant) {
        (Level::Club, self.variant)
    }

    fn run(&self, brain: &mut Brain, _: &dyn Fn() -> bool) -> Result<Puzzle, String> {
        Puzzle::generate(brain, self.variant, self.difficulty, self.seed)
            .ok_or_else(|| text("this seed has no puzzle"))
    }
}

fn text(error: impl ToString) -> String {
    error.to_string()
}
