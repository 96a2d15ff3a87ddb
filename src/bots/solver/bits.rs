//! Raw card sets for the inner loop, in [`CardSet`]'s layout: a 16-bit lane a suit, weakest card
//! lowest.
//!
//! Counting goes through small tables, because a portable build has no population-count
//! instruction.

use crate::cards::CardSet;

pub const PACK: u64 = CardSet::PACK.bits();
pub const ACES: u64 = CardSet::ACES.bits();
pub const FIGURES: u64 = CardSet::FIGURES.bits();
pub const BLANKS: u64 = CardSet::BLANKS.bits();
/// The number of subsets of one suit.
pub const LANES: usize = 1 << 10;

/// A table with one entry for each subset of a suit.
macro_rules! lane_table {
    (|$lane:ident| $entry:expr) => {{
        let mut table = [0; LANES];
        let mut $lane = 0;
        while $lane < LANES {
            table[$lane] = $entry;
            $lane += 1;
        }
        table
    }};
}

static COUNT: [u8; LANES] = lane_table!(|lane| lane.count_ones() as u8);
static THIRDS: [u8; LANES] = lane_table!(|lane| CardSet::from_bits(lane as u64).thirds());

/// The cards of `set` in suit number `suit`, moved to the lowest lane.
pub const fn lane(set: u64, suit: usize) -> usize {
    (set >> (16 * suit)) as usize % LANES
}

pub fn count(lane: usize) -> usize {
    COUNT[lane % LANES].into()
}

pub fn thirds(lane: usize) -> i32 {
    THIRDS[lane % LANES].into()
}

/// The thirds of the card at bit `card`.
pub const fn thirds_of(card: u32) -> i32 {
    (0x11_3111_0000_u64 >> (4 * (card % 16)) & 3) as i32
}

/// The whole suit of the card at bit `card`.
pub const fn suit_of(card: u32) -> u64 {
    (LANES as u64 - 1) << (card & 48)
}

/// For each card of `set`, the next higher card of its suit in `live`. `set` must be part of
/// `live`.
pub const fn successors(set: u64, live: u64) -> u64 {
    // A carry runs up through the missing cards and stops at the first live one.
    ((set << 1) + (PACK & !live)) & live
}

/// The bits of `set`, lowest first.
pub fn each(mut set: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let card = (set != 0).then(|| set.trailing_zeros());
        set &= set.wrapping_sub(1);
        card
    })
}
