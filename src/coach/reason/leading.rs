//! Reasons for a lead, where tricks are wanted.

use super::{Reason, possible};
use crate::{
    bots::Reading,
    cards::{Card, CardSet, Suit},
    rules::{Play, Signal},
};

const LONG: usize = 4;

pub(super) fn reason(reading: &Reading, card: Card, signal: Option<Signal>) -> Option<Reason> {
    let table = &reading.view.table;
    let hand = reading.hand;
    let suit = card.suit();
    let held = hand.in_suit(suit);
    let live = reading.foes | reading.partners();
    let partners = possible::with_partner(reading, suit);
    let has_stock = usize::from(table.talon) > table.layout.widow;
    let mut leads = reading
        .tricks()
        .filter_map(|trick| trick.lead())
        .filter(|lead| lead.card.suit() == suit);
    let opening = leads.next();
    let by_partner = |lead: Play| Some(lead.seat) == reading.partner;
    // With one suit left, only the choice of card needs explaining.
    let chose_suit = held != hand;
    let partner_may_follow = chose_suit && !partners.is_empty();
    let missing = live.in_suit(suit).highest();
    let over_own_best = CardSet::above(held.highest()?) & live;

    if !has_stock
        && hand
            .iter()
            .all(|own| (CardSet::above(own) & live).is_empty())
    {
        Some(Reason::RestAreYours)
    } else if partner_may_follow && reading.suit_owed() == Some(suit) {
        Some(Reason::ReturnKnock { suit })
    } else if signal == Some(Signal::Busso) {
        let asked = missing.filter(|&asked| partners.contains(asked) && over_own_best.len() <= 1);
        asked.map(|card| Reason::Knock { card })
    } else if reading.masters().contains(card) {
        Some(Reason::CashMaster)
    } else if partner_may_follow && opening.is_some_and(by_partner) {
        Some(Reason::ReturnSuit { suit })
    } else if chose_suit && opening.is_none() && held.len() >= LONG && is_longest(hand, suit) {
        Some(Reason::LongSuit {
            suit,
            count: held.len() as u8,
        })
    } else {
        // The card led must be worth winning, or the opponent need not spend the high one on it.
        let forces = held.len() >= 3
            && !CardSet::ACES.contains(card)
            && (CardSet::above(card) & live).len() == 1;
        let foes = possible::with_foes(reading, suit);
        let stopper =
            missing.filter(|&top| forces && over_own_best == top.into() && foes.contains(top));
        stopper
            .filter(|_| !has_stock)
            .map(|card| Reason::DriveOut { card })
    }
}

fn is_longest(hand: CardSet, suit: Suit) -> bool {
    Suit::ALL
        .into_iter()
        .all(|other| other == suit || hand.in_suit(other).len() < hand.in_suit(suit).len())
}
