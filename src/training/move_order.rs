//! Fits the solver's move order, from the solver's own searches.
//!
//! At a sample of nodes every card is searched. The weights move towards the cards that refute in
//! the fewest nodes.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    bots::solver::{
        Position, PositionDraft, Solver,
        sample::{NodeSample, TriedCard},
        sampling::ORDER_WEIGHTS,
    },
    cards::CardSet,
};

/// Steps of a stored weight to one unit of log-odds.
const SCALE: f32 = 24.0;
/// Samples in each round.
const ROUNDS: [usize; 5] = [100_000, 300_000, 1_200_000, 1_200_000, 1_200_000];

/// One AdaGrad step on the log of the expected merit, with cards drawn by the softmax of their
/// scores.
fn learn(weights: &mut [f32], squares: &mut [f32], trials: &[TriedCard]) {
    let score = |trial: &TriedCard| {
        trial
            .features
            .iter()
            .map(|&index| weights[index as usize])
            .sum::<f32>()
    };
    let odds: Vec<f32> = trials.iter().map(|trial| score(trial).exp()).collect();
    let total: f32 = odds.iter().sum();
    let merit: f32 = odds
        .iter()
        .zip(trials)
        .map(|(odds, trial)| odds * trial.merit)
        .sum();
    for (odds, trial) in odds.iter().zip(trials) {
        let gradient = odds * trial.merit / merit - odds / total;
        for index in trial.features.map(|index| index as usize) {
            squares[index] += gradient * gradient;
            weights[index] +=
                0.1 * gradient / squares[index].sqrt() - 1e-4 * weights[index] * gradient.abs();
        }
    }
}

/// At least `wanted` samples from deals of `cards` a hand.
fn gather(
    solver: &mut Solver,
    order: &'static [u8],
    rng: &mut ChaCha8Rng,
    seats: usize,
    cards: RangeInclusive<usize>,
    wanted: usize,
) -> Vec<NodeSample> {
    let mut samples = Vec::new();
    while samples.len() < wanted {
        let cards = rng.random_range(cards.clone());
        let position =
            Position::new(&PositionDraft::random(rng, CardSet::PACK, seats, cards)).unwrap();
        samples.extend(solver.sample_nodes(&position, order, ChaCha8Rng::from_rng(rng)));
    }
    samples
}

/// The bytes of `src/bots/solver/weights.bin`.
pub fn fit() -> Vec<u8> {
    let (mut weights, mut squares) = (vec![0.0; ORDER_WEIGHTS], vec![1.0; ORDER_WEIGHTS]);
    let quantise = |weights: &[f32]| {
        weights
            .iter()
            .map(|w| (w * SCALE).round() as i8 as u8)
            .collect::<Vec<u8>>()
    };
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut solver = Solver::new(16 << 20);
    // Each round searches with the weights of the one before.
    for (round, size) in ROUNDS.into_iter().enumerate() {
        let order = quantise(&weights).leak();
        let mut samples = Vec::new();
        for (seats, cards, share) in [(2, 7..=12, 1), (3, 7..=11, 11), (4, 6..=9, 8)] {
            samples.extend(gather(
                &mut solver,
                order,
                &mut rng,
                seats,
                cards,
                size * share / 20,
            ));
        }
        println!(
            "round {} of {}: {} samples",
            round + 1,
            ROUNDS.len(),
            samples.len()
        );
        for _ in 0..2 {
            samples.shuffle(&mut rng);
            samples
                .iter()
                .for_each(|trials| learn(&mut weights, &mut squares, trials));
        }
    }
    quantise(&weights)
}
