//! Fits the strength from which Club makes each bid: the same deals are played with that bid and
//! with the one below it.

use std::fmt::Write;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::soloist::{hand_on_turn, play_bid, strong_deal};
use crate::{
    bots::club::strength,
    rules::{Bid, Choice, Options, Setting, Variant},
};

const DEALS: usize = 40_000;

/// The least strength at which to act, so as to gain most over these strengths and gains.
fn best_threshold(mut trials: Vec<(i32, i32)>) -> i32 {
    trials.sort_unstable_by(|a, b| b.cmp(a));
    let totals = trials.chunk_by(|a, b| a.0 == b.0).scan(0, |total, alike| {
        *total += alike.iter().map(|&(_, gain)| gain).sum::<i32>();
        Some((*total, alike[0].0))
    });
    totals.max().map_or(i32::MAX, |(_, strength)| strength)
}

/// The text of `src/bots/club/thresholds.rs`.
pub fn fit() -> String {
    let (plain, terziglio) = (
        Options::new(Variant::Calabrasella),
        Options::new(Variant::Terziglio),
    );
    let calling = plain.with(Setting::CallThree, Choice::On);
    // Higher bids are tried on the best of more shuffles, so that many hands lie near the threshold.
    let steps = [
        ("SCEGLIETE", terziglio, Bid::Dividete, Bid::Scegliete, 200),
        ("DIVIDETE", terziglio, Bid::Solissimo, Bid::Dividete, 100),
        ("SOLISSIMO", terziglio, Bid::Solo, Bid::Solissimo, 100),
        ("SOLO", terziglio, Bid::Chiamo, Bid::Solo, 10),
        ("CHIAMO", terziglio, Bid::Pass, Bid::Chiamo, 1),
        ("PLAY_CALLING_A_THREE", calling, Bid::Pass, Bid::Play, 1),
        ("PLAY", plain, Bid::Pass, Bid::Play, 4),
    ];
    let (mut rng, mut raises) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
    let mut text =
        "//! The strength from which Club makes each bid. Written by the `tune` program.\n\n"
            .to_owned();
    for (name, options, lower, higher, shuffles) in steps {
        let trials = (0..DEALS).map(|_| {
            let deal = strong_deal(options, shuffles, &mut rng);
            let strength = strength(hand_on_turn(&deal));
            // A solissimo is worth what it is once raised, which is why the raises are fitted first.
            let raise = raises
                .iter()
                .find(|&&(_, from)| higher >= Bid::Solissimo && strength >= from);
            let bids = [lower, raise.map_or(higher, |&(bid, _)| bid)];
            let [low, high] = bids.map(|bid| play_bid(deal, bid, |_| None, &mut rng).score);
            (strength, high - low)
        });
        let threshold = best_threshold(trials.collect());
        raises.extend((higher > Bid::Solissimo).then_some((higher, threshold)));
        writeln!(text, "pub const {name}: i32 = {threshold};").unwrap();
    }
    text
}

#[test]
fn the_threshold_is_where_the_gains_above_add_up_to_most() {
    let trials = vec![(90, -5), (100, 3), (110, -1), (120, 4), (90, 4), (80, -2)];
    assert_eq!(best_threshold(trials), 100);
}
