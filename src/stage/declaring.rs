//! The declarations as a player names them, whatever the hand holds.

use crate::{
    cards::{Rank, Suit},
    rules::{Action, Meld, View},
    text::{self, t},
};

/// A declaration without the suit that three of a rank lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combination {
    Napoletana(Suit),
    Set { count: u8, rank: Rank },
}

impl Combination {
    /// Every one that there is. The list is the same for every hand.
    pub fn all() -> impl Iterator<Item = Combination> {
        let sets = |rank| [3, 4].map(|count| Combination::Set { count, rank });
        let napoletane = Suit::ALL.into_iter().map(Combination::Napoletana);
        napoletane.chain(Meld::RANKS.into_iter().flat_map(sets))
    }

    fn of(meld: Meld) -> Combination {
        match meld {
            Meld::Napoletana(suit) => Combination::Napoletana(suit),
            Meld::Set { rank, .. } => Combination::Set {
                count: meld.points(),
                rank,
            },
        }
    }

    /// Its name in the page's hooks, such as `napoletana-d` or `3-A`.
    pub fn id(self) -> String {
        match self {
            Combination::Napoletana(suit) => format!("napoletana-{}", suit.letter()),
            Combination::Set { count, rank } => format!("{count}-{}", rank.letter()),
        }
    }

    pub fn name(self) -> String {
        match self {
            Combination::Napoletana(suit) => text::meld(Meld::Napoletana(suit)),
            Combination::Set { count, rank } => text::set_of(count, rank),
        }
    }

    /// The action that declares just those `named`, or why it is refused.
    pub fn declare(view: &View, named: &[Combination]) -> Result<Action, String> {
        let meld = |&named: &Combination| {
            let mut held = view.melds().iter();
            let found = held.find(|&meld| Combination::of(meld) == named);
            found.ok_or_else(|| t!("refuse-declaration", name = named.name()))
        };
        named
            .iter()
            .map(meld)
            .collect::<Result<_, _>>()
            .map(Action::Declare)
    }
}
