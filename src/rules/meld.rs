use crate::cards::{Card, CardSet, Rank, Suit};

/// A declaration. It scores a point for each of its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meld {
    /// The 3, 2 and ace of one suit.
    Napoletana(Suit),
    /// Three 3s, 2s or aces, or all four if none is missing.
    Set { rank: Rank, missing: Option<Suit> },
}

impl Meld {
    pub const RANKS: [Rank; 3] = [Rank::Three, Rank::Two, Rank::Ace];

    /// Every possible meld; its place here is its bit in [`Melds`].
    fn all() -> impl Iterator<Item = Meld> {
        let sets = Meld::RANKS.into_iter().flat_map(|rank| {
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
            Meld::Napoletana(suit) => Meld::RANKS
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    pub(crate) fn in_hand(hand: CardSet) -> Melds {
        Melds::matching(|meld| meld.is_in(hand))
    }

    /// The melds that `cards` make, unless one of the cards is part of none.
    pub(crate) fn made_of(cards: CardSet) -> Option<Melds> {
        Some(Melds::in_hand(cards)).filter(|melds| melds.cards() == cards)
    }

    /// The melds in `hand` that `drawn` has just completed.
    pub(crate) fn completed_by(drawn: Card, hand: CardSet) -> Melds {
        Melds::matching(|meld| meld.cards().contains(drawn) && meld.is_in(hand))
    }

    #[must_use]
    pub(crate) const fn union(self, other: Melds) -> Melds {
        Melds(self.0 | other.0)
    }

    #[must_use]
    pub(crate) const fn without(self, other: Melds) -> Melds {
        Melds(self.0 & !other.0)
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Meld> {
        let used = (u32::BITS - self.0.leading_zeros()) as usize;
        Meld::all()
            .take(used)
            .enumerate()
            .filter(move |(bit, _)| self.0 >> bit & 1 == 1)
            .map(|(_, meld)| meld)
    }

    pub(crate) fn points(self) -> u8 {
        self.iter().map(Meld::points).sum()
    }

    /// Whether `meld` is four of a rank, of which three are among these.
    pub(super) fn has_three_of(self, meld: Meld) -> bool {
        let is_part = |three: Meld| three != meld && three.cards().is_subset(meld.cards());
        self.iter().any(is_part)
    }

    pub(crate) fn cards(self) -> CardSet {
        self.iter().map(Meld::cards).collect()
    }
}

impl FromIterator<Meld> for Melds {
    fn from_iter<I: IntoIterator<Item = Meld>>(melds: I) -> Melds {
        let each = melds
            .into_iter()
            .map(|meld| Melds::matching(|it| it == meld));
        each.fold(Melds::default(), Melds::union)
    }
}
