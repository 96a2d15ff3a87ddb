//! A Swiss round: from the top of the standings down, each meets the nearest whom they have not met.
//!
//! Entrants are known here by their places, from 0.

use std::cmp::Reverse;

use super::{
    field::Field,
    matching::most_pairs,
    round::{Key, Round},
};

/// How many tables may be tried for one choice of who sits out, and for all choices.
const TABLES_A_TRY: u32 = 30_000;
const TABLES_IN_ALL: u32 = 300_000;

/// A round without a key. `ranked` has the leader first, and must fill a table.
pub(super) fn draw(ranked: &[Key], side_size: usize, past: &[Round]) -> Round {
    let field = Field::new(ranked, side_size, past);
    let byes = Byes::due(&field, past.len());
    let mut steps = TABLES_IN_ALL;
    let unmet = (side_size == 2).then(|| among_strangers(&field, &byes, &mut steps));
    let (seats, rests) = unmet.flatten().unwrap_or_else(|| by_bonds(&field, byes));
    field.round(ranked, &seats, &rests)
}

/// Who may fairly sit out: never twice running, and otherwise those who have done so least.
#[derive(Clone)]
struct Byes {
    settled: Vec<usize>,
    /// Those with an equal claim to the places that are left: the lowest first, but late arrivals
    /// last.
    candidates: Vec<usize>,
    places: usize,
}

impl Byes {
    fn due(field: &Field, rounds: usize) -> Byes {
        let count = field.turn_to_rest.len();
        let turn = |entrant: usize| {
            let (last, rests, _) = field.turn_to_rest[entrant];
            (last.is_some_and(|it| it + 1 == rounds), rests)
        };
        let mut order: Vec<usize> = (0..count).collect();
        order.sort_by_key(|&it| (turn(it), field.turn_to_rest[it].2, Reverse(it)));
        let places = count % field.table_size();
        let edge = turn(order[places.saturating_sub(1)]);
        order.retain(|&it| turn(it) <= edge);
        let (settled, candidates): (Vec<_>, _) = order.iter().partition(|&&it| turn(it) < edge);
        Byes {
            places: places - settled.len(),
            settled,
            candidates,
        }
    }

    fn giving(&self, candidate: usize) -> Byes {
        let mut rest = self.clone();
        rest.settled.push(rest.candidates.remove(candidate));
        rest.places -= 1;
        rest
    }

    fn others(&self, field: &Field) -> Vec<usize> {
        without(&Vec::from_iter(0..field.turn_to_rest.len()), &self.settled)
    }
}

/// The seats, table by table, and those who sit out.
type Seating = (Vec<usize>, Vec<usize>);

/// Tables of four at which no partners and no opponents are the same as before.
fn among_strangers(field: &Field, byes: &Byes, steps: &mut u32) -> Option<Seating> {
    if *steps == 0 {
        return None;
    } else if byes.places == 0 {
        let allowed = TABLES_A_TRY.min(*steps);
        let mut left = allowed;
        let seats = seat_strangers(field, &byes.others(field), &mut left);
        *steps -= allowed - left;
        return Some((seats?, byes.settled.clone()));
    }
    (0..byes.candidates.len()).find_map(|candidate| {
        let mut byes = byes.giving(candidate);
        byes.candidates.drain(..candidate);
        among_strangers(field, &byes, steps)
    })
}

fn seat_strangers(field: &Field, waiting: &[usize], steps: &mut u32) -> Option<Vec<usize>> {
    let Some(&first) = waiting.first() else {
        return Some(Vec::new());
    };
    let is_new = |&[a, b, c, d]: &[usize; 4]| {
        let opposed = |one: usize| field.opponents[one][c] + field.opponents[one][d];
        field.partners[a][b] + field.partners[c][d] + opposed(a) + opposed(b) == 0
    };
    for (at, &fourth) in waiting.iter().enumerate().skip(3) {
        for (at, &third) in waiting[..at].iter().enumerate().skip(2) {
            for &second in &waiting[1..at] {
                *steps = steps.checked_sub(1)?;
                // The best with the worst makes the evenest game.
                let tables = [
                    [first, fourth, second, third],
                    [first, third, second, fourth],
                    [first, second, third, fourth],
                ];
                if let Some(table) = tables.into_iter().find(is_new)
                    && let Some(rest) = seat_strangers(field, &without(waiting, &table), steps)
                {
                    return Some([&table, &rest[..]].concat());
                }
            }
        }
    }
    None
}

/// As few repeated bonds as there can be. Where those are partners, the sides then meet as few old
/// opponents as they can.
fn by_bonds(field: &Field, byes: Byes) -> Seating {
    let byes = give_byes(field, byes);
    let players = byes.others(field);
    let bonds = |one: usize, other: usize| field.bonds()[one][other];
    if field.side_size == 1 {
        return (pair_up(players, 0, bonds).concat(), byes.settled);
    }
    let sides = pair_up(players, 2, bonds);
    let opposed = |one: usize, other: usize| {
        let times = |it: usize| sides[other].map(|other| field.opponents[it][other]);
        sides[one].into_iter().flat_map(times).sum()
    };
    let tables = pair_up((0..sides.len()).collect(), 0, opposed).concat();
    let seats = tables.into_iter().flat_map(|side| sides[side]);
    (seats.collect(), byes.settled)
}

/// Gives each bye to the first candidate who leaves the most new bonds possible.
fn give_byes(field: &Field, mut byes: Byes) -> Byes {
    let count = field.turn_to_rest.len();
    let fewest = fewest(&Vec::from_iter(0..count), |a, b| field.bonds()[a][b]);
    // A bye that is still to be given is one more vertex, which pairs with any candidate.
    let new_bonds = |byes: &Byes| {
        let mut among = byes.others(field);
        among.extend(count..count + byes.places);
        most_pairs(&among, |one, other| match one.max(other) < count {
            true => field.bonds()[one][other] == fewest,
            false => byes.candidates.contains(&one.min(other)),
        })
    };
    while byes.places > 0 {
        let most = new_bonds(&byes);
        let mut choices = 0..byes.candidates.len();
        let choice = choices.find(|&it| new_bonds(&byes.giving(it)) + 1 == most);
        byes = byes.giving(choice.unwrap_or_default());
    }
    byes
}

/// Pairs an even number from the top down, each with whoever is nearest to `gap` places below the
/// next, among those who leave the most pairs of the least met.
fn pair_up(
    mut waiting: Vec<usize>,
    gap: usize,
    times: impl Fn(usize, usize) -> u64,
) -> Vec<[usize; 2]> {
    let fewest = fewest(&waiting, &times);
    let is_new = |one: usize, other: usize| times(one, other) == fewest;
    let mut pairs = Vec::new();
    while let [first, second, ..] = waiting[..] {
        let most = most_pairs(&waiting, is_new);
        // The second side of a table is the two who stand between the first's.
        let gap = if pairs.len() % 2 == 0 { gap } else { 0 };
        let mut choices: Vec<(usize, usize)> = waiting[1..].iter().copied().enumerate().collect();
        choices.sort_by_key(|&(at, other)| (times(first, other), at.abs_diff(gap)));
        let keeps_most = |&other: &usize| {
            let rest = without(&waiting, &[first, other]);
            most_pairs(&rest, is_new) + usize::from(is_new(first, other)) == most
        };
        let other = choices.into_iter().map(|it| it.1).find(keeps_most);
        let pair = [first, other.unwrap_or(second)];
        waiting = without(&waiting, &pair);
        pairs.push(pair);
    }
    pairs
}

/// The fewest times that any two have met.
fn fewest(among: &[usize], times: impl Fn(usize, usize) -> u64) -> u64 {
    let times = &times;
    let with_earlier = |at: usize| among[..at].iter().map(move |&it| times(it, among[at]));
    (0..among.len()).flat_map(with_earlier).min().unwrap_or(0)
}

fn without(all: &[usize], gone: &[usize]) -> Vec<usize> {
    all.iter()
        .copied()
        .filter(|it| !gone.contains(it))
        .collect()
}
