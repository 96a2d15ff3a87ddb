//! What a bot may say with a lead.
//!
//! Volo and striscio follow a fixed rule that `docs/conventions.md` publishes. Were they a choice,
//! two bots could make a private code of keeping silent.

use super::{ENDGAME, LONG};
use crate::{
    cards::{Card, CardSet},
    rules::{Signal, View},
};

/// What may be said with `card`: the customary word or silence, then busso if the holding warrants
/// it.
pub fn allowed_signals(view: &View, card: Card) -> impl Iterator<Item = Option<Signal>> + use<> {
    let is_heeded = view.may_signal() && partner_may_follow(view, card);
    let customary = customary_word(view, card).filter(|_| is_heeded);
    let busso = (is_heeded && warrants_busso(view, card)).then_some(Some(Signal::Busso));
    [customary].into_iter().chain(busso)
}

fn partner_may_follow(view: &View, card: Card) -> bool {
    let others = view.unplayed().in_suit(card.suit()) - view.hand;
    view.table
        .partner(view.seat)
        .is_some_and(|partner| !(view.table.could_hold(partner) & others).is_empty())
}

/// Striscio on opening a long suit, and volo while partner could still waste a return.
fn customary_word(view: &View, card: Card) -> Option<Signal> {
    let is_new = view.table.tricks().all(|it| it.suit() != Some(card.suit()));
    match view.hand.in_suit(card.suit()).len() {
        1 if view.hand.len() > ENDGAME + 1 => Some(Signal::Volo),
        LONG.. if is_new => Some(Signal::Striscio),
        _ => None,
    }
}

/// A busso needs one of the two best cards left in the suit, and some length.
fn warrants_busso(view: &View, card: Card) -> bool {
    let suit = card.suit();
    let (held, left) = (view.hand.in_suit(suit), view.unplayed().in_suit(suit));
    let long_enough = held.len() >= if view.hand.len() > 5 { 3 } else { 2 };
    long_enough
        && held
            .highest()
            .is_some_and(|top| (CardSet::above(top) & left).len() <= 1)
}
