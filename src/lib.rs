//! Tressette, Calabrasella and their family: exact rules, written records, and bots that never
//! peek.
//!
//! A [`Game`] holds every card, and changes only by legal [`Move`]s. A [`View`] is what one seat
//! knows of it, and all that a [`Bot`] is given. A [`Record`] writes a game down, and a
//! [`DealRecord`] one deal.
//!
//! ```
//! use tressette::{Bot, BuiltInBot, Game, Level, Move, Options, Variant};
//!
//! let mut game = Game::new(Options::new(Variant::Tressette), 7);
//! let mut bot = BuiltInBot::new(Level::Club, 1);
//! while let Some(seat) = game.turn() {
//!     game.apply(Move::Act(bot.choose(&game.view(seat))))?;
//! }
//! let scores = game.scores();
//! assert!(scores[0] + scores[1] >= 11);
//! # Ok::<(), tressette::Illegal>(())
//! ```
//!
//! Points are counted in thirds: an ace is worth three, and a 3, a 2 or a court card one.
//! `examples/own_bot.rs` is a whole bot. What is exported here keeps working in later releases.

#![warn(missing_docs)]
// Each program uses only a part of the crate. Dead code shows in the build that has every program
// in it, which `scripts/test` makes.
#![cfg_attr(not(feature = "all-programs"), allow(dead_code, unused_imports))]

#[cfg(any(test, fuzzing, feature = "page"))]
mod analysis;
mod bots;
mod cards;
#[cfg(any(not(target_arch = "wasm32"), feature = "browser"))]
mod coach;
#[cfg(any(test, fuzzing, feature = "page"))]
mod friends;
mod play;
#[cfg(any(test, feature = "page"))]
mod real_cards;
mod record;
mod rules;
#[cfg(any(test, feature = "page"))]
mod stage;
#[cfg(any(not(target_arch = "wasm32"), feature = "browser"))]
mod store;
#[cfg(any(not(target_arch = "wasm32"), feature = "page"))]
mod text;
#[cfg(any(test, fuzzing, feature = "page"))]
mod typed;
#[cfg(any(test, feature = "browser"))]
mod worker;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod enums;
mod fingerprint;
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzz;
#[cfg(test)]
mod tests;
#[cfg(feature = "training")]
mod training;
#[cfg(feature = "page")]
mod web;

pub use bots::BuiltInBot;
pub use cards::{Card, CardSet, Cards, ParseCardError, Rank, Seat, Suit};
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run_tool;
pub use play::{Bot, Level, UnknownLevel};
pub use record::{DealRecord, Observation, ReadError, Record, RecordError};
pub use rules::{
    Action, Bid, End, Game, Illegal, Melds, Move, OptionError, Options, Outcome, ParseActionError,
    Phase, Play, Relation, SetupError, Signal, SweepKind, UnknownVariant, Variant, View,
};
#[cfg(feature = "training")]
#[doc(hidden)]
pub use training::{run_tuner, serve_self_play};
#[cfg(feature = "page")]
pub use web::start_page;
#[cfg(feature = "worker")]
pub use worker::start_worker;
