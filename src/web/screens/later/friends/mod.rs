//! Playing with friends: opening a table, joining one, its lobby and its game, groups, and the relays.

mod chairs;
mod connection;
mod game;
mod group;
mod incidents;
mod invite;
mod join;
mod keep;
mod lobby;
mod open;
mod people;
mod plan;
mod recap;
mod relays;
mod room;
mod talk;
mod toasts;

pub use group::{GroupScreen, follow_group_link};
pub use join::join;
pub use open::{new_group, open_table};
pub use relays::RelaysScreen;
pub use room::RoomScreen;
