//! The cost of solving by size of position, beside the same search with no move ordering.

use std::time::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Position, PositionDraft, Solver, order::WEIGHTS};
use crate::cards::CardSet;

/// The values of `positions`, and a line about what they cost.
fn solve_all(positions: &[Position], weights: &'static [u8]) -> (Vec<Option<u8>>, String) {
    let mut solver = Solver::new(16 << 20);
    solver.search.weights = weights;
    let start = Instant::now();
    let mut values = Vec::new();
    let mut nodes = Vec::new();
    for position in positions {
        let before = solver.nodes();
        solver.clear();
        values.push(solver.solve(position, u64::MAX));
        nodes.push(solver.nodes() - before);
    }
    let count = positions.len();
    let millis = start.elapsed().as_secs_f64() * 1e3 / count as f64;
    nodes.sort_unstable();
    let mean = solver.nodes() / count as u64;
    let median = nodes[count / 2];
    let tail = nodes[count * 99 / 100];
    (
        values,
        format!("{millis:.3} ms; nodes: mean {mean}, median {median}, 99th percentile {tail}"),
    )
}

/// Prints the costs, and says whether both searches found the same values.
pub fn measure() -> bool {
    let mut agree = true;
    let mut rng = ChaCha8Rng::seed_from_u64(1000);
    let no_weights = vec![0; WEIGHTS.len()].leak();
    for (seats, cards) in [
        (4, 4),
        (4, 5),
        (4, 6),
        (4, 7),
        (4, 8),
        (3, 6),
        (3, 8),
        (2, 10),
    ] {
        let drafts = (0..300).map(|_| PositionDraft::random(&mut rng, CardSet::PACK, seats, cards));
        let positions: Vec<Position> = drafts.flat_map(|draft| Position::new(&draft)).collect();
        let (values, ordered) = solve_all(&positions, WEIGHTS);
        let (also, unordered) = solve_all(&positions, no_weights);
        agree &= values == also;
        println!("{seats} hands of {cards}: {ordered}\n    unordered: {unordered}");
    }
    agree
}
