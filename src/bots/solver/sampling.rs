//! Searches every card at a sample of nodes, to show the tuner which order would have been
//! cheapest.

use rand::{RngExt, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    Position, Solver,
    bits::each,
    node::Node,
    order::{ROLE_SIZE, Ranking},
    sample::{NodeSample, NodeSampler, TriedCard},
    search::Search,
};

/// How many weights the move order has.
pub const ORDER_WEIGHTS: usize = super::order::ROLES * ROLE_SIZE;
/// A deal is dropped once it has given this many, so that a few hard deals do not give them all.
const SAMPLES_A_DEAL: usize = 1000;

impl Search {
    pub fn sample<const N: usize, const PLAYED: usize>(
        &mut self,
        node: Node,
        cards: u64,
        need: i32,
        ranking: &Ranking,
    ) {
        let Some(sampler) = &mut self.sampler else {
            return;
        };
        // Nodes near the root are few, and each matters more.
        let chance = (0.015 * 1.6_f64.powi(node.tricks as i32 - 2)).min(0.15);
        if !sampler.rng.random_bool(chance) {
            return;
        }
        let mut trials: Vec<_> = each(cards)
            .map(|card| {
                (
                    card,
                    ranking.features::<PLAYED>(&self.layout, &self.history, node, card),
                    f32::INFINITY,
                )
            })
            .collect();
        // Later cards profit from the table, so no card may always be last.
        trials.shuffle(&mut sampler.rng);
        let (start, mut all) = (self.nodes, 0);
        for (card, _, cost) in &mut trials {
            if self.try_card::<N, PLAYED>(node, *card, need) >= need {
                *cost = (self.nodes - start + 4) as f32;
            }
            if self.is_spent() {
                return;
            }
            all += std::mem::replace(&mut self.nodes, start) - start;
        }
        // Charge what a well-ordered search would have spent, so that sampling does not distort the
        // costs above.
        let least = trials
            .iter()
            .map(|trial| trial.2)
            .fold(f32::INFINITY, f32::min);
        self.nodes += all.min(least as u64);
        if let Some(sampler) = &mut self.sampler
            && trials.iter().any(|trial| trial.2 > least)
        {
            let trials = trials.into_iter().map(|(_, features, cost)| TriedCard {
                features: features.map(|index| (ranking.role * ROLE_SIZE + index) as u32),
                merit: least / cost,
            });
            sampler.samples.push(trials.collect());
            if sampler.samples.len() >= SAMPLES_A_DEAL {
                self.node_limit = 0;
            }
        }
    }
}

impl Solver {
    /// Solves `position` afresh with the move order `weights`, and gives the nodes sampled on the
    /// way.
    pub fn sample_nodes(
        &mut self,
        position: &Position,
        weights: &'static [u8],
        rng: ChaCha8Rng,
    ) -> Vec<NodeSample> {
        self.clear();
        self.search.weights = weights;
        self.search.sampler = Some(NodeSampler {
            rng,
            samples: Vec::new(),
        });
        self.solve(position, u64::MAX);
        self.search
            .sampler
            .take()
            .map(|sampler| sampler.samples)
            .unwrap_or_default()
    }
}
