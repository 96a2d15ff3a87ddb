use serde::{Deserialize, Serialize};

use super::Job;
use crate::{
    bots::{Brain, Level},
    record::Observation,
    rules::{Action, Game, Variant},
    store::fingerprint,
};

/// A bot's move, from what its seat has seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choose {
    pub level: Level,
    observation: Observation,
    seed: u32,
}

impl Choose {
    /// For the seat on turn. The bot's luck is fixed by the position, so that a reload cannot change its move.
    pub fn of(level: Level, game: &Game) -> Choose {
        let position = format!("{} {} {}", game.seed(), game.deals().count(), game.current().actions.len());
        let observation = Observation::of(game.current(), game.table().turn);
        Choose { level, observation, seed: fingerprint(&position) as u32 }
    }
}

impl Job for Choose {
    const KIND: &'static str = "choose";
    const CAP_MILLISECONDS: f64 = 900.0;
    type Output = Action;

    fn bot(&self) -> (Level, Variant) {
        (self.level, self.observation.options.variant())
    }

    fn run(&self, brain: &mut Brain, out_of_time: &dyn Fn() -> bool) -> Result<Action, String> {
        let view = self.observation.view().map_err(|error| error.to_string())?;
        brain.choose(self.level, &view, self.seed.into(), out_of_time).map_err(|error| error.to_string())
    }
}
