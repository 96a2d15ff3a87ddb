//! For people who play with real cards: the score pad and the club's evening. See
//! `docs/real-cards.md`.

mod csv;
mod draw;
mod entry;
mod evening;
mod evening_draw;
mod evening_edit;
mod evening_replay;
mod field;
mod knockout;
mod list;
mod list_line;
mod matching;
mod names;
mod pad;
mod pad_edit;
mod pad_line;
mod pad_replay;
mod round;
mod season;
mod standings;
mod swiss;
#[cfg(test)]
pub mod tests;

pub use csv::{Cell, csv};
pub use entry::{Count, Entry};
pub use evening::{Entrant, Evening};
pub use evening_edit::{EveningEdit, Pairing};
pub use list::{Answers, Joint, MAX_LIST_CHARACTERS, NameList};
pub use names::{Format, ListError, MAX_PLAYERS, MIN_PLAYERS, clean_name};
pub use pad::{Pad, PadGame, PadSetup};
pub use pad_edit::PadEdit;
pub use pad_line::PadLine;
pub use round::{Key, MAX_POINTS, Match, Round, read_points};
pub use season::{ROSTER_EVENINGS, SeasonRanking, roster, season_table};
pub use standings::{Ranking, standings};
