//! The browser's services, made safe to lean on: nothing here throws or panics. What the player
//! must hear of becomes a [`Notice`].

pub mod bots;
pub mod clock;
mod database;
pub mod device;
pub mod frame;
pub mod friends;
pub mod grader;
mod group_log;
pub mod groups;
pub mod history;
pub mod input;
pub mod later;
mod notices;
pub mod people;
pub mod place;
pub mod postcard;
pub mod relays;
pub mod rooms;
pub mod route;
pub mod seating;
pub mod settings;
mod sheet_sync;
pub mod sheets;
pub mod shell;
mod sockets;
pub mod sound;
pub mod storage;
pub mod tables;
pub mod transfer;
mod watch;
pub mod worker;

use futures::future::{AbortHandle, FutureExt, abortable};

pub use notices::{Notice, dismiss, use_notices};
pub use watch::use_watched;

use crate::store::GameId;

/// Call once, before drawing anything.
pub fn start() {
    shell::start();
    place::start();
    tables::start();
    input::start();
    worker::warm_up();
}

/// A seed of 48 bits, which tools that hold JSON numbers as floats keep exactly.
pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits() << 16) >> 16
}

pub fn new_game_id() -> GameId {
    GameId::new(clock::now(), random_seed())
}

/// Work in the background. Dropping this cancels it: none of its code runs afterwards.
#[must_use = "dropping a task cancels it"]
pub struct Task(AbortHandle);

pub fn spawn(work: impl Future<Output = ()> + 'static) -> Task {
    let (work, handle) = abortable(work.boxed_local());
    wasm_bindgen_futures::spawn_local(work.map(drop));
    Task(handle)
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}
