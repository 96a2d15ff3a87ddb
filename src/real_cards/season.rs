//! What a club's evenings add up to: the season's table, and the roster. Neither is stored, and a
//! player is known from week to week by name.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{evening::Evening, standings::standings};
use crate::typed::likeness;

/// Whoever has missed this many evenings running leaves the roster.
pub const ROSTER_EVENINGS: usize = 20;

/// One player's line of a season's table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeasonRanking {
    /// From 1. Players who are level on everything share one.
    pub rank: usize,
    pub name: String,
    pub evenings: i32,
    pub played: i32,
    pub won: i32,
    pub score: i32,
    pub difference: i32,
    pub points_for: i32,
}

impl SeasonRanking {
    const fn merit(&self) -> Reverse<[i32; 3]> {
        Reverse([self.score, self.difference, self.points_for])
    }
}

impl Evening {
    pub fn is_in_season(&self, season: &str) -> bool {
        !self.season.is_empty() && likeness(&self.season) == likeness(season)
    }
}

/// The best first. Each of a fixed pair has the pair's figures, and a name is spelt as in the first
/// of the `evenings` that has it.
pub fn season_table<'a>(evenings: impl IntoIterator<Item = &'a Evening>) -> Vec<SeasonRanking> {
    let mut players: BTreeMap<String, SeasonRanking> = BTreeMap::new();
    for evening in evenings {
        let places = standings(evening);
        for place in places.iter().filter(|it| it.played() + it.rested > 0) {
            for name in evening.names(&[place.entrant]) {
                let player = players.entry(likeness(name)).or_default();
                if player.evenings == 0 {
                    player.name.clone_from(name);
                }
                player.evenings += 1;
                player.played += place.played();
                player.won += place.won;
                player.score += place.score();
                player.difference += place.difference();
                player.points_for += place.points_for;
            }
        }
    }
    let mut table: Vec<SeasonRanking> = players.into_values().collect();
    table.sort_by_key(SeasonRanking::merit);
    let merits: Vec<_> = table.iter().map(SeasonRanking::merit).collect();
    for player in &mut table {
        player.rank = 1 + merits.partition_point(|&merit| merit < player.merit());
    }
    table
}

/// Everybody on the lists of the latest `evenings`, which come newest first, in order of name.
pub fn roster<'a>(evenings: impl IntoIterator<Item = &'a Evening>) -> Vec<String> {
    let evenings = evenings.into_iter().take(ROSTER_EVENINGS);
    let entrants = evenings.flat_map(|evening| &evening.entrants);
    let mut names = BTreeMap::new();
    for name in entrants.flat_map(|entrant| &entrant.names) {
        names.entry(likeness(name)).or_insert(name);
    }
    names.into_values().cloned().collect()
}
