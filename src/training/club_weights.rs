//! Fits Club's weights: at positions from Club's own deals, each candidate card is played out, and
//! the weights move toward the cards that did better.

use std::fmt::Write;

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use crate::{
    bots::{
        Reading,
        club::{
            OCCASIONS, PARTS, WEIGHTS, Weights, choose_by, custom,
            judge::Judge,
            motive::{MOTIVES, Motive, Motives},
            occasion,
            odds::{self, Odds},
            strength, talk,
        },
    },
    cards::Seat,
    rules::{Action, Bid, Choice, Deal, Goal, Options, Phase, Setting, Setup, Variant},
};

const ROUNDS: u64 = 3;
const DEALS_A_ROUND: u64 = 2200;
/// The thirds that a sweep is worth beyond its cards.
const SWEEP_BONUS: f32 = 8.0;
/// Entropy bonus, in thirds. It keeps the weights finite.
const ENTROPY_BONUS: f32 = 0.04;
const DECAY: f32 = 4e-5;

/// The motives of each candidate in one position, with what it went on to win.
type Sample = Vec<(Motives, f32)>;

fn payoff(mut deal: Deal, seat: Seat, weights: &Weights, rng: &mut ChaCha8Rng) -> f32 {
    while !deal.table().is_over() {
        deal.apply(choose_by(weights, &deal.turn_view(), rng))
            .unwrap();
    }
    let (table, outcome) = (deal.table(), deal.outcome().unwrap());
    if matches!(table.options.goal(), Goal::Avoid(_)) {
        let mean = outcome.scores().0.iter().sum::<i32>() as f32 / table.layout.seats as f32;
        return 3.0 * (mean - outcome.score(seat) as f32);
    }
    let bonus = outcome.sweep.map_or(0.0, |sweep| {
        if sweep.side == table.side(seat) {
            1.0
        } else {
            -1.0
        }
    });
    f32::from(outcome.tally(seat).worth) + SWEEP_BONUS * bonus
}

/// Plays one deal, in which the best hand is soloist if there is one, and tries every choice of
/// card.
fn gather(variant: Variant, weights: &Weights, rng: &mut ChaCha8Rng, samples: &mut [Vec<Sample>]) {
    let options = Options::random(variant, rng)
        .with(Setting::CallingOut, Choice::Off)
        .with(Setting::Claims, Choice::Automatic)
        .with(Setting::Redeal, Choice::Off);
    let mut deal = Deal::new(
        &Setup::shuffled(options, Seat::new(0), rng.random::<u64>(), 0),
        None,
    );
    let soloist = deal
        .table()
        .seats()
        .max_by_key(|&seat| strength(deal.hands()[seat]));
    while !deal.table().is_over() {
        let view = deal.turn_view();
        if view.table.phase == Phase::Card {
            let whereabouts = odds::recall(&view);
            let reading = Reading::placing(&view, &whereabouts);
            let cards = custom::candidates(&reading);
            if cards.len() > 1 && (variant != Variant::Due || rng.random()) {
                let play_out = |card| {
                    let mut deal = deal;
                    deal.apply(Action::Play(card, talk::signal(&view, card)))
                        .unwrap();
                    payoff(deal, view.seat, weights, &mut rng.clone())
                };
                let judge = Judge::new(&reading, Odds::new(&reading, &whereabouts));
                samples[occasion(&reading)].push(
                    judge
                        .weigh(cards)
                        .map(|(card, why)| (why, play_out(card)))
                        .collect(),
                );
            }
        }
        let action = match view.table.phase {
            Phase::Bid => Action::Bid(if Some(view.seat) == soloist {
                variant.bids()[0]
            } else {
                Bid::Pass
            }),
            _ => choose_by(weights, &view, rng),
        };
        deal.apply(action).unwrap();
    }
}

/// Adds the slope of the expected payoff, were the card drawn by the softmax of its appeal.
fn add_slope(sample: &Sample, weights: &[f32; MOTIVES], slope: &mut [f32; MOTIVES]) {
    let appeals: Vec<f32> = sample
        .iter()
        .map(|(motives, _)| motives.appeal(weights))
        .collect();
    let top = appeals.iter().copied().fold(f32::MIN, f32::max);
    let log_total = top
        + appeals
            .iter()
            .map(|appeal| (appeal - top).exp())
            .sum::<f32>()
            .ln();
    let cards = || {
        sample
            .iter()
            .zip(&appeals)
            .map(|((why, won), a)| (why, (a - log_total).exp(), won - ENTROPY_BONUS * a))
    };
    let expected: f32 = cards().map(|(_, chance, value)| chance * value).sum();
    for (motives, chance, value) in cards() {
        slope
            .iter_mut()
            .zip(motives.0)
            .for_each(|(slope, strength)| *slope += chance * (value - expected) * strength);
    }
}

/// Gradient ascent with a step scaled for each weight, falling to nothing.
fn fit(samples: &mut [Sample], weights: &mut [f32; MOTIVES], rng: &mut ChaCha8Rng) {
    const EPOCHS: usize = 12;
    let mut scale = [1e-4; MOTIVES];
    for epoch in 0..EPOCHS {
        samples.shuffle(rng);
        for batch in samples.chunks_exact(128) {
            let mut slope = [0.0; MOTIVES];
            batch
                .iter()
                .for_each(|sample| add_slope(sample, weights, &mut slope));
            for ((weight, slope), scale) in weights.iter_mut().zip(slope).zip(&mut scale) {
                let slope = slope / batch.len() as f32 - DECAY * *weight;
                *scale = 0.98 * *scale + 0.02 * slope * slope;
                *weight +=
                    0.12 * (1.0 - epoch as f32 / EPOCHS as f32) * slope / (scale.sqrt() + 1e-4);
            }
        }
    }
}

const HEADER: &str = "\
//! How much each motive counts, in tenths. Written by the `tune` program.
//!
//! The blocks of columns are leading, following suit, discarding and the last two cards. Within
//! each, the parts are partner, soloist, defender, drawing, duelling and avoiding.

use super::{MOTIVES, OCCASIONS};

#[rustfmt::skip]
pub(super) const TENTHS: [[i16; OCCASIONS]; MOTIVES] = [
";

/// The text of `src/bots/club/weights.rs`.
pub fn fit_all() -> String {
    let (mut weights, mut rng) = (WEIGHTS, ChaCha8Rng::seed_from_u64(2));
    let mut samples = vec![Vec::new(); OCCASIONS];
    for _ in 0..ROUNDS {
        for variant in Variant::classic() {
            (0..DEALS_A_ROUND).for_each(|_| gather(variant, &weights, &mut rng, &mut samples));
        }
        samples
            .iter_mut()
            .zip(&mut weights)
            .for_each(|(samples, weights)| fit(samples, weights, &mut rng));
    }
    let mut text = HEADER.to_owned();
    for &motive in Motive::VARIANTS {
        let tenths = weights
            .map(|weights| format!("{:4}", (10.0 * weights[motive as usize]).round() as i16));
        let blocks: Vec<String> = tenths.chunks(PARTS).map(|block| block.join(",")).collect();
        writeln!(text, "    [{}], // {motive:?}", blocks.join(", ")).unwrap();
    }
    text + "];\n"
}
