//! One file or folder for each screen. To add one, give it a `Route` and an arm in `later/mod.rs`,
//! or in `app.rs` if a first game needs it.
//!
//! No screen imports another: what they share is in `ui`.

mod home;
mod later;
mod link;
mod options;
mod play;
mod rules;
mod settings;

pub use home::HomeScreen;
pub use later::later_entries;
pub use link::FollowLink;
pub use options::OptionsScreen;
pub use play::{PlayScreen, Source};
pub use rules::{glossary, rules};
pub use settings::SettingsScreen;
