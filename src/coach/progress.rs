//! What the player has done with the coach.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Difficulty, Streak, Topic, points};
use crate::{
    cards::Seat,
    play::Day,
    rules::Variant,
    store::{Document, GameKind, SavedGame},
};

const DAILY: &str = "daily ";
const LESSON: &str = "lesson ";
const PUZZLE: &str = "puzzle ";
const LATE_EVENING_MILLISECONDS: u64 = 3 * 60 * 60 * 1000;

/// The result of the first try at each lesson, daily deal and puzzle, in one flat map so that it
/// merges on import.
///
/// Keys of any other kind are another release's, and are kept whatever they hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, Value>")]
pub struct Progress(BTreeMap<String, Value>);

impl TryFrom<BTreeMap<String, Value>> for Progress {
    type Error = &'static str;

    fn try_from(results: BTreeMap<String, Value>) -> Result<Progress, &'static str> {
        let is_ours = |key: &str| {
            [DAILY, LESSON, PUZZLE]
                .iter()
                .any(|kind| key.starts_with(kind))
        };
        let is_sound = results
            .iter()
            .all(|(key, result)| !is_ours(key) || i32::deserialize(result).is_ok());
        is_sound
            .then_some(Progress(results))
            .ok_or("a result must be a whole number")
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u32 = 1;
}

/// Whether `saved` is a daily deal that still counts for its day: until midnight, or for three hours
/// from when it was dealt. `now` is in milliseconds since 1970.
pub fn is_in_time(saved: &SavedGame, today: Day, now: u64) -> bool {
    let is_recent = |started: u64| now.saturating_sub(started) < LATE_EVENING_MILLISECONDS;
    let is_fresh = saved.id.started().is_some_and(is_recent);
    matches!(saved.kind, GameKind::Daily(day) if today <= day || is_fresh)
}

fn lesson_key(topic: Topic) -> String {
    format!("{LESSON}{}", topic.id())
}

/// Padded, so that the keys sort by date.
fn daily_key(day: Day, variant: Variant) -> String {
    format!("{DAILY}{:06} {variant}", day.0)
}

/// A puzzle's key is this and its seed.
fn puzzle_prefix(variant: Variant, difficulty: Difficulty) -> String {
    format!("{PUZZLE}{variant} {} ", difficulty.id())
}

impl Progress {
    pub fn finish_lesson(&mut self, topic: Topic) {
        self.note(lesson_key(topic), 1);
    }

    pub fn lessons_learnt(&self) -> usize {
        Topic::ALL
            .into_iter()
            .filter(|&it| self.has_learnt(it))
            .count()
    }

    pub fn has_learnt(&self, topic: Topic) -> bool {
        self.0.contains_key(&lesson_key(topic))
    }

    pub fn finish_daily(&mut self, day: Day, variant: Variant, points: i32) {
        self.note(daily_key(day, variant), points);
    }

    /// Notes the result of a daily deal, if `saved` is one and is over in time.
    pub fn note_daily(&mut self, saved: &SavedGame, today: Day, now: u64) {
        if let (GameKind::Daily(day), Some(outcome)) = (saved.kind, saved.game.outcome())
            && is_in_time(saved, today, now)
        {
            self.finish_daily(
                day,
                saved.variant(),
                points(&saved.game.options(), &outcome, Seat::default()),
            );
        }
    }

    pub fn daily_points(&self, day: Day, variant: Variant) -> Option<i32> {
        self.0
            .get(&daily_key(day, variant))
            .and_then(|result| i32::deserialize(result).ok())
    }

    /// The daily deal of any game keeps the streak going.
    pub fn streak(&self, today: Day) -> Streak {
        let days = self
            .0
            .keys()
            .filter_map(|key| key.strip_prefix(DAILY)?.get(..6)?.parse().ok());
        Streak::of(days.map(Day), today)
    }

    pub fn answer_puzzle(
        &mut self,
        variant: Variant,
        difficulty: Difficulty,
        seed: u32,
        is_right: bool,
    ) {
        self.note(
            format!("{}{seed}", puzzle_prefix(variant, difficulty)),
            is_right.into(),
        );
    }

    /// How many puzzles were solved at the first try, and how many were tried.
    pub fn puzzle_score(&self, variant: Variant, difficulty: Difficulty) -> (usize, usize) {
        let prefix = puzzle_prefix(variant, difficulty);
        let answers = self.0.iter().filter(|(key, _)| key.starts_with(&prefix));
        (
            answers
                .clone()
                .filter(|(_, result)| result.as_i64() > Some(0))
                .count(),
            answers.count(),
        )
    }

    /// The lowest seed, from 1, that has not been tried.
    pub fn next_puzzle(&self, variant: Variant, difficulty: Difficulty) -> u32 {
        let prefix = puzzle_prefix(variant, difficulty);
        (1..u32::MAX)
            .find(|seed| !self.0.contains_key(&format!("{prefix}{seed}")))
            .unwrap_or(1)
    }

    fn note(&mut self, key: String, result: i32) {
        self.0.entry(key).or_insert(result.into());
    }
}
