//! A fixed measure of a hand's worth to a soloist.
//!
//! Shared seeds skip the same deals only while every number here stays as it is.

use crate::{
    cards::{CardSet, Rank, Suit},
    rules::{Setup, Variant},
};

/// By the 3, 2 and ace held (bits 2, 1 and 0): what they are worth, and what each lower card beside them adds.
const TOPS: [(i32, i32); 8] = [(0, 0), (2, 3), (10, 4), (22, 10), (28, 6), (40, 11), (55, 15), (85, 18)];

/// Roughly the tenths of a third that `hand` wins for a soloist, beyond what any hand would.
pub fn strength(hand: CardSet) -> i32 {
    let of_suit = |suit| {
        let held = hand.in_suit(suit);
        let tops = held.bits() >> (16 * suit as u32 + Rank::Ace as u32);
        let (worth, each) = TOPS[tops as usize];
        worth + each * (held.len() as i32 - tops.count_ones() as i32)
    };
    Suit::ALL.into_iter().map(of_suit).sum()
}

/// Whether no hand of this deal is near a bid. A game with no auction has no dull deals.
pub fn is_dull(setup: &Setup) -> bool {
    let near_a_bid = match setup.options().variant() {
        Variant::Calabrasella => 200,
        Variant::Terziglio => 150,
        Variant::Tressette | Variant::Due | Variant::Traversone => return false,
    };
    setup.hands().iter().all(|&hand| strength(hand) < near_a_bid)
}
