//! The native tool. See `docs/native-tool.md`.

#[cfg(feature = "training")]
mod advice;
mod arena;
mod bot;
mod coach;
#[cfg(any(fuzzing, test))]
pub mod fuzz;
mod lines;
mod score;
mod seed;
mod serve;
mod solve;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::{play::Level, rules::Variant};

/// Judges, solves and plays Tressette and its family.
///
/// All commands but arena read one JSON object a line from standard input and answer each with one
/// line. A bad line gets {"error":"..."}, and the next is still served.
///
/// A card is a rank (3 2 A K Q J 7 6 5 4) and a suit (d c s b), as in 3d. Seats count from 0 in the
/// order of play.
#[derive(Parser)]
#[command(name = "tressette", version, verbatim_doc_comment, after_help = format!("Games: {}", Variant::ids()))]
struct Tool {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Judge whole deals: check every action and count the result
    #[command(after_help = score::HELP)]
    Score,
    /// Find the exact result of positions with open hands
    #[command(after_help = solve::HELP)]
    Solve {
        /// The most memory for remembered positions, in MiB
        #[arg(long, value_name = "MIB", default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..=2048))]
        memory: u16,
    },
    /// Choose an action from what one seat has seen
    #[command(after_help = bot::HELP)]
    Bot {
        /// beginner, club, expert or master
        #[arg(long, default_value_t)]
        level: Level,
        /// The same seed and request always give the same action
        #[arg(long, default_value_t = 0)]
        seed: u64,
    },
    /// Advise the seat on turn, and say why
    #[command(after_help = coach::HINT_HELP)]
    Hint(coach::Words),
    /// Grade one seat's decisions in a finished deal
    #[command(after_help = coach::REVIEW_HELP)]
    Review(coach::Words),
    /// Play two players against each other on duplicate deals
    #[command(after_help = arena::HELP)]
    Arena(arena::ArenaArgs),
    /// Print hints and mistakes beside their positions, to be read
    #[cfg(feature = "training")]
    #[command(hide = true)]
    Advice(advice::AdviceArgs),
}

/// Runs the `tressette` command with the process's arguments.
pub fn run_tool() -> ExitCode {
    let result = match Tool::parse().command {
        Command::Score => serve::serve(score::answer),
        Command::Solve { memory } => serve::serve(solve::answerer(usize::from(memory) << 20)),
        Command::Bot { level, seed } => serve::serve(bot::answerer(level, seed)),
        Command::Hint(words) => serve::serve(coach::hinter(words)),
        Command::Review(words) => serve::serve(coach::reviewer(words)),
        Command::Arena(args) => arena::run(&args),
        #[cfg(feature = "training")]
        Command::Advice(args) => advice::print(args).map_err(|it| io::Error::other(it.to_string())),
    };
    match result {
        // Whoever was reading has what they wanted, as with `| head`.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
