//! Who plays with whom, and who knows it.

use super::{Deal, Table, View};
use crate::cards::{CardSet, PerSeat, Seat};

/// How a game forms its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    /// Seats 0 and 2 against seats 1 and 3.
    Partners,
    /// The auction's winner against the rest.
    Soloist,
    /// The auction's winner and the holder of a called card, who is secret until it is played.
    Called,
    Alone,
}

impl Sides {
    /// The number of the team that `seat` belongs to for a whole game, which is also its first
    /// seat.
    pub const fn team(self, seat: Seat) -> usize {
        match self {
            Sides::Partners => seat.index() % 2,
            Sides::Soloist | Sides::Called | Sides::Alone => seat.index(),
        }
    }

    /// Whether an auction forms them anew in each deal, and one side pays the other.
    pub const fn are_bid_for(self) -> bool {
        matches!(self, Sides::Soloist | Sides::Called)
    }
}

/// Whose side another seat is on, as far as one seat can tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// On its own.
    With,
    /// On another.
    Against,
    /// An auction is not over, or a called card has not shown.
    Unknown,
}

impl Relation {
    const fn of(is_with: bool) -> Relation {
        if is_with {
            Relation::With
        } else {
            Relation::Against
        }
    }
}

impl Table {
    /// The number of `seat`'s side, as everybody knows it. A bidder's is 0 and the defenders' 1.
    /// Until the sides are known, each seat is one.
    pub fn side(&self, seat: Seat) -> usize {
        match (self.layout.sides, self.soloist(), self.ally) {
            (Sides::Soloist, Some(soloist), _) => usize::from(seat != soloist),
            (Sides::Called, Some(caller), Some(ally)) => {
                usize::from(seat != caller && seat != ally)
            }
            (sides, ..) => sides.team(seat),
        }
    }

    pub fn are_sides_known(&self) -> bool {
        match self.layout.sides {
            Sides::Partners | Sides::Alone => true,
            Sides::Soloist => self.soloist().is_some(),
            Sides::Called => self.ally.is_some(),
        }
    }

    /// The seats that everybody knows to be on `seat`'s side, itself included.
    pub fn side_of(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        let side = self.side(seat);
        self.seats().filter(move |&it| self.side(it) == side)
    }

    /// The first other seat on `seat`'s side, if there is one.
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.side_of(seat).find(|&other| other != seat)
    }

    /// The cards that `seat`'s side has won.
    pub fn side_pile(&self, seat: Seat) -> CardSet {
        self.side_of(seat).map(|it| self.piles[it]).collect()
    }

    /// The points that `seat`'s side has declared.
    pub fn side_declared(&self, seat: Seat) -> u8 {
        self.side_of(seat).map(|it| self.declared(it)).sum()
    }
}

impl Deal {
    /// Each seat's true side, numbered as in [`Table::side`].
    pub fn sides(&self) -> PerSeat<usize> {
        let table = &self.table;
        let holds = |card| table.seats().find(|&it| self.hands[it].contains(card));
        let ally = table.partner_card.and_then(holds);
        PerSeat::from_fn(table.layout.seats, |seat| match ally {
            Some(ally) => usize::from(Some(seat) != table.soloist() && seat != ally),
            None => table.side(seat),
        })
    }
}

impl View {
    /// Whether `seat` is on this seat's side, by all that this seat has seen.
    ///
    /// ```
    /// use tressette::{Game, Options, Relation::*, Variant};
    ///
    /// let game = Game::new(Options::new(Variant::Tressette), 7);
    /// let view = game.view(game.seats().next().unwrap());
    /// assert!(view.seats().map(|seat| view.relation(seat)).eq([With, Against, With, Against]));
    /// ```
    pub fn relation(&self, seat: Seat) -> Relation {
        let table = &self.table;
        if seat == self.seat || table.are_sides_known() {
            return Relation::of(table.side(seat) == table.side(self.seat));
        }
        let Some(card) = table.partner_card else {
            return Relation::Unknown;
        };
        let whereabouts = self.whereabouts();
        let is_with_caller = |seat: Seat| match seat.index() {
            at if Some(seat) == table.soloist() || whereabouts.certain(at).contains(card) => {
                Some(true)
            }
            at => (!whereabouts.possible[at].contains(card)).then_some(false),
        };
        let both = is_with_caller(seat).zip(is_with_caller(self.seat));
        both.map_or(Relation::Unknown, |(it, own)| Relation::of(it == own))
    }

    /// The other seat on this one's side in this deal, if it knows of just one.
    pub fn partner(&self) -> Option<Seat> {
        let others = self.seats().filter(|&seat| seat != self.seat);
        let mut friends = others.filter(|&seat| self.relation(seat) == Relation::With);
        friends.next().filter(|_| friends.next().is_none())
    }
}
