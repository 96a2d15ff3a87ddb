//! Master's playouts as a teacher: every card on offer is tried in the real deal.

use crate::{
    bots::{
        Style, expert,
        network::{Decision, Network, Pick, Picked},
        search::{Playout, have_same_effect},
        solver::Solver,
    },
    cards::PerSeat,
    rules::{Action, Deal},
};

/// What `deal` comes to for the seat on turn after each of `picks`, by playouts of `horizon` tricks.
pub fn utilities(
    network: &Network,
    solver: &mut Solver,
    (deal, styles): (&Deal, PerSeat<Style>),
    decision: &Decision,
    picks: &[Pick],
    horizon: usize,
) -> Vec<f32> {
    let view = decision.view;
    let mut playout = Playout::new(network, solver, view, horizon, false);
    let mut tried: Vec<(Action, f32)> = Vec::new();
    for &pick in picks {
        let action = match decision.pick(pick) {
            Picked::Whole(action) => action,
            Picked::More(rest) => {
                rest.complete(|decision, picks| expert::first_choice(network, decision, picks))
            }
        };
        let same = tried.iter().find(|it| have_same_effect(view, it.0, action));
        let utility = same.map_or_else(|| playout.utility(*deal, styles, action), |it| it.1);
        tried.push((action, utility));
    }
    tried.into_iter().map(|(_, utility)| utility).collect()
}
