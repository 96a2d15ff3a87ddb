//! One file for each screen. To add one, give it a `Route` and an arm in `app.rs`.

mod data;
mod home;
mod link;
mod options;
mod play;
mod rules;
mod settings;
mod start;

pub use data::Data;
pub use home::Home;
pub use link::{FollowLink, not_found};
pub use options::TableOptions;
pub use play::Play;
pub use rules::{card_order, glossary, rules, rules_of, words};
pub use settings::{preferences, settings};
