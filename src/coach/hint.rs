//! Master's advice to the seat on turn.

use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    Scale, Why,
    points::card_point_on_scale,
    sequel::{Sequels, made},
    why::luck_of,
};
use crate::{
    bots::search::{Candidate, Estimate, MASTER_BUDGET, Searcher, Trial},
    rules::{Action, Deal, Melds, Variant, View},
};

/// A lead is stated once it is this many standard errors.
const CLEAR: f32 = 3.0;
/// The standard error, in card points, that a figure should come down to. High stakes take more
/// rounds of imagined deals.
const FINE: f32 = 0.2;
const MOST_ROUNDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub action: Action,
    pub why: Why,
    /// Given in place of a reason.
    pub forecast: Option<Forecast>,
}

/// What a deal should come to after an action, on the game's [`Scale`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    pub points: f32,
    /// By how many points the other action is worse, where the imagined deals leave no doubt.
    pub lead: Option<f32>,
}

impl Hint {
    /// The hint for `view`, which must be on turn. The same view always gets the same one.
    pub fn new(searcher: &mut Searcher, view: &View) -> Hint {
        let (action, _) = masters_choice(searcher, view);
        let why = Why::of(searcher, view, action);
        Hint::explained(searcher, view, action, why)
    }

    pub(super) fn explained(
        searcher: &mut Searcher,
        view: &View,
        action: Action,
        why: Why,
    ) -> Hint {
        let forecast = || Forecast::new(searcher, view, action, why.instead);
        Hint {
            action,
            why,
            forecast: why.reason.is_none().then(forecast),
        }
    }
}

impl Forecast {
    fn new(
        searcher: &mut Searcher,
        view: &View,
        action: Action,
        other: Option<Action>,
    ) -> Forecast {
        // A new deal has no points to compare.
        let other = other.filter(|&it| it != Action::Redeal).unwrap_or(action);
        // The forecast is of card points, of which a declaration is no part.
        let actions = [action, other].map(|action| match action {
            Action::Declare(_) => Action::Declare(Melds::default()),
            action => action,
        });
        let sign = Scale::of(&view.table.options).sign() as f32;
        let fine = FINE * card_point_on_scale(&view.table, view.seat);
        let mut rng = luck_of(view);
        let mut results: Vec<[f32; 2]> = Vec::new();
        let mut points = Estimate::default();
        let mut lead = Estimate::default();
        for _ in 0..MOST_ROUNDS {
            let Sequels(pairs) = Sequels::imagine(searcher, view, actions, &mut rng);
            let result = |end: &Deal| made(end, view.seat) as f32;
            results.extend(pairs.iter().map(|pair| pair.each_ref().map(result)));
            points = Estimate::of(results.iter().map(|[own, _]| *own));
            lead = Estimate::of(results.iter().map(|[own, other]| sign * (own - other)));
            if points.error.max(lead.error) <= fine || (searcher.out_of_time)() {
                break;
            }
        }
        let is_known = lead.mean > CLEAR * lead.error && lead.error <= fine;
        Forecast {
            points: points.mean,
            lead: is_known.then_some(lead.mean),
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
    tiny_sort::stable::sort_by_key(&mut trials, |trial| {
        actions
            .iter()
            .position(|&action| action == trial.candidate.action)
    });
    trials
}
