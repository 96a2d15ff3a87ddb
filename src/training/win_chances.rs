//! Fits the chances of winning from a score, by maximum likelihood over whole games between Clubs.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{
    bots::{
        club,
        utility::{Forecaster, Prospects},
    },
    cards::Seat,
    rules::{Choice, Game, Move, Options, Setting, Table, Variant},
};

const GAMES_OF_EACH: usize = 2000;

/// A table before a deal, and who went on to win its game.
type Sample = (Table, Vec<Seat>);

/// Sweeps are off, since [`crate::bots::utility::utility`] counts them apart.
fn play(variant: Variant, rng: &mut ChaCha8Rng) -> Vec<Sample> {
    let options = Options::random(variant, rng).with(Setting::Sweeps, Choice::Off);
    let (mut game, mut tables) = (Game::new(options, rng.random()), Vec::new());
    while !game.is_over() {
        let step = game.turn().map(|seat| club::choose(&game.view(seat), rng));
        game.apply(step.map_or(Move::Next, Move::Act)).unwrap();
        tables.extend(step.is_none().then(|| *game.table()));
    }
    tables
        .into_iter()
        .map(|table| (table, game.winners()))
        .collect()
}

fn mean_surprise(forecaster: &Forecaster, samples: &[Sample]) -> f64 {
    let surprise = |(table, winners): &Sample| {
        let chances = Prospects::by(forecaster, table, &table.standing.unwrap_or_default()).chances;
        let total: f32 = winners.iter().map(|&seat| chances[seat].ln()).sum();
        -f64::from(total) / winners.len() as f64
    };
    samples.iter().map(surprise).sum::<f64>() / samples.len() as f64
}

/// Moves one number at a time while that lowers `loss`, in ever smaller steps.
fn minimise<const N: usize>(mut best: [f32; N], loss: impl Fn([f32; N]) -> f64) -> [f32; N] {
    let (mut least, mut step) = (loss(best), 0.32);
    while step > 0.005 {
        let before = least;
        for (at, sign) in (0..N).flat_map(|at| [(at, 1.0), (at, -1.0)]) {
            let mut tried = best;
            tried[at] += sign * step;
            let result = loss(tried);
            if result < least {
                (best, least) = (tried, result);
            }
        }
        if least >= before {
            step /= 2.0;
        }
    }
    best
}

/// The text of `src/bots/forecaster.rs`.
pub fn fit() -> String {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let variants = Variant::classic().flat_map(|it| [it; GAMES_OF_EACH]);
    let samples: Vec<Sample> = variants.flat_map(|it| play(it, &mut rng)).collect();
    let loss = |[spread, spread_of_many, pace, overshoot]: [f32; 4]| {
        mean_surprise(
            &Forecaster {
                spread,
                spread_of_many,
                pace,
                overshoot,
            },
            &samples,
        )
    };
    let [spread, spread_of_many, pace, overshoot] = minimise([3.0, 3.0, 1.0, 0.0], loss);
    format!(
        "//! How a score is turned into chances of winning. Written by the `tune` program.

pub const SPREAD: f32 = {spread:.2};
pub const SPREAD_OF_MANY: f32 = {spread_of_many:.2};
pub const PACE: f32 = {pace:.2};
pub const OVERSHOOT: f32 = {overshoot:.2};
"
    )
}

#[test]
fn the_search_finds_the_bottom_of_a_slanted_bowl() {
    let bowl = |[x, y]: [f32; 2]| f64::from((x - 2.0).powi(2) + (x + y - 1.0).powi(2));
    let [x, y] = minimise([0.0, 0.0], bowl);
    assert!((x - 2.0).abs() < 0.03 && (y + 1.0).abs() < 0.03, "{x} {y}");
}
