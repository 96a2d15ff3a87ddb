//! The table, as one seat sees it. It is handed updates and gives back moves, and never holds a
//! game.
//!
//! `Board` draws any scene. [`GameTable`] puts a game's tools around it, and [`TutorTable`] a
//! tutor's note.

mod advice;
mod all_hands;
mod announcer;
mod arithmetic;
mod board;
mod curtain;
mod declaring;
mod game;
mod gesture;
mod hand;
mod menu;
mod middle;
mod pace;
mod piles;
mod playback;
mod player;
mod prompt;
mod result;
mod safety;
mod scores;
mod seats;
mod size;
mod talon;
mod theatre;
mod tutor;

pub use game::{GameTable, Help, Remote};
pub use scores::series;
pub use theatre::about_sweep;
pub use tutor::{Note, TutorTable};
