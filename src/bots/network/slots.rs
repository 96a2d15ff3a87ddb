//! The seats as one of them sees them.

use crate::{
    cards::Seat,
    rules::{OUT, View},
};

/// How many seats every part of the network has room for. A fifth has inputs, and no outputs.
pub const SLOTS: usize = 4;

/// Itself, the next, the one after that and the previous; and then the fifth, between those two.
/// Smaller tables leave slots empty, so that what is learned in one game carries to another.
#[derive(Clone, Copy)]
pub struct Slots(pub [Option<Seat>; SLOTS], pub Option<Seat>);

impl Slots {
    pub fn of(view: &View) -> Slots {
        let seats = view.table.layout.seats;
        let after = |steps| view.seat.after(steps, seats);
        let four = [
            Some(view.seat),
            Some(after(1)),
            (seats > 3).then(|| after(2)),
            (seats > 2).then(|| after(seats - 1)),
        ];
        Slots(four, (seats > SLOTS).then(|| after(3)))
    }

    /// [`SLOTS`] for the fifth seat.
    pub fn slot(&self, seat: Seat) -> usize {
        let found = self.0.iter().position(|&at| at == Some(seat));
        found.unwrap_or(SLOTS)
    }

    /// The four, and the fifth.
    pub const fn all(&self) -> [Option<Seat>; SLOTS + 1] {
        let Slots([own, next, opposite, previous], fifth) = *self;
        [own, next, opposite, previous, fifth]
    }

    /// Where an unseen card may be. No game has five seats and cards in nobody's hand.
    pub fn places(&self) -> [Option<usize>; SLOTS] {
        let [_, next, opposite, previous, fifth] = self.all().map(|it| it.map(Seat::index));
        [next, opposite, previous, fifth.or(Some(OUT))]
    }

    pub(super) fn map<T: Default>(&self, value: impl Fn(Seat) -> T) -> [T; SLOTS] {
        self.0.map(|seat| seat.map(&value).unwrap_or_default())
    }
}
