use serde::Deserialize;

use super::*;
use crate::{
    bots::{BotError, Brain},
    cards::{CardSet, PerSeat},
    record::Script,
    rules::Variant,
};

/// A position with what PyTorch makes of it, written by `training/install.py`.
#[derive(Deserialize)]
struct Example {
    deal: Script,
    policy: Vec<f32>,
    value: f32,
    /// The belief in the next seat holding each card.
    belief: Vec<f32>,
}

fn read(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn the_network_agrees_with_the_learner() {
    let mut brain = Brain::default();
    for variant in Variant::ALL {
        let network = brain.searcher(variant, &|| false).unwrap().network;
        let lines = String::from_utf8(read(&format!("tests/data/network/{variant}.jsonl"))).unwrap();
        assert!(lines.lines().count() >= 10);
        for example in lines.lines().map(|line| serde_json::from_str::<Example>(line).unwrap()) {
            let deal = example.deal.replay().unwrap().state;
            let view = deal.turn_view();
            let decision = Decision::new(&view);
            let reading = network.read(&Inputs::of(&decision));
            let mut ours = reading.policy(&decision.picks());
            ours.push(network.forecast(&reading, &Inputs::hidden(&view, &deal, PerSeat::default())).value(0));
            ours.extend(CardSet::PACK.iter().map(|card| reading.belief(card)[0]));
            let theirs = [example.policy, vec![example.value], example.belief].concat();
            assert_eq!(ours.len(), theirs.len());
            assert!(ours.iter().zip(&theirs).all(|(a, b)| (a - b).abs() < 2e-3), "{variant}: {ours:?} {theirs:?}");
        }
    }
}

#[test]
fn damaged_weights_are_refused_with_the_cause() {
    let whole = read("static/weights/tressette.bin");
    let mut not_a_number = whole.clone();
    not_a_number[20..24].copy_from_slice(&f32::NAN.to_le_bytes());
    for (bytes, cause) in [
        (b"<!doctype html>".to_vec(), "it is not a weights file"),
        (whole[..whole.len() - 1].to_vec(), "the file is cut short"),
        ([&whole[..], &[0]].concat(), "the file is too long"),
        (not_a_number, "a number is out of range"),
    ] {
        assert_eq!(Network::from_bytes(&bytes).err(), Some(BotError::BadWeights(cause)));
    }
}
