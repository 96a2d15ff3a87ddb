//! The coach's jobs. "Same cards" needs none of its own: it is a series of
//! [`crate::play::BotRequest`].

use serde::{Deserialize, Serialize};

use super::Job;
use crate::{
    bots::{BotError, Brain},
    cards::Seat,
    coach::{
        Continuation, DealGrade, Difficulty, GradedAction, Hint, Par, Puzzle, Reason, Warning, Why,
        typical_lines,
    },
    play::{Day, Level},
    record::{DealRecord, Observation},
    rules::{Action, GameDeal, Options, Variant, View},
};

/// A hint, from what the seat on turn has seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advise(pub Observation);

impl Job for Advise {
    const KIND: &'static str = "advise";
    /// The reason takes a little longer still, and the whole must come within a second.
    const CAP_MILLISECONDS: f64 = 650.0;
    type Output = Hint;

    fn bot(&self) -> (Level, Options) {
        (Level::Master, self.0.options)
    }

    fn run(&self, brain: &mut Brain, out_of_time: &dyn Fn() -> bool) -> Result<Hint, String> {
        let view = view_for(&self.0, &[])?;
        Ok(Hint::new(
            &mut brain.searcher(self.bot().1, out_of_time).map_err(text)?,
            &view,
        ))
    }
}

/// The view of a seat that is on turn, and may take each of `actions`.
fn view_for(seen: &Observation, actions: &[Action]) -> Result<View, String> {
    let view = seen.view().map_err(text)?;
    if !view.is_on_turn() {
        return Err(text(BotError::NotOnTurn));
    }
    let mut actions = actions.iter();
    actions
        .try_for_each(|&action| view.check(action))
        .map_err(text)?;
    Ok(view)
}

/// What can be said for an action, from what its seat had seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explain(pub Observation, pub Action);

impl Job for Explain {
    const KIND: &'static str = "explain";
    const CAP_MILLISECONDS: f64 = 900.0;
    type Output = Why;

    fn bot(&self) -> (Level, Options) {
        (Level::Master, self.0.options)
    }

    fn run(&self, brain: &mut Brain, out_of_time: &dyn Fn() -> bool) -> Result<Why, String> {
        let view = view_for(&self.0, &[self.1])?;
        let mut searcher = brain.searcher(self.bot().1, out_of_time).map_err(text)?;
        Ok(Why::of(&mut searcher, &view, self.1))
    }
}

/// A warning against an action, if it is a blunder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vet(pub Observation, pub Action);

impl Job for Vet {
    const KIND: &'static str = "vet";
    const CAP_MILLISECONDS: f64 = 1_500.0;
    type Output = Option<Warning>;

    fn bot(&self) -> (Level, Options) {
        (Level::Master, self.0.options)
    }

    fn run(
        &self,
        brain: &mut Brain,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<Option<Warning>, String> {
        let view = view_for(&self.0, &[self.1])?;
        let mut searcher = brain.searcher(self.bot().1, out_of_time).map_err(text)?;
        Ok(Warning::of(&mut searcher, &view, self.1))
    }
}

/// A typical line after each of two actions. Its cards are imagined from what the seat has seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Illustrate {
    pub seen: Observation,
    pub actions: [Action; 2],
    pub reason: Option<Reason>,
}

impl Illustrate {
    /// None unless `why` compares the action with another.
    pub fn new(seen: Observation, action: Action, why: Why) -> Option<Illustrate> {
        let (actions, reason) = ([action, why.instead?], why.reason);
        Some(Illustrate {
            seen,
            actions,
            reason,
        })
    }
}

impl Job for Illustrate {
    const KIND: &'static str = "illustrate";
    const CAP_MILLISECONDS: f64 = 1_500.0;
    type Output = [Continuation; 2];

    fn bot(&self) -> (Level, Options) {
        (Level::Master, self.seen.options)
    }

    fn run(
        &self,
        brain: &mut Brain,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<[Continuation; 2], String> {
        let view = view_for(&self.seen, &self.actions)?;
        let mut searcher = brain.searcher(self.bot().1, out_of_time).map_err(text)?;
        typical_lines(&mut searcher, &view, self.actions, self.reason)
            .ok_or_else(|| text("no deal could be imagined"))
    }
}

/// The grade of one seat's whole deal, for the rating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate {
    pub record: DealRecord,
    pub seat: Seat,
}

impl Job for Rate {
    const KIND: &'static str = "rate";
    /// A rating must not depend on the phone, so the search is never cut short; this only sets the
    /// page's wait.
    const CAP_MILLISECONDS: f64 = 120_000.0;
    type Output = DealGrade;

    fn bot(&self) -> (Level, Options) {
        (Level::Master, self.record.options)
    }

    fn run(&self, brain: &mut Brain, _: &dyn Fn() -> bool) -> Result<DealGrade, String> {
        let deal = self.record.replay().map_err(text)?;
        let mut searcher = brain.searcher(self.bot().1, &|| false).map_err(text)?;
        Ok(DealGrade::new(&mut searcher, &deal, self.seat))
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

    fn bot(&self) -> (Level, Options) {
        (Level::Master, self.record.options)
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

/// What a level makes of a day's deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayDaily {
    pub day: u32,
    pub variant: Variant,
    pub level: Level,
}

impl Job for PlayDaily {
    const KIND: &'static str = "play-daily";
    /// A par must be the same everywhere, so no search is cut short; this only sets the page's wait.
    const CAP_MILLISECONDS: f64 = 60_000.0;
    type Output = i32;

    fn bot(&self) -> (Level, Options) {
        (Level::Master, self.variant.into())
    }

    fn run(&self, brain: &mut Brain, _: &dyn Fn() -> bool) -> Result<i32, String> {
        Par::of_level(brain, Day(self.day), self.variant, self.level)
            .ok_or_else(|| text("the deal could not be played"))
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

    fn bot(&self) -> (Level, Options) {
        (Level::Club, self.variant.into())
    }

    fn run(&self, brain: &mut Brain, _: &dyn Fn() -> bool) -> Result<Puzzle, String> {
        Puzzle::generate(brain, self.variant, self.difficulty, self.seed)
            .ok_or_else(|| text("this seed has no puzzle"))
    }
}

fn text(error: impl ToString) -> String {
    error.to_string()
}
