//! What each action would have come to with the cards as they really lay.

use serde::{Deserialize, Serialize};

use super::{
    Grade, Scale,
    points::{deal_for_points, points},
    proof::solved_points,
};
use crate::{
    bots::search::Searcher,
    rules::{Action, Deal},
};

/// The solver's nodes for all the cards of one decision.
const MOST_NODES: u64 = 2_000_000;

/// Points on the game's [`Scale`]. They never bear on a grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hindsight {
    /// True if these are proved, for best play by all with open hands. If false the solver does not
    /// apply or ran out of nodes, and they are what Expert's instinct makes in every seat, each
    /// seeing only its own cards.
    pub is_solved: bool,
    /// After the action taken.
    pub taken: i32,
    /// After the grade's best action.
    pub advised: i32,
    /// After `best_action`.
    pub best: i32,
    /// The alternative that does best; among equals, the action taken and then the one advised.
    pub best_action: Action,
}

impl Hindsight {
    pub fn new(searcher: &mut Searcher, deal: &Deal, taken: Action, grade: &Grade) -> Hindsight {
        let deal = deal_for_points(deal);
        searcher.solver.clear();
        let most_nodes = if (searcher.out_of_time)() {
            0
        } else {
            MOST_NODES
        };
        let solved = solved_points(searcher.solver, &deal, most_nodes);
        let result = |action: Action| {
            let proved = solved
                .iter()
                .flatten()
                .find(|(card, _)| action.cards().contains(*card));
            proved.map_or_else(|| played_out(searcher, deal, action), |&(_, points)| points)
        };
        let others = grade
            .alternatives
            .iter()
            .map(|alternative| alternative.action);
        let others = others.filter(|&action| action != taken && action != grade.best);
        let results: Vec<_> = [taken, grade.best]
            .into_iter()
            .chain(others)
            .map(|act| (act, result(act)))
            .collect();
        let sign = Scale::of(&deal.table().options).sign();
        let (best_action, best) = results
            .iter()
            .copied()
            .min_by_key(|(_, points)| -sign * points)
            .unwrap_or(results[0]);
        Hindsight {
            is_solved: solved.is_some(),
            taken: results[0].1,
            advised: results[1].1,
            best,
            best_action,
        }
    }
}

/// The acting seat's points if Expert plays every seat after `action`.
pub(super) fn played_out(searcher: &Searcher, mut deal: Deal, mut action: Action) -> i32 {
    let seat = deal.table().turn;
    while deal.apply(action).is_ok() && !deal.table().is_over() {
        action = searcher.instinct(&deal.turn_view());
    }
    deal.outcome()
        .map_or(0, |outcome| points(&deal.table().options, &outcome, seat))
}
