//! What makes the bots' weights, and measures the coach and the solver. Playing needs none of it. See `docs/training.md`.

mod bid_thresholds;
mod club_weights;
mod hand_worth;
mod measure;
mod move_order;
mod sampling;
mod selfplay;
mod soloist;
mod win_chances;

use std::{error::Error, fs, path::PathBuf, process::ExitCode};

use clap::{Args, Parser};

use measure::{Games, Measure, at_least_one, rating};
pub use selfplay::serve_self_play;

#[derive(Args)]
struct Output {
    /// Where to write them
    output: PathBuf,
}

/// Fits one set of weights, or takes one measurement. Each takes minutes in a release build.
#[derive(Parser)]
#[command(name = "tune")]
enum Tuner {
    /// Club's rules of thumb, from their present values: src/bots/club/weights.rs
    Club(Output),
    /// Club's measure of a hand: src/bots/club/hand_worth.rs
    HandWorth(Output),
    /// The strength from which Club makes each bid: src/bots/club/thresholds.rs
    Bids(Output),
    /// The chances of winning from a score: src/bots/forecaster.rs
    WinChances(Output),
    /// The solver's order of cards: src/bots/solver/weights.bin
    MoveOrder(Output),
    /// The rules of thumb at the tables that are not classic: src/bots/sampling/weights.txt
    Sampling(Output),
    /// What each level gives up in a deal, which is the rating's scale: src/play/losses.rs
    Rating {
        #[command(flatten)]
        to: Output,
        #[command(flatten)]
        games: Games,
        /// Master's deals; the other levels play 100
        #[arg(long, default_value_t = 30, value_parser = at_least_one)]
        deals: usize,
    },
    /// Prints figures about the coach or the solver
    #[command(subcommand)]
    Measure(Measure),
}

/// Runs the `tune` command with the process's arguments.
pub fn run_tuner() -> Result<ExitCode, Box<dyn Error>> {
    match Tuner::parse() {
        Tuner::Club(to) => fs::write(to.output, club_weights::fit_all())?,
        Tuner::HandWorth(to) => fs::write(to.output, hand_worth::fit())?,
        Tuner::Bids(to) => fs::write(to.output, bid_thresholds::fit())?,
        Tuner::WinChances(to) => fs::write(to.output, win_chances::fit())?,
        Tuner::MoveOrder(to) => fs::write(to.output, move_order::fit())?,
        Tuner::Sampling(to) => fs::write(to.output, sampling::tune())?,
        Tuner::Rating { to, games, deals } => {
            fs::write(to.output, rating::fit(&games.list(), deals)?)?
        }
        Tuner::Measure(measure) => return measure.run(),
    }
    Ok(ExitCode::SUCCESS)
}
