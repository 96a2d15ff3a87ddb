use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Position, PositionDraft, PositionError, Solver, minimax, order};
use crate::cards::{Card, CardSet, PerSeat, Seat};

const NO_LIMIT: u64 = u64::MAX;

/// An ending that minimax can finish, with any side and often in mid-trick. Few suits make long
/// runs and transpositions.
fn ending(rng: &mut ChaCha8Rng) -> PositionDraft {
    let seats = rng.random_range(2..=4);
    let pack = CardSet::from_bits(u64::MAX >> (16 * rng.random_range(0..3)));
    let cards = rng.random_range(1..=8 - seats);
    let mut setup = PositionDraft::random(rng, pack, seats, cards);
    if rng.random() {
        setup.side = PerSeat::from_fn(seats, |_| rng.random());
        setup.last_trick = rng.random_range(0..=35);
    }
    for _ in 0..rng.random_range(0..seats) {
        let legal: Vec<Card> = minimax::legal(&setup).into();
        setup = minimax::play(&setup, legal[rng.random_range(0..legal.len())]).0;
    }
    setup
}

fn position(setup: &PositionDraft) -> Position {
    Position::new(setup).unwrap()
}

fn setup(hands: &[&str]) -> PositionDraft {
    PositionDraft {
        seats: hands.len(),
        hands: PerSeat::from_fn(hands.len(), |seat| hands[seat.index()].parse().unwrap()),
        side: PerSeat([true, false, false, false, false]),
        last_trick: 3,
        ..PositionDraft::default()
    }
}

#[test]
fn values_agree_with_minimax_in_shared_tables_of_any_size() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut solvers = [0, 1 << 10, 1 << 20].map(Solver::new);
    for _ in 0..1500 {
        let setup = ending(&mut rng);
        let values: Vec<_> = minimax::legal(&setup)
            .iter()
            .map(|c| (c, minimax::value_after(&setup, c)))
            .collect();
        let (position, thirds) = (position(&setup), values.iter().map(|&(_, thirds)| thirds));
        let value = if setup.side[position.turn()] {
            thirds.max()
        } else {
            thirds.min()
        };
        for solver in &mut solvers {
            assert_eq!(solver.solve(&position, NO_LIMIT), value, "{setup:?}");
            assert_eq!(
                solver
                    .solve_moves(&position, CardSet::PACK, NO_LIMIT)
                    .as_ref(),
                Some(&values),
                "{setup:?}"
            );
        }
    }
}

#[test]
fn one_table_serves_the_same_cards_with_every_side_leader_and_last_trick() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut solver = Solver::new(1 << 20);
    for seats in [2, 3, 4, 2, 3, 4] {
        let mut setup = PositionDraft::random(&mut rng, CardSet::PACK, seats, 7 - seats);
        for side in 0..1 << seats {
            for (leader, last_trick) in
                Seat::all(seats).flat_map(|leader| [(leader, 3), (leader, 8)])
            {
                setup.side = PerSeat::from_fn(seats, |seat| side >> seat.index() & 1 == 1);
                (setup.leader, setup.last_trick) = (leader, last_trick);
                assert_eq!(
                    solver.solve(&position(&setup), NO_LIMIT),
                    Some(minimax::value(&setup)),
                    "{setup:?}"
                );
            }
        }
    }
}

/// Too deep for minimax, so each value is checked against those one card later, all the way down.
#[test]
fn long_endings_keep_their_value_along_best_play() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let (mut solver, mut other) = (Solver::new(1 << 20), Solver::new(1 << 12));
    for (seats, cards) in [(2, 13), (3, 8), (4, 7)].repeat(4) {
        let mut setup = PositionDraft::random(&mut rng, CardSet::PACK, seats, cards);
        let mut value = solver.solve(&position(&setup), NO_LIMIT).unwrap();
        for _ in 0..seats * cards {
            let position = position(&setup);
            let moves = other
                .solve_moves(&position, CardSet::PACK, NO_LIMIT)
                .unwrap()
                .into_iter();
            let sign = if setup.side[position.turn()] { 1 } else { -1 };
            let (card, best) = moves
                .max_by_key(|&(_, thirds)| sign * i32::from(thirds))
                .unwrap();
            assert_eq!(best, value, "{setup:?}");
            let (next, taken) = minimax::play(&setup, card);
            (setup, value) = (next, value - taken);
        }
        assert_eq!((value, solver.solve(&position(&setup), 0)), (0, Some(0)));
    }
}

#[test]
fn an_abort_stops_promptly_and_leaves_the_table_true() {
    let mut rng = ChaCha8Rng::seed_from_u64(4);
    let (mut solver, mut aborts) = (Solver::new(1 << 20), 0);
    for (seats, cards) in [(2, 10), (3, 7), (4, 6)].repeat(20) {
        let position = position(&PositionDraft::random(
            &mut rng,
            CardSet::PACK,
            seats,
            cards,
        ));
        let expected = Solver::new(1 << 20).solve(&position, NO_LIMIT);
        for budget in (0..).map(|attempt| attempt * 7) {
            let before = solver.nodes();
            let value = solver.solve(&position, budget);
            assert!(
                solver.nodes() - before <= budget + 100,
                "{} nodes for {budget}",
                solver.nodes() - before
            );
            if value.is_some() {
                assert_eq!(value, expected);
                break;
            }
            aborts += 1;
        }
    }
    assert!(aborts > 300, "only {aborts} searches ran out");
}

#[test]
fn a_cleared_solver_repeats_its_node_count() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let mut solver = Solver::new(1 << 20);
    for (seats, cards) in [(4, 8), (2, 10), (3, 9)] {
        let position = position(&PositionDraft::random(
            &mut rng,
            CardSet::PACK,
            seats,
            cards,
        ));
        let mut fresh = Solver::new(1 << 20);
        let value = fresh.solve(&position, NO_LIMIT);
        solver.clear();
        assert_eq!(solver.solve(&position, fresh.nodes() - 1), None);
        solver.clear();
        let before = solver.nodes();
        assert_eq!(solver.solve(&position, fresh.nodes()), value);
        assert_eq!(solver.nodes() - before, fresh.nodes());
    }
}

#[test]
fn the_weights_fit_the_features_and_change_only_the_cost() {
    assert_eq!(order::WEIGHTS.len(), order::ROLES * order::ROLE_SIZE);
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let noise = order::WEIGHTS
        .iter()
        .map(|_| rng.random())
        .collect::<Vec<u8>>()
        .leak();
    for (seats, cards) in [(2, 9), (3, 7), (4, 6)] {
        let (mut learned, mut random) = (Solver::new(1 << 20), Solver::new(1 << 20));
        random.search.weights = noise;
        for _ in 0..30 {
            let position = position(&PositionDraft::random(
                &mut rng,
                CardSet::PACK,
                seats,
                cards,
            ));
            assert_eq!(
                learned.solve(&position, NO_LIMIT),
                random.solve(&position, NO_LIMIT),
                "{position:?}"
            );
        }
        assert!(
            2 * learned.nodes() < random.nodes(),
            "{} nodes against {}",
            learned.nodes(),
            random.nodes()
        );
    }
}

#[test]
fn a_long_deal_resumes_after_an_abort_but_drops_another_deals_table() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let [other, position] =
        [(); 2].map(|()| position(&PositionDraft::random(&mut rng, CardSet::PACK, 4, 9)));
    let (mut fresh, mut used) = (Solver::new(1 << 20), Solver::new(1 << 20));
    let value = fresh.solve(&position, NO_LIMIT);
    used.solve(&other, 5000);
    let before = used.nodes();
    assert_eq!(
        (used.solve(&position, NO_LIMIT), used.nodes() - before),
        (value, fresh.nodes())
    );
    used.clear();
    assert_eq!(used.solve(&position, fresh.nodes() * 3 / 4), None);
    assert_eq!(used.solve(&position, fresh.nodes() * 3 / 4), value);
}

#[test]
fn only_the_legal_cards_asked_for_are_valued() {
    let card = |text: &str| text.parse::<Card>().unwrap();
    let position = position(&PositionDraft {
        trick: vec![card("Ad")],
        ..setup(&["4c 5c", "3d 4d 3c"])
    });
    let mut solver = Solver::new(1 << 16);
    assert_eq!(
        solver.solve_moves(&position, "4d 3c 2b".parse().unwrap(), NO_LIMIT),
        Some(vec![(card("4d"), 3)])
    );
    assert_eq!(
        solver.solve_moves(&position, CardSet::EMPTY, 0),
        Some(vec![])
    );
}

#[test]
fn bad_setups_are_refused_with_their_cause() {
    use PositionError::*;
    let card = |text: &str| text.parse::<Card>().unwrap();
    let (good, seat) = (setup(&["3d 4c", "2d 5c", "Ad 6c"]), Seat::new);
    let long = setup(&[
        "3d 2d Ad Kd Qd Jd 7d 3c 2c Ac Kc Qc Jc 7c",
        "3s 2s As Ks Qs Js 7s 3b 2b Ab Kb Qb Jb 7b",
    ]);
    let cases = [
        (setup(&["3d"]), SeatCount(1)),
        (
            PositionDraft {
                seats: usize::MAX,
                ..good.clone()
            },
            SeatCount(usize::MAX),
        ),
        (
            PositionDraft {
                seats: 2,
                ..good.clone()
            },
            NoSuchSeat {
                seat: seat(2),
                seats: 2,
            },
        ),
        (
            PositionDraft {
                leader: seat(3),
                ..good.clone()
            },
            NoSuchSeat {
                seat: seat(3),
                seats: 3,
            },
        ),
        (
            PositionDraft {
                side: PerSeat::from_fn(4, |_| true),
                ..good.clone()
            },
            NoSuchSeat {
                seat: seat(3),
                seats: 3,
            },
        ),
        (
            PositionDraft {
                trick: vec![card("4s"); 3],
                ..good.clone()
            },
            TrickTooLong(3),
        ),
        (
            PositionDraft {
                last_trick: 36,
                ..good.clone()
            },
            LastTrick(36),
        ),
        (
            PositionDraft {
                trick: vec![card("2d")],
                ..good.clone()
            },
            RepeatedCard(card("2d")),
        ),
        (setup(&["3d", "3d"]), RepeatedCard(card("3d"))),
        (
            setup(&["3d", "2d 4c"]),
            UnequalHands {
                seat: seat(1),
                cards: 2,
                expected: 1,
            },
        ),
        (
            PositionDraft {
                trick: vec![card("4s")],
                ..good.clone()
            },
            UnequalHands {
                seat: seat(1),
                cards: 2,
                expected: 3,
            },
        ),
        (
            PositionDraft {
                trick: vec![card("4d"), card("4s")],
                ..good
            },
            Revoke {
                seat: seat(1),
                card: card("4s"),
            },
        ),
        (long, HandTooLong(14)),
    ];
    for (setup, error) in cases {
        assert_eq!(Position::new(&setup), Err(error));
    }
}
