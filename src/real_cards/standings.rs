//! Who leads an evening.

use std::cmp::{Ordering, Reverse};

use super::{
    evening::Evening,
    round::{Key, Round},
};

/// One entrant's line of the standings.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ranking {
    /// From 1. Entrants who are level on everything share one.
    pub rank: usize,
    pub entrant: Key,
    /// How far they got in a knockout, which counts before all else.
    pub stage: Option<i32>,
    pub won: i32,
    pub drawn: i32,
    pub lost: i32,
    pub rested: i32,
    pub points_for: i32,
    pub points_against: i32,
}

impl Ranking {
    pub const fn played(&self) -> i32 {
        self.won + self.drawn + self.lost
    }

    /// Sitting out is worth a draw, so that it neither helps nor harms.
    pub const fn score(&self) -> i32 {
        2 * self.won + self.drawn + self.rested
    }

    pub const fn difference(&self) -> i32 {
        self.points_for - self.points_against
    }

    fn merit(&self) -> Reverse<[i32; 3]> {
        Reverse([
            self.stage.unwrap_or(self.score()),
            self.difference(),
            self.points_for,
        ])
    }

    fn add(&mut self, ours: u16, theirs: u16) {
        self.points_for += i32::from(ours);
        self.points_against += i32::from(theirs);
        match ours.cmp(&theirs) {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.drawn += 1,
            Ordering::Less => self.lost += 1,
        }
    }
}

/// The best first. A table counts once it has its result, and sitting out once any table has.
pub fn standings(evening: &Evening) -> Vec<Ranking> {
    let through = evening
        .winner()
        .map_or_else(|| evening.still_in(), |winner| vec![winner]);
    let stage = |entrant: Key| match through.contains(&entrant) {
        true => i32::MAX,
        false => {
            let is_in = |round: &Round| {
                round.seated().any(|it| it == entrant) || round.resting.contains(&entrant)
            };
            evening
                .rounds
                .iter()
                .rposition(is_in)
                .map_or(-1, |at| at as i32)
        }
    };
    let place = |entrant: Key| {
        let mut place = Ranking {
            entrant,
            stage: evening.is_knockout().then(|| stage(entrant)),
            ..Ranking::default()
        };
        for round in &evening.rounds {
            let has_begun = round.awaited() < round.matches.len();
            place.rested += i32::from(has_begun && round.resting.contains(&entrant));
            for table in &round.matches {
                let side = table.sides.iter().position(|side| side.contains(&entrant));
                if let Some((side, points)) = side.zip(table.result()) {
                    place.add(points[side], points[1 - side]);
                }
            }
        }
        place
    };
    let mut places: Vec<Ranking> = evening.entrants.iter().map(|it| place(it.key)).collect();
    places.sort_by_key(Ranking::merit);
    let merits: Vec<_> = places.iter().map(Ranking::merit).collect();
    for place in &mut places {
        place.rank = 1 + merits.partition_point(|&merit| merit < place.merit());
    }
    places
}
