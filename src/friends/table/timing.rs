//! How long the devices at a table wait for each other, in milliseconds.

use crate::play::Pace;

/// The least time between one person's phrases.
pub const BETWEEN_PHRASES: u64 = 3_000;
/// How long a letter may wait for a bot that is thinking, while the relays have no event to spare.
pub const BATCHING: u64 = 800;
/// How long after a lost letter the next loss is looked for sooner.
pub const WARINESS: u64 = 60_000;
const LONGEST_PAUSE: u64 = 5 * 60_000;

/// The unit of the short waits. Instant pace, which is for scripts, has less patience.
pub const fn beat(pace: Pace) -> u64 {
    match pace {
        Pace::Instant => 150,
        Pace::Slow | Pace::Normal | Pace::Fast => 400,
    }
}

/// The pause after a question that has been asked `times` in vain.
pub fn pause(pace: Pace, times: u32) -> u64 {
    (1..times.min(20)).fold(3 * beat(pace), |pause, _| {
        (pause * 8 / 5).min(LONGEST_PAUSE)
    })
}

/// How long a device waits before it asks whether it has missed something, at a table where nothing
/// has happened for `idle`. It grows, so that a table left open does not keep writing.
pub fn quiet(pace: Pace, is_wary: bool, idle: u64) -> u64 {
    let slack = if idle < 15 * 60_000 {
        (idle / 2).min(30_000)
    } else {
        idle / 2
    };
    beat(pace) * if is_wary { 4 } else { 15 } + slack
}

/// Whether somebody who has not answered for `silence` counts as away.
pub const fn is_away(pace: Pace, asked: u32, silence: u64) -> bool {
    asked >= 3 && silence >= 15 * beat(pace)
}
