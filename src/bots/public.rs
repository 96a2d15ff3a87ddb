//! As little of a deal in play as the rules of thumb need. It holds no hidden card.

use strum::EnumCount;

use crate::{
    cards::{Card, CardSet, PerSeat, Seat, Suit},
    rules::{Goal, Table, TrickRules, Trumps, View},
};

/// The kinds of table that call for different play. A new game gets the nearest by its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub enum Kind {
    /// No duty to follow, a stock, and so many seats.
    DrawingTwo,
    DrawingThree,
    DrawingFour,
    /// No duty to follow, and no stock.
    Free,
    /// A duty to follow, and trumps.
    Trumping,
    Following,
    /// Points are to be avoided.
    Avoiding,
}

impl Kind {
    pub fn of(table: &Table) -> Kind {
        let layout = table.layout;
        match (table.rules.must_follow, layout.stock, layout.seats) {
            _ if matches!(table.options.goal(), Goal::Avoid(_)) => Kind::Avoiding,
            (true, ..) if layout.trumps == Trumps::Never => Kind::Following,
            (true, ..) => Kind::Trumping,
            (false, 0, _) => Kind::Free,
            (false, _, 2) => Kind::DrawingTwo,
            (false, _, 3) => Kind::DrawingThree,
            (false, ..) => Kind::DrawingFour,
        }
    }
}

/// The trick being played.
#[derive(Clone, Copy, Default)]
pub struct Pot {
    pub cards: CardSet,
    pub worth: u8,
    pub led: Option<Suit>,
    pub best: Option<(Seat, Card)>,
}

#[derive(Clone, Copy)]
pub struct Public {
    pub kind: Kind,
    pub rules: TrickRules,
    pub seats: usize,
    pub turn: Seat,
    pub pot: Pot,
    /// The cards that are neither played nor in the trick.
    pub unplayed: CardSet,
    /// The cards that each seat could hold, among others that have been played.
    pub possible: PerSeat<CardSet>,
    pub held: PerSeat<u8>,
    pub piles: PerSeat<CardSet>,
    /// The worth of each pile.
    pub won: PerSeat<u8>,
    pub stock: u8,
    pub turned: Option<Card>,
    /// As in [`Table::side`].
    pub sides: PerSeat<u8>,
    pub bidder: Option<Seat>,
    /// The card that will show the bidder's partner, until it has.
    pub secret: Option<Card>,
    pub ally: Option<Seat>,
}

impl Public {
    pub fn of(table: &Table) -> Public {
        let seats = table.layout.seats;
        let trick = table.trick();
        Public {
            kind: Kind::of(table),
            rules: table.rules,
            seats,
            turn: table.turn,
            pot: Pot {
                cards: trick.cards(),
                worth: trick.worth(),
                led: trick.suit(),
                best: trick.best().map(|play| (play.seat, play.card)),
            },
            unplayed: table.layout.pack - table.played(),
            possible: PerSeat::from_fn(seats, |seat| table.could_hold(seat)),
            held: table.held,
            piles: table.piles,
            won: PerSeat(table.piles.0.map(|pile| table.rules.ranking.worth_of(pile))),
            stock: if table.layout.stock > 0 {
                table.talon
            } else {
                0
            },
            turned: table.turned,
            sides: PerSeat::from_fn(seats, |seat| table.side(seat) as u8),
            bidder: table.soloist(),
            secret: table.partner_card.filter(|_| table.ally.is_none()),
            ally: table.ally,
        }
    }

    /// With what one seat knows besides, such as the hand that its partner has shown it.
    pub fn seen_by(view: &View) -> Public {
        let possible = view.whereabouts().possible;
        Public {
            possible: PerSeat::from_fn(view.table.layout.seats, |seat| possible[seat.index()]),
            ..Public::of(&view.table)
        }
    }

    /// As things stood at the first card, but for what had been shown.
    pub fn at_first_card(table: &Table) -> Public {
        let mut start = *table;
        for play in start.plays.drain(..).rev() {
            start.held[play.seat] += 1;
            start.turn = play.seat;
        }
        if table.layout.stock > 0 {
            start.held = PerSeat::from_fn(table.layout.seats, |_| table.layout.hand as u8);
            start.talon = table.layout.stock as u8;
        }
        start.piles = PerSeat::default();
        start.ally = start.ally.filter(|_| table.partner_card.is_none());
        Public {
            possible: PerSeat::from_fn(table.layout.seats, |_| table.layout.pack),
            ..Public::of(&start)
        }
    }

    pub fn next(&self, seat: Seat) -> Seat {
        let next = seat.index() + 1;
        Seat::new(if next == self.seats { 0 } else { next })
    }

    /// The seats that play to this trick after the one on turn, in order.
    pub fn yet_to_play(&self) -> impl Iterator<Item = Seat> + Clone {
        let later = std::iter::successors(Some(self.next(self.turn)), |&it| Some(self.next(it)));
        later.take(self.seats - 1 - self.pot.cards.len())
    }

    pub fn tricks_left(&self) -> usize {
        usize::from(self.held[self.turn]) + usize::from(self.stock) / self.seats
    }

    /// Whether `card` would be winning the trick.
    pub fn heads(&self, card: Card) -> bool {
        let best = self.pot.best;
        best.is_none_or(|(_, best)| self.rules.beaters(best).contains(card))
    }

    /// The chance that each seat is on the side of the one on turn, which holds `hand`.
    pub fn friends(&self, hand: CardSet) -> PerSeat<f32> {
        let me = self.turn;
        let Some((bidder, card)) = self.bidder.zip(self.secret) else {
            return PerSeat::from_fn(self.seats, |it| f32::from(self.sides[it] == self.sides[me]));
        };
        let is_suspect = |it: Seat| it != me && it != bidder && self.possible[it].contains(card);
        let suspects = Seat::all(self.seats).filter(|&it| is_suspect(it)).count();
        PerSeat::from_fn(self.seats, |seat| {
            let holds_it = f32::from(is_suspect(seat)) / suspects.max(1) as f32;
            match seat {
                _ if seat == me => 1.0,
                _ if hand.contains(card) => f32::from(seat == bidder),
                _ if me == bidder => holds_it,
                _ => f32::from(seat != bidder) * (1.0 - holds_it),
            }
        })
    }

    /// Plays a card for the seat on turn, and says whether that finished a trick.
    pub fn play(&mut self, card: Card) -> bool {
        let seat = self.turn;
        let led = *self.pot.led.get_or_insert(card.suit());
        if self.rules.must_follow && led != card.suit() {
            self.possible[seat] -= CardSet::of_suit(led);
        }
        if let Some(bidder) = self.bidder.filter(|_| self.secret == Some(card)) {
            self.secret = None;
            self.ally = Some(seat);
            self.sides = PerSeat::from_fn(self.seats, |it| u8::from(it != bidder && it != seat));
        }
        if self.heads(card) {
            self.pot.best = Some((seat, card));
        }
        self.pot.cards |= card;
        self.pot.worth += self.rules.worth(card);
        self.unplayed -= card;
        self.held[seat] -= 1;
        self.turn = self.next(seat);
        let Some((winner, _)) = self.pot.best.filter(|_| self.pot.cards.len() == self.seats) else {
            return false;
        };
        self.piles[winner] |= self.pot.cards;
        self.won[winner] += self.pot.worth;
        self.turn = winner;
        self.pot = Pot::default();
        true
    }

    /// Notes that `seat` has drawn from the stock.
    pub fn draw(&mut self, seat: Seat) {
        self.stock -= 1;
        self.held[seat] += 1;
        self.possible[seat] = self.unplayed - self.turned.filter(|_| self.stock > 0);
    }
}
