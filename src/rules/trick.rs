use super::{Signal, TrickRules};
use crate::cards::{Card, CardSet, Seat, Suit};

/// A card on the table, with who played it and any word said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// Who played it.
    pub seat: Seat,
    /// The card.
    pub card: Card,
    /// What was said with it.
    pub signal: Option<Signal>,
}

/// The cards of one trick, whole or not, in the order played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trick<'a>(pub &'a [Play], pub TrickRules);

impl Trick<'_> {
    pub fn lead(self) -> Option<Play> {
        self.0.first().copied()
    }

    pub fn suit(self) -> Option<Suit> {
        self.lead().map(|play| play.card.suit())
    }

    /// The play that is winning: the highest trump, or else the highest card of the suit led.
    pub fn best(self) -> Option<Play> {
        self.0.iter().copied().reduce(|best, play| {
            if self.1.beaters(best.card).contains(play.card) {
                play
            } else {
                best
            }
        })
    }

    pub fn cards(self) -> CardSet {
        self.0.iter().map(|play| play.card).collect()
    }

    /// The cards of `hand` that may be played next.
    pub fn playable(self, hand: CardSet) -> CardSet {
        self.1.playable(self.suit(), hand)
    }

    pub fn worth(self) -> u8 {
        self.0.iter().map(|play| self.1.worth(play.card)).sum()
    }
}
