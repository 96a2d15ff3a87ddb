//! Reasons for following suit or discarding, where tricks are wanted.

use super::{Reason, possible};
use crate::{
    bots::Reading,
    cards::{Card, CardSet, Rank, Suit},
};

/// With this many cards or fewer, a winner is kept for the last trick.
const ENDING: usize = 3;

pub(super) fn reason(reading: &Reading, card: Card) -> Option<Reason> {
    let takes = reading.takers().contains(card);
    let is_knock_answered =
        reading.partner_knocked(reading.trick) && reading.legal.highest() == Some(card);
    if is_knock_answered && !reading.is_discarding() && (takes || reading.partner_is_winning()) {
        Some(Reason::AnswerKnock { suit: card.suit() })
    } else if takes {
        reading
            .stands(card)
            .then(|| for_winning(reading, card))
            .flatten()
    } else {
        for_points(reading, card)
            .or_else(|| for_keeping(reading, card))
            .or_else(|| for_losing(reading, card))
    }
}

/// `card` beats the table, and no opponent can beat it.
fn for_winning(reading: &Reading, card: Card) -> Option<Reason> {
    let winners: CardSet = reading
        .takers()
        .iter()
        .filter(|&taker| reading.stands(taker))
        .collect();
    let on_table = reading.trick.cards();
    let count = (on_table | card).thirds();
    let is_risky = |lower| possible::foe_may_take(reading, lower);
    if CardSet::ACES.contains(card) {
        Some(Reason::TakeWithAce)
    } else if reading.partner_is_sure() {
        None
    } else if winners != reading.legal && !(on_table & CardSet::ACES).is_empty() {
        Some(Reason::CaptureAce)
    } else if winners.len() > 1
        && (reading.legal - CardSet::above(card) - card)
            .iter()
            .all(is_risky)
        && winners.lowest() == Some(card)
    {
        Some(Reason::WinCheaply)
    } else {
        (winners != reading.legal && count >= 2).then_some(Reason::TakeTrick { count })
    }
}

fn for_points(reading: &Reading, card: Card) -> Option<Reason> {
    let gives_more = reading
        .legal
        .iter()
        .any(|other| other.thirds() < card.thirds());
    match reading.partner_is_sure() {
        true if gives_more => Some(Reason::FeedPartner),
        true if !reading.takers().is_empty() => Some(Reason::LeaveToPartner),
        _ => None,
    }
}

/// What `card` is played instead of.
fn for_keeping(reading: &Reading, card: Card) -> Option<Reason> {
    let hand = reading.hand;
    let masters = reading.masters();
    if hand.len() <= ENDING {
        // A winner of a suit that no opponent can lead takes nothing without the lead.
        let may_be_led = |kept: &Card| !reading.foes.in_suit(kept.suit()).is_empty();
        let spared = if reading.is_discarding() {
            masters
        } else {
            masters & reading.takers()
        };
        let kept = spared
            .iter()
            .rfind(may_be_led)
            .filter(|_| !masters.contains(card) && spared.len() == 1);
        return kept.map(|card| Reason::KeepForLastTrick { card });
    }
    let is_guarding = |&suit: &Suit| {
        let held = hand.in_suit(suit);
        let is_as_cheap = held
            .lowest()
            .is_some_and(|guard| guard.rank() < card.rank());
        suit != card.suit()
            && held.len() == 2
            && held.highest() == Some(Card::new(Rank::Two, suit))
            && possible::with_foes(reading, suit).contains(Card::new(Rank::Three, suit))
            && is_as_cheap
    };
    Suit::ALL
        .into_iter()
        .find(is_guarding)
        .filter(|_| reading.is_discarding())
        .and_then(|suit| hand.in_suit(suit).lowest())
        .map(|card| Reason::KeepTwoGuarded { card })
}

fn for_losing(reading: &Reading, card: Card) -> Option<Reason> {
    let legal = reading.legal;
    let suit = card.suit();
    let is_lost = reading.foe_is_sure() && reading.takers().is_empty();
    let is_first_discard =
        reading.is_discarding() && reading.first_discard(reading.view.seat).is_none();
    let is_weak = reading
        .hand
        .in_suit(suit)
        .highest()
        .is_some_and(|top| top.rank() < Rank::Ace);
    let chose_suit = legal != legal.in_suit(suit);
    if is_lost && card.thirds() == 0 && legal.thirds() > 0 {
        Some(Reason::BlankOnLostTrick)
    } else if is_lost && card.thirds() == 1 && (legal & CardSet::BLANKS).is_empty() {
        (!(legal & CardSet::ACES).is_empty()).then_some(Reason::SaveAce)
    } else {
        let is_heard = reading.partner.is_some() && reading.hand.len() > ENDING;
        (is_first_discard && is_weak && chose_suit && is_heard)
            .then_some(Reason::RefuseSuit { suit })
    }
}
