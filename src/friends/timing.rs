//! How long the host and its guests wait for each other, in milliseconds.

use crate::play::Pace;

/// A guest who is not awaited confirms a bulletin only after this much quiet, so that lively play
/// costs no events. The host waits half as long again.
pub const QUIET: u64 = 6_000;
/// The first pause between bulletins for a guest who is away.
pub const AWAY_PAUSE: u64 = 10_000;
/// The least time between one person's phrases.
pub const BETWEEN_PHRASES: u64 = 3_000;
const LONGEST_PAUSE: u64 = 5 * 60_000;

/// How long an awaited guest holds back a confirmation, since a move may make it needless.
pub const fn confirming(pace: Pace) -> u64 {
    match pace {
        Pace::Instant => 100,
        Pace::Slow | Pace::Normal | Pace::Fast => 400,
    }
}

/// How long the host holds back a bulletin while a bot thinks, so that its move can go too.
pub const fn batching(pace: Pace) -> u64 {
    match pace {
        Pace::Instant => 40,
        Pace::Slow | Pace::Normal | Pace::Fast => 800,
    }
}

/// The pause after a letter that has been sent again `resends` times.
pub fn pause(pace: Pace, resends: u32) -> u64 {
    grown(3 * confirming(pace), resends)
}

pub fn grown(first: u64, resends: u32) -> u64 {
    (0..resends.min(20)).fold(first, |pause, _| (pause * 8 / 5).min(LONGEST_PAUSE))
}

/// Whether somebody who has answered none of `resends` counts as away: after about six seconds.
pub fn is_away(pace: Pace, resends: u32) -> bool {
    pause(pace, resends) > 4_500
}
