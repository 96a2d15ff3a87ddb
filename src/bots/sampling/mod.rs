//! Play at the tables that are not classic, from the game's rules alone.
//!
//! Beginner and Club play by these rules of thumb. For what the network leaves to them, Expert and
//! Master deal the unseen cards at random and play each deal out by Club's rules. See `docs/bots.md`.

mod alpha_beta;
mod beginner;
pub mod contract;
mod guessing;
pub mod motives;
mod playout;
mod search;
#[cfg(test)]
mod tests;
mod weights;

use rand::Rng;

use self::motives::Appeals;
pub use self::{
    alpha_beta::solved_outcomes,
    guessing::Guesses,
    playout::Playout,
    search::{EXPERT_BUDGET, candidates, choose, weigh},
};
use super::{
    expert::draw,
    manners::with_trumps::{self, with_its_signal},
    public::Public,
};
use crate::rules::{Action, Phase, View};

/// The action that the rules of thumb like best, for a seat that is on turn.
pub fn by_thumb(view: &View, rng: &mut impl Rng) -> Action {
    match view.table.phase {
        Phase::Card => with_its_signal(view, appeals(view).best()),
        _ => contract::choose(view, 0.0, rng),
    }
}

/// Club's action. Of cards that appeal about as much, it does not always find the best.
pub fn club(view: &View, rng: &mut impl Rng) -> Action {
    if view.table.phase != Phase::Card {
        return by_thumb(view, rng);
    }
    let cards = appeals(view).chances(1.0);
    let chances: Vec<f32> = cards.iter().map(|&(_, chance)| chance).collect();
    with_its_signal(view, cards[draw(&chances, rng)].0)
}

/// Of the cards that manners allow.
fn appeals(view: &View) -> Appeals {
    let public = Public::seen_by(view);
    let cards = with_trumps::allowed(view, &public);
    Appeals::new(weights::of(public.kind), &public, view.hand, cards)
}

/// Beginner's action, for a seat that is on turn.
pub fn beginner(view: &View, rng: &mut impl Rng) -> Action {
    beginner::choose(view, rng)
}
