//! Expert's instinct: the network's first choice, with no search.

use rand::{Rng, RngExt};

use super::network::{Decision, Inputs, Network, Pick};
use crate::rules::{Action, View};

pub fn choose(network: &Network, view: &View) -> Action {
    Decision::new(view).complete(|decision, picks| first_choice(network, decision, picks))
}

/// The index of the pick that the network likes best.
pub fn first_choice(network: &Network, decision: &Decision, picks: &[Pick]) -> usize {
    greatest(&network.read(&Inputs::of(decision)).policy(picks))
}

/// The index of the greatest of `values`.
pub fn greatest(values: &[f32]) -> usize {
    (0..values.len())
        .max_by(|&a, &b| values[a].total_cmp(&values[b]))
        .unwrap_or(0)
}

/// An index drawn in proportion to `weights`.
pub fn draw(weights: &[f32], rng: &mut impl Rng) -> usize {
    let mut left = rng.random::<f32>() * weights.iter().sum::<f32>();
    let passed = weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    });
    passed.unwrap_or_else(|| greatest(weights))
}
