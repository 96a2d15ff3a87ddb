//! What a seat believes, where volo and striscio need not be true. None of it is certain.

use super::{Signal, Table, View, Whereabouts};
use crate::cards::{CardSet, Seat};

impl Table {
    /// Whether `seat` has said nothing in this deal that its later cards have shown to be false.
    pub fn is_credible(&self, seat: Seat) -> bool {
        if !self.options.allows_lies() {
            return true;
        }
        let (mut denied, mut promised) = (CardSet::EMPTY, CardSet::EMPTY);
        for trick in self.plays.chunks(self.layout.seats) {
            let Some(play) = trick.iter().find(|play| play.seat == seat) else {
                continue;
            };
            let suit = CardSet::of_suit(play.card.suit());
            promised -= suit;
            if denied.contains(play.card) || promised.contains(trick[0].card) {
                return false;
            }
            match play.signal {
                Some(Signal::Volo) => denied |= suit,
                Some(Signal::Striscio) => promised |= suit,
                _ => {}
            }
        }
        true
    }
}

impl View {
    /// Where the cards could be if each volo were true, but for those of a known liar and those
    /// that cannot be. Where words must be true, it is just [`View::whereabouts`].
    pub(crate) fn believed(&self) -> Whereabouts {
        let (table, mut believed) = (&self.table, self.whereabouts());
        if !table.options.allows_lies() {
            return believed;
        }
        let volos = table.plays.iter().filter(|play| {
            play.signal == Some(Signal::Volo)
                && play.seat != self.seat
                && table.is_credible(play.seat)
        });
        for play in volos {
            let mut trusting = believed;
            trusting.possible[play.seat.index()] -= CardSet::of_suit(play.card.suit());
            if trusting.can_hold(self.unplayed()) {
                believed = trusting;
            }
        }
        believed
    }
}
