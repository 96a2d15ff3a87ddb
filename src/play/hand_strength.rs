//! A hand's worth to a soloist, and the deals in which no hand has much.

use crate::{
    cards::{Card, CardSet, Rank, Suit},
    rules::{Options, Setup},
};

/// Values a hand suit by suit. The total is roughly the thirds that twelve cards win for a soloist
/// with no exchange, in tenths.
pub struct Measure {
    /// A suit's worth, by which of the 3, 2 and ace it has, and by how many lower cards.
    pub suit: [[i32; 8]; 8],
    /// What a king adds, by how many of the 3, 2 and ace are with it.
    pub king: [i32; 4],
}

/// Shared seeds skip the same deals only while every number here stays as it is.
pub const FIXED: Measure = Measure {
    suit: [
        [0, 0, 0, 2, 11, 21, 28, 35],          // none
        [0, 2, 8, 21, 30, 41, 52, 63],         // A
        [4, 11, 17, 21, 29, 41, 56, 72],       // 2
        [35, 45, 49, 57, 69, 79, 92, 106],     // 2 A
        [37, 37, 37, 38, 42, 56, 77, 98],      // 3
        [54, 54, 54, 55, 61, 69, 79, 100],     // 3 A
        [60, 60, 60, 64, 80, 104, 125, 140],   // 3 2
        [84, 85, 88, 100, 113, 125, 135, 145], // 3 2 A
    ],
    king: [4, 8, 8, 3],
};

/// Where a [`Measure`] finds the cards held in one suit.
pub struct Holding {
    pub tops: usize,
    pub lower: usize,
    /// With the king, how many of the 3, 2 and ace are held.
    pub king: Option<usize>,
}

impl Holding {
    pub fn of(hand: CardSet, suit: Suit) -> Holding {
        let held = hand.in_suit(suit);
        let tops = held.bits() >> Card::new(Rank::Ace, suit).bit();
        let top_count = tops.count_ones() as usize;
        Holding {
            tops: tops as usize,
            lower: held.len() - top_count,
            king: held
                .contains(Card::new(Rank::King, suit))
                .then_some(top_count),
        }
    }
}

impl Measure {
    pub fn of(&self, hand: CardSet) -> i32 {
        let of_suit = |suit| {
            let Holding { tops, lower, king } = Holding::of(hand, suit);
            self.suit[tops][lower] + king.map_or(0, |tops| self.king[tops])
        };
        Suit::ALL.into_iter().map(of_suit).sum()
    }
}

/// Whether no hand of this deal is near a bid. Only some games with an auction have dull deals.
pub fn is_dull(setup: &Setup) -> bool {
    let mut hands = setup.hands().iter();
    hands.all(|&hand| is_dull_hand(&setup.options(), hand))
}

pub fn is_dull_hand(options: &Options, hand: CardSet) -> bool {
    let near_a_bid = (options.variant().profile().near_a_bid)(options);
    near_a_bid.is_some_and(|least| FIXED.of(hand) < least)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        cards::Seat,
        rules::{Choice, Setting, Variant},
    };

    fn setups(options: Options) -> impl Iterator<Item = Setup> {
        (0..2000).map(move |index| Setup::shuffled(options, Seat::new(0), 7, index))
    }

    /// How many of the deals are dull, and the sum of their numbers.
    fn dull_deals(options: Options) -> (usize, usize) {
        let dull = setups(options)
            .enumerate()
            .filter(|(_, setup)| is_dull(setup));
        dull.fold((0, 0), |(count, sum), (index, _)| (count + 1, sum + index))
    }

    #[test]
    fn a_seed_skips_the_same_deals_for_ever() {
        let calabrasella = Options::new(Variant::Calabrasella);
        let games = [
            calabrasella,
            calabrasella.with(Setting::CallThree, Choice::On),
            Options::new(Variant::Terziglio),
        ];
        assert_eq!(
            games.map(dull_deals),
            [(878, 877_352), (43, 41_763), (15, 14_726)]
        );
    }

    #[test]
    fn every_holding_keeps_its_worth_for_ever() {
        let digest = (0..1 << 10)
            .map(|bits| i64::from(FIXED.of(CardSet::from_bits(bits))) * (bits as i64 + 1));
        assert_eq!(digest.sum::<i64>(), 37_869_622);
    }

    #[test]
    fn no_deal_is_dull_without_an_auction() {
        for variant in Variant::ALL
            .into_iter()
            .filter(|variant| variant.bids().is_empty())
        {
            assert_eq!(dull_deals(Options::new(variant)), (0, 0));
        }
    }
}
