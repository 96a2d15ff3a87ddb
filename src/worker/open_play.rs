use serde::{Deserialize, Serialize};

use super::Job;
use crate::{bots::Brain, coach::OpenPlay, play::Level, record::DealRecord, rules::Options};

/// The best play with open hands, from where a deal stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolveOpen(pub DealRecord);

impl Job for SolveOpen {
    const KIND: &'static str = "solve-open";
    const CAP_MILLISECONDS: f64 = 20_000.0;
    type Output = OpenPlay;

    fn bot(&self) -> (Level, Options) {
        (Level::Expert, self.0.options)
    }

    fn run(&self, brain: &mut Brain, out_of_time: &dyn Fn() -> bool) -> Result<OpenPlay, String> {
        let deal = self.0.replay().map_err(|error| error.to_string())?;
        let searcher = brain.searcher(self.bot().1, out_of_time);
        let mut searcher = searcher.map_err(|error| error.to_string())?;
        Ok(OpenPlay::new(&mut searcher, &deal.state))
    }
}
