//! Draws a round's tables by local search, from several random starts.

use rand::{Rng, RngExt, seq::SliceRandom};

use super::{
    field::Field,
    round::{Key, Match, Round},
};

const STARTS: usize = 60;
const SWAPS_A_SEAT: usize = 100;
/// A larger field would need more rounds than an evening has to run out of new bonds.
const MOST_TO_LOOK_AHEAD: usize = 23;
const STEPS_AHEAD: u32 = 5_000;

/// A round without a key. `side_size` is in entrants, and `here` must fill a table. It differs from
/// those `taken_back`, unless any other would repeat a bond.
pub(super) fn draw(
    here: &[Key],
    side_size: usize,
    past: &[Round],
    taken_back: &[Round],
    rng: &mut impl Rng,
) -> Round {
    let field = Field::new(here, side_size, past);
    let mut best: Option<(Fault, Round)> = None;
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
        let round = field.round(here, seats, rests);
        let fault = Fault {
            bonds: field.total(seats, Field::bonds_repeated),
            is_dead_end: field.is_dead_end(seats, rests),
            taken_back: taken_back
                .iter()
                .rposition(|it| it.has_same_matches(&round)),
            cost: field.total(seats, Field::cost),
            same_tables: taken_back
                .last()
                .map_or(0, |last| same_tables(last, &round)),
        };
        let is_perfect = fault == Fault::default();
        if best.as_ref().is_none_or(|(best, _)| fault < *best) {
            best = Some((fault, round));
        }
        if is_perfect {
            break;
        }
    }
    best.map(|(_, round)| round).unwrap_or_default()
}

/// What speaks against a draw, the weightiest first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fault {
    bonds: u64,
    is_dead_end: bool,
    /// Which of the draws that were taken back it is. The latest is the worst.
    taken_back: Option<usize>,
    cost: u64,
    same_tables: usize,
}

/// How many tables have the same people in both rounds, on whichever sides.
fn same_tables(one: &Round, other: &Round) -> usize {
    let is_same =
        |own: &Match, its: &Match| own.seated().all(|key| its.seated().any(|it| it == key));
    let is_in_other = |own: &&Match| other.matches.iter().any(|its| is_same(own, its));
    one.matches.iter().filter(is_in_other).count()
}

type Cost = fn(&Field, &[usize]) -> u64;

impl Field {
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
        let size = self.table_size();
        let runs = (seats.len() / width) as u32;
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
