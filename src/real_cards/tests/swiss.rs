use std::collections::BTreeSet;

use rand::{Rng, RngExt, seq::IndexedRandom};

use super::*;
use crate::{real_cards::matching::most_pairs, rules::tests::rng};

/// The slow twin of [`most_pairs`].
fn most_by_trial(among: &[usize], may_pair: &impl Fn(usize, usize) -> bool) -> usize {
    let [first, rest @ ..] = among else { return 0 };
    let with = |&other: &usize| {
        let rest: Vec<usize> = rest.iter().copied().filter(|&it| it != other).collect();
        1 + most_by_trial(&rest, may_pair)
    };
    let paired = rest.iter().filter(|&&it| may_pair(*first, it)).map(with);
    paired.fold(most_by_trial(rest, may_pair), usize::max)
}

#[test]
fn the_blossom_algorithm_finds_as_many_pairs_as_trying_them_all() {
    let mut rng = rng(1);
    for _ in 0..1_500 {
        let among = Vec::from_iter(0..rng.random_range(0..13));
        let density = rng.random_range(0.1..0.45);
        let edges: Vec<bool> = (0..169).map(|_| rng.random_bool(density)).collect();
        let may_pair = |a: usize, b: usize| edges[a.min(b) * 13 + a.max(b)];
        assert_eq!(
            most_pairs(&among, may_pair),
            most_by_trial(&among, &may_pair)
        );
    }
}

/// Who have been partners, and who opponents.
#[derive(Default)]
struct Met([BTreeSet<(Key, Key)>; 2]);

impl Met {
    fn of(rounds: &[Round]) -> Met {
        let mut met = Met::default();
        for table in rounds.iter().flat_map(|it| &it.matches) {
            for (one, other) in table
                .seated()
                .flat_map(|a| table.seated().map(move |b| (a, b)))
            {
                let [one_side, other_side] = [one, other].map(|it| table.sides[0].contains(&it));
                met.0[usize::from(one_side != other_side)].insert((one, other));
            }
        }
        met
    }

    fn has(&self, role: usize, one: Key, other: Key) -> bool {
        self.0[role].contains(&(one, other))
    }

    fn repeats_partners(&self, [first, second]: [&[Key]; 2]) -> bool {
        let mut sides = [first, second].into_iter();
        sides.any(|it| it.len() == 2 && self.has(0, it[0], it[1]))
    }

    fn repeats_opponents(&self, [first, second]: [&[Key]; 2]) -> bool {
        first
            .iter()
            .any(|&a| second.iter().any(|&b| self.has(1, a, b)))
    }
}

/// Every way to choose `count` of `from`, each with those that it leaves.
fn choices(from: &[Key], count: usize) -> Vec<[Vec<Key>; 2]> {
    let [first, rest @ ..] = from else {
        return Vec::from_iter((count == 0).then(Default::default));
    };
    let mut all = Vec::new();
    for (part, count) in [(0, count.checked_sub(1)), (1, Some(count))] {
        for mut choice in count.map_or(Vec::new(), |count| choices(rest, count)) {
            choice[part].push(*first);
            all.push(choice);
        }
    }
    all
}

type TableTest<'a> = &'a dyn Fn([&[Key]; 2]) -> bool;

fn can_seat(players: &[Key], side_size: usize, is_repeat: TableTest) -> bool {
    let [first, rest @ ..] = players else {
        return true;
    };
    choices(rest, side_size - 1)
        .into_iter()
        .any(|[mut own, rest]| {
            own.push(*first);
            let mut others = choices(&rest, side_size).into_iter();
            others.any(|[other, rest]| {
                !is_repeat([&own, &other]) && can_seat(&rest, side_size, is_repeat)
            })
        })
}

/// Nobody sits out twice running, or in place of somebody who has sat out less.
fn is_fair(resting: &[Key], playing: &[Key], past: &[Round]) -> bool {
    let claim = |key: &Key| {
        let has_rested = |round: &Round| round.resting.contains(key);
        let rests = past.iter().filter(|it| has_rested(it)).count();
        (past.last().is_some_and(has_rested), rests)
    };
    resting.iter().map(claim).max() <= playing.iter().map(claim).min()
}

/// Plays rounds with arrivals, departures and corrections, and has each draw checked.
fn play(
    mut club: Club,
    rounds: usize,
    rng: &mut impl Rng,
    mut check: impl FnMut(&Round, &[Key], &[Round]),
) {
    for _ in 0..rounds {
        let here = club.here();
        let round = club.draw();
        let past = &club.evening.rounds[..club.evening.rounds.len() - 1];
        let playing: Vec<Key> = round.seated().collect();
        let placed = BTreeSet::from_iter(playing.iter().chain(&round.resting));
        assert_eq!(placed, BTreeSet::from_iter(&here));
        assert_eq!(playing.len() + round.resting.len(), here.len());
        assert!(round.resting.len() < 2 * club.evening.format.side_size());
        assert!(is_fair(&round.resting, &playing, past), "{round:?}");
        check(&round, &here, past);
        club.score_at_random(&round.matches, rng);
        let earlier = club.evening.rounds.choose(rng).unwrap().matches[0].clone();
        club.score_at_random(&[earlier], rng);
        match rng.random_range(0..6) {
            0 => club.arrive(),
            1 if club.evening.players_here() > 6 => club.leave(*here.choose(rng).unwrap()),
            _ => {}
        }
    }
}

fn sides(table: &Match) -> [&[Key]; 2] {
    table.sides.each_ref().map(Vec::as_slice)
}

#[test]
fn a_small_field_repeats_no_meeting_while_any_fair_draw_avoids_it() {
    let singles = (4..=10).map(|it| (it, Format::Changing));
    let fields = singles.chain((4..=20).step_by(2).map(|it| (it, Format::Pairs)));
    let mut forced = 0;
    for (seed, (players, format)) in (0..).zip(fields.cycle().take(48)) {
        let club = Club::new(players, format, Pairing::Swiss);
        play(club, 9, &mut rng(seed), |round, here, past| {
            let met = Met::of(past);
            let partners = |sides: [&[Key]; 2]| met.repeats_partners(sides);
            let anybody = |sides: [&[Key]; 2]| partners(sides) || met.repeats_opponents(sides);
            for is_repeat in [&partners as TableTest, &anybody] {
                if round.matches.iter().map(sides).any(is_repeat) {
                    forced += 1;
                    for [resting, playing] in choices(here, round.resting.len()) {
                        let is_better = is_fair(&resting, &playing, past)
                            && can_seat(&playing, format.side_size(), is_repeat);
                        assert!(!is_better, "seed {seed}: {round:?} after {past:?}");
                    }
                }
            }
        });
    }
    assert!(forced > 50, "too few hard draws: {forced}");
}

#[test]
fn fields_of_every_size_have_fair_byes_and_repeat_nothing_in_an_evening() {
    let singles = (4..=64).map(|it| (it, Format::Changing));
    for (players, format) in singles.chain((4..=64).step_by(2).map(|it| (it, Format::Pairs))) {
        let club = Club::new(players, format, Pairing::Swiss);
        play(club, 5, &mut rng(players as u64), |round, here, past| {
            let met = Met::of(past);
            // Whoever is new to half of the field can always be bonded anew, by Dirac's theorem.
            let has_room = 2 * past.len() + 2 <= here.len() - round.resting.len();
            for sides in round.matches.iter().map(sides) {
                assert!(!(has_room && met.repeats_partners(sides)), "{players}");
                let has_room = has_room && (format == Format::Pairs || here.len() >= 14);
                assert!(!(has_room && met.repeats_opponents(sides)), "{players}");
            }
        });
    }
}

/// Too large to try every draw, so the blossom algorithm says whether there is another.
#[test]
fn a_large_field_played_to_exhaustion_repeats_a_bond_only_when_it_must() {
    let singles = [13, 16, 22].map(|it| (it, Format::Changing));
    let pairs = (22..=64).step_by(6).map(|it| (it, Format::Pairs));
    let mut forced = 0;
    for (players, format) in pairs.chain(singles) {
        let club = Club::new(players, format, Pairing::Swiss);
        let role = format.entrant_size() - 1;
        let rounds = players / format.entrant_size() + 2;
        play(
            club,
            rounds,
            &mut rng(players as u64),
            |round, here, past| {
                let met = Met::of(past);
                let seats: Vec<Key> = round.seated().collect();
                let new = seats
                    .chunks(2)
                    .filter(|it| !met.has(role, it[0], it[1]))
                    .count();
                if new < seats.len() / 2 {
                    forced += 1;
                    let draws = choices(here, round.resting.len()).into_iter();
                    for [_, playing] in draws.filter(|[out, rest]| is_fair(out, rest, past)) {
                        let is_new = |a: usize, b: usize| !met.has(role, playing[a], playing[b]);
                        assert!(most_pairs(&Vec::from_iter(0..playing.len()), is_new) <= new);
                    }
                }
            },
        );
    }
    assert!(forced > 10, "too few hard draws: {forced}");
}

#[test]
fn winners_meet_winners_as_the_corrected_results_have_them() {
    for format in [Format::Changing, Format::Pairs] {
        for players in (8..=64).step_by(8) {
            let mut club = Club::new(players, format, Pairing::Swiss);
            let first = club.draw();
            for table in &first.matches {
                club.score(table, [21, 9]);
            }
            club.score(&first.matches[0], [9, 21]);
            let tables = &club.evening.rounds[0].matches;
            let winners =
                Vec::from_iter(tables.iter().flat_map(|it| it.winners().unwrap().to_vec()));
            for table in club.draw().matches {
                let have_won = BTreeSet::from_iter(table.seated().map(|it| winners.contains(&it)));
                assert_eq!(have_won.len(), 1, "{players} {format:?}");
            }
        }
    }
}

#[test]
fn the_bye_goes_to_the_lowest_who_has_had_none() {
    let mut club = Club::new(10, Format::Pairs, Pairing::Swiss);
    let first = club.draw();
    club.score(&first.matches[0], [21, 3]);
    club.score(&first.matches[1], [21, 20]);
    assert_eq!(club.draw().resting, first.matches[0].sides[1]);
}
