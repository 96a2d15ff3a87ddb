//! The plays that a partner would resent, ruled out. Everything else is left to judgement, and a
//! seat with no partner may play as it likes.

mod follow;
mod lead;
#[cfg(test)]
mod tests;

pub use follow::wasted_aces;

use super::reading::Reading;
use crate::{
    cards::{Card, CardSet},
    rules::{Phase, Signal, View},
};

/// With this many cards or fewer, the fight for the last trick excuses much.
const ENDGAME: usize = 3;

/// The legal cards that keep the manners; empty only if no card is legal.
pub fn allowed_cards(view: &View) -> CardSet {
    let legal = view.legal_cards();
    if legal.len() < 2 || view.table.phase != Phase::Card {
        legal
    } else {
        allowed_by(&Reading::new(view)).cards()
    }
}

/// The legal cards that keep the manners, as far as `reading` recalls the deal.
pub fn allowed_by(reading: &Reading) -> Allowed {
    let mut choice = Allowed(reading.legal);
    match reading.best {
        _ if reading.partner.is_none() => {}
        None => lead::narrow(reading, &mut choice),
        Some(_) if reading.is_discarding() => follow::narrow_discard(reading, &mut choice),
        Some(_) => follow::narrow(reading, &mut choice),
    }
    choice
}

/// What may be said with `card`: nothing, then the true word, then busso if the holding warrants
/// it.
pub fn allowed_signals(view: &View, card: Card) -> impl Iterator<Item = Option<Signal>> + use<> {
    let heard = view.may_signal() && view.table.partner(view.seat).is_some();
    let truth = heard.then(|| view.true_word(card));
    let busso = (heard && warrants_busso(view, card)).then_some(Signal::Busso);
    [None]
        .into_iter()
        .chain(truth.into_iter().chain(busso).map(Some))
}

/// A busso needs one of the two best cards left in the suit, some length, and a partner who may
/// follow.
fn warrants_busso(view: &View, card: Card) -> bool {
    let (table, suit) = (&view.table, card.suit());
    let (held, left) = (view.hand.in_suit(suit), view.unplayed().in_suit(suit));
    let long_enough = held.len() >= if view.hand.len() > 5 { 3 } else { 2 };
    long_enough
        && held
            .highest()
            .is_some_and(|top| (CardSet::above(top) & left).len() <= 1)
        && table
            .partner(view.seat)
            .is_some_and(|partner| !(table.could_hold(partner) & (left - held)).is_empty())
}

/// The cards still allowed. A rule that would leave none is passed over, so earlier rules rank
/// higher.
pub struct Allowed(CardSet);

impl Allowed {
    pub const fn cards(&self) -> CardSet {
        self.0
    }

    fn keep(&mut self, cards: impl Into<CardSet>) {
        let kept = self.0 & cards;
        if !kept.is_empty() {
            self.0 = kept;
        }
    }

    pub fn avoid(&mut self, cards: impl Into<CardSet>) {
        self.keep(self.0 - cards);
    }
}
