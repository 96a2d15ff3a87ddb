use crate::rules::{Action, GameDeal};

/// A player at work. Each thread has its own.
pub trait Agent {
    /// A legal action for the seat on turn, chosen from that seat's view alone.
    fn choose(&mut self, deal: &GameDeal, seed: u64) -> Result<Action, String>;
}
