use std::{
    fmt,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::{Card, ParseCardError, Rank, Suit};

/// A set of cards. It iterates by suit, weakest card first, and is a list of cards in JSON.
///
/// `|`, `&` and `-` combine it with another set or with one card.
///
/// ```
/// use tressette::{CardSet, Rank, Suit};
///
/// let hand: CardSet = "3d Ad 4d Kc".parse()?;
/// assert_eq!(hand.thirds(), 5);
/// assert_eq!(hand.in_suit(Suit::Coins).highest(), Some("3d".parse()?));
/// assert_eq!((hand - CardSet::of_rank(Rank::Ace)).to_string(), "4d 3d Kc");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Card>", into = "Vec<Card>")]
pub struct CardSet(u64);

const EACH_SUIT: u64 = 0x0001_0001_0001_0001;

impl CardSet {
    /// No card.
    pub const EMPTY: CardSet = CardSet(0);
    /// All forty cards.
    pub const PACK: CardSet = CardSet(0x3ff * EACH_SUIT);
    pub(crate) const ACES: CardSet = CardSet::of_rank(Rank::Ace);
    /// The cards worth one third: 3s, 2s, kings, knights and knaves.
    pub(crate) const FIGURES: CardSet = CardSet(0x370 * EACH_SUIT);
    /// The cards worth nothing: 7s, 6s, 5s and 4s.
    pub(crate) const BLANKS: CardSet = CardSet(0x00f * EACH_SUIT);

    /// The ten cards of a suit.
    pub const fn of_suit(suit: Suit) -> CardSet {
        CardSet(0x3ff << (16 * suit as u32))
    }

    /// The four cards of a rank.
    pub const fn of_rank(rank: Rank) -> CardSet {
        CardSet(EACH_SUIT << rank as u32)
    }

    /// The cards of its suit that beat `card`.
    pub(crate) const fn above(card: Card) -> CardSet {
        CardSet(CardSet::of_suit(card.suit()).0 & (!1 << card.bit()))
    }

    /// The set with these [`Card::bit`]s; bits that are no card are dropped.
    pub(crate) const fn from_bits(bits: u64) -> CardSet {
        CardSet(bits & CardSet::PACK.0)
    }

    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    /// How many cards it has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has no card.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has `card`.
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.bit() & 1 == 1
    }

    pub(crate) const fn is_subset(self, of: CardSet) -> bool {
        self.0 & !of.0 == 0
    }

    /// Its cards of one suit.
    pub const fn in_suit(self, suit: Suit) -> CardSet {
        CardSet(self.0 & CardSet::of_suit(suit).0)
    }

    /// What its cards are worth together, in thirds of a point.
    pub const fn thirds(self) -> u8 {
        ((self.0 & CardSet::FIGURES.0).count_ones() + 3 * (self.0 & CardSet::ACES.0).count_ones())
            as u8
    }

    /// The first card in order: of a one-suit set, the weakest.
    pub const fn lowest(self) -> Option<Card> {
        if self.0 == 0 {
            None
        } else {
            Some(Card::from_bit(self.0.trailing_zeros()))
        }
    }

    /// The last card in order: of a one-suit set, the strongest.
    pub const fn highest(self) -> Option<Card> {
        if self.0 == 0 {
            None
        } else {
            Some(Card::from_bit(self.0.ilog2()))
        }
    }

    /// Its cards, in order.
    pub const fn iter(self) -> Cards {
        Cards(self)
    }
}

/// The cards of a [`CardSet`], in order.
#[derive(Clone)]
pub struct Cards(CardSet);

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        self.0.lowest().inspect(|&card| self.0 -= card)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl DoubleEndedIterator for Cards {
    fn next_back(&mut self) -> Option<Card> {
        self.0.highest().inspect(|&card| self.0 -= card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> CardSet {
        CardSet(1 << card.bit())
    }
}

impl From<Option<Card>> for CardSet {
    fn from(card: Option<Card>) -> CardSet {
        card.map_or(CardSet::EMPTY, CardSet::from)
    }
}

impl<T: Into<CardSet>> FromIterator<T> for CardSet {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> CardSet {
        items
            .into_iter()
            .fold(CardSet::EMPTY, |set, item| set | item)
    }
}

macro_rules! set_operator {
    ($op:ident $method:ident, $assign:ident $assign_method:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<CardSet>> $op<T> for CardSet {
            type Output = CardSet;

            fn $method(self, other: T) -> CardSet {
                let ($a, $b) = (self.0, other.into().0);
                CardSet($bits)
            }
        }

        impl<T: Into<CardSet>> $assign<T> for CardSet {
            fn $assign_method(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl TryFrom<Vec<Card>> for CardSet {
    type Error = String;

    fn try_from(cards: Vec<Card>) -> Result<CardSet, String> {
        cards.into_iter().try_fold(CardSet::EMPTY, |set, card| {
            if set.contains(card) {
                Err(format!("{card} is listed twice"))
            } else {
                Ok(set | card)
            }
        })
    }
}

impl From<CardSet> for Vec<Card> {
    fn from(set: CardSet) -> Vec<Card> {
        set.iter().collect()
    }
}

impl FromStr for CardSet {
    type Err = ParseCardError;

    /// Cards separated by spaces.
    fn from_str(text: &str) -> Result<CardSet, ParseCardError> {
        text.split_whitespace().map(str::parse::<Card>).collect()
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .enumerate()
            .try_for_each(|(i, card)| write!(f, "{}{card}", if i == 0 { "" } else { " " }))
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::{DEAL_THIRDS, LAST_TRICK_THIRDS};

    #[test]
    fn the_pack_and_the_last_trick_make_35_thirds() {
        assert_eq!(CardSet::PACK.len(), 40);
        assert_eq!(CardSet::PACK.thirds() + LAST_TRICK_THIRDS, DEAL_THIRDS);
    }

    #[test]
    fn set_arithmetic_agrees_with_single_cards() {
        for (index, card) in CardSet::PACK.iter().enumerate() {
            assert_eq!(card.index(), index);
            assert_eq!(CardSet::from(card).thirds(), card.thirds());
            assert_eq!(
                CardSet::above(card),
                CardSet::PACK.iter().filter(|c| c.beats(card)).collect()
            );
        }
    }

    #[test]
    fn a_list_with_a_repeated_card_is_refused() {
        let error = serde_json::from_str::<CardSet>(r#"["3d","4c","3d"]"#).unwrap_err();
        assert!(error.to_string().contains("3d is listed twice"));
    }
}
