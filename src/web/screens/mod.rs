//! One file or folder for each screen. To add one, give it a `Route` and an arm in `app.rs`.
//!
//! No screen imports another: what they share is in `ui`.

mod daily;
mod data;
mod friends;
mod history;
mod home;
mod lessons;
mod link;
mod options;
mod play;
mod puzzles;
mod review;
mod rules;
mod statistics;

pub use daily::DailyScreen;
pub use data::DataScreen;
pub use friends::{RelaysScreen, RoomScreen, join, open_table};
pub use history::HistoryScreen;
pub use home::HomeScreen;
pub use lessons::{lesson, lessons};
pub use link::FollowLink;
pub use options::OptionsScreen;
pub use play::{PlayScreen, Source};
pub use puzzles::{puzzle, puzzles};
pub use review::ReviewScreen;
pub use rules::{glossary, rules};
pub use statistics::StatisticsScreen;
