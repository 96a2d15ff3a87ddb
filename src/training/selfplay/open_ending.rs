//! The two-hand game once its stock is gone. Both seats then know every card, so the solver can say
//! exactly what each pick gives away, and the network is taught that in place of a guess.

use rand::{Rng, RngExt};

use super::Steps;
use crate::{
    bots::{
        Style, expert,
        network::{Decision, Inputs, Network, Pick},
        search::{is_solvable, open_position, solved_utility},
        solver::Solver,
    },
    cards::PerSeat,
    rules::{Action, Deal, Phase},
};

/// The share kept of the picks that the network already makes well.
const LEAST_INTEREST: f32 = 0.3;
/// A pick is always kept if the network is expected to lose this many thirds by it.
const FULL_LOSS: f32 = 0.15;

pub fn has_begun(deal: &Deal) -> bool {
    let table = deal.table();
    table.layout.seats == 2 && table.talon == 0 && table.phase == Phase::Card && is_solvable(table)
}

/// The network plays both seats to the end. Each pick that is kept is a deal of one step.
pub fn play(
    mut deal: Deal,
    network: &Network,
    solver: &mut Solver,
    rng: &mut impl Rng,
    steps: &mut Steps,
) -> Option<()> {
    while !deal.table().is_over() {
        let (before, view) = (deal, deal.turn_view());
        let decision = Decision::new(&view);
        let (cards, inputs) = (view.legal_cards(), Inputs::of(&decision));
        let solved = solver.solve_moves(&open_position(&deal)?, cards, u64::MAX)?;
        let picks: Vec<Pick> = cards.iter().map(Pick::Card).collect();
        let lost = thirds_lost(solved.iter().map(|it| it.1), view.table.side(view.seat));
        let chances = match picks.len() {
            1 => vec![1.0],
            _ => network.read(&inputs).policy(&picks),
        };
        let index = expert::draw(&chances, rng);
        deal.apply(Action::Play(solved[index].0, None)).ok()?;
        let losses = lost.iter().zip(&chances);
        let expected: f32 = losses.map(|(&lost, chance)| f32::from(lost) * chance).sum();
        if lost.iter().any(|&lost| lost > 0)
            && rng.random::<f32>() < LEAST_INTEREST + expected / FULL_LOSS
        {
            let (styles, made) = (PerSeat::<Style>::default(), (picks[index], chances[index]));
            steps.push(&decision, &inputs, &before, styles, &picks, made);
            steps.mark_solved(picks.into_iter().zip(lost));
            steps.end_deal(solved_utility(solver, &deal, u64::MAX)?);
        }
    }
    Some(())
}

/// How far each of the solver's values, which count for side 0, falls short of the best for `side`.
fn thirds_lost(values: impl Iterator<Item = u8> + Clone, side: usize) -> Vec<u8> {
    let best = match side {
        0 => values.clone().max(),
        _ => values.clone().min(),
    };
    values.map(|it| it.abs_diff(best.unwrap_or(it))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_side_loses_what_the_other_gains() {
        let values = [12, 15, 11].into_iter();
        assert_eq!(thirds_lost(values.clone(), 0), [3, 0, 4]);
        assert_eq!(thirds_lost(values, 1), [1, 4, 0]);
    }
}
