//! Drawing from the stock, in the open or in private.

use super::{Choice, Deal, Melds, OUT, Setting, Sides, Table};
use crate::cards::{Card, Seat};

impl Table {
    /// Whether partners have shown each other their last cards.
    pub fn are_last_hands_shown(&self) -> bool {
        self.options.get(Setting::LastHand) == Choice::Shown
            && self.layout.sides == Sides::Partners
            && self.talon == 0
    }
}

impl Deal {
    /// Each seat draws a card, the trick's winner first.
    pub(super) fn draw(&mut self) {
        for turn in 0..self.table.layout.seats {
            let seat = self.table.turn.after(turn, self.table.layout.seats);
            self.table.talon -= 1;
            self.table.held[seat] += 1;
            match self.table.turned.filter(|_| self.table.talon == 0) {
                Some(turned) => {
                    self.talon.clear();
                    self.draw_openly(seat, turned);
                }
                None if self.table.rules.shows_draws => {
                    if let Some(card) = self.take_top() {
                        self.draw_openly(seat, card);
                    }
                }
                None => self.draw_privately(seat),
            }
        }
    }

    /// The stock runs short only where a seat replays what it saw.
    fn take_top(&mut self) -> Option<Card> {
        (!self.talon.is_empty()).then(|| self.talon.remove(0))
    }

    fn draw_openly(&mut self, seat: Seat, card: Card) {
        self.hands[seat] |= card;
        self.last_drawn[seat] = None;
        self.table.draws.push((seat, card));
        self.table.reveal(card.into(), seat.index());
        if self.table.options.get(Setting::Declarations) == Choice::AlsoDrawn {
            self.declare(seat, Melds::completed_by(card, self.hands[seat]));
        }
    }

    fn draw_privately(&mut self, seat: Seat) {
        let hidden = self.table.possible[OUT] - self.table.turned;
        self.table.possible[seat.index()] |= hidden;
        if !self.hidden[seat] {
            self.last_drawn[seat] = self.take_top();
            self.hands[seat] |= self.last_drawn[seat];
        }
    }
}
