//! For people who play with real cards: the score pad and the club's evening. See
//! `docs/real-cards.md`.

mod csv;
mod draw;
mod entry;
mod evening;
mod names;
mod pad;
mod pad_edit;
mod pad_line;
mod pad_replay;
mod round;
mod standings;
#[cfg(test)]
pub mod tests;

pub use csv::{Cell, csv};
pub use entry::{Count, Entry};
pub use evening::{Entrant, Evening, EveningEdit, MAX_POINTS};
pub use names::{Format, ListError, MAX_LIST_CHARACTERS, MAX_PLAYERS, MIN_PLAYERS, read_list};
pub use pad::{Pad, PadGame, PadSetup};
pub use pad_edit::PadEdit;
pub use pad_line::PadLine;
pub use round::{Key, Match, Round};
pub use standings::{Place, standings};
