//! What Club says with a lead.

use crate::{
    bots::manners,
    cards::{Card, CardSet},
    rules::{Signal, View},
};

/// Busso when partner's best card would clear the suit; otherwise what is customary.
pub fn signal(view: &View, card: Card) -> Option<Signal> {
    manners::allowed_signals(view, card)
        .filter(|&signal| signal != Some(Signal::Busso) || wants_partners_best(view, card))
        .last()
        .flatten()
}

/// The leader holds two of the three best cards left, or the second best with length, and wants the
/// other.
fn wants_partners_best(view: &View, card: Card) -> bool {
    let held = view.hand.in_suit(card.suit());
    let mut left = view.unplayed().in_suit(card.suit()).iter().rev();
    let tops = [(); 3].map(|()| left.next().filter(|&top| held.contains(top)));
    let leads_a_top = tops.contains(&Some(card));
    let aces_are_out = !(view.unplayed() & CardSet::ACES)
        .in_suit(card.suit())
        .is_empty();
    match tops.map(|top| top.is_some()) {
        [true, true, false] => aces_are_out,
        [true, false, true] => held.len() >= 4 || !leads_a_top,
        [false, true, true] => !leads_a_top,
        [false, true, false] => !leads_a_top && held.len() >= 4,
        _ => false,
    }
}
