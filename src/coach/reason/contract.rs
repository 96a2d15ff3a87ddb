//! Reasons for what is done before the first trick.

use super::{Reason, possible};
use crate::{
    bots::Reading,
    cards::{Card, CardSet, Rank, Suit},
    rules::{Action, Bid, Phase, View},
};

/// A hand of twelve has 3.6 of the 3s, 2s and aces on average.
const STRONG: usize = 5;
const WEAK: usize = 3;

pub(super) fn reason(view: &View, action: Action) -> Option<Reason> {
    let hand = view.hand;
    let tops: CardSet = hand
        .iter()
        .filter(|card| card.rank() >= Rank::Ace)
        .collect();
    let count = tops.len() as u8;
    match action {
        Action::Redeal => Some(Reason::PoorHand {
            count: hand.thirds(),
        }),
        Action::Bid(_) if view.table.phase != Phase::Bid => None,
        Action::Bid(Bid::Pass) => (tops.len() <= WEAK).then_some(Reason::WeakHand { count }),
        Action::Bid(_) => (tops.len() >= STRONG).then_some(Reason::StrongHand { count }),
        Action::Call(card) => {
            let completes =
                CardSet::above(card).is_subset(hand) && !tops.in_suit(card.suit()).is_empty();
            (completes && card.rank() >= Rank::Ace)
                .then_some(Reason::CompleteSuit { suit: card.suit() })
        }
        Action::Discard(cards) if view.table.soloist() == Some(view.seat) => {
            let reading = Reading::new(view);
            let is_exposed = |&ace: &Card| {
                !(possible::with_foes(&reading, ace.suit()) & CardSet::above(ace)).is_empty()
            };
            let ace = (cards & CardSet::ACES).iter().find(is_exposed);
            ace.map(|card| Reason::BuryAce { card })
                .or_else(|| for_parting(hand, cards))
        }
        Action::Discard(_) | Action::Give(_) => for_parting(hand, action.cards()),
        Action::Take(cards) => {
            let lowest_taken = cards.iter().map(Card::rank).min()?;
            let highest_left = (view.legal_cards() - cards).iter().map(Card::rank).max()?;
            (lowest_taken > highest_left).then_some(Reason::TakeHighest)
        }
        Action::Play(..) | Action::Declare(_) | Action::Trumps(_) => None,
    }
}

fn for_parting(hand: CardSet, cards: CardSet) -> Option<Reason> {
    let is_emptied =
        |&suit: &Suit| !cards.in_suit(suit).is_empty() && (hand - cards).in_suit(suit).is_empty();
    let blanks = (!cards.is_empty() && cards.thirds() == 0).then_some(Reason::SpareBlanks);
    Suit::ALL
        .into_iter()
        .find(is_emptied)
        .map(|suit| Reason::EmptySuit { suit })
        .or(blanks)
}
