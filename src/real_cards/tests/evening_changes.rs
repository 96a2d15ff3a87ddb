//! Changes of mind during an evening: a draw taken back, a late table, a name taken off.

use proptest::prelude::*;

use super::*;

fn seated(round: &Round) -> Vec<Key> {
    let mut seated: Vec<Key> = round.seated().collect();
    seated.sort_unstable();
    seated
}

#[test]
fn a_score_is_a_whole_number_in_range_or_nothing() {
    for (typed, points) in [
        ("21", Some(21)),
        (" 0 ", Some(0)),
        ("999", Some(999)),
        ("", None),
    ] {
        assert_eq!(read_points(typed), Some(points));
    }
    for typed in [
        "20,5",
        "20.5",
        "20,",
        "-5",
        "+5",
        "1000",
        "2 1",
        "1e2",
        "x",
        "99999999999",
    ] {
        assert_eq!(read_points(typed), None, "{typed}");
    }
}

#[test]
fn a_draw_that_is_taken_back_is_followed_by_other_tables() {
    let fields = [4, 5, 7, 8, 13, 24].map(|it| (it, Format::Changing));
    for (players, format) in fields
        .into_iter()
        .chain([6, 8, 12].map(|it| (it, Format::Pairs)))
    {
        let device = Device::evening(players, format);
        let mut earlier: Vec<Round> = Vec::new();
        for _ in 0..3 {
            assert_eq!(device.get().draw(), device.copy().get().draw());
            let round = device.draw();
            assert!(
                earlier.iter().all(|it| !it.has_same_matches(&round)),
                "{players} {format:?}"
            );
            assert!(!device.get().is_drawn_again(&round));
            device.edit(EveningEdit::Withdraw(round.key));
            earlier.push(round);
        }
    }
}

#[test]
fn the_only_draw_without_a_repeat_comes_again_and_says_so() {
    let device = Device::evening(4, Format::Changing);
    let [_, _, third] = [(); 3].map(|()| device.draw());
    device.edit(EveningEdit::Withdraw(third.key));
    let again = device.draw();
    assert!(again.has_same_matches(&third) && device.get().is_drawn_again(&again));
}

#[test]
fn an_eighth_player_makes_a_second_table_in_the_round_under_way() {
    let device = Device::evening(7, Format::Changing);
    let first = device.draw();
    assert_eq!(device.get().seat_idle(), None);
    let late = device.arrive("Elsa");
    device.edit(device.get().seat_idle().unwrap());
    let round = device.get().rounds.remove(0);
    assert_eq!(round.matches[0], first.matches[0]);
    assert_eq!(seated(&round), [0, 1, 2, 3, 4, 5, 6, late]);
    assert_eq!((round.resting.len(), device.get().seat_idle()), (0, None));
    device.score(&round, 0, [21, 3]);
    device.score(&round, 1, [9, 21]);
    let rankings = standings(&device.get());
    assert!(rankings.iter().all(|it| (it.played(), it.rested) == (1, 0)));
}

#[test]
fn a_name_without_results_can_be_removed_and_its_table_says_so() {
    let device = Device::evening(9, Format::Changing);
    let round = device.draw();
    device.score(&round, 0, [21, 3]);
    let [played, unplayed] = [0, 1].map(|at| round.matches[at].sides[0][0]);
    for entrant in [played, unplayed, round.resting[0]] {
        device.edit(EveningEdit::Remove(entrant));
    }
    let evening = device.get();
    let ranked: Vec<Key> = standings(&evening).iter().map(|it| it.entrant).collect();
    assert_eq!((ranked.len(), evening.players_here()), (7, 6));
    assert!(ranked.contains(&played) && evening.rounds[0].resting.is_empty());
    let gone = evening.rounds[0]
        .matches
        .iter()
        .map(|it| evening.gone_from(it));
    assert_eq!(gone.collect::<Vec<_>>(), [vec![], vec![unplayed]]);
    assert_eq!(evening.names(&[unplayed]).count(), 1);

    let elsa = device.arrive("Elsa");
    device.edit(EveningEdit::Remove(elsa));
    assert_eq!(device.arrive("Elsa"), elsa);
    assert_eq!(device.get().players_here(), 7);
}

#[test]
fn an_evening_of_version_2_is_still_read() {
    let device = Device::<Evening>::empty();
    device
        .import(include_str!("../../../tests/fixtures/evening-2.json"))
        .unwrap();
    let evening = &device.all::<Evening>()[0];
    let results = evening.rounds[0].matches.iter().map(Match::result);
    assert_eq!(results.collect::<Vec<_>>(), [None, Some([21, 14])]);
    assert_eq!((evening.entrants.len(), evening.idle()), (8, vec![]));
}

proptest! {
    #![proptest_config(crate::rules::tests::seeded_cases(48))]

    #[test]
    fn two_devices_merge_whatever_each_did_and_lose_no_result(
        steps in prop::collection::vec((0..2usize, 0..7u8, any::<u8>()), 0..16),
    ) {
        let first = Device::evening(7, Format::Changing);
        first.draw();
        let devices = [first.copy(), first];
        for (device, step, pick) in steps {
            let device = &devices[device];
            let evening = device.get();
            let pick = usize::from(pick);
            let last = evening.rounds.last();
            let edit = match step {
                0 | 1 => evening.name(None, &[format!("Late {}", pick % 4)]).ok(),
                2 => evening.seat_idle().or(evening.draw()),
                3 => last.map(|round| EveningEdit::Withdraw(round.key)),
                4 => evening.entrants.get(pick % 9).map(|it| EveningEdit::Remove(it.key)),
                _ => last.map(|it| EveningEdit::score(&it.matches[pick % it.matches.len()], 0, Some(21))),
            };
            edit.into_iter().for_each(|edit| device.edit(edit));
        }
        let scored = |evening: Evening| {
            let matches = evening.rounds.into_iter().flat_map(|round| round.matches);
            matches.filter(|it| it.points[0].is_some()).collect::<Vec<_>>()
        };
        let before = devices.each_ref().map(|device| scored(device.get())).concat();
        devices[0].import(&devices[1].export()).unwrap();
        devices[1].import(&devices[0].export()).unwrap();
        let merged = devices[0].get();
        prop_assert_eq!(&merged, &devices[1].get());
        let ranked: Vec<Key> = standings(&merged).iter().map(|it| it.entrant).collect();
        let after = scored(merged);
        prop_assert!(before.iter().all(|it| after.contains(it)));
        prop_assert!(after.iter().flat_map(Match::seated).all(|key| ranked.contains(&key)));
    }
}
