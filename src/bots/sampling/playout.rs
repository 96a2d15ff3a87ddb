//! A deal in play with all its cards, light enough to be played out thousands of times a move.

use super::{
    motives::{Appeals, Weights},
    weights,
};
use crate::{
    bots::{public::Public, utility::utility},
    cards::{Card, CardSet, PerSeat, Seat},
    rules::{Deal, End, Outcome},
};

/// It leaves out declarations and calling out. The tests hold the rest to the rules.
#[derive(Clone, Copy)]
pub struct Playout<'a> {
    pub public: Public,
    pub hands: PerSeat<CardSet>,
    stock: &'a [Card],
    start: &'a Deal,
}

impl<'a> Playout<'a> {
    /// `deal` must be at a card, with any trumps known.
    pub fn of(deal: &'a Deal) -> Playout<'a> {
        let public = Public::of(deal.table());
        Playout {
            public,
            hands: deal.hands(),
            stock: &deal.talon()[..public.stock.into()],
            start: deal,
        }
    }

    pub fn hand(&self) -> CardSet {
        self.hands[self.public.turn]
    }

    /// None once the deal is over.
    pub fn legal(&self) -> CardSet {
        self.public.rules.playable(self.public.pot.led, self.hand())
    }

    pub fn play(&mut self, card: Card) {
        self.hands[self.public.turn] -= card;
        if !self.public.play(card) {
            return;
        }
        let Some((drawn, rest)) = self.stock.split_at_checked(self.public.seats) else {
            return;
        };
        let mut seat = self.public.turn;
        for &card in drawn {
            self.hands[seat] |= card;
            self.public.draw(seat);
            seat = self.public.next(seat);
        }
        self.stock = rest;
    }

    /// Plays to the end by Club's rules, each seat from its own hand alone.
    #[must_use]
    pub fn finished(self) -> Playout<'a> {
        self.finished_by(weights::of(self.public.kind))
    }

    #[must_use]
    pub fn finished_by(mut self, weights: &Weights) -> Playout<'a> {
        while let Some(lowest) = self.legal().lowest() {
            // Two players know each other's cards once the stock is gone.
            if self.public.seats == 2 && self.stock.is_empty() && self.hand().len() <= 3 {
                return self.solved();
            }
            let legal = self.legal();
            self.play(match legal.len() {
                1 => lowest,
                _ => Appeals::new(weights, &self.public, self.hand(), legal).best(),
            });
        }
        self
    }

    /// Of a finished playout.
    pub fn outcome(&self) -> Outcome {
        let mut end = *self.start.table();
        end.piles = self.public.piles;
        end.turn = self.public.turn;
        end.ally = self.public.ally;
        Outcome::new(&end, End::Played, self.start.aside())
    }

    /// What a finished playout is worth to `seat`.
    pub fn utility(&self, seat: Seat) -> f32 {
        utility(self.start.table(), &self.outcome())[seat]
    }

    /// Each seat's true side.
    pub fn sides(&self) -> PerSeat<usize> {
        self.start.sides()
    }
}
