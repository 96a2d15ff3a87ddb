//! Draws a round's tables by local search, from several random starts.
//!
//! The meeting to avoid repeating above all is called a bond: being partners when partners change,
//! and being opponents when the pairs are fixed.

use std::cmp::Reverse;

use rand::{Rng, RngExt, seq::SliceRandom};

use super::round::{Key, Match, Round};

const STARTS: usize = 60;
const SWAPS_A_SEAT: usize = 100;
/// A larger field would need more rounds than an evening has to run out of new bonds.
const MOST_TO_LOOK_AHEAD: usize = 23;
const STEPS_AHEAD: u32 = 5_000;

/// The tables, and who sits out. `side_size` is in entrants, and `here` must fill a table.
pub(super) fn draw(
    here: &[Key],
    side_size: usize,
    past: &[Round],
    rng: &mut impl Rng,
) -> (Vec<Match>, Vec<Key>) {
    let field = Field::new(here, side_size, past);
    let mut best: Option<((u64, bool, u64), Vec<usize>)> = None;
    let resting = here.len() % field.table_size();
    for start in 0..STARTS {
        let mut order: Vec<usize> = (0..here.len()).collect();
        order.shuffle(rng);
        order.sort_by_key(|&entrant| field.turn_to_rest[entrant]);
        let (rests, seats) = order.split_at_mut(resting);
        seats.shuffle(rng);
        // Every other start chooses its bonds freely, in case those that suit the rest of the table
        // all lead to a dead end.
        let first = [Field::cost, Field::bonds_repeated][start % 2];
        field.improve(seats, 1, first, rng);
        field.improve(seats, side_size, Field::cost, rng);
        let rank = (
            field.total(seats, Field::bonds_repeated),
            field.is_dead_end(seats, rests),
            field.total(seats, Field::cost),
        );
        if best.as_ref().is_none_or(|(best, _)| rank < *best) {
            best = Some((rank, order));
        }
        if rank == (0, false, 0) {
            break;
        }
    }
    let order = best.map(|(_, order)| order).unwrap_or_default();
    let keys = |entrants: &[usize]| {
        let mut entrants = entrants.to_vec();
        entrants.sort_unstable();
        entrants.into_iter().map(|entrant| here[entrant]).collect()
    };
    let table = |seats: &[usize]| Match {
        sides: [keys(&seats[..side_size]), keys(&seats[side_size..])],
        points: [None; 2],
    };
    let tables = order[resting..].chunks(field.table_size()).map(table);
    (tables.collect(), keys(&order[..resting]))
}

type Cost = fn(&Field, &[usize]) -> u64;

/// What has happened so far among those who are here, each by its index.
struct Field {
    side_size: usize,
    partners: Vec<Vec<u64>>,
    opponents: Vec<Vec<u64>>,
    /// The lowest sits out next. It is the round last sat out, the number sat out, and the games
    /// played, so that a late arrival is the last to sit out for the first time.
    turn_to_rest: Vec<(Option<usize>, u64, Reverse<u64>)>,
}

impl Field {
    fn new(here: &[Key], side_size: usize, past: &[Round]) -> Field {
        let mut field = Field {
            side_size,
            partners: vec![vec![0; here.len()]; here.len()],
            opponents: vec![vec![0; here.len()]; here.len()],
            turn_to_rest: vec![Default::default(); here.len()],
        };
        let index = |key: &Key| here.iter().position(|other| other == key);
        for (number, round) in past.iter().enumerate() {
            for entrant in round.resting.iter().filter_map(index) {
                let (last, rests, _) = &mut field.turn_to_rest[entrant];
                (*last, *rests) = (Some(number), *rests + 1);
            }
            for table in &round.tables {
                let side = |side: usize| {
                    let entrants = table.sides[side].iter().filter_map(index);
                    entrants.map(move |entrant| (side, entrant))
                };
                let seated: Vec<(usize, usize)> = side(0).chain(side(1)).collect();
                for &(side, one) in &seated {
                    field.turn_to_rest[one].2.0 += 1;
                    for &(other_side, other) in &seated {
                        field.partners[one][other] += u64::from(side == other_side);
                        field.opponents[one][other] += u64::from(side != other_side);
                    }
                }
            }
        }
        field
    }

    const fn table_size(&self) -> usize {
        2 * self.side_size
    }

    fn bonds(&self) -> &[Vec<u64>] {
        if self.side_size == 1 {
            &self.opponents
        } else {
            &self.partners
        }
    }

    /// Seats that are bonded are next to each other, in either format.
    fn bonds_repeated(&self, table: &[usize]) -> u64 {
        let bonds = table.chunks(2);
        bonds.map(|bond| self.bonds()[bond[0]][bond[1]]).sum()
    }

    /// Repeated bonds weigh most, then repeated opponents, then meeting again in the other role.
    fn cost(&self, table: &[usize]) -> u64 {
        let mut cost = self.bonds_repeated(table) << 40;
        if let &[a, b, c, d] = table {
            cost += self.opponents[a][b] + self.opponents[c][d];
            for (one, other) in [(a, c), (a, d), (b, c), (b, d)] {
                cost += (self.opponents[one][other] << 20) + self.partners[one][other];
            }
        }
        cost
    }

    fn total(&self, seats: &[usize], cost: Cost) -> u64 {
        let tables = seats.chunks(self.table_size());
        tables.map(|table| cost(self, table)).sum()
    }

    /// Swaps runs of `width` seats at random, keeping each swap that costs nothing.
    fn improve(&self, seats: &mut [usize], width: usize, cost: Cost, rng: &mut impl Rng) {
        let (size, runs) = (self.table_size(), (seats.len() / width) as u32);
        let mut total = self.total(seats, cost);
        for _ in 0..SWAPS_A_SEAT * runs as usize {
            if total == 0 {
                return;
            }
            let [one, other] = [(); 2].map(|()| rng.random_range(0..runs) as usize * width);
            let (first, second) = (one - one % size, other - other % size);
            let around = |seats: &[usize]| {
                let at = |table: usize| cost(self, &seats[table..table + size]);
                at(first) + if first == second { 0 } else { at(second) }
            };
            let swap = |seats: &mut [usize]| {
                (0..width).for_each(|step| seats.swap(one + step, other + step))
            };
            let before = around(seats);
            swap(seats);
            match around(seats) {
                after if after <= before => total -= before - after,
                _ => swap(seats),
            }
        }
    }

    /// Whether these bonds would force a repeat before everybody has been bonded with everybody.
    /// It can tell only while the same people have played throughout, with at most one resting.
    fn is_dead_end(&self, seats: &[usize], resting: &[usize]) -> bool {
        let count = self.turn_to_rest.len();
        if resting.len() > 1 || count > MOST_TO_LOOK_AHEAD {
            return false;
        }
        // To rest is to be bonded with a last entrant who is not there.
        let size = count + resting.len();
        let times = |one: usize, other: usize| match (one.min(other), one.max(other)) {
            (one, other) if other == count => self.turn_to_rest[one].1,
            (one, other) => self.bonds()[one][other],
        };
        let others = |one: usize| (0..size).filter(move |&other| other != one);
        let fewest = others(0).map(|other| times(0, other)).min();
        let unmet = |one| others(one).filter(move |&other| Some(times(one, other)) == fewest);
        let mut open: Vec<u32> = (0..size)
            .map(|one| unmet(one).map(|other| 1 << other).sum())
            .collect();
        let made = seats.chunks(2).map(|bond| (bond[0], bond[1]));
        for (one, other) in made.chain(resting.iter().map(|&one| (one, count))) {
            open[one] &= !(1 << other);
            open[other] &= !(1 << one);
        }
        let is_even = open
            .iter()
            .all(|it| it.count_ones() == open[0].count_ones());
        is_even && !can_finish(&mut open, 0, &mut { STEPS_AHEAD })
    }
}

/// Whether the `open` bonds of each entrant, as bits, make whole rounds, the first being for those
/// still `waiting`. A search that runs out of `steps` says yes.
fn can_finish(open: &mut [u32], waiting: u32, steps: &mut u32) -> bool {
    if *steps == 0 || waiting == 0 && open[0] == 0 {
        return true;
    }
    *steps -= 1;
    let (waiting, mut choices) = match waiting {
        // Rounds may come in any order, so let the next be the one with this bond.
        0 => ((1 << open.len()) - 1, 1 << open[0].trailing_zeros()),
        _ => (waiting, open[waiting.trailing_zeros() as usize] & waiting),
    };
    let one = waiting.trailing_zeros() as usize;
    while choices != 0 {
        let other = choices.trailing_zeros() as usize;
        choices &= choices - 1;
        let flip = |open: &mut [u32]| {
            open[one] ^= 1 << other;
            open[other] ^= 1 << one;
        };
        flip(open);
        let finishes = can_finish(open, waiting & !(1 << one | 1 << other), steps);
        flip(open);
        if finishes {
            return true;
        }
    }
    false
}
