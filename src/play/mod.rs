//! Playing a game: who sits where, the [`Host`] that owns it, and the [`SeatClient`] that shows it.
//!
//! A seat sends the host moves, and the host sends each seat an [`Update`]. Nothing else passes
//! between them, so the two need not be on one device.

mod beats;
mod bot;
mod claim;
mod daily;
pub mod hand_strength;
mod host;
mod level;
mod losses;
mod mannerism;
mod pace;
mod player;
mod portrait;
mod profile;
mod rewind;
mod scene;
mod seat;
mod series;
#[cfg(test)]
pub mod tests;
mod town;
mod update;

pub use beats::Beat;
pub use bot::{Bot, BotRequest};
pub use claim::sure_lead;
pub use daily::{DAILY_LEVEL, Day};
pub use hand_strength::is_dull;
pub use host::{Host, HostSettings, SeatMove};
pub use level::{Level, UnknownLevel};
pub use mannerism::Mannerism;
pub use pace::Pace;
pub use player::{Company, MAX_NAME, Player, clip_name};
pub use portrait::Portrait;
pub use rewind::{is_decision, rewound};
pub use scene::{Moment, Scene, Side};
pub use seat::{Awaiting, Received, SeatClient};
pub use series::{Debt, MAX_STAKE, Series, StakeTally, clip_stake, is_same_stake};
pub use town::{Regular, Town};
pub use update::{FinishedDeal, Update};
