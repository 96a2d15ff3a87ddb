//! Tricks that need no playing out.

use crate::{
    cards::{Card, Suit},
    rules::{Goal, Phase, Trumps, View},
};

/// The card to lead, if the seat knows that leading its cards from the top wins every trick that is
/// left, however the others lie and play. Nobody claims where there are trumps, or where tricks
/// are to be avoided.
pub fn sure_lead(view: &View) -> Option<Card> {
    let table = &view.table;
    let is_open_to_claim = table.phase == Phase::Card
        && view.is_on_turn()
        && table.layout.trumps == Trumps::Never
        && table.trick().0.is_empty()
        && (table.layout.stock == 0 || table.talon == 0)
        && !matches!(table.options.goal(), Goal::Avoid(_));
    if !is_open_to_claim {
        return None;
    }
    let possible = view.whereabouts().possible;
    let is_sure = |suit: Suit| {
        let mut others = table.seats().filter(|&seat| seat != view.seat);
        others.all(|seat| {
            // They can hold back their best card for as many rounds as they can follow.
            let theirs = possible[seat.index()].in_suit(suit);
            let rounds = theirs.len().min(table.held[seat].into());
            let mut ours = view.hand.in_suit(suit).iter().rev().take(rounds);
            ours.all(|card| theirs.highest().is_none_or(|best| card.beats(best)))
        })
    };
    let all_are_sure = Suit::ALL.into_iter().all(is_sure);
    view.hand.highest().filter(|_| all_are_sure)
}
