//! For people who play with real cards: the score pad and the club's evening. See
//! `docs/real-cards.md`.

mod csv;
mod draw;
mod entry;
mod evening;
mod names;
mod pad;
mod round;
mod standings;
#[cfg(test)]
pub mod tests;

pub use csv::{Cell, csv};
pub use entry::Entry;
pub use evening::{Entrant, Evening, EveningEdit, MAX_POINTS};
pub use names::{Format, ListError, MAX_LIST_CHARACTERS, MAX_PLAYERS, MIN_PLAYERS, read_list};
pub use pad::{Line, Pad, PadEdit, PadGame, PadSetup};
pub use round::{Key, Match, Round};
pub use standings::{Place, standings};
