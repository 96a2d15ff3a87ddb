//! A match's result, as text or JSON.

use std::fmt;

use serde::Serialize;

use super::{
    contestant::Contestant,
    round::{Clock, Round, Showing, Terms},
};
use crate::rules::Options;

#[derive(Serialize)]
pub struct Report {
    #[serde(flatten)]
    options: Options,
    seed: u64,
    #[serde(flatten)]
    length: Length,
    /// A, B and any partner.
    players: Vec<String>,
    measure: &'static str,
    mean: f64,
    /// The standard error of the mean; one round has none.
    error: Option<f64>,
    even: f64,
    /// The share of deals that were not thrown in or redealt.
    played: f64,
    mean_ms: Vec<f64>,
    longest_ms: Vec<f64>,
    /// Those of A, if it is a regular or a town.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    habits: Vec<HabitReport>,
}

#[derive(Serialize)]
struct HabitReport {
    habit: &'static str,
    a: Showing,
    b: Showing,
}

impl fmt::Display for Showing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = 100.0 * self.shown as f64 / self.chances.max(1) as f64;
        write!(f, "{percent:.0}% of {} chances", self.chances)
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Length {
    Deals(usize),
    Games(usize),
}

fn rounded(number: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (number * 1e4).round() / 1e4 + 0.0
}

fn mean_and_error(values: &[f64]) -> (f64, Option<f64>) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (
        mean,
        (values.len() > 1).then(|| (squares / (count - 1.0) / count).sqrt()),
    )
}

impl Report {
    pub fn new(terms: &Terms, players: &[&Contestant], rounds: &[Round]) -> Report {
        let (mean, error) =
            mean_and_error(&rounds.iter().map(|round| round.value).collect::<Vec<_>>());
        let total = |count: fn(&Round) -> u32| {
            rounds
                .iter()
                .map(|round| f64::from(count(round)))
                .sum::<f64>()
        };
        let clock = |player: usize| {
            rounds
                .iter()
                .map(|round| round.clocks[player])
                .fold(Clock::default(), Clock::merged)
        };
        let clocks: Vec<_> = (0..players.len()).map(clock).collect();
        let (measure, even) = terms.measure();
        let showing = |habit: usize, player: usize| {
            let each = || rounds.iter().map(|round| round.habits[habit][player]);
            Showing {
                chances: each().map(|it| it.chances).sum(),
                shown: each().map(|it| it.shown).sum(),
            }
        };
        let habits = terms.habits.iter().enumerate().map(|(at, it)| HabitReport {
            habit: it.id(),
            a: showing(at, 0),
            b: showing(at, 1),
        });
        Report {
            habits: habits.collect(),
            options: terms.options,
            seed: terms.seed,
            length: if terms.whole_games {
                Length::Games(rounds.len())
            } else {
                Length::Deals(rounds.len())
            },
            players: players.iter().map(ToString::to_string).collect(),
            measure,
            mean: rounded(mean),
            error: error.map(rounded),
            even: rounded(even),
            played: rounded(total(|round| round.played) / total(|round| round.dealt)),
            mean_ms: clocks
                .iter()
                .map(|c| rounded(1e3 * c.total.as_secs_f64() / c.moves.max(1) as f64))
                .collect(),
            longest_ms: clocks
                .iter()
                .map(|clock| rounded(1e3 * clock.longest.as_secs_f64()))
                .collect(),
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options: Vec<_> = self
            .options
            .choices()
            .map(|(key, choice)| format!("{}={choice}", key.key()))
            .collect();
        writeln!(f, "{} ({})", self.options.variant(), options.join(" "))?;
        let (count, unit) = match self.length {
            Length::Deals(count) => (count, "deal"),
            Length::Games(count) => (count, "game"),
        };
        write!(
            f,
            "{count} {unit}{} from every side, seed {}; ",
            if count == 1 { "" } else { "s" },
            self.seed
        )?;
        writeln!(f, "{:.0}% of deals played", 100.0 * self.played)?;
        for (index, (role, name)) in ["A", "B", "Partner"]
            .into_iter()
            .zip(&self.players)
            .enumerate()
        {
            let (mean, longest) = (self.mean_ms[index], self.longest_ms[index]);
            writeln!(
                f,
                "{role}: {name}, {mean:.2} ms a move, {longest:.0} ms at most"
            )?;
        }
        for HabitReport { habit, a, b } in &self.habits {
            writeln!(f, "Habit {habit}: A at {a}, B at {b}")?;
        }
        let error = self
            .error
            .map(|error| format!(" ± {error:.3}"))
            .unwrap_or_default();
        write!(
            f,
            "A's {}: {:.3}{error} ({} is even)",
            self.measure, self.mean, self.even
        )
    }
}

#[cfg(test)]
mod tests {
    use super::mean_and_error;

    #[test]
    fn the_error_is_the_sample_deviation_over_the_root_of_the_count() {
        assert_eq!(mean_and_error(&[1.0, 1.0, 1.0, 5.0]), (2.0, Some(1.0)));
        assert_eq!(mean_and_error(&[7.0]), (7.0, None));
    }
}
