use super::*;
use crate::{
    bots::{Brain, club, utility::utility},
    cards::Seat,
    rules::{
        Choice, Deal, Options, Phase, Setting, Variant,
        tests::{cards, random_deal, rng},
    },
};

/// A deal played by Club until `tricks` are left, if it gets that far.
fn ending(options: Options, tricks: usize, seed: u64) -> Option<Deal> {
    let mut rng = rng(seed);
    let mut deal = random_deal(options, &mut rng).state;
    while deal.table().tricks().len() + tricks < options.layout().tricks() {
        deal.apply(club::choose(&deal.turn_view(), &mut rng)).ok()?;
    }
    Some(deal)
}

/// Plain minimax on worth, through the rules themselves.
fn best_utility(deal: Deal, seat: Seat) -> f32 {
    let table = deal.table();
    if let Some(outcome) = deal.outcome() {
        return utility(table, &outcome)[seat];
    }
    let utilities = deal
        .turn_view()
        .legal_cards()
        .iter()
        .map(|card| utility_after(deal, Action::Play(card, None), seat));
    utilities
        .reduce(if table.side(table.turn) == table.side(seat) {
            f32::max
        } else {
            f32::min
        })
        .unwrap()
}

fn utility_after(mut deal: Deal, action: Action, seat: Seat) -> f32 {
    deal.apply(action).unwrap();
    best_utility(deal, seat)
}

#[test]
fn a_solved_ending_is_worth_what_the_rules_pay() {
    let mut solver = Solver::new(1 << 16);
    for variant in [Variant::Tressette, Variant::Calabrasella, Variant::Due] {
        let endings: Vec<_> = (0..60)
            .filter_map(|seed| ending(Options::new(variant), 3, seed))
            .collect();
        assert!(endings.len() >= 5, "{variant}");
        for deal in endings {
            let seat = deal.table().turn;
            assert_eq!(
                solved_utility(&mut solver, &deal, u64::MAX).unwrap()[seat],
                best_utility(deal, seat),
                "{deal:?}"
            );
        }
    }
}

#[test]
fn master_is_exact_in_the_two_hand_game_once_the_stock_is_gone() {
    let (mut brain, mut solver) = (Brain::default(), Solver::new(1 << 20));
    let mut searcher = brain.searcher(Variant::Due, &|| false).unwrap();
    for seed in 0..15 {
        let mut deal = ending(Options::new(Variant::Due), 10, seed).unwrap();
        let value = solved_utility(&mut solver, &deal, u64::MAX).unwrap();
        // With both seats exact, the value never moves.
        while !deal.table().is_over() {
            deal.apply(searcher.choose(&deal.turn_view(), MASTER_BUDGET, &mut rng(seed)))
                .unwrap();
        }
        assert_eq!(
            utility(deal.table(), &deal.outcome().unwrap()),
            value,
            "seed {seed}"
        );
    }
}

#[test]
fn a_search_out_of_time_stops_after_one_round() {
    let options = Options::new(Variant::Tressette).with(Setting::Signals, Choice::Off);
    let view = random_deal(options, &mut rng(1)).state.turn_view();
    let mut brain = Brain::default();
    let mut searcher = brain.searcher(Variant::Tressette, &|| true).unwrap();
    let trials = searcher.weigh(&view, searcher.candidates(&view), u32::MAX, &mut rng(2));
    assert!(!trials.is_empty() && trials.iter().all(|trial| trial.utilities.len() == ROUND));
}

#[test]
fn cards_are_equal_only_if_of_one_value_with_no_other_hand_between() {
    let mut view = random_deal(Options::new(Variant::Tressette), &mut rng(1))
        .state
        .turn_view();
    assert_eq!(view.table.phase, Phase::Card);
    view.hand = cards("3d 2d Ad Kd Jd 7d 6d 4d 5c 4c");
    for (card, same) in [
        ("3d", "3d 2d Kd"),
        ("Ad", "Ad"),
        ("Jd", "Jd"),
        ("6d", "7d 6d"),
        ("4d", "4d"),
    ] {
        assert_eq!(equals(&view, card.parse().unwrap()), cards(same));
    }
}

#[test]
fn expert_counts_out_the_ending_whatever_the_clock_says_and_gains_by_it() {
    let (mut brain, mut hurried) = (Brain::default(), Brain::default());
    let (mut gain, mut overruled) = (0.0, 0);
    for seed in 0..300 {
        let start = ending(Options::new(Variant::Traversone), 4, seed).unwrap();
        let seat = start.table().turn;
        let mut searcher = brain.searcher(Variant::Traversone, &|| false).unwrap();
        let view = start.turn_view();
        let actions = [
            searcher.expert(&view, &mut rng(seed)),
            searcher.instinct(&view),
        ];
        let mut late = hurried.searcher(Variant::Traversone, &|| true).unwrap();
        assert_eq!(late.expert(&view, &mut rng(seed)), actions[0]);
        let [counted, guessed] = actions.map(|first| {
            let mut deal = start;
            deal.apply(first).unwrap();
            while !deal.table().is_over() {
                deal.apply(searcher.instinct(&deal.turn_view())).unwrap();
            }
            utility(deal.table(), &deal.outcome().unwrap())[seat]
        });
        gain += counted - guessed;
        overruled += usize::from(actions[0] != actions[1]);
    }
    assert!(overruled > 10 && gain > 0.0, "{overruled} {gain}");
}

#[test]
fn before_the_ending_expert_plays_the_networks_first_choice() {
    let mut brain = Brain::default();
    for (variant, tricks) in [(Variant::Tressette, 6), (Variant::Terziglio, 8)] {
        let mut searcher = brain.searcher(variant, &|| false).unwrap();
        for seed in 0..60 {
            let views = [tricks, tricks - 1]
                .map(|left| ending(Options::new(variant), left, seed).map(|it| it.turn_view()));
            let [Some(early), Some(late)] = views else {
                continue;
            };
            assert!(is_counted_out(&late));
            let action = searcher.expert(&early, &mut rng(seed));
            assert_eq!(action, searcher.instinct(&early));
        }
    }
}
