use std::fmt;

use strum::IntoStaticStr;

use crate::cards::Rank;

/// What is said in an auction. Those that are one word come lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Bid {
    /// No bid.
    Pass,
    /// In Calabrasella: I play alone.
    Play,
    /// I call a card. In Terziglio, I also take the widow.
    Chiamo,
    /// I call no card. In Terziglio, I take the widow.
    Solo,
    /// Nobody takes the widow.
    Solissimo,
    /// Solissimo, with the defenders dividing the widow.
    Dividete,
    /// Solissimo, with the defenders choosing from the widow.
    Scegliete,
    /// In Briscola chiamata: my partner is whoever holds the trump of this rank. Written `bid K`.
    Rank(Rank),
    /// In Briscola chiamata: my side will take so many points. Written `bid 70`.
    Points(u8),
}

impl Bid {
    /// The bids that are one word.
    pub(crate) const WORDS: [Bid; 7] = {
        use Bid::*;
        [Pass, Play, Chiamo, Solo, Solissimo, Dividete, Scegliete]
    };

    /// The word itself, or else the kind of bid.
    pub(crate) fn word(self) -> &'static str {
        self.into()
    }

    /// Its place in [`Bid::WORDS`].
    pub(crate) fn word_number(self) -> Option<usize> {
        Bid::WORDS.iter().position(|&word| word == self)
    }

    /// The card points that it promises, in a game of 120.
    pub(crate) const fn promise(self) -> Option<u8> {
        match self {
            Bid::Rank(_) => Some(61),
            Bid::Points(points) => Some(points),
            _ => None,
        }
    }

    /// The rank of the trump that its winner must call, where ranks are bid.
    pub(crate) const fn called_rank(self) -> Rank {
        match self {
            Bid::Rank(rank) => rank,
            _ => Rank::Two,
        }
    }
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Bid::Rank(rank) => write!(f, "bid {}", rank.letter()),
            Bid::Points(points) => write!(f, "bid {points}"),
            word => f.write_str(word.word()),
        }
    }
}
