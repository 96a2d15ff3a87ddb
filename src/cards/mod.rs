//! The forty-card pack, sets of cards, and seats.

mod card;
mod pack;
mod seat;
mod set;

pub use card::{Card, ParseCardError, Rank, Suit};
pub use pack::Pack;
pub use seat::{MAX_SEATS, PerSeat, Seat};
pub use set::{CardSet, Cards};

/// Thirds of a point that go with the last trick.
pub const LAST_TRICK_THIRDS: u8 = 3;
/// Thirds in a whole deal, the last trick included.
pub const DEAL_THIRDS: u8 = 35;
/// Whole points in a deal once thirds are rounded down.
pub const DEAL_POINTS: u8 = DEAL_THIRDS / 3;
