//! The manners of the lead.

use super::{Allowed, ENDGAME};
use crate::{
    bots::reading::Reading,
    cards::{Card, CardSet, Rank, Suit},
};

/// The length from which a 2 and ace without the 3 are a long suit.
const LONG: usize = 4;

pub(super) fn narrow(reading: &Reading, choice: &mut Allowed) {
    let masters = reading.masters();
    if let Some(suit) = reading.suit_owed() {
        let returns = reading.hand.in_suit(suit);
        if !returns.is_empty() && !reading.partners().in_suit(suit).is_empty() {
            return choice.keep(returns | masters);
        }
    }
    if reading.hand.len() <= ENDGAME + 1 {
        return;
    }
    choice.avoid(CardSet::ACES - masters - reading.partners_suits());
    if reading.view.table.plays.is_empty() {
        Suit::ALL
            .into_iter()
            .for_each(|suit| choice.avoid(misleading_openings(reading, suit)));
    } else {
        heed_first_discard(reading, masters, choice);
    }
}

/// A singleton other than the 3, and a 2 with neither the 3 nor a long ace, unless partner is known
/// to hold the 3.
fn misleading_openings(reading: &Reading, suit: Suit) -> CardSet {
    let held = reading.hand.in_suit(suit);
    let [three, two, ace] = [Rank::Three, Rank::Two, Rank::Ace].map(|rank| Card::new(rank, suit));
    match held.len() {
        _ if !reading.foes.contains(three) => CardSet::EMPTY,
        1 => held,
        LONG.. if held.contains(ace) => CardSet::EMPTY,
        _ => two.into(),
    }
}

/// A weak suit that partner turned down is not led while there is an untried one to lead from.
fn heed_first_discard(reading: &Reading, masters: CardSet, choice: &mut Allowed) {
    let refused = reading.hand & reading.refused_suit();
    let is_weak = refused
        .highest()
        .is_some_and(|top| reading.beaters(top) >= 2);
    if !is_weak {
        return;
    }
    let partner_may_follow = |card: Card| !reading.partners().in_suit(card.suit()).is_empty();
    let others = choice.0 - refused - masters - CardSet::ACES - reading.foes_suits();
    if others.iter().any(partner_may_follow) {
        choice.avoid(refused);
    }
}
