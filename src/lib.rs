//! Tressette, Calabrasella and their family: the rules, the bots and the table.
//!
//! The supported interfaces are the native tool's commands and the page's links. The library
//! exports only the entry points of its own programs.

// Each program uses part of the crate; the build with both page and worker reports dead code.
#![cfg_attr(not(all(feature = "page", feature = "worker")), allow(dead_code, unused_imports))]

mod bots;
mod cards;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod coach;
mod enums;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod record;
mod rules;
#[cfg(any(test, all(target_arch = "wasm32", feature = "page")))]
mod stage;
mod store;
#[cfg(test)]
mod tests;
#[cfg(any(test, all(target_arch = "wasm32", feature = "page")))]
mod text;
#[cfg(feature = "training")]
mod training;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod web;
mod worker;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run_tool;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use training::{run_tuner, serve_self_play};
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use web::start_page;
#[cfg(all(target_arch = "wasm32", feature = "worker"))]
pub use worker::start_worker;
