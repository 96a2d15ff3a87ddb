use super::{after, run};
use crate::{
    bots::Brain,
    cards::Seat,
    coach::{Difficulty, Scale, points, puzzle::obvious_card},
    rules::{Action, Deal, Variant},
    worker::Compose,
};

/// Plain minimax through the rules: `seat`'s side against all the rest.
fn minimax(deal: Deal, seat: Seat) -> i32 {
    let table = deal.table();
    if let Some(outcome) = deal.outcome() {
        return points(&table.options, &outcome, seat);
    }
    let results = deal
        .turn_view()
        .legal_cards()
        .iter()
        .map(|card| minimax(after(deal, Action::Play(card, None)), seat));
    let wants_more = (table.side(table.turn) == table.side(seat))
        != (table.options.variant() == Variant::Traversone);
    if wants_more {
        results.max()
    } else {
        results.min()
    }
    .unwrap()
}

#[test]
fn every_puzzle_has_one_best_card_by_a_whole_point() {
    let mut brain = Brain::default();
    for (variant, difficulty) in
        Variant::studied().flat_map(|variant| Difficulty::ALL.map(|d| (variant, d)))
    {
        let seeds = match difficulty {
            Difficulty::Easy => 5,
            Difficulty::Medium => 2,
            Difficulty::Hard => 1,
        };
        for seed in 0..seeds {
            let puzzle = run(
                &Compose {
                    variant,
                    difficulty,
                    seed,
                },
                &mut brain,
            )
            .unwrap();
            let deal = puzzle.record.replay().unwrap().state;
            let (view, seat) = (deal.turn_view(), deal.table().turn);
            assert_eq!(view.hand.len(), difficulty.cards(variant));
            assert!(difficulty == Difficulty::Medium || obvious_card(&view) != Some(puzzle.best));

            let proved = |card| (card, minimax(after(deal, Action::Play(card, None)), seat));
            assert_eq!(
                puzzle.results,
                view.legal_cards().iter().map(proved).collect::<Vec<_>>()
            );
            assert!(puzzle.results.len() >= 3);
            // In Calabrasella three thirds change the difference by six, which the soloist gets
            // from each defender.
            let point = match variant {
                Variant::Calabrasella if view.table.soloist() == Some(seat) => 12,
                Variant::Calabrasella => 6,
                _ => 1,
            };
            let (sign, (best, others)): (_, (Vec<_>, Vec<_>)) = (
                Scale::of(&view.table.options).sign(),
                puzzle.results.into_iter().partition(|r| r.0 == puzzle.best),
            );
            assert!(
                others
                    .iter()
                    .all(|other| sign * (best[0].1 - other.1) >= point),
                "{variant} {seed}"
            );

            let end = puzzle
                .line
                .iter()
                .fold(deal, |deal, &card| after(deal, Action::Play(card, None)));
            assert_eq!(puzzle.line[0], puzzle.best);
            assert_eq!(
                points(&view.table.options, &end.outcome().unwrap(), seat),
                best[0].1
            );
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_puzzle_and_others_give_others() {
    let job = Compose {
        variant: Variant::Tressette,
        difficulty: Difficulty::Medium,
        seed: 1,
    };
    let mut brain = Brain::default();
    let first = run(&job, &mut brain).unwrap();
    assert_ne!(run(&Compose { seed: 2, ..job }, &mut brain).unwrap(), first);
    assert_eq!(run(&job, &mut brain).unwrap(), first);
}
