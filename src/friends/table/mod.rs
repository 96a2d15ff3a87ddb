//! A table with no host.
//!
//! The *chair* decides its [`Terms`](terms::Terms): who sits where, and what is played. Under them
//! the devices play deal after deal, each adding to the game's [`Story`](story::Story). New terms
//! carry the story so far and replace all else, so devices that hold the same terms and the same
//! entries are at the same table.

mod chair;
mod command;
mod courier;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod hosted;
mod letter;
mod people;
mod post;
mod room;
mod session;
mod sitting;
mod story;
mod terms;
#[cfg(test)]
pub mod tests;
mod timing;
mod view;

pub use command::Command;
pub use hosted::HostedRoom;
pub use people::{MAX_LINE, Person, Phrase};
pub use room::Room;
pub use session::Session;
pub use story::{FinishedGame, Incident, Mishap};
pub use terms::Plan;
pub use view::{Admission, Presence, RoomView, Sitter, Stage, TableView, Visitor};
