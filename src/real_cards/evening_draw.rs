//! An evening's next round, by its kind of pairing, and more tables for the round under way.

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{
    draw::draw,
    evening::Evening,
    evening_edit::{EveningEdit, Pairing},
    knockout,
    round::{Key, Round},
    standings::standings,
    swiss,
};
use crate::fingerprint::fingerprint;

impl Evening {
    pub fn can_draw(&self) -> bool {
        self.still_in().len() >= 2 * self.format.side_size() && !self.needs_winners()
    }

    /// The next round, if there can be one.
    pub fn draw(&self) -> Option<EveningEdit> {
        self.can_draw()
            .then(|| EveningEdit::Draw(self.drawn(&self.still_in())))
    }

    /// Those who are here, and have no table in the latest round.
    pub fn idle(&self) -> Vec<Key> {
        let mut idle = self.here();
        idle.retain(|&key| {
            self.rounds
                .last()
                .is_some_and(|it| it.seated().all(|it| it != key))
        });
        idle
    }

    /// More tables for the round under way, if those who are idle in it fill one. In a knockout
    /// they wait for the next draw.
    pub fn seat_idle(&self) -> Option<EveningEdit> {
        let round = self
            .rounds
            .last()
            .filter(|round| round.awaited() > 0 && !self.is_knockout())?
            .key;
        let idle = Some(self.idle()).filter(|idle| idle.len() >= 2 * self.format.side_size())?;
        let late = self.drawn(&idle);
        Some(EveningEdit::Seat { round, late })
    }

    fn drawn(&self, among: &[Key]) -> Round {
        let number = self.rounds.len() as u64 + ((self.taken_back.len() as u64) << 32);
        let mut rng = ChaCha8Rng::seed_from_u64(self.seed.wrapping_add(number));
        let size = self.format.side_size();
        let round = match self.pairing {
            Pairing::Swiss if !self.rounds.is_empty() => {
                let places = standings(self);
                let mut ranked = among.to_vec();
                ranked.shuffle(&mut rng);
                ranked.sort_by_key(|&key| {
                    places.iter().find(|it| it.entrant == key).map(|it| it.rank)
                });
                swiss::draw(&ranked, size, &self.rounds)
            }
            Pairing::Random | Pairing::Swiss => {
                draw(among, size, &self.rounds, &self.taken_back, &mut rng)
            }
            Pairing::Knockout => knockout::draw(among, &self.rounds, &mut rng),
        };
        let key = fingerprint(&format!("{number}{round:?}")) as Key;
        Round { key, ..round }
    }

    /// Whether `round` is the draw that was last taken back, for want of another as good.
    pub fn is_drawn_again(&self, round: &Round) -> bool {
        !round.has_points()
            && self
                .taken_back
                .last()
                .is_some_and(|it| it.has_same_matches(round))
    }
}
