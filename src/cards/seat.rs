use std::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

pub const MAX_SEATS: usize = 5;

/// A place at the table, numbered from 0 in the order of play.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    /// `index` must be below [`MAX_SEATS`]. A number from outside goes through `try_from`.
    pub(crate) const fn new(index: usize) -> Seat {
        debug_assert!(index < MAX_SEATS);
        Seat(if index < MAX_SEATS { index } else { 0 } as u8)
    }

    /// Its number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every seat of a table of `seats`.
    pub(crate) fn all(seats: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..seats.min(MAX_SEATS)).map(Seat::new)
    }

    /// The seat `steps` turns later at a table of `seats`.
    pub(crate) const fn after(self, steps: usize, seats: usize) -> Seat {
        Seat::new((self.index() + steps) % seats)
    }

    /// How many turns after `origin` this seat plays.
    pub(crate) const fn steps_from(self, origin: Seat, seats: usize) -> usize {
        (self.index() + seats - origin.index()) % seats
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(index: u8) -> Result<Seat, String> {
        if usize::from(index) < MAX_SEATS {
            Ok(Seat(index))
        } else {
            Err(format!("there is no seat {index}"))
        }
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat.0
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One value for each seat. At a smaller table the spare entries keep their default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PerSeat<T>(pub [T; MAX_SEATS]);

impl<T: Default> PerSeat<T> {
    pub fn from_fn(seats: usize, mut value: impl FnMut(Seat) -> T) -> PerSeat<T> {
        PerSeat(std::array::from_fn(|index| {
            if index < seats {
                value(Seat::new(index))
            } else {
                T::default()
            }
        }))
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}
