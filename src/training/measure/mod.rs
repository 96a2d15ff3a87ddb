//! `tune measure`: the figures in `docs/coach.md` and `docs/solver.md`.

mod hints;
mod puzzles;
pub mod rating;
mod review;

use std::{error::Error, process::ExitCode};

use clap::{Args, Subcommand};

use crate::{bots::solver::benchmark, rules::Variant};

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Args)]
pub struct Games {
    /// One game, in place of them all
    #[arg(long)]
    game: Option<Variant>,
}

impl Games {
    fn studied(&self) -> Vec<Variant> {
        Variant::studied()
            .filter(|it| self.list().contains(it))
            .collect()
    }

    pub fn list(&self) -> Vec<Variant> {
        self.game.map_or(Variant::ALL.to_vec(), |game| vec![game])
    }
}

#[derive(Subcommand)]
pub enum Measure {
    /// Checks every sentence of many hints, and fails if one is false
    Hints {
        #[command(flatten)]
        games: Games,
        /// Hints in each game
        #[arg(long, default_value_t = 2000, value_parser = at_least_one)]
        count: usize,
        #[arg(long, default_value_t = 2027)]
        seed: u64,
    },
    /// How often the review blames Master, and how often it catches a planted blunder
    Review {
        #[arg(long, default_value = "tressette")]
        game: Variant,
        #[arg(long, default_value_t = 200, value_parser = at_least_one)]
        deals: usize,
    },
    /// How many puzzles Club solves, and how many the obvious card
    Puzzles(Games),
    /// The solver's nodes by size of position, with and without its order of cards
    Solver,
}

pub fn at_least_one(text: &str) -> Result<usize, &'static str> {
    let number = text.parse().ok().filter(|&number| number > 0);
    number.ok_or("it must be a whole number, from 1")
}

impl Measure {
    /// Prints the figures. The code says whether they meet their aim, where they have one.
    pub fn run(self) -> Fallible<ExitCode> {
        let is_met = match self {
            Measure::Hints { games, count, seed } => hints::measure(&games.list(), count, seed)?,
            Measure::Review { game, deals } => review::measure(game, deals)?,
            Measure::Puzzles(games) => puzzles::measure(&games.studied()).map(|()| true)?,
            Measure::Solver => benchmark::measure(),
        };
        Ok(if is_met {
            ExitCode::SUCCESS
        } else {
            ExitCode::FAILURE
        })
    }
}
