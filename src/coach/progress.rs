//! What the player has done with the coach.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Difficulty, Streak, Topic};
use crate::{
    cards::Seat,
    play::Day,
    rules::Variant,
    store::{Document, GameKind, SavedGame},
};

const DAILY: &str = "daily ";
const LESSON: &str = "lesson ";
const PUZZLE: &str = "puzzle ";
pub(super) const COURSE: &str = "course ";
pub(super) const DEALT: &str = "dealt ";
pub(super) const MISSED: &str = "missed ";
pub(super) const RECALLED: &str = "recalled ";
pub(super) const DROPPED: &str = "dropped ";
/// Puzzles solved in a row that lead to harder ones, and missed in a row that lead back.
const PUZZLES_UP: i32 = 3;
const PUZZLES_DOWN: i32 = 2;
const LATE_EVENING_MILLISECONDS: u64 = 3 * 60 * 60 * 1000;

/// The result of the first try at each lesson, daily deal and puzzle, the course's steps and what
/// is to be asked again, in one flat map so that it merges on import.
///
/// Keys of any other kind are another release's, and are kept whatever they hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, Value>")]
pub struct Progress(BTreeMap<String, Value>);

impl TryFrom<BTreeMap<String, Value>> for Progress {
    type Error = &'static str;

    fn try_from(results: BTreeMap<String, Value>) -> Result<Progress, &'static str> {
        let is_ours = |key: &str| {
            [
                DAILY, LESSON, PUZZLE, COURSE, DEALT, MISSED, RECALLED, DROPPED,
            ]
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

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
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
                super::score(&saved.game.options(), &outcome, Seat::default()),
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

    /// The first untried puzzle at the player's level. That is found by going through their first
    /// tries from the easiest, a level up after a run of solved ones and down after a run of misses.
    pub fn next_puzzle(&self, variant: Variant) -> (Difficulty, u32) {
        let mut seeds = [1; Difficulty::ALL.len()];
        let mut level = 0;
        let mut run = 0;
        loop {
            let difficulty = Difficulty::ALL[level];
            let key = format!("{}{}", puzzle_prefix(variant, difficulty), seeds[level]);
            let Some(result) = self.0.get(&key) else {
                return (difficulty, seeds[level]);
            };
            seeds[level] += 1;
            run = match result.as_i64() > Some(0) {
                true => run.max(0) + 1,
                false => run.min(0) - 1,
            };
            if run == PUZZLES_UP {
                level = (level + 1).min(seeds.len() - 1);
                run = 0;
            } else if run == -PUZZLES_DOWN {
                level = level.saturating_sub(1);
                run = 0;
            }
        }
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    /// The rest of each key that begins with `prefix`, in order, and its result.
    pub(super) fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, i32)> {
        self.0.iter().filter_map(move |(key, result)| {
            Some((key.strip_prefix(prefix)?, i32::deserialize(result).ok()?))
        })
    }

    pub(super) fn note(&mut self, key: String, result: i32) {
        self.0.entry(key).or_insert(result.into());
    }
}
