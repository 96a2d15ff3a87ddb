//! A table of friends, each on their own device. See `docs/friends-protocol.md`.
//!
//! One device is the host. It and its guests post sealed letters through Nostr relays, and every
//! letter carries its writer's whole state, so the newest is all that anybody needs. A [`Session`]
//! is told the time and what the sockets bring, and says what to send: nothing here touches either.

mod address;
mod audience;
mod fair_pack;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod guest;
mod host;
mod host_link;
mod invitation;
mod keys;
mod letter;
mod nostr;
mod parts;
mod pool;
mod post;
mod probe;
mod relay;
mod room;
mod session;
mod state;
mod subscription;
#[cfg(test)]
pub mod tests;
mod timing;
mod trouble;

pub use address::{AddressError, MAX_RELAYS, RelayAddress};
pub use fair_pack::Verdict;
pub use guest::Admission;
pub use host_link::{HostLink, HostLinkError};
pub use invitation::{Invitation, InvitationError};
pub use letter::Command;
pub use nostr::MAX_FRAME_BYTES;
pub use probe::Probe;
pub use relay::{Health, Order, SocketEvent};
pub use room::{Room, RoomView};
pub use session::Session;
pub use state::{Person, Phrase, Plan, Presence, RoomState, Stage};
pub use trouble::Trouble;

/// The source of every key, secret and nonce. Seed it from the system's own.
pub type SecureRng = rand_chacha::ChaCha20Rng;
