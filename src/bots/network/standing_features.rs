//! The inputs that go by a card's standing, which is how many live cards of its suit beat it. They
//! make a 2 whose 3 has gone look like a 3.

use super::{Row, SLOTS};
use crate::{
    cards::{Card, CardSet, Suit},
    rules::{Ranking, View},
};

pub const PER_SUIT: usize = 8 + 3 * 4 + 6 + 3;
pub const HIDDEN_PER_SUIT: usize = SLOTS * (6 + 2) + 3 * 4;

/// The live cards of one suit, strongest first.
struct Ladder {
    live: CardSet,
    ranking: Ranking,
}

impl Ladder {
    fn standing(&self, card: Card) -> usize {
        (self.live & self.ranking.above(card)).len()
    }

    /// A bit for the standing of each of `cards` that is live.
    fn rungs(&self, cards: CardSet) -> u16 {
        let cards = (cards & self.live).iter();
        cards.fold(0, |rungs, card| rungs | 1 << self.standing(card))
    }
}

/// The tricks that a hand with these `rungs` can cash, if no other has more than `longest` cards.
fn cashable(rungs: u16, longest: usize) -> usize {
    match rungs.trailing_ones() as usize {
        tops if tops < longest => tops,
        _ => rungs.count_ones() as usize,
    }
}

/// `against` is every card that another seat could still play.
pub fn write(
    suits: &mut [Row; 4],
    view: &View,
    (hand, against): (CardSet, CardSet),
    certain: [CardSet; SLOTS - 1],
) {
    for (row, suit) in suits.iter_mut().zip(Suit::ALL) {
        let ladder = Ladder {
            live: (hand | against).in_suit(suit),
            ranking: view.table.rules.ranking,
        };
        let own = ladder.rungs(hand);
        row.bits(8, own);
        for cards in certain {
            row.bits(4, ladder.rungs(cards));
        }
        row.one_of(6, cashable(own, against.in_suit(suit).len()));
        row.bits(3, ladder.rungs(CardSet::ACES));
    }
}

/// For the critic, who sees `hands`.
pub fn write_hidden(suits: &mut [Row; 4], view: &View, hands: [CardSet; SLOTS], fifth: CardSet) {
    let held = hands.into_iter().collect::<CardSet>() | fifth;
    for (row, suit) in suits.iter_mut().zip(Suit::ALL) {
        let ladder = Ladder {
            live: held.in_suit(suit),
            ranking: view.table.rules.ranking,
        };
        let lengths = hands.map(|hand| hand.in_suit(suit).len());
        let ace = ladder.rungs(CardSet::ACES);
        for (slot, hand) in hands.into_iter().enumerate() {
            let rungs = ladder.rungs(hand);
            let others = (0..SLOTS).filter(|&it| it != slot).map(|it| lengths[it]);
            let longest = others.fold(fifth.in_suit(suit).len(), usize::max);
            let ace_falls = rungs & ace != 0 && lengths[slot] <= ace.trailing_zeros() as usize;
            row.bits(6, rungs);
            row.numbers([cashable(rungs, longest) as f32 / 2.0, f32::from(ace_falls)]);
        }
        for length in &lengths[1..] {
            row.one_of(4, length.checked_sub(2));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::cards;

    #[test]
    fn a_card_rises_as_those_above_it_go() {
        let ladder = |live, ranking| Ladder {
            live: cards(live),
            ranking,
        };
        let hand = cards("2d Kd 4c");
        assert_eq!(
            ladder("3d 2d Ad Kd", Ranking::Tressette).rungs(hand),
            0b1010
        );
        assert_eq!(ladder("2d Kd 5d", Ranking::Tressette).rungs(hand), 0b011);
        assert_eq!(ladder("2d Kd 5d", Ranking::Briscola).rungs(hand), 0b101);
    }

    #[test]
    fn a_whole_suit_is_cashed_once_its_top_cards_draw_the_others() {
        assert_eq!([3, 2].map(|longest| cashable(0b11011, longest)), [2, 4]);
        assert_eq!([1, 0].map(|longest| cashable(0b110, longest)), [0, 2]);
    }
}
