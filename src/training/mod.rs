//! What makes the bots' weights. Playing needs none of it. See `docs/training.md`.

mod bid_thresholds;
mod club_weights;
mod hand_worth;
mod move_order;
mod selfplay;
mod soloist;
mod win_chances;

use std::{fs, io, path::PathBuf};

use clap::{Parser, ValueEnum};

pub use selfplay::serve_self_play;

#[derive(Clone, ValueEnum)]
enum Fitted {
    /// Club's rules of thumb, from their present values: src/bots/club/weights.rs
    Club,
    /// Club's measure of a hand: src/bots/club/hand_worth.rs
    HandWorth,
    /// The strength from which Club makes each bid: src/bots/club/thresholds.rs
    Bids,
    /// The chances of winning from a score: src/bots/forecaster.rs
    WinChances,
    /// The solver's order of cards: src/bots/solver/weights.bin
    MoveOrder,
}

/// Fits one set of weights, which takes a few minutes in a release build.
#[derive(Parser)]
#[command(name = "tune")]
struct Tuner {
    weights: Fitted,
    /// Where to write them
    output: PathBuf,
}

/// Runs the `tune` command with the process's arguments.
pub fn run_tuner() -> io::Result<()> {
    let Tuner { weights, output } = Tuner::parse();
    match weights {
        Fitted::Club => fs::write(output, club_weights::fit_all()),
        Fitted::HandWorth => fs::write(output, hand_worth::fit()),
        Fitted::Bids => fs::write(output, bid_thresholds::fit()),
        Fitted::WinChances => fs::write(output, win_chances::fit()),
        Fitted::MoveOrder => fs::write(output, move_order::fit()),
    }
}
