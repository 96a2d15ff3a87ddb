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

    /// If playing `card` leads to a draw, reorders the stock so that each seat's card does not depend
    /// on who takes the trick. Nobody knows that order, so the deal is as likely as before; and a
    /// search that compares winning the trick with losing it is rid of the luck of the draw.
    pub(crate) fn fix_draws_by_seat(&mut self, card: Card) {
        let (table, trick) = (&self.table, self.table.trick());
        let seats = table.layout.seats;
        let unseen = self.talon.len().saturating_sub(table.turned.iter().len());
        let Some(best) = trick.best().filter(|_| trick.0.len() + 1 == seats) else {
            return;
        };
        if table.layout.stock > 0 && unseen >= seats {
            let takes = table.rules.beaters(best.card).contains(card);
            let winner = if takes { table.turn } else { best.seat };
            self.talon[..seats].rotate_left(winner.index());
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

#[cfg(test)]
mod tests {
    use crate::rules::{
        Action, Phase, Variant,
        tests::{each_option, play_randomly, random_deal, rng},
    };

    #[test]
    fn with_draws_fixed_by_seat_the_winner_of_the_trick_changes_nobodys_card() {
        let (mut rng, mut contested) = (rng(1), 0);
        for options in [Variant::Due, Variant::Briscola]
            .into_iter()
            .flat_map(each_option)
        {
            let mut deal = random_deal(options, &mut rng);
            while !deal.state.table().is_over() {
                let (before, view) = (deal.state, deal.state.turn_view());
                play_randomly(&mut deal, 1, &mut rng);
                let (table, seats) = (view.table, view.table.layout.seats);
                if table.phase != Phase::Card || table.trick().0.len() + 1 < seats {
                    continue;
                }
                let ends = view.legal_cards().iter().map(|card| {
                    let mut after = before;
                    after.fix_draws_by_seat(card);
                    assert_eq!(after.turn_view(), view);
                    let last = before.talon().last().filter(|_| table.turned.is_some());
                    assert!(last.is_none() || after.talon().last() == last);
                    after.apply(Action::Play(card, None)).unwrap();
                    let drawn = table
                        .seats()
                        .map(|it| after.hands()[it] - before.hands()[it]);
                    (after.table().turn, drawn.collect::<Vec<_>>())
                });
                let ends: Vec<_> = ends.collect();
                if usize::from(table.talon) > seats {
                    assert!(ends.iter().all(|it| it.1 == ends[0].1), "{ends:?}");
                    contested += usize::from(ends.iter().any(|it| it.0 != ends[0].0));
                }
            }
        }
        assert!(contested > 20, "{contested}");
    }
}
