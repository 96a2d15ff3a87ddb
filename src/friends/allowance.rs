//! How many events a device sends one relay: fewer than common relays allow by default.

use std::collections::VecDeque;

const MINUTE: u64 = 60_000;
const MOST_A_MINUTE: usize = 30;
/// Each event uses up this much time, which makes 320 in an hour.
const TIME_OF_AN_EVENT: u64 = 11_250;
/// A relay may be this far ahead of that rate, which makes at most 400 in any hour.
const MOST_AHEAD: u64 = 79 * TIME_OF_AN_EVENT;
/// It gets spare copies only while it is less far ahead than this.
const MOST_AHEAD_TO_SPARE: u64 = 15 * TIME_OF_AN_EVENT;
/// The gap between events for a minute after a relay has called us too quick.
const SLOW_GAP: u64 = 2_500;

#[derive(Default)]
pub struct Allowance {
    /// The times of the latest events, newest first.
    sent: VecDeque<u64>,
    /// When the events sent so far will have been made up for, at the hourly rate.
    pub used_until: u64,
    slow_until: u64,
}

impl Allowance {
    pub fn spend(&mut self, now: u64) {
        self.sent.truncate(MOST_A_MINUTE - 1);
        self.sent.push_front(now);
        self.used_until = self.used_until.max(now) + TIME_OF_AN_EVENT;
    }

    /// When the next event may go.
    pub fn free_at(&self) -> u64 {
        (self.below(MOST_A_MINUTE)).max(self.used_until.saturating_sub(MOST_AHEAD))
    }

    /// Another burst would only be refused again, and earn a longer pause.
    pub const fn slow_down(&mut self, now: u64) {
        self.slow_until = now + MINUTE;
    }

    /// When the next event may go, if the relay has lately asked for fewer.
    pub fn slowed_until(&self) -> u64 {
        let last = self.sent.front().filter(|&&time| time < self.slow_until);
        last.map_or(0, |time| time + SLOW_GAP)
    }

    pub fn can_spare(&self, now: u64) -> bool {
        self.used_until < now + MOST_AHEAD_TO_SPARE && self.below(MOST_A_MINUTE / 2) <= now
    }

    /// From when the last minute has fewer than `count` events.
    fn below(&self, count: usize) -> u64 {
        self.sent.get(count - 1).map_or(0, |time| time + MINUTE)
    }
}
