use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::enums::every_variant;

/// The four Italian suits. None outranks another.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[cfg_attr(test, derive(Default))]
#[strum(serialize_all = "lowercase")]
pub enum Suit {
    /// Denari.
    #[cfg_attr(test, default)]
    Coins,
    /// Coppe.
    Cups,
    /// Spade.
    Swords,
    /// Bastoni.
    Clubs,
}

impl Suit {
    /// Every suit.
    pub const ALL: [Suit; Suit::VARIANTS.len()] = every_variant();

    /// The initial of the Italian name: denari, coppe, spade, bastoni.
    pub(crate) const fn letter(self) -> char {
        match self {
            Suit::Coins => 'd',
            Suit::Cups => 'c',
            Suit::Swords => 's',
            Suit::Clubs => 'b',
        }
    }
}

/// The ranks, from weakest to strongest in Tressette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray)]
pub enum Rank {
    /// Worth nothing, as are the 5, 6 and 7.
    Four,
    /// The 5.
    Five,
    /// The 6.
    Six,
    /// The 7.
    Seven,
    /// The fante, written `J`.
    Knave,
    /// The cavallo, written `Q`.
    Knight,
    /// The re, written `K`.
    King,
    /// The only rank worth a whole point.
    Ace,
    /// The second strongest.
    Two,
    /// The strongest.
    Three,
}

impl Rank {
    /// Every rank, weakest first.
    pub const ALL: [Rank; Rank::VARIANTS.len()] = every_variant();

    pub(crate) const fn letter(self) -> char {
        match self {
            Rank::Four => '4',
            Rank::Five => '5',
            Rank::Six => '6',
            Rank::Seven => '7',
            Rank::Knave => 'J',
            Rank::Knight => 'Q',
            Rank::King => 'K',
            Rank::Ace => 'A',
            Rank::Two => '2',
            Rank::Three => '3',
        }
    }

    /// What a card of this rank is worth in Tressette, in thirds of a point.
    pub const fn thirds(self) -> u8 {
        match self {
            Rank::Four | Rank::Five | Rank::Six | Rank::Seven => 0,
            Rank::Ace => 3,
            _ => 1,
        }
    }
}

/// One card, written as rank then suit: `3d`, `Ab`. Cards are ordered by suit, and then as in
/// Tressette. For other games, ask [`crate::View::beats`] and [`crate::View::worth`].
///
/// ```
/// use tressette::{Card, Rank, Suit};
///
/// let ace: Card = "Ad".parse()?;
/// assert_eq!(ace, Card::new(Rank::Ace, Suit::Coins));
/// assert_eq!(ace.thirds(), 3);
/// // The letters and numbers printed on Italian cards are read too.
/// assert_eq!("Rc".parse::<Card>()?.to_string(), "Kc");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Card(u8);

impl Card {
    /// The card of that rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(16 * suit as u8 + rank as u8)
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[(self.0 >> 4 & 3) as usize]
    }

    /// Its rank.
    pub const fn rank(self) -> Rank {
        Rank::ALL[(self.0 & 15) as usize]
    }

    /// What it is worth in Tressette, in thirds of a point.
    pub const fn thirds(self) -> u8 {
        self.rank().thirds()
    }

    /// Whether this card takes a trick that `best` is winning, in Tressette.
    ///
    /// ```
    /// use tressette::Card;
    ///
    /// let led: Card = "Ad".parse()?;
    /// assert!("2d".parse::<Card>()?.beats(led));
    /// assert!(!"3c".parse::<Card>()?.beats(led), "there are no trumps");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn beats(self, best: Card) -> bool {
        self.0 >> 4 == best.0 >> 4 && self.0 > best.0
    }

    /// A dense number below 40: ten a suit, weakest first.
    pub(crate) const fn index(self) -> usize {
        10 * (self.0 >> 4) as usize + (self.0 & 15) as usize
    }

    /// The card's bit in a [`super::CardSet`]: each suit has a 16-bit lane.
    pub(crate) const fn bit(self) -> u32 {
        self.0 as u32
    }

    pub(super) const fn from_bit(bit: u32) -> Card {
        Card(bit as u8)
    }
}

/// A text that names no card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a card: write a rank (3 2 A K Q J 7 6 5 4) and then a suit (d c s b), as in 3d"
)]
pub struct ParseCardError(pub(crate) String);

impl FromStr for Card {
    type Err = ParseCardError;

    /// Either letter case is accepted, and so are the ranks that Italian cards print: `1` for the
    /// ace; `F`, `8` or `11` for the knave; `C`, `9` or `12` for the knight; `R`, `10` or `13` for
    /// the king.
    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        let mut letters = text.trim().chars();
        let suit = letters.next_back().and_then(|c| {
            Suit::ALL
                .into_iter()
                .find(|s| s.letter().eq_ignore_ascii_case(&c))
        });
        let rank = match letters.as_str() {
            "1" => Some(Rank::Ace),
            "F" | "f" | "8" | "11" => Some(Rank::Knave),
            "C" | "c" | "9" | "12" => Some(Rank::Knight),
            "R" | "r" | "10" | "13" => Some(Rank::King),
            own => own.parse().ok().and_then(|c| {
                Rank::ALL
                    .into_iter()
                    .find(|r| r.letter().eq_ignore_ascii_case(&c))
            }),
        };
        match (rank, suit) {
            (Some(rank), Some(suit)) => Ok(Card::new(rank, suit)),
            _ => Err(ParseCardError(text.chars().take(20).collect())),
        }
    }
}

impl TryFrom<String> for Card {
    type Error = ParseCardError;

    fn try_from(text: String) -> Result<Card, ParseCardError> {
        text.parse()
    }
}

impl From<Card> for String {
    fn from(card: Card) -> String {
        card.to_string()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank().letter(), self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cards::CardSet;

    #[test]
    fn every_card_reads_back_in_either_case() {
        for card in CardSet::PACK {
            let text = card.to_string();
            for spelling in [text.to_uppercase(), text.to_lowercase(), text] {
                assert_eq!(spelling.parse(), Ok(card));
            }
        }
    }

    #[test]
    fn the_ranks_printed_on_italian_cards_are_read() {
        for (typed, card) in [
            ("1d 1D", "Ad"),
            ("Fc fc 8c 11c", "Jc"),
            ("Cc cC 9c 12c", "Qc"),
            ("Rb rb 10b 13b", "Kb"),
        ] {
            for spelling in typed.split(' ') {
                assert_eq!(spelling.parse::<Card>().unwrap().to_string(), card);
            }
        }
    }

    #[test]
    fn other_text_is_not_a_card() {
        for text in ["", "3", "0d", "14d", "08d", "1", "3h", "3dd", "é", "d3"] {
            assert_eq!(text.parse::<Card>(), Err(ParseCardError(text.into())));
        }
    }

    #[test]
    fn the_three_is_highest_and_other_suits_never_win() {
        let order = ["3d", "2d", "Ad", "Kd", "Qd", "Jd", "7d", "6d", "5d", "4d"]
            .map(|c| c.parse::<Card>().unwrap());
        assert!(
            order
                .windows(2)
                .all(|pair| pair[0].beats(pair[1]) && !pair[1].beats(pair[0]))
        );
        assert!(!Card::new(Rank::Three, Suit::Cups).beats(order[9]));
    }
}
