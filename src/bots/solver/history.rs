//! How often each card has lately refuted in like circumstances.

use super::{
    bits::{LANES, each, lane},
    node::Node,
};

/// The number of steps in which a record is read.
pub const GRADES: usize = 16;
/// With fewer tricks left than this, recording costs more than it saves.
const MIN_TRICKS: usize = 4;

/// Moving averages from 0 to 255, by context and then by card bit.
pub struct Refutations {
    rows: Vec<[u8; 64]>,
}

impl Refutations {
    const NEUTRAL: [u8; 64] = [128; 64];

    pub fn new() -> Refutations {
        Refutations {
            rows: vec![Refutations::NEUTRAL; 2 * LANES + 128],
        }
    }

    pub fn clear(&mut self) {
        self.rows.fill(Refutations::NEUTRAL);
    }

    /// A lead is known by the card that won the last trick and by what remains of its own suit. Any
    /// other card is known by the card winning the trick, and by the suit led, its own place, who
    /// is winning and the tricks left.
    #[inline(always)]
    fn contexts<const PLAYED: usize>(node: Node, card: u32) -> [usize; 2] {
        let best = node.best as usize;
        if PLAYED == 0 {
            [LANES + best, lane(node.live, card as usize / 16)]
        } else {
            [
                LANES + 64 + best,
                LANES + 128 + ((PLAYED * 16 + node.tricks) * 4 + node.winner) * 4 + best / 16,
            ]
        }
    }

    /// The card's record in each context, below [`GRADES`].
    #[inline(always)]
    pub fn grades<const PLAYED: usize>(&self, node: Node, card: u32) -> [usize; 2] {
        Refutations::contexts::<PLAYED>(node, card)
            .map(|row| usize::from(self.rows[row][card as usize % 64]) * GRADES / 256)
    }

    /// Notes that `card` refuted after the `failed` cards did not.
    #[inline(always)]
    pub fn record<const PLAYED: usize>(&mut self, node: Node, card: u32, failed: u64) {
        if node.tricks >= MIN_TRICKS {
            each(failed).for_each(|card| self.blend::<PLAYED>(node, card, 0));
            self.blend::<PLAYED>(node, card, u8::MAX);
        }
    }

    #[inline(always)]
    fn blend<const PLAYED: usize>(&mut self, node: Node, card: u32, target: u8) {
        for row in Refutations::contexts::<PLAYED>(node, card) {
            let average = &mut self.rows[row][card as usize % 64];
            *average = *average - *average / 4 + target / 4;
        }
    }
}
