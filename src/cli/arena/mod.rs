//! `tressette arena`: duplicate matches between two players.

mod agent;
mod contestant;
mod outside;
mod report;
mod round;

use std::{
    fs,
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
    sync::atomic::{AtomicU64, Ordering},
    thread,
    time::Duration,
};

use contestant::{Contestant, Equipment};
use indicatif::{ProgressBar, ProgressStyle};
use report::Report;
use round::{Lineup, Round, Terms};

use crate::rules::{Options, Sides, Variant};

pub const HELP: &str =
    "Every deal or game is played once from each side, or from each seat with one A against the rest.
A's result is its card points of 11 in a game to a target, its payment where there is an auction,
its share of the deals won in briscola, and the points it is charged fewer than its rivals in
traversone. Higher is better.

Examples:
  tressette arena club beginner
  tressette arena master expert --game calabrasella --deals 500
  tressette arena filomena expert
  tressette arena expert club -o declarations=off -o signals=off
  tressette arena expert './my-bot --fast' --preset tournament --games 100 --json";

#[derive(clap::Args)]
pub struct ArenaArgs {
    /// The player that is measured: beginner, club, expert, master, random, sampler, network, a town or a
    /// regular of the tour, or a shell command that answers as `tressette bot` does
    a: Contestant,
    /// Its opponent, of the same kinds
    b: Contestant,
    #[arg(long, help = Variant::ids(), default_value_t = Variant::Tressette)]
    game: Variant,
    /// Start from a named set of options, such as roman, tournament, treseta or briskula
    #[arg(long)]
    preset: Option<String>,
    /// Set an option, as in target=31; may be repeated
    #[arg(short, long = "option", value_name = "KEY=VALUE")]
    options: Vec<String>,
    /// Seat this player opposite both A and B
    #[arg(long, value_name = "PLAYER")]
    partner: Option<Contestant>,
    /// How many deals to play, each for its own sake
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = count())]
    deals: u64,
    /// Play this many whole games instead, and report the share that A wins
    #[arg(long, value_name = "N", conflicts_with = "deals", value_parser = count())]
    games: Option<u64>,
    /// Fixes the cards and the built-in players' choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many tables play at once; it does not change the result [default: every core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// How long an outside bot may take over one move
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = count())]
    timeout: u64,
    /// Print the result as one line of JSON
    #[arg(long)]
    json: bool,
    /// A network for player A in place of the built-in one
    #[arg(long, value_name = "FILE", hide = true)]
    weights: Option<PathBuf>,
}

fn count() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(1..=10_000_000)
}

impl ArenaArgs {
    fn terms(&self) -> Result<Terms, String> {
        let (game, presets) = (self.game, self.game.presets());
        let mut options = match &self.preset {
            None => Options::new(game),
            Some(_) if presets.is_empty() => return Err(format!("{game} has no presets")),
            Some(name) => {
                let known = presets
                    .iter()
                    .map(|preset| preset.id)
                    .collect::<Vec<_>>()
                    .join(", ");
                let preset = presets
                    .iter()
                    .find(|preset| preset.id.eq_ignore_ascii_case(name));
                let unknown =
                    || format!("{game} has no preset \"{name}\"; its presets are {known}");
                Options::of_preset(game, preset.ok_or_else(unknown)?)
            }
        };
        for text in &self.options {
            let (key, value) = text
                .split_once('=')
                .ok_or_else(|| format!("write the option \"{text}\" as KEY=VALUE"))?;
            options.set(key, value).map_err(|cause| cause.to_string())?;
        }
        if self.partner.is_some() && options.layout().sides != Sides::Partners {
            return Err(format!(
                "--partner needs a game with fixed partners, and {game} has none"
            ));
        }
        Ok(Terms {
            options,
            whole_games: self.games.is_some(),
            seed: self.seed,
            habits: self.a.mannerisms(),
        })
    }

    fn players(&self) -> Vec<&Contestant> {
        [&self.a, &self.b]
            .into_iter()
            .chain(&self.partner)
            .collect()
    }

    fn lineup(&self, options: Options, weights: Option<&[u8]>) -> Result<Lineup, String> {
        let agents =
            self.players()
                .into_iter()
                .zip([weights, None, None])
                .map(|(player, weights)| {
                    player.start(&Equipment {
                        options,
                        weights,
                        timeout: Duration::from_secs(self.timeout),
                    })
                });
        agents.collect::<Result<_, _>>().map(Lineup::new)
    }
}

pub fn run(args: &ArenaArgs) -> io::Result<()> {
    let terms = args.terms().map_err(io::Error::other)?;
    let rounds = play(args, &terms).map_err(io::Error::other)?;
    let report = Report::new(&terms, &args.players(), &rounds);
    let text = if args.json {
        serde_json::to_string(&report)?
    } else {
        report.to_string()
    };
    writeln!(io::stdout(), "{text}")
}

/// Every round in order, so that sums do not depend on which thread played what.
fn play(args: &ArenaArgs, terms: &Terms) -> Result<Vec<Round>, String> {
    let read = |path: &PathBuf| {
        fs::read(path).map_err(|cause| format!("cannot read {}: {cause}", path.display()))
    };
    let weights = args.weights.as_ref().map(read).transpose()?;
    let total = args.games.unwrap_or(args.deals);
    let threads = args.threads.map_or_else(
        || thread::available_parallelism().map_or(1, NonZero::get),
        usize::from,
    );
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} left")
        .map_err(|e| e.to_string())?;
    let (progress, next) = (ProgressBar::new(total).with_style(style), AtomicU64::new(0));
    let work = || -> Result<Vec<Round>, String> {
        let mut lineup = args.lineup(terms.options, weights.as_deref())?;
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&i| i < total);
        indices
            .map(|index| lineup.play(terms, index).inspect(|_| progress.inc(1)))
            .collect()
    };
    let stop_all = |_: &String| next.store(total, Ordering::Relaxed);
    let shares: Result<Vec<_>, String> = thread::scope(|scope| {
        let spawn = |_| scope.spawn(|| work().inspect_err(stop_all));
        let workers: Vec<_> = (0..threads.min(total as usize)).map(spawn).collect();
        workers
            .into_iter()
            .map(|worker| {
                worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
            .collect()
    });
    progress.finish_and_clear();
    let mut rounds: Vec<Round> = shares?.into_iter().flatten().collect();
    rounds.sort_by_key(|round| round.index);
    Ok(rounds)
}
