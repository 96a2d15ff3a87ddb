//! Club: counts the cards, keeps the conventions, and judges by rules of thumb without searching.

mod contract;
mod talk;
#[cfg(test)]
mod tests;

use rand::Rng;

use super::{beginner, manners, reading::Reading};
use crate::rules::{Action, Phase, View};

pub(super) use contract::before_play;

/// A legal action for a seat that is on turn.
pub fn choose(view: &View, rng: &mut impl Rng) -> Action {
    if view.table.phase != Phase::Card {
        return before_play(view);
    }
    let reading = Reading::new(view);
    let card = beginner::plain_card(&reading, manners::allowed_by(&reading), rng);
    Action::Play(card, talk::signal(view, card))
}
