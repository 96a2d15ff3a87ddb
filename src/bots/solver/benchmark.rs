//! The cost of solving by size of position, beside the same search with no move ordering:
//!
//! ```text
//! cargo test --release --lib measure_solver -- --ignored --nocapture
//! ```

use std::time::Instant;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Position, PositionDraft, Solver, order::WEIGHTS};
use crate::cards::CardSet;

/// The values of `positions`, and a line about what they cost.
fn measure(positions: &[Position], weights: &'static [u8]) -> (Vec<Option<u8>>, String) {
    let mut solver = Solver::new(16 << 20);
    solver.search.weights = weights;
    let (start, mut values, mut nodes) = (Instant::now(), Vec::new(), Vec::new());
    for position in positions {
        let before = solver.nodes();
        solver.clear();
        values.push(solver.solve(position, u64::MAX));
        nodes.push(solver.nodes() - before);
    }
    let count = positions.len();
    let millis = start.elapsed().as_secs_f64() * 1e3 / count as f64;
    nodes.sort_unstable();
    let (mean, median, tail) = (
        solver.nodes() / count as u64,
        nodes[count / 2],
        nodes[count * 99 / 100],
    );
    (
        values,
        format!("{millis:.3} ms; nodes: mean {mean}, median {median}, 99th percentile {tail}"),
    )
}

#[test]
#[ignore = "a benchmark, for a release build"]
fn measure_solver() {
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
        let deals = (0..300).map(|_| {
            Position::new(&PositionDraft::random(
                &mut rng,
                CardSet::PACK,
                seats,
                cards,
            ))
            .unwrap()
        });
        let positions: Vec<Position> = deals.collect();
        let (ordered, unordered) = (
            measure(&positions, WEIGHTS),
            measure(&positions, no_weights),
        );
        assert_eq!(ordered.0, unordered.0);
        println!(
            "{seats} hands of {cards}: {}\n    unordered: {}",
            ordered.1, unordered.1
        );
    }
}
