//! Fits Club's measure of a hand: least squares on the thirds that a soloist wins with no exchange.

use std::fmt::Write;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::soloist::{hand_on_turn, play_bid, strong_deal};
use crate::{
    cards::{CardSet, Suit},
    play::hand_strength::{FIXED, Holding},
    rules::{Action, Bid, Options, Phase, Variant},
};

const DEALS: usize = 200_000;
/// Each number is drawn toward the fixed measure's as if by this many deals, which settles the
/// holdings that are hardly ever dealt.
const PRIOR: f64 = 200.0;
const SWEEPS: usize = 300;
const KINGS_AT: usize = 64;

/// The places of the numbers that add up to a hand's worth.
fn terms(hand: CardSet) -> Vec<usize> {
    let of_suit = |suit| {
        let Holding { tops, lower, king } = Holding::of(hand, suit);
        [8 * tops + lower]
            .into_iter()
            .chain(king.map(|tops| KINGS_AT + tops))
    };
    Suit::ALL.into_iter().flat_map(of_suit).collect()
}

/// Solves the normal equations by Gauss-Seidel sweeps.
fn least_squares(samples: impl Iterator<Item = (Vec<usize>, f64)>, prior: &[f64]) -> Vec<f64> {
    let mut together = vec![vec![0.0; prior.len()]; prior.len()];
    let mut wanted: Vec<f64> = prior.iter().map(|value| PRIOR * value).collect();
    (0..prior.len()).for_each(|at| together[at][at] = PRIOR);
    for (terms, result) in samples {
        for &term in &terms {
            wanted[term] += result;
            terms.iter().for_each(|&other| together[term][other] += 1.0);
        }
    }
    let mut values = prior.to_vec();
    for at in (0..prior.len()).cycle().take(SWEEPS * prior.len()) {
        let given: f64 = together[at].iter().zip(&values).map(|(a, b)| a * b).sum();
        values[at] += (wanted[at] - given) / together[at][at];
    }
    values
}

/// The text of `src/bots/club/hand_worth.rs`.
pub fn fit() -> String {
    let (options, mut rng) = (
        Options::new(Variant::Calabrasella),
        ChaCha8Rng::seed_from_u64(1),
    );
    let no_exchange =
        |phase| matches!(phase, Phase::Discard { .. }).then_some(Action::Discard(CardSet::EMPTY));
    let samples = (0..DEALS).map(|index| {
        let deal = strong_deal(options, 1 << (index % 5), &mut rng);
        let won = play_bid(deal, Bid::Play, no_exchange, &mut rng).worth;
        (terms(hand_on_turn(&deal)), 10.0 * f64::from(won))
    });
    let fixed = FIXED.suit.as_flattened().iter().chain(&FIXED.king);
    let values = least_squares(samples, &fixed.map(|&it| f64::from(it)).collect::<Vec<_>>());
    let values: Vec<i32> = values.iter().map(|value| value.round() as i32).collect();
    let mut rows = String::new();
    for (row, tops) in values
        .chunks(8)
        .zip(["none", "A", "2", "2 A", "3", "3 A", "3 2", "3 2 A"])
    {
        writeln!(rows, "        {row:3?}, // {tops}").unwrap();
    }
    format!(
        "//! Club's measure of a hand. Written by the `tune` program.

use crate::play::hand_strength::Measure;

#[rustfmt::skip]
pub const WORTH: Measure = Measure {{
    suit: [
{rows}    ],
    king: {:?},
}};
",
        &values[KINGS_AT..]
    )
}

#[test]
fn least_squares_recovers_numbers_from_their_sums() {
    let sums = [(vec![0, 1], 30.0), (vec![1, 2], 50.0), (vec![0, 0], 20.0)];
    let values = least_squares(sums.into_iter().cycle().take(300_000), &[0.0; 3]);
    let rounded: Vec<f64> = values.iter().map(|value| value.round()).collect();
    assert_eq!(rounded, [10.0, 20.0, 30.0]);
}
