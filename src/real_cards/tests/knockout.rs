use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::rules::tests::rng;

fn knockout(pairs: usize) -> Club {
    Club::new(2 * pairs, Format::Pairs, Pairing::Knockout)
}

#[test]
fn any_number_of_pairs_ends_in_a_final_with_one_unbeaten_winner() {
    for pairs in 2..=32 {
        let mut rng = rng(pairs as u64);
        let mut club = knockout(pairs);
        while club.evening.winner().is_none() {
            let round = club.draw();
            assert!(round.resting.is_empty() || club.evening.rounds.len() == 1);
            assert!(!club.evening.can_draw());
            club.score_at_random(&round.matches, &mut rng);
        }
        let evening = &club.evening;
        let places = standings(evening);
        let last = &evening.rounds.last().unwrap().matches;
        assert_eq!(1 << evening.rounds.len(), pairs.next_power_of_two());
        assert_eq!((last.len(), evening.can_draw()), (1, false));
        assert_eq!(Some(places[0].entrant), evening.winner());
        assert!(last[0].seated().any(|it| it == places[1].entrant));
        assert_eq!((places[0].lost, places[1].rank), (0, 2));
        assert!(places[1..].iter().all(|it| it.lost == 1));
    }
}

#[test]
fn it_ends_with_one_winner_through_arrivals_departures_and_corrections() {
    for (seed, pairs) in (0..).zip((2..=32).chain(2..=12).chain(2..=12)) {
        let mut rng = rng(seed);
        let mut club = knockout(pairs);
        for number in 0.. {
            assert!(number < 12, "seed {seed}");
            let round = club.draw();
            club.score_at_random(&round.matches, &mut rng);
            let earlier = club.evening.rounds.choose(&mut rng).unwrap().clone();
            match rng.random_range(0..4) {
                _ if number > 3 => {}
                0 => club.arrive(),
                1 => club.leave(*club.here().choose(&mut rng).unwrap()),
                _ => club.score_at_random(&earlier.matches[..1], &mut rng),
            }
            assert_ne!(club.evening.winner().is_some(), club.evening.can_draw());
            if !club.evening.can_draw() {
                break;
            }
        }
        let places = standings(&club.evening);
        assert_eq!(Some(places[0].entrant), club.evening.winner());
        assert_eq!(places[1].rank, 2, "seed {seed}");
    }
}

#[test]
fn a_tie_holds_up_the_draw_and_a_walkover_does_not() {
    let mut club = knockout(4);
    let first = club.draw();
    club.score(&first.matches[0], [21, 5]);
    club.score(&first.matches[1], [15, 15]);
    assert!(club.evening.needs_winners() && !club.evening.can_draw());
    club.leave(first.matches[1].sides[0][0]);
    let last = club.draw().matches.remove(0);
    assert!(last.sides.contains(&first.matches[1].sides[1]));
    club.score(&last, [21, 5]);
    club.leave(last.sides[0][0]);
    assert_eq!(club.evening.winner(), Some(last.sides[0][0]));
}

#[test]
fn a_correction_points_out_a_loser_who_was_drawn_again() {
    let mut club = knockout(4);
    let first = club.draw();
    first.matches.iter().for_each(|it| club.score(it, [21, 5]));
    let last = club.draw();
    assert!(club.evening.beaten_in(&last).is_empty());
    club.score(&first.matches[0], [5, 21]);
    assert_eq!(club.evening.beaten_in(&last), first.matches[0].sides[0]);
    club.edit(EveningEdit::Withdraw(last.key));
    let last = club.draw().matches.remove(0);
    assert!(last.sides.contains(&first.matches[0].sides[1]));
}
