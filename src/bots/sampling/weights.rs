//! Club's weights, as `tune sampling` wrote them.

use std::sync::LazyLock;

use strum::EnumCount;

use super::motives::{OCCASIONS, Weights};
use crate::bots::public::Kind;

/// A constant; each rank held in the chosen suit, held in the others, and called; the suit's length
/// squared; the cards that nothing beats; and having the lead.
pub const HAND_FEATURES: usize = 34;
pub type HandWeights = [f32; HAND_FEATURES];

/// For each kind of table, a line for each occasion, one for a hand that has a partner, and one for
/// a hand that plays alone.
const TEXT: &str = include_str!("weights.txt");

static ALL: LazyLock<[(Weights, [HandWeights; 2]); Kind::COUNT]> = LazyLock::new(|| {
    let lines: Vec<&str> = TEXT.lines().filter(|it| !it.starts_with('#')).collect();
    std::array::from_fn(|kind| {
        let line = |at| lines.get(kind * (OCCASIONS + 2) + at).copied();
        let cards = std::array::from_fn(|occasion| numbers(line(occasion)));
        (cards, [0, 1].map(|at| numbers(line(OCCASIONS + at))))
    })
});

/// A line holds hundredths.
fn numbers<const N: usize>(line: Option<&str>) -> [f32; N] {
    let mut words = line.unwrap_or_default().split(' ');
    let mut next = || words.next()?.parse::<i16>().ok();
    std::array::from_fn(|_| f32::from(next().unwrap_or(0)) / 100.0)
}

pub fn of(kind: Kind) -> &'static Weights {
    &ALL[kind as usize].0
}

pub fn of_hand(kind: Kind, is_alone: bool) -> &'static HandWeights {
    &ALL[kind as usize].1[usize::from(is_alone)]
}
