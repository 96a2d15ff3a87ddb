//! The top cards dealt to the player, against chance.

use std::collections::BTreeSet;

use crate::{
    cards::{CardSet, Rank, Seat},
    rules::Game,
};

/// How many of some cards came, and how many chance would bring.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Luck {
    pub dealt: u32,
    pub expected: f64,
    variance: f64,
}

impl Luck {
    /// Two standard deviations: a fair shuffle stays this close to `expected` about 19 times in 20.
    pub fn spread(&self) -> f64 {
        2.0 * self.variance.sqrt()
    }

    pub fn is_ordinary(&self) -> bool {
        (f64::from(self.dealt) - self.expected).abs() <= self.spread()
    }

    /// The count of `wanted` cards in a hand is hypergeometric.
    fn add(&mut self, wanted: CardSet, hand: CardSet, pack: CardSet) {
        let drawn = hand.len() as f64;
        let all = pack.len() as f64;
        let share = (wanted & pack).len() as f64 / all;
        self.dealt += (wanted & hand).len() as u32;
        self.expected += drawn * share;
        self.variance += drawn * share * (1.0 - share) * (all - drawn) / (all - 1.0);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fairness {
    /// Hands counted, skipped ones included.
    pub hands: u32,
    /// Hands of dull deals that were thrown in unseen. They count, since the rest alone are better
    /// than chance.
    pub skipped: u32,
    /// In the order of [`Fairness::RANKS`].
    pub ranks: [Luck; 3],
    /// The three ranks together.
    pub together: Luck,
    /// The hands counted. A deal played again is no new evidence.
    seen: BTreeSet<u64>,
}

impl Fairness {
    pub const RANKS: [Rank; 3] = [Rank::Ace, Rank::Three, Rank::Two];

    /// Counts the hands that were shuffled for `seat`. An arranged one was not.
    pub(super) fn add(&mut self, game: &Game, seat: Seat) {
        let pack = game.options().layout().pack;
        for deal in game.deals().skip(game.given_deals().count()) {
            let hand = deal.setup.hands()[seat.index()];
            if !self.seen.insert(hand.bits()) {
                continue;
            }
            self.hands += 1;
            self.skipped += u32::from(deal.skipped);
            let wanted = Fairness::RANKS.map(CardSet::of_rank);
            self.ranks
                .iter_mut()
                .zip(wanted)
                .for_each(|(luck, wanted)| luck.add(wanted, hand, pack));
            self.together.add(wanted.into_iter().collect(), hand, pack);
        }
    }
}
