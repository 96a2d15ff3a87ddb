use serde::{Deserialize, Serialize};

use super::{Level, Mannerism};
use crate::{
    cards::Seat,
    record::Observation,
    rules::{Action, Game, Illegal, Move, View},
};

/// A player written in Rust. It is handed its own seat's view and nothing else, so it cannot peek.
///
/// A closure from a view to an action is one too. Seat bots with [`Game::play_out`].
///
/// ```
/// use tressette::{Action, Bot, Game, Options, Variant, View};
///
/// /// Throws its cheapest card.
/// struct Miser;
///
/// impl Bot for Miser {
///     fn choose(&mut self, view: &View) -> Action {
///         let actions = view.legal_actions().into_iter();
///         actions.min_by_key(|action| action.cards().thirds()).unwrap()
///     }
/// }
///
/// let game = Game::new(Options::new(Variant::Tressette), 7);
/// let view = game.view(game.turn().unwrap());
/// assert_eq!(Miser.choose(&view).cards().thirds(), 0);
/// ```
pub trait Bot {
    /// One of [`View::legal_actions`]. It is called only on the seat's turn.
    fn choose(&mut self, view: &View) -> Action;
}

impl<F: FnMut(&View) -> Action> Bot for F {
    fn choose(&mut self, view: &View) -> Action {
        self(view)
    }
}

impl Game {
    /// Has `bots`, one for each seat in order, play the current deal to its end.
    ///
    /// # Errors
    ///
    /// If a bot chooses an illegal action, or the seat on turn has no bot. The game then stands
    /// just before that turn.
    ///
    /// ```
    /// use tressette::{BuiltInBot, Game, Level, Move, Options, Variant, View};
    ///
    /// let mut game = Game::new(Options::new(Variant::Due), 7);
    /// let mut first = |view: &View| view.legal_actions()[0];
    /// let mut club = BuiltInBot::new(Level::Club, 1);
    /// loop {
    ///     game.play_out(&mut [&mut first, &mut club])?;
    ///     if game.is_over() {
    ///         break;
    ///     }
    ///     game.apply(Move::Next)?;
    /// }
    /// assert!(game.scores().iter().any(|&score| score >= 21));
    /// # Ok::<(), tressette::Illegal>(())
    /// ```
    pub fn play_out(&mut self, bots: &mut [&mut dyn Bot]) -> Result<(), Illegal> {
        while let Some(seat) = self.turn() {
            let bot = bots.get_mut(seat.index()).ok_or(Illegal::EmptySeat(seat))?;
            self.apply(Move::Act(bot.choose(&self.view(seat))))?;
        }
        Ok(())
    }
}

/// What the host asks of a built-in bot: a move from what its seat has seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotRequest {
    pub level: Level,
    pub observation: Observation,
    /// The bot's own luck. It is no part of the game's seed.
    pub seed: u32,
    /// Whether Club should play until the level's weights have arrived.
    #[serde(default)]
    pub club_may_stand_in: bool,
    /// A regular's habit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mannerism: Option<Mannerism>,
}

impl BotRequest {
    pub const fn seat(&self) -> Seat {
        self.observation.seat
    }
}
