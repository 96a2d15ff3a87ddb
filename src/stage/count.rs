//! The count at the end of a deal: a side's cards laid out in heaps, as it is done by hand.

use std::cmp::Reverse;

use crate::{
    cards::{Card, CardSet},
    rules::{Ranking, TrickRules},
};

/// Cards that are counted together, or with none the last trick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heap {
    pub cards: Vec<Card>,
    /// The worth of this heap and those before it.
    pub total: u8,
}

/// Aces first. Where cards are worth thirds each heap makes a point, and what is left over comes
/// last; elsewhere each is of one rank.
pub fn heaps(rules: TrickRules, won: CardSet, has_last_trick: bool) -> Vec<Heap> {
    let mut cards: Vec<Card> = won.iter().filter(|&card| rules.worth(card) > 0).collect();
    cards.sort_by_key(|&card| Reverse((rules.worth(card), card.rank())));
    let worth = |cards: &[Card]| cards.iter().map(|&card| rules.worth(card)).sum::<u8>();
    let is_whole = |heap: &[Card]| rules.ranking != Ranking::Tressette || worth(heap) == 3;
    let mut groups: Vec<Vec<Card>> = Vec::new();
    for card in cards {
        let joins = |heap: &&mut Vec<Card>| match rules.ranking {
            Ranking::Tressette => !is_whole(heap),
            Ranking::Briscola => heap[0].rank() == card.rank(),
        };
        match groups.last_mut().filter(joins) {
            Some(heap) => heap.push(card),
            None => groups.push(vec![card]),
        }
    }
    if has_last_trick && rules.last_trick > 0 {
        groups.insert(groups.iter().filter(|it| is_whole(it)).count(), Vec::new());
    }
    let mut total = 0;
    let heap = |cards: Vec<Card>| {
        total += if cards.is_empty() {
            rules.last_trick
        } else {
            worth(&cards)
        };
        Heap { cards, total }
    };
    groups.into_iter().map(heap).collect()
}
