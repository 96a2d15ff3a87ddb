//! The series of every company, so that playing with another, or at another level, ends none.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Document, SavedGame, format::write};
use crate::{
    play::{Company, Player, Series},
    rules::Variant,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SeriesBook(BTreeMap<String, Running>);

impl Document for SeriesBook {
    const NAME: &'static str = "series";
    const VERSION: u32 = 2;
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Running {
    #[serde(flatten)]
    series: Series,
    /// When the player ended the series before this one, in milliseconds since 1970.
    since: u64,
}

/// A company is a game and the names in its seats, in any letter case. Bots are the same at every
/// level.
fn company_key(variant: Variant, players: &Company) -> String {
    let name = |player: &Player| match player {
        Player::Human(name) | Player::Friend(name) => Some(
            name.split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
                .to_lowercase(),
        ),
        Player::Regular(regular) => Some(regular.id().to_owned()),
        Player::Bot(_) => None,
    };
    format!(
        "{variant} {}",
        write(&players.0.iter().map(name).collect::<Vec<_>>())
    )
}

fn key_of(saved: &SavedGame) -> String {
    company_key(saved.variant(), &saved.players)
}

impl SeriesBook {
    pub fn series_of(&self, variant: Variant, players: &Company) -> Series {
        self.0
            .get(&company_key(variant, players))
            .map(|running| running.series.clone())
            .unwrap_or_default()
    }

    /// Takes the tally of a game at its table, unless the book has a longer one.
    pub fn note(&mut self, saved: &SavedGame) {
        let (key, series) = (key_of(saved), saved.series_now());
        let is_worth_keeping =
            series.length() > 0 || !series.stake.is_empty() || self.0.contains_key(&key);
        // The tour keeps its own record.
        if saved.is_whole_game() && is_worth_keeping && saved.players.town().is_none() {
            let running = self.0.entry(key).or_default();
            if series.length() >= running.series.length() {
                running.series = series;
            }
        }
    }

    /// Ends the series of a game's company; the game is the first of the next.
    pub fn begin_with(&mut self, saved: &SavedGame) {
        self.0.insert(
            key_of(saved),
            Running {
                series: saved.series.clone(),
                since: saved.id.started().unwrap_or(0),
            },
        );
    }

    /// Takes the tally of a game that has been away, if that is longer and of a series that has not
    /// been ended.
    pub fn learn_from(&mut self, saved: &SavedGame) {
        let is_news = self.0.get(&key_of(saved)).is_none_or(|running| {
            saved.id.started().unwrap_or(0) >= running.since
                && saved.series_now().length() > running.series.length()
        });
        if is_news {
            self.note(saved);
        }
    }

    /// Makes an unfinished game the next of its company's series, for its own stake.
    pub fn rejoin(&self, saved: &mut SavedGame) {
        if let Some(running) = self
            .0
            .get(&key_of(saved))
            .filter(|_| saved.is_whole_game() && !saved.is_finished())
        {
            saved.series = running.series.for_stake(&saved.series.stake);
            saved.series.fit(saved.players.0.len());
        }
    }

    /// Of each company's two series, keeps the one begun later, or else the longer.
    pub fn merge(&mut self, theirs: SeriesBook) {
        let rank = |running: &Running| (running.since, running.series.length());
        for (key, theirs) in theirs.0 {
            if self
                .0
                .get(&key)
                .is_none_or(|ours| rank(&theirs) > rank(ours))
            {
                self.0.insert(key, theirs);
            }
        }
    }
}
