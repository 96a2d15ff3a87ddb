//! Bots' moves, whatever happens to the worker.

use gloo::timers::future::TimeoutFuture;

use super::{
    notices::{self, Notice},
    worker::ask,
};
use crate::{
    play::{BotRequest, Level},
    rules::Action,
};

const RETRY_MILLISECONDS: u32 = 3_000;

/// A legal action for the seat on turn. It keeps trying until it has one; dropping the future
/// cancels it.
///
/// If `level` cannot move, for want of its weights or through a fault, a level that needs less
/// stands in, and the player is told: the same position would fail again after a reload, and the
/// game would be stuck for good.
pub async fn choose(mut request: BotRequest) -> Action {
    let (level, view) = (request.level, request.observation.view());
    let stand_in = if level > Level::Club {
        Level::Club
    } else {
        Level::Beginner
    };
    let is_legal = |action: &Action| view.as_ref().is_ok_and(|view| view.check(*action).is_ok());
    loop {
        for playing in [level, stand_in] {
            request.level = playing;
            if let Some(action) = ask(&request).await.ok().filter(is_legal) {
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
