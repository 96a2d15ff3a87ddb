//! Playing with friends: opening a table, joining one, its lobby and its game, and the relays.

mod connection;
mod game;
mod invite;
mod join;
mod lobby;
mod open;
mod people;
mod recap;
mod relays;
mod room;
mod toasts;

pub use join::join;
pub use open::open_table;
pub use relays::RelaysScreen;
pub use room::RoomScreen;
