use serde::Deserialize;

use super::*;
use crate::{
    bots::{BotError, Brain, clubs_choice, expert},
    cards::{CardSet, PerSeat},
    record::DealRecord,
    rules::{
        Options, Variant,
        tests::{random_deal, rng},
    },
};

/// A position with what PyTorch makes of it, written by `training/install.py`.
#[derive(Deserialize)]
struct Example {
    deal: DealRecord,
    policy: Vec<f32>,
    value: f32,
    /// The belief in the next seat holding each card.
    belief: Vec<f32>,
    /// The chance that each other seat is a stranger, then the stranger's logit for each card.
    #[serde(default)]
    stranger: Vec<f32>,
}

fn read(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_network_agrees_with_the_learner() {
    let mut brain = Brain::default();
    for options in Options::of_each_network() {
        let variant = options.weights().name;
        let network = brain.searcher(options, &|| false).unwrap().network;
        let lines =
            String::from_utf8(read(&format!("tests/data/network/{variant}.jsonl"))).unwrap();
        assert!(lines.lines().count() >= 10);
        for example in lines
            .lines()
            .map(|line| serde_json::from_str::<Example>(line).unwrap())
        {
            let deal = example.deal.replay().unwrap().state;
            let view = deal.turn_view();
            let decision = Decision::new(&view);
            let reading = network.read(&Inputs::of(&decision));
            let mut ours = reading.policy(&decision.picks());
            ours.push(
                network
                    .forecast(&reading, &Inputs::hidden(&view, &deal, PerSeat::default()))
                    .value(0),
            );
            ours.extend(CardSet::PACK.iter().map(|card| reading.belief(card)[0]));
            if let Some(stranger) = &network.stranger {
                let head = stranger.read(&Inputs::of(&decision)).head;
                ours.extend(reading.strangers());
                ours.extend(
                    CardSet::PACK
                        .iter()
                        .map(|card| output(&head, 0, Pick::Card(card))),
                );
            }
            let theirs = [
                example.policy,
                vec![example.value],
                example.belief,
                example.stranger,
            ]
            .concat();
            assert_eq!(ours.len(), theirs.len());
            assert!(
                ours.iter().zip(&theirs).all(|(a, b)| (a - b).abs() < 2e-3),
                "{variant}: {ours:?} {theirs:?}"
            );
        }
    }
}

#[test]
fn the_network_tells_a_stranger_from_itself() {
    let mut brain = Brain::default();
    let network = brain
        .searcher(Variant::Tressette, &|| false)
        .unwrap()
        .network;
    let (mut suspected, deals) = ([0.0; 3], 40);
    for seed in 0..deals {
        let mut rng = rng(seed);
        let mut deal = random_deal(Options::new(Variant::Tressette), &mut rng).state;
        while deal.table().tricks().len() < 7 || deal.table().turn.index() != 0 {
            let view = deal.turn_view();
            let action = match view.seat.index() % 2 {
                0 => expert::choose(network, &view),
                _ => network.as_stranger(&view, |chances| expert::draw(chances, &mut rng)),
            };
            deal.apply(action).unwrap();
        }
        let chances = network
            .read(&Inputs::of(&Decision::new(&deal.turn_view())))
            .strangers();
        suspected
            .iter_mut()
            .zip(chances)
            .for_each(|(mean, chance)| *mean += chance / deals as f32);
    }
    let [next, partner, previous] = suspected;
    assert!(next.min(previous) > partner + 0.15, "{suspected:?}");
}

#[test]
fn damaged_weights_are_refused_with_the_cause() {
    let whole = read("static/weights/tressette.bin");
    let mut not_a_number = whole.clone();
    not_a_number[23..27].copy_from_slice(&f32::NAN.to_le_bytes());
    for (bytes, cause) in [
        (b"<!doctype html>".to_vec(), "it is not a weights file"),
        (whole[..whole.len() - 1].to_vec(), "the file is cut short"),
        (whole[..21].to_vec(), "the file is cut short"),
        ([&whole[..], &[0]].concat(), "the file is too long"),
        (not_a_number, "a number is out of range"),
    ] {
        assert_eq!(
            Network::from_bytes(&bytes).err(),
            Some(BotError::BadWeights(cause))
        );
    }
}

#[test]
fn a_fifth_seat_is_forecast_to_gain_what_the_other_four_lose() {
    let mut brain = Brain::default();
    let network = brain
        .searcher(Variant::Chiamata, &|| false)
        .unwrap()
        .network;
    let mut rng = rng(1);
    let (mut right, mut deals) = (0, 0);
    while deals < 100 {
        let mut deal = random_deal(Options::new(Variant::Chiamata), &mut rng).state;
        let mut forecast = None;
        while !deal.table().is_over() {
            let view = deal.turn_view();
            if view.table.plays.len() == 30 {
                let reading = network.read(&Inputs::of(&Decision::new(&view)));
                let critic =
                    network.forecast(&reading, &Inputs::hidden(&view, &deal, PerSeat::default()));
                forecast = Slots::of(&view).1.map(|seat| (seat, critic.value(SLOTS)));
            }
            deal.apply(clubs_choice(&view, &mut rng)).unwrap();
        }
        if let Some((seat, value)) = forecast {
            deals += 1;
            right += usize::from((value > 0.0) == (deal.outcome().unwrap().score(seat) > 0));
        }
    }
    assert!(right > 80, "{right}");
}
