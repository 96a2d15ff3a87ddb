//! A knockout of fixed pairs: who is still in, the next round, and the winner.
//!
//! A pair is out if it lost the last game that it played. So a corrected result brings its new
//! winner back for the next draw, and the games that were played meanwhile stand.

use rand::{Rng, seq::SliceRandom};

use super::{
    field::Field,
    round::{Key, Match, Round},
};

fn games(rounds: &[Round]) -> impl DoubleEndedIterator<Item = &Match> {
    rounds.iter().flat_map(|round| &round.matches)
}

pub(super) fn is_out(pair: Key, rounds: &[Round]) -> bool {
    let mut own = games(rounds).filter(|it| it.seated().any(|key| key == pair));
    let last = own.rfind(|it| it.winners().is_some());
    last.and_then(Match::winners)
        .is_some_and(|winners| !winners.contains(&pair))
}

/// Whether the latest round has a table with no winner yet. A pair whose opponents have gone home
/// goes through.
pub(super) fn is_undecided(rounds: &[Round], here: &[Key]) -> bool {
    let mut tables = rounds.last().into_iter().flat_map(|round| &round.matches);
    tables.any(|it| it.winners().is_none() && it.seated().all(|key| here.contains(&key)))
}

/// The last pair left of those `still_in`, even once it has gone home.
pub(super) fn winner(rounds: &[Round], here: &[Key], still_in: &[Key]) -> Option<Key> {
    if still_in.len() > 1 || is_undecided(rounds, here) {
        return None;
    }
    let last_to_win = games(rounds).rev().find_map(Match::winners)?;
    still_in.first().or(last_to_win.first()).copied()
}

/// A round without a key, for at least two pairs. Byes leave a power of two for the next round, and
/// go by lot to those who have had fewest, with late arrivals last.
pub(super) fn draw(still_in: &[Key], past: &[Round], rng: &mut impl Rng) -> Round {
    let field = Field::new(still_in, 1, past);
    let mut order: Vec<usize> = (0..still_in.len()).collect();
    order.shuffle(rng);
    order.sort_by_key(|&pair| {
        let (_, byes, games) = field.turn_to_rest[pair];
        (byes, games)
    });
    let (byes, seats) = order.split_at_mut(still_in.len().next_power_of_two() - still_in.len());
    seats.shuffle(rng);
    field.round(still_in, seats, byes)
}
