//! Exact results with open hands.

use super::{Scale, points};
use crate::{
    bots::{sampling, search::open_position, solver::Solver},
    cards::{Card, Seat},
    rules::{Action, Deal, Outcome, Phase},
};

/// The points of the seat on turn after each legal card, with best play by both sides. None before
/// the play, while there is a stock, in a game without two sides, or if it takes more than
/// `most_nodes`.
pub(super) fn solved_points(
    solver: &mut Solver,
    deal: &Deal,
    most_nodes: u64,
) -> Option<Vec<(Card, i32)>> {
    solved_points_for(deal.table().turn, solver, deal, most_nodes)
}

fn solved_points_for(
    seat: Seat,
    solver: &mut Solver,
    deal: &Deal,
    most_nodes: u64,
) -> Option<Vec<(Card, i32)>> {
    let table = deal.table();
    if table.has_tactics() {
        let outcomes = sampling::solved_outcomes(deal)?.into_iter();
        return Some(
            outcomes
                .map(|(card, it)| (card, points(&table.options, &it, seat)))
                .collect(),
        );
    }
    let has_stock = usize::from(table.talon) > table.layout.widow;
    if table.phase != Phase::Card || has_stock || Scale::of(&table.options) == Scale::Charged {
        return None;
    }
    let position = open_position(deal)?;
    let thirds = solver.solve_moves(&position, position.legal(), most_nodes)?;
    let result = |thirds| points(&table.options, &Outcome::foreseen(table, thirds), seat);
    Some(
        thirds
            .into_iter()
            .map(|(card, thirds)| (card, result(thirds)))
            .collect(),
    )
}

/// The points that `seat` can make sure of after each legal card of the seat on turn, in a short
/// ending with no stock. Where each plays alone, that is against all the others together.
pub(super) fn sure_points(solver: &mut Solver, deal: &Deal, seat: Seat) -> Vec<(Card, i32)> {
    solved_points_for(seat, solver, deal, u64::MAX).unwrap_or_else(|| {
        sequels(deal)
            .map(|(card, next)| (card, least_charged(&next, seat, i32::MIN, i32::MAX)))
            .collect()
    })
}

fn sequels(deal: &Deal) -> impl Iterator<Item = (Card, Deal)> {
    deal.turn_view().legal_cards().iter().filter_map(|card| {
        let mut next = *deal;
        next.apply(Action::Play(card, None))
            .ok()
            .map(|()| (card, next))
    })
}

/// Alpha-beta for a game played to lose, which the solver does not know.
fn least_charged(deal: &Deal, seat: Seat, mut low: i32, mut high: i32) -> i32 {
    if let Some(outcome) = deal.outcome() {
        return points(&deal.table().options, &outcome, seat);
    }
    let is_own_turn = deal.table().turn == seat;
    for (_, next) in sequels(deal) {
        let charged = least_charged(&next, seat, low, high);
        if is_own_turn {
            high = high.min(charged);
        } else {
            low = low.max(charged);
        }
        if low >= high {
            break;
        }
    }
    if is_own_turn { high } else { low }
}
