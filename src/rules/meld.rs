use crate::cards::{Card, CardSet, Rank, Suit};

const MELD_RANKS: [Rank; 3] = [Rank::Three, Rank::Two, Rank::Ace];

/// A declaration. It scores a point for each of its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meld {
    /// The 3, 2 and ace of one suit.
    Napoletana(Suit),
    /// Three 3s, 2s or aces, or all four if none is missing.
    Set { rank: Rank, missing: Option<Suit> },
}

impl Meld {
    /// Every possible meld; its place here is its bit in [`Melds`].
    fn all() -> impl Iterator<Item = Meld> {
        let sets = MELD_RANKS.into_iter().flat_map(|rank| {
            Suit::ALL
                .into_iter()
                .map(Some)
                .chain([None])
                .map(move |missing| Meld::Set { rank, missing })
        });
        Suit::ALL.into_iter().map(Meld::Napoletana).chain(sets)
    }

    pub fn cards(self) -> CardSet {
        match self {
            Meld::Napoletana(suit) => MELD_RANKS
                .into_iter()
                .map(|rank| Card::new(rank, suit))
                .collect(),
            Meld::Set { rank, missing } => {
                CardSet::of_rank(rank) - missing.map(|suit| Card::new(rank, suit))
            }
        }
    }

    pub fn points(self) -> u8 {
        self.cards().len() as u8
    }

    /// Four of a rank are not also three of it.
    fn is_in(self, hand: CardSet) -> bool {
        match self {
            Meld::Napoletana(_) => self.cards().is_subset(hand),
            Meld::Set { rank, .. } => hand & CardSet::of_rank(rank) == self.cards(),
        }
    }
}

/// A set of distinct declarations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Melds(u32);

impl Melds {
    fn matching(test: impl Fn(Meld) -> bool) -> Melds {
        Melds(
            Meld::all()
                .enumerate()
                .map(|(bit, meld)| u32::from(test(meld)) << bit)
                .sum(),
        )
    }

    pub fn in_hand(hand: CardSet) -> Melds {
        Melds::matching(|meld| meld.is_in(hand))
    }

    /// The melds in `hand` that `drawn` has just completed.
    pub(super) fn completed_by(drawn: Card, hand: CardSet) -> Melds {
        Melds::matching(|meld| meld.cards().contains(drawn) && meld.is_in(hand))
    }

    #[must_use]
    pub const fn union(self, other: Melds) -> Melds {
        Melds(self.0 | other.0)
    }

    #[must_use]
    pub const fn without(self, other: Melds) -> Melds {
        Melds(self.0 & !other.0)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Meld> {
        let used = (u32::BITS - self.0.leading_zeros()) as usize;
        Meld::all()
            .take(used)
            .enumerate()
            .filter(move |(bit, _)| self.0 >> bit & 1 == 1)
            .map(|(_, meld)| meld)
    }

    pub fn points(self) -> u8 {
        self.iter().map(Meld::points).sum()
    }

    pub fn cards(self) -> CardSet {
        self.iter().map(Meld::cards).collect()
    }
}
