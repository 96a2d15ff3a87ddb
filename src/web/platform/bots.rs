//! Bots' moves, whatever happens to the worker.

use gloo::timers::{callback::Timeout, future::TimeoutFuture};

use super::{
    notices::{self, Notice},
    worker::ask,
};
use crate::{
    play::{BotRequest, Level},
    rules::Action,
};

const RETRY_MILLISECONDS: u32 = 3_000;
/// Several times the longest that a bot thinks.
const SLOW_MILLISECONDS: u32 = 6_000;

/// Tells the player why nothing moves, from a while after it is made until it is dropped.
struct Delay {
    _timer: Timeout,
}

impl Delay {
    fn begin() -> Delay {
        let tell = || notices::set(Notice::BotsSlow, true);
        Delay {
            _timer: Timeout::new(SLOW_MILLISECONDS, tell),
        }
    }
}

impl Drop for Delay {
    fn drop(&mut self) {
        notices::set(Notice::BotsSlow, false);
    }
}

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
    let mut delay = Some(Delay::begin());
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
        drop(delay.take());
        notices::set(Notice::BotsUnavailable, true);
        TimeoutFuture::new(RETRY_MILLISECONDS).await;
    }
}
