use super::Level;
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
        _level: Level,
        view: &View,
        seed: u64,
        _out_of_time: &dyn Fn() -> bool,
    ) -> Result<Action, BotError> {
        let actions = view.legal_actions();
        actions.get(seed as usize % actions.len().max(1)).copied().ok_or(BotError::NotOnTurn)
    }
}
