use crate::rules::Variant;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotError {
    #[error("it is not this seat's turn")]
    NotOnTurn,
    #[error("the weights for {0} have not been loaded")]
    NoWeights(Variant),
    #[error("the weights are damaged: {0}")]
    BadWeights(&'static str),
}
