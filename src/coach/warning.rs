//! The coach speaking first: a blunder, stopped before it is played.

use serde::{Deserialize, Serialize};

use super::{Grade, Hint, Verdict, rating::shortfall};
use crate::{
    bots::search::Searcher,
    rules::{Action, View},
};

/// An action that is less than this many card points behind Expert's is let through at once.
const SUSPECT: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warning {
    /// What the action would give up, on the game's [`super::Scale`].
    pub lost: f32,
    /// What to do instead, and why.
    pub hint: Hint,
}

impl Warning {
    /// None unless a review would call `action`, which must be legal, a blunder.
    pub fn of(searcher: &mut Searcher, view: &View, action: Action) -> Option<Warning> {
        if shortfall(searcher, view, action) < SUSPECT {
            return None;
        }
        let grade = Grade::new(searcher, view, action);
        (grade.verdict == Verdict::Blunder).then_some(Warning {
            lost: grade.lost,
            hint: grade.advice(),
        })
    }
}
