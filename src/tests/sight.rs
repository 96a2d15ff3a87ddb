//! Each seat sees what the rules show it, and nothing more.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    cards::{Card, CardSet, Seat},
    record::Observation,
    rules::{GameDeal, OUT, Options, Setup, tests::cards},
};

/// A deal whose last seat deals, played in several ways.
#[derive(Deserialize)]
struct Layout {
    hands: Vec<String>,
    talon: String,
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    #[serde(flatten)]
    options: Options,
    /// Separated by commas.
    actions: String,
    /// For each seat, the cards that it has seen beyond its own dealt hand.
    sees: Vec<String>,
    /// For each seat, what it knows for sure of each other hand, and then of the cards out of play.
    knows: Vec<Vec<String>>,
}

fn cards_named(value: &Value) -> CardSet {
    let text = value.to_string();
    text.split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter_map(|word| word.parse::<Card>().ok())
        .collect()
}

#[test]
fn views_and_observations_hold_exactly_what_the_seat_has_seen() {
    let layouts: Vec<Layout> =
        serde_json::from_str(include_str!("../../tests/data/sight.json")).unwrap();
    for (layout, case) in layouts
        .iter()
        .flat_map(|layout| layout.cases.iter().map(move |case| (layout, case)))
    {
        let hands: Vec<CardSet> = layout.hands.iter().map(|hand| cards(hand)).collect();
        let talon: Vec<Card> = layout
            .talon
            .split_whitespace()
            .map(|card| card.parse().unwrap())
            .collect();
        let mut deal = GameDeal::new(
            Setup::new(case.options, Seat::new(hands.len() - 1), &hands, &talon).unwrap(),
            None,
        );
        case.actions
            .split_terminator(',')
            .for_each(|text| deal.apply(text.parse().unwrap()).expect(&case.name));
        for seat in deal.state.table().seats() {
            let (at, view, seen) = (
                seat.index(),
                deal.state.view(seat),
                Observation::of(&deal, seat),
            );
            assert_eq!(
                cards_named(&json!(seen)),
                hands[at] | cards(&case.sees[at]),
                "{}, seat {at}",
                case.name
            );
            // The view can be rebuilt from those cards, so it holds no others.
            assert_eq!(seen.view(), Ok(view), "{}, seat {at}", case.name);
            let places = (0..hands.len()).filter(|&place| place != at).chain([OUT]);
            let known: Vec<_> = places
                .map(|place| view.whereabouts().certain(place))
                .collect();
            let expected: Vec<_> = case.knows[at].iter().map(|text| cards(text)).collect();
            assert_eq!(known, expected, "{}, seat {at}", case.name);
        }
    }
}
