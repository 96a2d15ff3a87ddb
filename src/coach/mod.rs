//! The coach: hints, reviews, puzzles, lessons and statistics. See `docs/coach.md`.
//!
//! Results are data, which the page puts into words. Whatever takes a `Searcher` or a `Brain` is
//! for the worker; the rest is light enough for the page.

#[cfg(any(test, feature = "training"))]
pub mod audit;
mod course;
mod drill;
mod fairness;
mod gap;
mod grade;
mod grades;
mod habit;
mod hindsight;
mod hint;
mod lessons;
mod master_replay;
mod open_play;
mod par;
mod points;
mod progress;
mod proof;
mod puzzle;
mod rating;
mod reason;
mod repeats;
mod review;
mod revision;
mod sequel;
mod statistics;
mod streak;
#[cfg(test)]
mod tests;
pub mod tour;
mod warning;
mod why;

pub use course::{Course, CourseDeal, Part, Practice, Step};
#[cfg(test)]
pub use drill::Row;
pub use drill::{Answer, Drill, Question, Skill};
pub use fairness::{Fairness, Luck};
pub use gap::Gap;
pub use grade::{Alternative, Grade, Verdict};
pub use grades::{DealKey, Grades};
pub use habit::Habit;
pub use hindsight::Hindsight;
pub use hint::{Forecast, Hint};
pub use lessons::{Lesson, Topic};
pub use master_replay::MasterReplay;
pub use open_play::OpenPlay;
pub use par::{Par, Pars};
pub use points::{Scale, points, score};
pub use progress::{Progress, is_in_time};
pub use puzzle::{Difficulty, Puzzle};
pub use rating::{DealGrade, Rating, Slip};
pub use reason::{Event, Reason, Tactic};
pub use repeats::{Repeats, Telling};
pub use review::{DealReview, GradedAction};
pub use revision::Miss;
pub use sequel::Continuation;
pub use statistics::{Statistics, Totals};
pub use streak::Streak;
pub use warning::Warning;
pub use why::{Why, typical_lines};
#[cfg(feature = "training")]
pub use {
    points::{card_point_on_scale, for_points},
    puzzle::obvious_card,
    rating::shortfall,
};
