//! The shuffle is uniform, and a seed deals the same cards for ever.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{cards, random_move, rng};
use crate::{
    cards::{Card, CardSet, Seat},
    rules::{Game, Options, Setup, Variant, shuffle},
};

#[derive(Deserialize)]
struct Golden {
    #[serde(flatten)]
    options: Options,
    seed: u64,
    /// The first deal is number 0.
    deal: u64,
    first_dealer: Seat,
    hands: Vec<String>,
    talon: String,
}

#[test]
fn a_seed_deals_the_pinned_cards() {
    let pinned: Vec<Golden> =
        serde_json::from_str(include_str!("../../../tests/data/golden-deals.json")).unwrap();
    assert!(Variant::ALL.iter().all(|&variant| {
        pinned
            .iter()
            .any(|golden| golden.options.variant() == variant)
    }));
    for Golden {
        options,
        seed,
        deal,
        first_dealer,
        hands,
        talon,
    } in pinned
    {
        let mut game = Game::new(options, seed);
        assert_eq!(game.table().dealer, first_dealer);
        let mut rng = rng(0);
        while game.deals().count() as u64 <= deal {
            game.apply(random_move(&game, &mut rng)).unwrap();
        }
        let setup = game.current().setup;
        assert_eq!(
            setup.hands(),
            hands.iter().map(|hand| cards(hand)).collect::<Vec<_>>()
        );
        assert_eq!(
            setup
                .talon()
                .iter()
                .map(Card::to_string)
                .collect::<Vec<_>>()
                .join(" "),
            talon
        );
    }
}

/// Pearson's test, at four standard deviations of the statistic, that all `cells` are equally
/// likely.
fn assert_uniform<K: Ord>(samples: impl Iterator<Item = K>, cells: usize) {
    let mut counts = BTreeMap::<K, f64>::new();
    samples.for_each(|sample| *counts.entry(sample).or_default() += 1.0);
    assert_eq!(counts.len(), cells);
    let expected = counts.values().sum::<f64>() / cells as f64;
    let statistic: f64 = counts
        .values()
        .map(|count| (count - expected).powi(2) / expected)
        .sum();
    let freedom = (cells - 1) as f64;
    assert!(
        statistic < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "chi-squared is {statistic} over {cells} cells"
    );
}

#[test]
fn every_order_of_five_cards_is_as_likely_as_the_rest() {
    let mut rng = rng(1);
    let order = |_| {
        let mut five: Vec<Card> = CardSet::PACK.iter().take(5).collect();
        shuffle(&mut five, &mut rng);
        five
    };
    assert_uniform((0..30_000).map(order), 120);
}

#[test]
fn every_card_reaches_every_place_equally_over_seeds_and_over_deals() {
    let deal = |seed, index| Setup::shuffled(Options::new(Variant::Due), Seat::new(0), seed, index);
    let stock = |setup: Setup| setup.talon.into_iter().enumerate();
    assert_uniform((0..4000).flat_map(|seed| stock(deal(seed, 0))), 20 * 40);
    assert_uniform((0..4000).flat_map(|index| stock(deal(7, index))), 20 * 40);
    let hands = |seed| {
        Setup::shuffled(Options::new(Variant::Tressette), Seat::new(0), seed, 0)
            .hands
            .0
    };
    let held = |seed| {
        hands(seed)
            .into_iter()
            .enumerate()
            .flat_map(|(seat, hand)| hand.iter().map(move |c| (seat, c)))
    };
    assert_uniform((0..4000).flat_map(held), 4 * 40);
}

#[test]
fn the_lot_favours_no_seat() {
    for options in Variant::ALL.map(Options::new) {
        assert_uniform(
            (0..3000).map(|seed| Setup::dealer_by_lot(options, seed)),
            options.layout().seats,
        );
    }
}
