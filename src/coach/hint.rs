//! Master's advice to the seat on turn.

use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    Why,
    points::{expected_points, for_points},
    why::luck_of,
};
use crate::{
    bots::search::{Candidate, MASTER_BUDGET, Searcher, Trial},
    rules::{Action, Melds, Variant, View},
};

/// Runs of the network spent on the expected points.
const FORECAST_BUDGET: u32 = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub action: Action,
    pub why: Why,
    /// The points that the deal should come to, on the game's [`super::Scale`].
    pub expected: f32,
}

impl Hint {
    /// The hint for `view`, which must be on turn. The same view always gets the same one.
    pub fn new(searcher: &mut Searcher, view: &View) -> Hint {
        let (action, mut rng) = masters_choice(searcher, view);
        // The forecast is of card points, of which a declaration is no part.
        let plain = match action {
            Action::Declare(_) => Action::Declare(Melds::default()),
            action => action,
        };
        let trials = weigh(
            searcher,
            &for_points(view),
            &[plain],
            FORECAST_BUDGET,
            &mut rng,
        );
        Hint {
            action,
            why: Why::of(searcher, view, action),
            expected: expected_points(view, trials[0].utility().mean),
        }
    }
}

/// Master's action, and the generator to go on with. Its luck is fixed by the view, so that a
/// review finds the very action that a hint gave.
pub(super) fn masters_choice(searcher: &mut Searcher, view: &View) -> (Action, ChaCha8Rng) {
    let mut rng = luck_of(view);
    (searcher.choose(view, choice_budget(view), &mut rng), rng)
}

/// Runs of the network for the coach's choice. A review makes many, so each gets less than a move
/// of Master's own.
fn choice_budget(view: &View) -> u32 {
    match view.table.options.variant() {
        Variant::Tressette => MASTER_BUDGET / 4,
        _ => MASTER_BUDGET / 8,
    }
}

/// A trial of each of `actions`, which must differ, in their order and in the same imagined deals.
pub(super) fn weigh(
    searcher: &mut Searcher,
    view: &View,
    actions: &[Action],
    budget: u32,
    rng: &mut ChaCha8Rng,
) -> Vec<Trial> {
    let candidates = actions
        .iter()
        .map(|&action| Candidate {
            action,
            chance: 1.0,
        })
        .collect();
    let mut trials = searcher.weigh(view, candidates, budget, rng);
    trials.sort_by_key(|trial| {
        actions
            .iter()
            .position(|&action| action == trial.candidate.action)
    });
    trials
}
