use super::Job;
use crate::{
    bots::Brain,
    play::{BotRequest, Level},
    rules::{Action, Options},
};

impl Job for BotRequest {
    const KIND: &'static str = "choose";
    const CAP_MILLISECONDS: f64 = 900.0;
    type Output = Action;

    fn bot(&self) -> (Level, Options) {
        (self.level, self.observation.options)
    }

    fn stand_in(&self) -> Option<BotRequest> {
        self.club_may_stand_in.then(|| BotRequest {
            level: Level::Club,
            ..self.clone()
        })
    }

    fn run(&self, brain: &mut Brain, out_of_time: &dyn Fn() -> bool) -> Result<Action, String> {
        let view = self.observation.view().map_err(|error| error.to_string())?;
        let seed = self.seed.into();
        let action = match self.mannerism {
            Some(habit) => brain.choose_with(habit, self.level, &view, seed, out_of_time),
            None => brain.choose(self.level, &view, seed, out_of_time),
        };
        action.map_err(|error| error.to_string())
    }
}
