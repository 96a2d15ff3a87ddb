//! Learns `weights.bin`, the move ordering, from the solver's own searches:
//!
//! ```text
//! cargo test --release --lib learn_move_order -- --ignored --nocapture
//! ```
//!
//! At a sample of nodes every card is searched. The weights move towards the cards that refute in the fewest nodes.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    Position, Solver,
    bits::each,
    node::Node,
    order::{FEATURES, ROLE_SIZE, ROLES, Ranking},
    search::Search,
    tests::deal,
};
use crate::cards::CardSet;

/// Steps of a stored weight to one unit of log-odds.
const SCALE: f32 = 24.0;
/// Samples in each round.
const ROUNDS: [usize; 5] = [100_000, 300_000, 1_200_000, 1_200_000, 1_200_000];
/// A deal is dropped once it has given this many, so that a few hard deals do not give them all.
const SAMPLES_A_DEAL: usize = 1000;

/// A card at a sampled node. `merit` is 1 for the cheapest refutation and 0 for a card that fails.
struct Trial {
    features: [u32; FEATURES],
    merit: f32,
}

type Sample = Vec<Trial>;

pub struct Sampler {
    rng: ChaCha8Rng,
    samples: Vec<Sample>,
}

impl Search {
    pub fn sample<const N: usize, const PLAYED: usize>(
        &mut self,
        node: Node,
        cards: u64,
        need: i32,
        ranking: &Ranking,
    ) {
        // Nodes near the root are few, and each matters more.
        let chance = (0.015 * 1.6_f64.powi(node.tricks as i32 - 2)).min(0.15);
        let Some(sampler) = &mut self.sampler else { return };
        if !sampler.rng.random_bool(chance) {
            return;
        }
        let mut trials: Vec<_> = each(cards)
            .map(|card| (card, ranking.features::<PLAYED>(&self.layout, &self.history, node, card), f32::INFINITY))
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
        // Charge what a well-ordered search would have spent, so that sampling does not distort the costs above.
        let least = trials.iter().map(|trial| trial.2).fold(f32::INFINITY, f32::min);
        self.nodes += all.min(least as u64);
        if let Some(sampler) = &mut self.sampler
            && trials.iter().any(|trial| trial.2 > least)
        {
            let trials = trials.into_iter().map(|(_, features, cost)| Trial {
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

/// One AdaGrad step on the log of the expected merit, with cards drawn by the softmax of their scores.
fn learn(weights: &mut [f32], squares: &mut [f32], trials: &[Trial]) {
    let score = |trial: &Trial| trial.features.iter().map(|&index| weights[index as usize]).sum::<f32>();
    let odds: Vec<f32> = trials.iter().map(|trial| score(trial).exp()).collect();
    let total: f32 = odds.iter().sum();
    let merit: f32 = odds.iter().zip(trials).map(|(odds, trial)| odds * trial.merit).sum();
    for (odds, trial) in odds.iter().zip(trials) {
        let gradient = odds * trial.merit / merit - odds / total;
        for index in trial.features.map(|index| index as usize) {
            squares[index] += gradient * gradient;
            weights[index] += 0.1 * gradient / squares[index].sqrt() - 1e-4 * weights[index] * gradient.abs();
        }
    }
}

/// At least `wanted` samples from deals of `cards` a hand.
fn gather(
    solver: &mut Solver,
    rng: &mut ChaCha8Rng,
    seats: usize,
    cards: RangeInclusive<usize>,
    wanted: usize,
) -> Vec<Sample> {
    let mut samples = Vec::new();
    while samples.len() < wanted {
        let cards = rng.random_range(cards.clone());
        let position = Position::new(&deal(rng, CardSet::PACK, seats, cards)).unwrap();
        solver.clear();
        solver.search.sampler = Some(Sampler { rng: ChaCha8Rng::from_rng(rng), samples: Vec::new() });
        solver.solve(&position, u64::MAX);
        samples.extend(solver.search.sampler.take().unwrap().samples);
    }
    samples
}

#[test]
#[ignore = "rewrites weights.bin, and takes a minute or two in a release build"]
fn learn_move_order() {
    let (mut weights, mut squares) = (vec![0.0; ROLES * ROLE_SIZE], vec![1.0; ROLES * ROLE_SIZE]);
    let quantise = |weights: &[f32]| weights.iter().map(|w| (w * SCALE).round() as i8 as u8).collect::<Vec<u8>>();
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut solver = Solver::new(16 << 20);
    // Each round searches with the weights of the one before.
    for (round, size) in ROUNDS.into_iter().enumerate() {
        solver.search.weights = quantise(&weights).leak();
        let mut samples = Vec::new();
        for (seats, cards, share) in [(2, 7..=12, 1), (3, 7..=11, 11), (4, 6..=9, 8)] {
            samples.extend(gather(&mut solver, &mut rng, seats, cards, size * share / 20));
        }
        println!("round {} of {}: {} samples", round + 1, ROUNDS.len(), samples.len());
        for _ in 0..2 {
            samples.shuffle(&mut rng);
            samples.iter().for_each(|trials| learn(&mut weights, &mut squares, trials));
        }
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/bots/solver/weights.bin"), quantise(&weights)).unwrap();
}
