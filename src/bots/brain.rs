use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{Level, beginner, club};
use crate::rules::{Action, Variant, View};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotError {
    #[error("it is not this seat's turn")]
    NotOnTurn,
    #[error("the weights for {0} have not been loaded")]
    NoWeights(Variant),
    #[error("the weights are damaged: {0}")]
    BadWeights(&'static str),
}

/// What the bots keep between moves: networks and working memory. No choice depends on earlier ones.
#[derive(Default)]
pub struct Brain {}

impl Brain {
    /// Whether [`Brain::load`] must be called before `level` can play `variant`.
    pub fn needs_weights(&self, _level: Level, _variant: Variant) -> bool {
        false
    }

    /// Takes the contents of `weights/<variant>.bin`.
    pub fn load(&mut self, _variant: Variant, _weights: &[u8]) -> Result<(), BotError> {
        Ok(())
    }

    /// A legal action. The same view and seed give the same one, unless `out_of_time` cuts a search short.
    pub fn choose(
        &mut self,
        level: Level,
        view: &View,
        seed: u64,
        _out_of_time: &dyn Fn() -> bool,
    ) -> Result<Action, BotError> {
        if !view.is_on_turn() {
            return Err(BotError::NotOnTurn);
        }
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        Ok(match level {
            Level::Beginner => beginner::choose(view, &mut rng),
            Level::Club | Level::Expert | Level::Master => club::choose(view, &mut rng),
        })
    }
}
