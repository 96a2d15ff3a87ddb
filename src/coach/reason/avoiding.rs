//! Reasons for a card in a game played to lose.

use super::{Reason, possible};
use crate::{
    bots::Reading,
    cards::{Card, CardSet},
};

pub(super) fn reason(reading: &Reading, card: Card) -> Option<Reason> {
    let Reading { hand, legal, .. } = *reading;
    let suit = card.suit();
    let empties =
        (hand.in_suit(suit).len() == 1 && hand.len() > 3).then_some(Reason::EmptySuit { suit });
    let losers = legal - reading.takers();
    if reading.best.is_none() {
        // Every card is in some hand, so one that is out must be played to this trick.
        let out = reading.foes.in_suit(suit);
        let must_lose = !out.is_empty() && out.is_subset(CardSet::above(card));
        if must_lose {
            Some(Reason::LeadLow)
        } else {
            empties
        }
    } else if !losers.contains(card) {
        let is_empty =
            reading.still_to_play().next().is_none() && reading.trick.cards().thirds() == 0;
        let is_spent = legal.highest() == Some(card) && !CardSet::ACES.contains(card);
        (is_empty && is_spent && hand.len() > 3).then_some(Reason::TakeEmptyTrick)
    } else if losers.iter().any(|other| other.thirds() < card.thirds()) {
        Some(Reason::Unload)
    } else if losers != legal {
        let may_win = |taker| possible::may_win_with(reading, taker);
        reading.takers().iter().any(may_win).then_some(Reason::Duck)
    } else if losers.iter().all(|other| other.rank() <= card.rank()) {
        Some(Reason::ShedHigh)
    } else {
        empties
    }
}
