//! A reference player for the arena, of the usual kind: no network and no inference. It deals the
//! unseen cards at random, plays each deal on by Club's rules, and solves the ending exactly.
//! At a table that is not classic it is [`sampling`]'s search, which solves no ending but an open one.

use rand::Rng;

use super::{
    club, expert::greatest, sampling, search, solver::Solver, utility::utility, worlds::Worlds,
};
use crate::rules::{Action, Deal, Goal, Phase, View};

const WORLDS: usize = 120;

pub fn choose(view: &View, solver: &mut Solver, rng: &mut impl Rng) -> Action {
    if !view.table.options.is_classic() {
        return sampling::choose(view, sampling::EXPERT_BUDGET, &|| false, rng);
    }
    let distinct = view
        .legal_cards()
        .iter()
        .filter(|&card| search::equals(view, card).lowest() == Some(card));
    let actions: Vec<Action> = distinct.map(|card| Action::Play(card, None)).collect();
    if view.table.phase != Phase::Card || actions.len() < 2 {
        return club::choose(view, rng);
    }
    let (worlds, mut totals) = (Worlds::uniform(view), vec![0.0; actions.len()]);
    for _ in 0..if view.whereabouts().is_settled() {
        1
    } else {
        WORLDS
    } {
        let world = worlds.sample(rng);
        for (total, &action) in totals.iter_mut().zip(&actions) {
            *total += play_out(view, world, action, solver, rng);
        }
    }
    actions[greatest(&totals)]
}

fn play_out(
    view: &View,
    mut deal: Deal,
    mut action: Action,
    solver: &mut Solver,
    rng: &mut impl Rng,
) -> f32 {
    let layout = view.table.layout;
    let exact_tricks = match view.table.options.goal() {
        Goal::Avoid(_) => 0,
        _ if layout.seats == 2 => 10,
        _ => 5,
    };
    while deal.apply(action).is_ok() && !deal.table().is_over() {
        if layout.tricks() - deal.table().tricks().len() <= exact_tricks {
            return search::solved_utility(solver, &deal, u64::MAX)
                .map_or(0.0, |utilities| utilities[view.seat]);
        }
        action = club::choose(&deal.turn_view(), rng);
    }
    deal.outcome()
        .map_or(0.0, |outcome| utility(deal.table(), &outcome)[view.seat])
}
