//! An evening that is replayed from its edits but not stored, for tests that play thousands of rounds.

use rand::{Rng, RngExt};

use super::*;
use crate::store::Stamp;

pub struct Club {
    edits: BTreeMap<Stamp, EveningEdit>,
    pub evening: Evening,
}

fn stamp() -> Stamp {
    now().to_string().try_into().unwrap()
}

impl Club {
    pub fn new(players: usize, format: Format, pairing: Pairing) -> Club {
        let names: Vec<String> = (0..players).map(|it| format!("Player {it}")).collect();
        let begin = EveningEdit::Begin {
            title: String::new(),
            format,
            pairing,
            season: String::new(),
            entrants: names
                .chunks(format.entrant_size())
                .map(<[_]>::to_vec)
                .collect(),
        };
        let edits = BTreeMap::from([(stamp(), begin)]);
        let evening = Evening::replay(&edits).unwrap();
        Club { edits, evening }
    }

    pub fn edit(&mut self, edit: EveningEdit) {
        self.edit_all([edit]);
    }

    fn edit_all(&mut self, edits: impl IntoIterator<Item = EveningEdit>) {
        self.edits
            .extend(edits.into_iter().map(|edit| (stamp(), edit)));
        self.evening = Evening::replay(&self.edits).unwrap();
    }

    pub fn here(&self) -> Vec<Key> {
        self.evening.here()
    }

    pub fn draw(&mut self) -> Round {
        self.edit(self.evening.draw().unwrap());
        self.evening.rounds.last().unwrap().clone()
    }

    pub fn score(&mut self, table: &Match, points: [u16; 2]) {
        self.edit_all([0, 1].map(|side| EveningEdit::score(table, side, Some(points[side]))));
    }

    /// With a winner at each table.
    pub fn score_at_random(&mut self, tables: &[Match], rng: &mut impl Rng) {
        self.edit_all(tables.iter().flat_map(|table| {
            let winner = rng.random_range(0..2);
            let points = [(winner, 21), (1 - winner, rng.random_range(0..21))];
            points.map(|(side, points)| EveningEdit::score(table, side, Some(points)))
        }));
    }

    /// Unless the evening is full.
    pub fn arrive(&mut self) {
        let number = self.edits.len();
        let names = [format!("Late {number}"), format!("Later {number}")];
        self.edit_all(
            self.evening
                .name(None, &names[..self.evening.format.entrant_size()])
                .ok(),
        );
    }

    pub fn leave(&mut self, entrant: Key) {
        self.edit(EveningEdit::Attend {
            entrant,
            here: false,
        });
    }
}
