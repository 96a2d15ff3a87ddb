//! One relay: connecting to it, judging whether it works, and keeping within its limits.

use std::collections::VecDeque;

use strum::{IntoStaticStr, VariantArray};

use super::{
    keys::PublicKey,
    nostr::{Event, Frame},
};

const OPENING_LIMIT: u64 = 10_000;
/// How long a relay may take to confirm a subscription, or to send our own event back.
const ANSWER_LIMIT: u64 = 5_000;
/// The same, for a socket that may have died while the page was away.
const WAKING_LIMIT: u64 = 2_500;
/// After this much silence the subscription is renewed, which finds a dead socket with no event.
const LONGEST_SILENCE: u64 = 45_000;
const MINUTE: u64 = 60_000;
/// Each event uses up this much time, which makes 643 of the 720 that are commonly allowed in an hour.
const TIME_OF_AN_EVENT: u64 = 5_600;
/// A relay gets spare copies only while it is less than this far ahead of that rate.
const MOST_AHEAD: u64 = 2 * TIME_OF_AN_EVENT;
/// Frames beyond these are dropped unread.
const MOST_FRAMES_A_SECOND: u32 = 200;

/// What to do with the socket of the relay at an index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Opens it afresh.
    Open(usize),
    Send(usize, String),
    /// Closes it, after which nothing more of it may be reported.
    Close(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Frame(String),
    Closed,
    /// The browser would not open it, as with `ws://` from a secure page.
    Forbidden,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    Unreachable,
    Forbidden,
    /// It takes events, and does not pass them on.
    Silent,
    /// It has asked us to slow down.
    Busy,
    /// It serves only its members, or not this app.
    Blocked,
    /// It finds our events too old or too new.
    Clock,
    /// It refuses for some other reason.
    Refused,
}

impl Trouble {
    pub fn id(self) -> &'static str {
        self.into()
    }

    fn of(reason: &str) -> Trouble {
        const CLOCK: [&str; 6] = [
            "created_at",
            "expired",
            "too old",
            "future",
            "too late",
            "time",
        ];
        match reason.split(':').next().unwrap_or_default() {
            "rate-limited" => Trouble::Busy,
            "blocked" | "restricted" | "auth-required" | "pow" => Trouble::Blocked,
            "invalid" if CLOCK.iter().any(|word| reason.contains(word)) => Trouble::Clock,
            _ => Trouble::Refused,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Untried,
    /// Our own event has come back from it.
    Live,
    Troubled(Trouble),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Connection {
    /// Closed until that time, or for good.
    Down(Option<u64>),
    Opening,
    Subscribing,
    Up,
}

pub struct Relay {
    index: usize,
    connection: Connection,
    pub health: Health,
    /// Since it was last live.
    failures: u32,
    /// When the socket must have opened, or the subscription been confirmed.
    answer_by: Option<u64>,
    /// When one of our events must have come back.
    echo_by: Option<u64>,
    /// Whether it has been sent an event on this socket.
    is_greeted: bool,
    paused_until: u64,
    /// Grows with each request to slow down, and shrinks with each event that passes.
    slowdowns: u32,
    /// When we sent it each event of the last minute.
    sent: VecDeque<u64>,
    /// When the events sent so far will have been made up for, at the hourly rate.
    used_until: u64,
    last_frame: u64,
    frames_this_second: u32,
}

impl Relay {
    pub const fn new(index: usize) -> Relay {
        Relay {
            index,
            connection: Connection::Down(Some(0)),
            health: Health::Untried,
            failures: 0,
            answer_by: None,
            echo_by: None,
            is_greeted: false,
            paused_until: 0,
            slowdowns: 0,
            sent: VecDeque::new(),
            used_until: 0,
            last_frame: 0,
            frames_this_second: 0,
        }
    }

    /// Takes what the socket reports, and gives any event in it that is not our `own`.
    pub fn hear(
        &mut self,
        report: SocketEvent,
        (own, subscription): (PublicKey, &str),
        now: u64,
        orders: &mut Vec<Order>,
    ) -> Option<Box<Event>> {
        let text = match (report, self.connection) {
            (SocketEvent::Frame(text), Connection::Subscribing | Connection::Up) => text,
            (SocketEvent::Opened, Connection::Opening) => {
                (self.connection, self.answer_by) = (Connection::Subscribing, None);
                self.subscribe(subscription, now + ANSWER_LIMIT, orders);
                return None;
            }
            (_, Connection::Down(_)) | (SocketEvent::Frame(_) | SocketEvent::Opened, _) => {
                return None;
            }
            (SocketEvent::Closed, _) => return self.fail(Trouble::Unreachable, now, orders),
            (SocketEvent::Forbidden, _) => return self.fail(Trouble::Forbidden, now, orders),
        };
        let is_same_second = std::mem::replace(&mut self.last_frame, now) / 1000 == now / 1000;
        self.frames_this_second = 1 + self.frames_this_second * u32::from(is_same_second);
        if self.frames_this_second > MOST_FRAMES_A_SECOND {
            return None;
        }
        match Frame::read(&text)? {
            Frame::Event(event) if event.pubkey != own => return Some(event),
            Frame::Event(_) if self.is_greeted => {
                (self.health, self.echo_by, self.failures) = (Health::Live, None, 0);
                self.slowdowns = self.slowdowns.saturating_sub(1);
            }
            Frame::Subscribed => (self.connection, self.answer_by) = (Connection::Up, None),
            Frame::Refused(reason) | Frame::Notice(reason)
                if Trouble::of(&reason) == Trouble::Busy =>
            {
                self.slow_down(now);
            }
            Frame::Refused(reason) if reason.starts_with("duplicate") => {}
            Frame::Refused(reason) | Frame::Unsubscribed(reason) => {
                return self.fail(Trouble::of(&reason), now, orders);
            }
            Frame::Event(_) | Frame::Notice(_) => {}
        }
        None
    }

    /// Does whatever has fallen due.
    pub fn tend(&mut self, subscription: &str, now: u64, orders: &mut Vec<Order>) {
        self.sent.retain(|&time| now < time + MINUTE);
        if self.next_time().is_none_or(|time| now < time) {
            return;
        }
        match self.connection {
            Connection::Down(_) => {
                (self.connection, self.answer_by) =
                    (Connection::Opening, Some(now + OPENING_LIMIT));
                orders.push(Order::Open(self.index));
            }
            Connection::Up if self.answer_by.or(self.echo_by).is_none() => {
                self.subscribe(subscription, now + ANSWER_LIMIT, orders);
            }
            Connection::Up if self.answer_by.is_none() => {
                self.fail(Trouble::Silent, now, orders);
            }
            _ => _ = self.fail(Trouble::Unreachable, now, orders),
        }
    }

    /// When [`Relay::tend`] next has something to do.
    pub fn next_time(&self) -> Option<u64> {
        match self.connection {
            Connection::Down(retry) => retry,
            _ => {
                let limits = self.answer_by.into_iter().chain(self.echo_by);
                limits.min().or(Some(self.last_frame + LONGEST_SILENCE))
            }
        }
    }

    /// The page has been away, or the network has changed. A socket that claims to be open must
    /// prove it, and any other is opened again at once.
    pub fn wake(&mut self, subscription: &str, now: u64, orders: &mut Vec<Order>) {
        self.failures = 0;
        match self.connection {
            Connection::Up => self.subscribe(subscription, now + WAKING_LIMIT, orders),
            Connection::Down(Some(_)) => self.connection = Connection::Down(Some(now)),
            Connection::Down(None) | Connection::Opening | Connection::Subscribing => {}
        }
    }

    /// When it can next take an event, if it has had fewer than `most` in the minute before.
    pub fn free_at(&self, most: usize) -> Option<u64> {
        let oldest = self.sent.len().checked_sub(most).map(|at| self.sent[at]);
        let free = oldest
            .map_or(0, |time| time + MINUTE)
            .max(self.paused_until);
        (self.connection == Connection::Up).then_some(free)
    }

    pub const fn can_spare(&self, now: u64) -> bool {
        self.used_until < now + MOST_AHEAD
    }

    pub const fn is_greeted(&self) -> bool {
        self.is_greeted
    }

    /// The lowest is the best to send to: live, with nothing overdue, and least used.
    pub fn rank(&self, now: u64) -> impl Ord + use<> {
        let is_late = self
            .echo_by
            .is_some_and(|by| by + 1_000 < now + ANSWER_LIMIT);
        (self.health != Health::Live, is_late, self.used_until)
    }

    pub fn send(&mut self, frame: &str, now: u64, orders: &mut Vec<Order>) {
        self.is_greeted = true;
        self.sent.push_back(now);
        self.used_until = self.used_until.max(now) + TIME_OF_AN_EVENT;
        self.echo_by.get_or_insert(now + ANSWER_LIMIT);
        orders.push(Order::Send(self.index, frame.to_owned()));
    }

    fn subscribe(&mut self, subscription: &str, by: u64, orders: &mut Vec<Order>) {
        self.answer_by.get_or_insert(by);
        orders.push(Order::Send(self.index, subscription.to_owned()));
    }

    fn slow_down(&mut self, now: u64) {
        // Several events may have been on their way, and they count as one request.
        if now >= self.paused_until {
            self.paused_until = now + (1_000 << self.slowdowns).min(MINUTE);
            self.slowdowns = (self.slowdowns + 1).min(6);
        }
        // The greeting is the whole state, so it makes up for the event that was refused.
        (self.health, self.echo_by) = (Health::Troubled(Trouble::Busy), None);
        self.is_greeted = false;
    }

    fn fail(&mut self, trouble: Trouble, now: u64, orders: &mut Vec<Order>) -> Option<Box<Event>> {
        let longest = match trouble {
            Trouble::Blocked | Trouble::Forbidden => None,
            Trouble::Unreachable => Some(MINUTE / 2),
            // Each try at these costs an event.
            Trouble::Silent | Trouble::Busy | Trouble::Clock | Trouble::Refused => Some(5 * MINUTE),
        };
        let retry = longest.map(|longest| now + (500 << self.failures.min(10)).min(longest));
        (self.connection, self.health) = (Connection::Down(retry), Health::Troubled(trouble));
        (self.answer_by, self.echo_by, self.is_greeted) = (None, None, false);
        self.failures += 1;
        orders.push(Order::Close(self.index));
        None
    }
}
