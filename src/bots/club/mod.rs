//! Club: counts the cards, keeps the conventions, and weighs rules of thumb without searching.

mod contract;
pub mod custom;
mod hand_worth;
pub mod judge;
pub mod motive;
pub mod odds;
mod outlook;
pub mod talk;
#[cfg(test)]
mod tests;
mod thresholds;
mod weights;

pub(super) use contract::before_play;
#[cfg(feature = "training")]
pub use contract::strength;
use judge::Judge;
use motive::MOTIVES;
use odds::Odds;
use rand::{Rng, RngExt};
use strum::EnumCount;

use super::reading::Reading;
use crate::{
    cards::Card,
    rules::{Action, Goal, Phase, Sides, View},
};

/// The part that a seat plays, each with its own weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
enum Part {
    Partner,
    Soloist,
    Defender,
    /// Two-handed, while the stock lasts.
    Drawing,
    /// Two-handed, once the stock is gone.
    Duelling,
    Avoiding,
}

pub const PARTS: usize = Part::COUNT;

impl Part {
    fn of(reading: &Reading) -> Part {
        let table = &reading.view.table;
        match table.layout.sides {
            Sides::Partners => Part::Partner,
            Sides::Soloist | Sides::Called if reading.partner.is_none() => Part::Soloist,
            Sides::Soloist | Sides::Called => Part::Defender,
            Sides::Alone if matches!(table.options.goal(), Goal::Avoid(_)) => Part::Avoiding,
            Sides::Alone if table.talon > 0 => Part::Drawing,
            Sides::Alone => Part::Duelling,
        }
    }
}

/// Each part has weights for leading, following suit, discarding, and the last two cards.
pub const OCCASIONS: usize = 4 * PARTS;

pub fn occasion(reading: &Reading) -> usize {
    let turn = match reading.best {
        _ if reading.hand.len() == 2 => 3,
        None => 0,
        Some(_) => 1 + usize::from(reading.is_discarding()),
    };
    turn * PARTS + Part::of(reading) as usize
}

pub type Weights = [[f32; MOTIVES]; OCCASIONS];

pub static WEIGHTS: Weights = {
    let mut weights = [[0.0; MOTIVES]; OCCASIONS];
    let mut index = 0;
    while index < MOTIVES * OCCASIONS {
        let (motive, occasion) = (index / OCCASIONS, index % OCCASIONS);
        weights[occasion][motive] = weights::TENTHS[motive][occasion] as f32 / 10.0;
        index += 1;
    }
    weights
};

/// Cards whose appeal differs by less than this are chosen between by lot.
const TIE_MARGIN: f32 = 0.02;

/// A legal action for a seat that is on turn.
pub fn choose(view: &View, rng: &mut impl Rng) -> Action {
    choose_by(&WEIGHTS, view, rng)
}

pub fn choose_by(weights: &Weights, view: &View, rng: &mut impl Rng) -> Action {
    if view.table.phase != Phase::Card {
        return before_play(view, rng);
    }
    let card = best_card(weights, view, rng).unwrap_or_default();
    Action::Play(card, talk::signal(view, card))
}

fn best_card(weights: &Weights, view: &View, rng: &mut impl Rng) -> Option<Card> {
    let whereabouts = odds::recall(view);
    let reading = Reading::placing(view, &whereabouts);
    let cards = custom::candidates(&reading);
    if cards.len() < 2 {
        return cards.lowest();
    }
    let (judge, weights) = (
        Judge::new(&reading, Odds::new(&reading, &whereabouts)),
        &weights[occasion(&reading)],
    );
    let appeals = judge.weigh(cards).map(|(card, motives)| {
        (
            card,
            motives.appeal(weights) + TIE_MARGIN * rng.random::<f32>(),
        )
    });
    appeals
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(card, _)| card)
}
