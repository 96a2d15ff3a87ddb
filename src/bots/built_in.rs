use super::Brain;
use crate::{
    fingerprint::fingerprint,
    play::{Bot, Level},
    rules::{Action, View},
};

/// One of the game's own bots, to play with or against.
///
/// The weights of Expert and Master are part of a native build. In WebAssembly they are not, and
/// where a game has weights those two levels play as Club.
///
/// ```
/// use tressette::{Bot, BuiltInBot, Game, Level, Options, Variant};
///
/// let game = Game::new(Options::new(Variant::Calabrasella), 7);
/// let view = game.view(game.turn().unwrap());
/// let action = BuiltInBot::new(Level::Expert, 1).choose(&view);
/// assert!(view.check(action).is_ok());
/// ```
pub struct BuiltInBot {
    level: Level,
    seed: u64,
    brain: Brain,
}

impl BuiltInBot {
    /// A bot whose choices depend only on `seed` and the view. Later releases may choose better.
    pub fn new(level: Level, seed: u64) -> BuiltInBot {
        BuiltInBot {
            level,
            seed,
            brain: Brain::default(),
        }
    }
}

impl Bot for BuiltInBot {
    fn choose(&mut self, view: &View) -> Action {
        let seed = fingerprint(&format!(
            "{} {} {}",
            self.seed,
            view.hand,
            view.table.played()
        ));
        let mut choose = |level| self.brain.choose(level, view, seed, &|| false);
        choose(self.level)
            .or_else(|_| choose(Level::Club))
            .unwrap_or(Action::PASS)
    }
}
