//! Bots' moves, whatever happens to the worker.

use gloo::timers::future::TimeoutFuture;

use super::{
    notices::{self, Notice},
    worker::ask,
};
use crate::{
    bots::Level,
    rules::{Action, Game},
    worker::Choose,
};

const RETRY_MILLISECONDS: u32 = 3_000;

/// A legal action for the seat on turn. It keeps trying until it has one; dropping the future cancels it.
///
/// If `level` cannot move, for want of its weights or through a fault, a level that needs less stands in, and the
/// player is told: the same position would fail again after a reload, and the game would be stuck for good.
pub fn choose(level: Level, game: &Game) -> impl Future<Output = Action> + use<> {
    let (mut job, deal) = (Choose::of(level, game), *game.deal());
    let stand_in = if level > Level::Club { Level::Club } else { Level::Beginner };
    async move {
        loop {
            for playing in [level, stand_in] {
                job.level = playing;
                if let Some(action) = ask(&job).await.ok().filter(|&action| { deal }.apply(action).is_ok()) {
                    notices::set(Notice::BotsUnavailable, false);
                    if playing != level {
                        notices::set(Notice::BotsWeakened, true);
                    }
                    return action;
                }
            }
            notices::set(Notice::BotsUnavailable, true);
            TimeoutFuture::new(RETRY_MILLISECONDS).await;
        }
    }
}
