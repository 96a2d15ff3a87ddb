//! What the player has done with the coach. It is all maps, so that an import merges it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Day, Difficulty, Streak, Topic};
use crate::{rules::Variant, store::Document};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By [`Topic::id`].
    lessons: BTreeMap<String, bool>,
    /// The points made at the first try.
    daily: BTreeMap<Day, BTreeMap<Variant, i32>>,
    /// By seed: whether it was solved at the first try.
    puzzles: BTreeMap<Variant, BTreeMap<Difficulty, BTreeMap<u32, bool>>>,
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u32 = 1;
}

impl Progress {
    pub fn finish_lesson(&mut self, topic: Topic) {
        self.lessons.insert(topic.id().to_owned(), true);
    }

    pub fn has_learnt(&self, topic: Topic) -> bool {
        self.lessons.contains_key(topic.id())
    }

    /// Notes a daily deal's points. Only the first try counts.
    pub fn finish_daily(&mut self, day: Day, variant: Variant, points: i32) {
        self.daily.entry(day).or_default().entry(variant).or_insert(points);
    }

    pub fn daily_points(&self, day: Day, variant: Variant) -> Option<i32> {
        self.daily.get(&day)?.get(&variant).copied()
    }

    /// The daily deal of any game keeps the streak going.
    pub fn streak(&self, today: Day) -> Streak {
        Streak::of(self.daily.keys().copied(), today)
    }

    /// Notes an answer to a puzzle. Only the first try counts.
    pub fn answer_puzzle(&mut self, variant: Variant, difficulty: Difficulty, seed: u32, is_right: bool) {
        self.puzzles.entry(variant).or_default().entry(difficulty).or_default().entry(seed).or_insert(is_right);
    }

    /// How many puzzles were solved at the first try, and how many were tried.
    pub fn puzzle_score(&self, variant: Variant, difficulty: Difficulty) -> (usize, usize) {
        let answers = self.answers(variant, difficulty);
        answers.map_or((0, 0), |answers| (answers.values().filter(|&&right| right).count(), answers.len()))
    }

    /// The lowest seed, from 1, that has not been tried.
    pub fn next_puzzle(&self, variant: Variant, difficulty: Difficulty) -> u32 {
        let answers = self.answers(variant, difficulty);
        (1..u32::MAX).find(|seed| answers.is_none_or(|answers| !answers.contains_key(seed))).unwrap_or(1)
    }

    fn answers(&self, variant: Variant, difficulty: Difficulty) -> Option<&BTreeMap<u32, bool>> {
        self.puzzles.get(&variant)?.get(&difficulty)
    }
}
