//! The manners of the lead.

use super::{Allowed, ENDGAME, LONG};
use crate::{
    bots::reading::Reading,
    cards::{Card, CardSet, Rank, Suit},
};

pub(super) fn narrow(reading: &Reading, choice: &mut Allowed) {
    let masters = reading.masters();
    if let Some(suit) = reading.suit_owed() {
        let returns = reading.hand.in_suit(suit);
        if !returns.is_empty() && !reading.partners().in_suit(suit).is_empty() {
            return choice.keep(returns | masters);
        }
    }
    choice.avoid(doomed_aces(reading));
    choice.avoid(stranding_leads(reading, masters));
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

/// The aces whose 3 and 2 are both unseen, outside partner's suits.
fn doomed_aces(reading: &Reading) -> CardSet {
    let aces = (reading.hand & CardSet::ACES) - reading.partners_suits();
    aces.iter()
        .filter(|&ace| reading.beaters(ace) == 2)
        .collect()
}

/// The losers in the suit of the hand's only winner, when partner has none of it: the opponents
/// would take the trick and lead something else.
fn stranding_leads(reading: &Reading, masters: CardSet) -> CardSet {
    let Some(master) = masters.lowest().filter(|_| masters.len() == 1) else {
        return CardSet::EMPTY;
    };
    let suit = CardSet::of_suit(master.suit());
    // With as many of the suit as there are tricks left, an opponent may have to lead it back.
    let strands =
        (reading.partners() & suit).is_empty() && (reading.foes & suit).len() < reading.hand.len();
    if strands {
        suit - master
    } else {
        CardSet::EMPTY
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
