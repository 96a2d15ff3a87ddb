//! The one bid that needs no judgement.

use crate::{
    cards::{CardSet, Suit},
    rules::{Bid, View},
};

/// The legal bids, lowest first. A hand that cannot lose a trick has only the highest solissimo,
/// whose soloist leads.
pub fn allowed_bids(view: &View) -> Vec<Bid> {
    let bids = view.table.legal_bids();
    match bids.last() {
        Some(&top) if top >= Bid::Solissimo && takes_every_trick(view.hand) => vec![top],
        _ => bids,
    }
}

/// Whether every suit's top cards draw all that could beat the rest, however the others lie.
fn takes_every_trick(hand: CardSet) -> bool {
    Suit::ALL.into_iter().all(|suit| {
        let (held, missing) = (hand.in_suit(suit), CardSet::of_suit(suit) - hand);
        let tops = missing.highest().map_or(held, CardSet::above);
        held.is_subset(tops) || tops.len() >= missing.len()
    })
}
