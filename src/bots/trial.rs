//! What every search shares: the actions worth trying, and how each has done.

use crate::{
    cards::{Card, CardSet},
    rules::{Action, View},
};

/// An action, and how likely a bot is to take it or one just like it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Candidate {
    pub action: Action,
    pub chance: f32,
}

/// An action with its utility to the acting seat in each imagined deal.
#[derive(Clone, Debug)]
pub struct Trial {
    pub candidate: Candidate,
    pub utilities: Vec<f32>,
}

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub mean: f32,
    pub error: f32,
}

impl Estimate {
    pub fn of(values: impl Iterator<Item = f32> + Clone) -> Estimate {
        let count = values.clone().count().max(1) as f32;
        let mean = values.clone().sum::<f32>() / count;
        let variance =
            values.map(|value| (value - mean).powi(2)).sum::<f32>() / (count - 1.0).max(1.0);
        Estimate {
            mean,
            error: (variance / count).sqrt(),
        }
    }
}

impl Trial {
    pub fn untried(candidates: Vec<Candidate>) -> Vec<Trial> {
        let untried = |candidate| Trial {
            candidate,
            utilities: Vec::new(),
        };
        candidates.into_iter().map(untried).collect()
    }

    pub fn utility(&self) -> Estimate {
        Estimate::of(self.utilities.iter().copied())
    }

    /// How much better this action did than `other`, over the deals in which both were tried.
    pub fn lead_over(&self, other: &Trial) -> Estimate {
        Estimate::of(
            self.utilities
                .iter()
                .zip(&other.utilities)
                .map(|(own, other)| own - other),
        )
    }
}

/// The cards in hand that are worth the same as `card`, with no live card of another hand between
/// them. A called card is like no other.
pub fn equals(view: &View, card: Card) -> CardSet {
    let table = &view.table;
    let others = (view.unplayed() - view.hand - view.discards) | table.trick().cards();
    let traits = |card| {
        let beaters = others & table.rules.ranking.above(card);
        (
            table.rules.worth(card),
            beaters,
            table.partner_card == Some(card),
        )
    };
    let suit = view.hand.in_suit(card.suit()).iter();
    suit.filter(|&other| traits(other) == traits(card))
        .collect()
}
