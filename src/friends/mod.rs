//! Friends who play on their own devices, through Nostr relays. See `docs/friends-protocol.md`.
//!
//! `deal` is one deal from a sealed pack, `table` the people and the games around it, and `group`
//! the friends who meet again. The files
//! beside them are the links, the keys and the relays. A [`Session`] is told the time and what the
//! sockets bring, and says what to send: nothing here touches either.

mod address;
mod allowance;
mod audience;
mod deal;
pub mod group;
mod host_link;
mod invitation;
mod keys;
mod names;
mod nostr;
mod parts;
mod pool;
mod probe;
mod relay;
mod subscription;
mod table;
mod trouble;

pub use address::{AddressError, MAX_RELAYS, RelayAddress};
#[cfg(test)]
pub use deal::Cheat;
pub use host_link::{HostLink, HostLinkError};
pub use invitation::{Invitation, InvitationError};
pub use keys::PublicKey;
pub use names::clean_name;
pub use nostr::MAX_FRAME_BYTES;
pub use probe::Probe;
pub use relay::{Health, Order, SocketEvent};
#[cfg(any(test, fuzzing))]
pub use table::fuzz;
pub use table::{
    Admission, Command, HostedRoom, Incident, MAX_LINE, Mishap, Person, Phrase, Plan, Presence,
    Room, RoomView, Session, Sitter, Stage, TableView, Visitor,
};
pub use trouble::Trouble;

/// The source of every key, secret and nonce. Seed it from the system's own.
pub type SecureRng = rand_chacha::ChaCha20Rng;
