use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;

use super::*;
use crate::{
    cards::Pack,
    real_cards::draw::draw,
    rules::tests::rng,
    stage::evening_sheet::standings_csv,
    text::{self, Language},
};

fn rounds(entrants: Key, format: Format, count: usize, seed: u64) -> Vec<Round> {
    let here: Vec<Key> = (0..entrants).collect();
    let mut rng = rng(seed);
    let mut rounds = Vec::new();
    for _ in 0..count {
        rounds.push(draw(&here, format.side_size(), &rounds, &[], &mut rng));
    }
    rounds
}

/// How often two entrants were partners again, and opponents again.
fn repeats(rounds: &[Round]) -> [usize; 2] {
    let (mut times, mut repeats) = (BTreeMap::new(), [0; 2]);
    for [first, second] in rounds.iter().flat_map(|it| &it.matches).map(|it| &it.sides) {
        let partners = [first, second].into_iter().filter(|side| side.len() == 2);
        let opponents = first
            .iter()
            .flat_map(|&a| second.iter().map(move |&b| (1, a, b)));
        for (role, a, b) in partners.map(|side| (0, side[0], side[1])).chain(opponents) {
            let times = times.entry((role, a.min(b), a.max(b))).or_insert(0);
            repeats[role] += *times;
            *times += 1;
        }
    }
    repeats
}

#[test]
fn everybody_is_placed_once_and_nobody_sits_out_twice_before_all_have_once() {
    let fields = (4..=64).map(|it| (it, Format::Changing));
    for (entrants, format) in fields.chain((2..=32).map(|it| (it, Format::Pairs))) {
        let mut rests = vec![0; entrants as usize];
        let count = if entrants < 16 { 18 } else { 5 };
        for round in rounds(entrants, format, count, entrants.into()) {
            let seated = round.matches.iter().flat_map(|table| table.sides.concat());
            let mut all: Vec<Key> = seated.chain(round.resting.clone()).collect();
            all.sort_unstable();
            assert_eq!(all, Vec::from_iter(0..entrants));
            assert!(round.resting.len() < 2 * format.side_size());
            round.resting.iter().for_each(|&it| rests[it as usize] += 1);
            let spread = rests.iter().max().unwrap() - rests.iter().min().unwrap();
            assert!(spread <= 1, "{entrants} {format:?}: {rests:?}");
        }
    }
}

#[test]
fn no_pair_or_partner_is_met_twice_while_there_is_another_to_meet() {
    for seed in 0..8 {
        for pairs in 2..=12 {
            let all = rounds(pairs, Format::Pairs, (pairs + pairs % 2 - 1) as usize, seed);
            assert_eq!(repeats(&all)[1], 0, "{pairs} pairs, seed {seed}");
        }
        for (players, count) in [
            (4, 3),
            (5, 5),
            (6, 6),
            (7, 5),
            (8, 7),
            (9, 9),
            (10, 7),
            (12, 11),
            (13, 13),
        ] {
            let all = rounds(players, Format::Changing, count, seed);
            assert_eq!(repeats(&all)[0], 0, "{players} players, seed {seed}");
        }
    }
    for (players, count) in [(13, 3), (24, 5), (41, 8), (64, 10)] {
        let all = rounds(players, Format::Changing, count, 1);
        assert_eq!(repeats(&all), [0, 0], "{players} players");
    }
}

/// Every order of `rest` after `seated`.
fn each_seating(seated: &mut Vec<Key>, rest: &[Key], visit: &mut impl FnMut(&[Key])) {
    if rest.is_empty() {
        visit(seated);
    }
    for (at, &next) in rest.iter().enumerate() {
        // A side is the same in either order.
        if seated.len().is_multiple_of(2) || seated.last() < Some(&next) {
            seated.push(next);
            each_seating(seated, &[&rest[..at], &rest[at + 1..]].concat(), visit);
            seated.pop();
        }
    }
}

#[test]
fn a_draw_repeats_no_more_than_the_best_of_all_seatings() {
    for (players, count) in [(8, 3), (10, 4), (10, 8), (11, 6)] {
        let mut all = rounds(players, Format::Changing, count, 3);
        let (drawn, mut best) = (repeats(&all), [usize::MAX; 2]);
        let tables = all[count - 1].matches.iter();
        let playing: Vec<Key> = tables.flat_map(|table| table.sides.concat()).collect();
        each_seating(&mut Vec::new(), &playing, &mut |seats| {
            let sides = all[count - 1]
                .matches
                .iter_mut()
                .flat_map(|it| &mut it.sides);
            (sides.zip(seats.chunks(2))).for_each(|(side, keys)| *side = keys.to_vec());
            best = best.min(repeats(&all));
        });
        assert_eq!(drawn, best, "round {count} of {players} players");
    }
}

#[test]
fn people_come_and_go_and_the_rests_stay_fair() {
    for seed in 0..20 {
        let (device, mut rng) = (Device::evening(10, Format::Changing), rng(seed));
        let mut rested = BTreeSet::new();
        for number in 0..10 {
            let late = rng
                .random_bool(0.3)
                .then(|| device.arrive(&format!("Late {number}")));
            let (entrant, here) = (rng.random_range(0..6), rng.random_bool(0.5));
            device.edit(EveningEdit::Attend { entrant, here });
            let round = device.draw();
            let playing: Vec<Key> = round
                .matches
                .iter()
                .flat_map(|it| it.sides.concat())
                .collect();
            assert_eq!(
                playing.contains(&entrant) || round.resting.contains(&entrant),
                here
            );
            if round.resting.iter().any(|it| rested.contains(it)) {
                assert!(playing.iter().all(|it| rested.contains(it)), "seed {seed}");
            }
            if number > 0 && late.is_some_and(|late| round.resting.contains(&late)) {
                let has_played = |key: &&Key| {
                    let earlier = &device.get().rounds[..number];
                    (earlier.iter().flat_map(|it| &it.matches))
                        .any(|it| it.sides.concat().contains(key))
                };
                let mut old_hands = playing.iter().filter(has_played);
                assert!(old_hands.all(|it| rested.contains(it)), "seed {seed}");
            }
            rested.extend(round.resting);
        }
    }
}

#[test]
fn an_arrival_needs_a_new_name_and_room() {
    let evening = Device::evening(64, Format::Changing).get();
    let name = |entrant, name: &str| evening.name(entrant, &[name.to_owned()]).err();
    assert_eq!(name(None, "Anna"), Some(ListError::TooMany(65)));
    assert_eq!(name(None, " \u{200b}"), Some(ListError::Unnamed));
    assert_eq!(
        name(Some(0), "PLAYER  1"),
        Some(ListError::Twice("PLAYER 1".into()))
    );
    assert_eq!(name(Some(1), "PLAYER  1"), None);
}

/// One round of five pairs: 0 against 1 and 2 against 3, with as many `results` as are in.
fn played(results: &[[u16; 2]]) -> Evening {
    let device = Device::evening(10, Format::Pairs);
    let table = |first, second| Match::between([vec![first], vec![second]]);
    let round = Round {
        key: 1,
        matches: vec![table(0, 1), table(2, 3)],
        resting: vec![4],
    };
    device.edit(EveningEdit::Draw(round));
    let round = device.get().rounds.remove(0);
    (results.iter().enumerate()).for_each(|(table, &it)| device.score(&round, table, it));
    device.get()
}

#[test]
fn the_standings_go_by_score_then_difference_then_points_made() {
    let order = |results: &[[u16; 2]]| -> Vec<(usize, Key)> {
        let places = standings(&played(results)).into_iter();
        places.map(|place| (place.rank, place.entrant)).collect()
    };
    assert_eq!(
        order(&[[21, 20], [5, 21]]),
        [(1, 3), (2, 0), (3, 4), (4, 1), (5, 2)]
    );
    assert_eq!(
        order(&[[21, 11], [23, 13]]),
        [(1, 2), (2, 0), (3, 4), (4, 3), (5, 1)]
    );
    assert_eq!(
        order(&[[21, 11], [9, 9]]),
        [(1, 0), (2, 2), (2, 3), (4, 4), (5, 1)]
    );
    assert_eq!(order(&[]), [(1, 0), (1, 1), (1, 2), (1, 3), (1, 4)]);
}

#[test]
fn the_csv_has_a_row_for_each_entrant_and_the_same_separator_in_every_language() {
    let evening = played(&[[21, 11]]);
    let file = csv_text(&standings_csv(&evening));
    assert!(!file.contains([',', ';']));
    let file = file.replace('\t', ",");
    let lines: Vec<&str> = file.split_terminator("\r\n").collect();
    assert!(lines[0].starts_with("\"Place\",\"Pair\",") && lines[0].ends_with("\"Round 1\""));
    assert_eq!(
        lines[1],
        "1,\"Player 0 and Player 1\",2,1,1,0,0,0,21,11,10,21"
    );
    assert_eq!(lines[2], "2,\"Player 8 and Player 9\",1,0,0,0,0,1,0,0,0,");
    assert_eq!(
        lines[5],
        "5,\"Player 2 and Player 3\",0,1,0,0,1,0,11,21,-10,11"
    );
    text::choose(Language::It, Pack::Neapolitan);
    assert!(csv_text(&standings_csv(&evening)).contains("\r\n1\t\"Player 0 e Player 1\"\t2\t"));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let cell = |name: &str| {
        csv_text(&csv(&[vec![Cell::Text(name.into())]]))
            .trim_end()
            .to_owned()
    };
    for name in [
        "Niccolò",
        "Šime",
        "Marco 2",
        "Rossi, Anna",
        "Anna-Maria",
        "May",
        "D'Angelo",
    ] {
        assert_eq!(cell(name), format!("\"{name}\""));
    }
    let risky = [
        "=1+1", "+39 333", "-2", "@SUM(A1)", "＝1", "007", "1/2", "1e5", "(5)", "$5", "#N/A",
    ];
    for name in risky
        .into_iter()
        .chain(["TRUE", "Vero", "May 5", "set-21", "'Ntoni"])
    {
        assert_eq!(cell(name), format!("\"'{name}\""));
    }
    assert_eq!(cell("Gigi \"il Lungo\""), "\"Gigi \"\"il Lungo\"\"\"");
    assert_eq!(cell("a;=1+1"), "\"a;'=1+1\"");
}
