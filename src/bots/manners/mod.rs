//! The plays that a partner would resent, ruled out. Everything else is left to judgement, and a
//! seat with no partner may play as it likes.

mod bid;
mod follow;
mod lead;
#[cfg(test)]
mod tests;
pub mod with_trumps;
mod words;

pub use bid::allowed_bids;
pub use follow::wasted_aces;
pub use words::allowed_signals;

use super::reading::Reading;
use crate::{
    cards::CardSet,
    rules::{Phase, View},
};

/// With this many cards or fewer, the fight for the last trick excuses much.
const ENDGAME: usize = 3;
/// The length from which a suit is long.
const LONG: usize = 4;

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
