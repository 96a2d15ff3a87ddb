//! No written form, however damaged, makes a panic, and whatever is accepted is a real position.

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;
use serde_json::{Value, json};

use super::invariants::{cards_are_conserved, conceivable_actions, written_forms_read_back};
use crate::{
    bots::Brain,
    cards::{Card, CardSet},
    play::Level,
    record::{DealRecord, Fields, Observation, ReadError, Record},
    rules::{
        Game, GameDeal, Options, Variant,
        tests::{play_randomly, random_deal, random_move, rng},
    },
};

const KEYS: [&str; 9] = [
    "widow", "stock", "drawn", "declared", "holder", "scores", "played", "first", "options",
];

fn any_card(rng: &mut ChaCha8Rng) -> Card {
    CardSet::PACK.iter().nth(rng.random_range(0..40)).unwrap()
}

fn any_value(rng: &mut ChaCha8Rng) -> Value {
    match rng.random_range(0..6) {
        0 => json!(rng.random_range(0..5)),
        1 => json!(
            (0..rng.random_range(0..5))
                .map(|_| any_card(rng))
                .collect::<Vec<_>>()
        ),
        2 => json!(
            (0..rng.random_range(2..5))
                .map(|_| rng.random_range(-5..60))
                .collect::<Vec<_>>()
        ),
        3 => json!(conceivable_actions(&[CardSet::PACK], rng).choose(rng)),
        4 => json!(
            [
                "pass",
                "dividete",
                "scegliete",
                "chiamo",
                "give ?",
                "discard ? ?",
                "next",
                "skip"
            ]
            .choose(rng)
        ),
        _ => json!([
            null,
            true,
            -1,
            0.5,
            i32::MAX,
            i32::MIN,
            u64::MAX,
            "",
            "é",
            [],
            {},
            [[]],
            [100_000, -100_000]
        ])[rng.random_range(0..13)]
        .take(),
    }
}

/// Changes one place in `value`, mostly in a way that leaves it well formed.
fn mutate(value: &mut Value, rng: &mut ChaCha8Rng) {
    match (value, rng.random_range(0..10)) {
        (Value::Object(keys), 0) => {
            _ = keys.insert(KEYS.choose(rng).unwrap().to_string(), any_value(rng))
        }
        (Value::Object(keys), roll) if !keys.is_empty() => {
            let key = keys
                .keys()
                .nth(rng.random_range(0..keys.len()))
                .unwrap()
                .clone();
            match (roll, keys.get_mut("actions")) {
                (1, _) => _ = keys.remove(&key),
                (2..=4, Some(actions)) => mutate(actions, rng),
                _ => mutate(&mut keys[&key], rng),
            }
        }
        (Value::Array(items), roll) if !items.is_empty() => {
            let (at, other) = (
                rng.random_range(0..items.len()),
                rng.random_range(0..items.len()),
            );
            match roll {
                0 => _ = items.remove(at),
                1 => items.insert(at, items[other].clone()),
                2 => items.swap(at, other),
                3 => items.truncate(at),
                _ => mutate(&mut items[at], rng),
            }
        }
        (Value::String(text), 1..) if text.parse::<Variant>().is_ok() => {
            *text = Variant::ALL.choose(rng).unwrap().to_string()
        }
        (Value::String(text), 2..) if text.is_ascii() && text.len() >= 2 => {
            text.replace_range(text.len() - 2.., &any_card(rng).to_string());
        }
        (value @ Value::Number(_), 2..) => *value = json!(rng.random_range(0..4)),
        (Value::Bool(on), 1..) => *on = !*on,
        (value, _) => *value = any_value(rng),
    }
}

/// Damaged copies of `form` that can still be read.
fn mutants<T>(form: &T, count: usize, rng: &mut ChaCha8Rng) -> Vec<T>
where
    T: Serialize + PartialEq + TryFrom<Fields, Error = ReadError>,
{
    let original = serde_json::to_value(form).unwrap();
    let mutant = |_| {
        let mut value = original.clone();
        (0..rng.random_range(1..=3)).for_each(|_| mutate(&mut value, rng));
        let mut text = value.to_string().into_bytes();
        if rng.random_ratio(1, 10) {
            let at = rng.random_range(0..text.len());
            text[at] = rng.random();
        }
        Fields::parse(&String::from_utf8_lossy(&text))
            .and_then(T::try_from)
            .ok()
    };
    (0..count)
        .filter_map(mutant)
        .filter(|mutant| mutant != form)
        .collect()
}

fn random_position(number: usize, rng: &mut ChaCha8Rng) -> GameDeal {
    let mut deal = random_deal(
        Options::random(Variant::ALL[number % Variant::ALL.len()], rng),
        rng,
    );
    let longest = if rng.random_bool(0.5) { 9 } else { 46 };
    play_randomly(&mut deal, rng.random_range(0..longest), rng);
    deal
}

/// How many times over to run; raise it for a longer search.
fn rounds() -> usize {
    std::env::var("MUTATION_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap())
}

#[test]
fn a_damaged_script_is_refused_or_is_a_real_deal() {
    let (mut rng, mut accepted) = (rng(7), 0);
    for number in 0..150 * rounds() {
        let record = DealRecord::of(&random_position(number, &mut rng));
        for deal in mutants(&record, 20, &mut rng)
            .iter()
            .filter_map(|record| record.replay().ok())
        {
            cards_are_conserved(&deal.state);
            written_forms_read_back(&deal);
            accepted += 1;
        }
    }
    assert!(accepted > 100, "{accepted}");
}

#[test]
fn a_damaged_record_is_refused_or_is_a_real_game() {
    let (mut rng, mut accepted) = (rng(8), 0);
    for number in 0..200 * rounds() {
        let first = random_position(number, &mut rng).setup;
        let mut game = if rng.random() {
            Game::arranged(first, 1)
        } else {
            Game::new(first.options(), rng.random())
        };
        for _ in 0..rng.random_range(0..150) {
            if game.ending().is_none() {
                game.apply(random_move(&game, &mut rng)).unwrap();
            }
        }
        for game in mutants(&Record::of(&game), 20, &mut rng)
            .iter()
            .filter_map(|record| record.replay().ok())
        {
            assert_eq!(Record::of(&game).replay(), Ok(game));
            accepted += 1;
        }
    }
    assert!(accepted > 100, "{accepted}");
}

/// The slower levels take a share of the views, and Master has all its time for only a few.
#[test]
fn every_level_acts_legally_on_any_observation_that_is_accepted() {
    let (mut rng, mut brain, mut accepted) = (rng(9), Brain::default(), 0);
    for number in 0..600 * rounds() {
        let deal = random_position(number, &mut rng);
        let seen = Observation::of(&deal, deal.state.table().turn);
        for mutant in mutants(&seen, 25, &mut rng) {
            let Ok(view) = mutant.view() else { continue };
            for (level, spacing) in Level::ALL.into_iter().zip([1, 1, 2, 8]) {
                if accepted % spacing == 0 {
                    let choice = brain.choose(level, &view, rng.random(), &|| accepted % 128 != 0);
                    let is_legal = choice.is_ok_and(|action| view.check(action).is_ok());
                    assert_eq!(is_legal, view.is_on_turn(), "{level} on {}", json!(mutant));
                }
            }
            accepted += 1;
        }
    }
    assert!(accepted > 1000, "{accepted}");
}
