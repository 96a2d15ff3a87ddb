//! One relay: connecting to it, judging whether it works, and keeping within its limits.

use super::{
    allowance::Allowance,
    audience::{Audience, Door},
    keys::Bytes32,
    nostr::{Event, Frame, KIND},
    subscription::Subscription,
    trouble::Trouble,
};

const OPENING_LIMIT: u64 = 10_000;
/// How long a relay may take to confirm a subscription, or to send our own event back.
const ANSWER_LIMIT: u64 = 5_000;
/// The same, for a socket that may have died while the page was away.
const WAKING_LIMIT: u64 = 2_500;
/// After this much silence the subscription is replaced, which finds a dead socket with no event.
const LONGEST_SILENCE: u64 = 45_000;
/// The same while others are awaited. With the answer's limit, it stays under 15 s.
const LONGEST_SILENCE_WHILE_WAITING: u64 = 9_000;
const MINUTE: u64 = 60_000;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Health {
    Untried,
    /// Our own event has come back from it.
    Live,
    Troubled(Trouble),
}

/// How much the table needs its relays just now.
#[derive(Clone, Copy)]
pub struct Need {
    /// Whether this device is waiting for another.
    pub is_waiting: bool,
    /// Whether every relay is in trouble.
    pub is_cut_off: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Connection {
    /// To be opened at once.
    Wanted,
    Opening {
        by: u64,
    },
    Open,
    Failed {
        at: u64,
        trouble: Trouble,
    },
}

pub struct Relay {
    index: usize,
    connection: Connection,
    pub health: Health,
    /// Since it was last live.
    failures: u32,
    subscription: Subscription,
    /// When the subscription must be replaced, silence or none.
    renew_at: Option<u64>,
    door: Door,
    /// Our events that have not come back, with when each was sent. One that does answers for all.
    unechoed: Vec<(Bytes32, u64)>,
    /// Whether it has been sent an event on this socket.
    is_greeted: bool,
    paused_until: u64,
    /// Grows with each request to slow down, and shrinks with each event that passes.
    slowdowns: u32,
    allowance: Allowance,
    last_frame: u64,
}

impl Relay {
    pub fn new(index: usize) -> Relay {
        Relay {
            index,
            connection: Connection::Wanted,
            health: Health::Untried,
            failures: 0,
            subscription: Subscription::default(),
            renew_at: None,
            door: Door::default(),
            unechoed: Vec::new(),
            is_greeted: false,
            paused_until: 0,
            slowdowns: 0,
            allowance: Allowance::default(),
            last_frame: 0,
        }
    }

    /// Takes what the socket reports, and gives any event in it that is somebody else's.
    pub fn hear(
        &mut self,
        report: SocketEvent,
        audience: &Audience,
        now: u64,
        orders: &mut Vec<Order>,
    ) -> Option<Box<Event>> {
        match (report, self.connection) {
            (SocketEvent::Frame(text), Connection::Open) => {
                self.last_frame = now;
                return self.take_frame(Frame::read(&text)?, audience, now, orders);
            }
            (SocketEvent::Opened, Connection::Opening { .. }) => {
                self.connection = Connection::Open;
                self.subscribe(audience, now, ANSWER_LIMIT, orders);
            }
            (_, Connection::Wanted | Connection::Failed { .. })
            | (SocketEvent::Frame(_) | SocketEvent::Opened, _) => {}
            (SocketEvent::Closed, _) => self.fail(Trouble::Unreachable, now, orders),
            (SocketEvent::Forbidden, _) => self.fail(Trouble::Forbidden, now, orders),
        }
        None
    }

    /// Does whatever has fallen due.
    pub fn tend(&mut self, audience: &Audience, need: Need, now: u64, orders: &mut Vec<Order>) {
        while self.next_time(need).is_some_and(|time| time <= now) {
            match self.connection {
                Connection::Wanted | Connection::Failed { .. } => {
                    let by = now + OPENING_LIMIT;
                    self.connection = Connection::Opening { by };
                    orders.push(Order::Open(self.index));
                }
                Connection::Opening { .. } => self.fail(Trouble::Unreachable, now, orders),
                Connection::Open => self.check(audience, now, orders),
            }
        }
    }

    /// When [`Relay::tend`] next has something to do.
    pub fn next_time(&self, need: Need) -> Option<u64> {
        match self.connection {
            Connection::Wanted => Some(0),
            Connection::Opening { by } => Some(by),
            Connection::Open => {
                let answer_by = self.subscription.request.map(|it| it.answer_by);
                let next = answer_by.unwrap_or_else(|| self.renewal_time(need));
                Some(self.echo_by().map_or(next, |by| by.min(next)))
            }
            Connection::Failed { at, trouble } => {
                let longest = match trouble {
                    Trouble::Forbidden => return None,
                    Trouble::Unreachable => MINUTE / 2,
                    _ if need.is_cut_off => MINUTE / 2,
                    Trouble::Blocked => return None,
                    // Each try at the others costs an event.
                    _ => 5 * MINUTE,
                };
                Some(at + (250 << self.failures.min(11)).min(longest))
            }
        }
    }

    /// The page has been away, the network has changed, or the player has asked. A socket that
    /// claims to be open must prove it, and any other is opened again at once.
    pub fn wake(&mut self, audience: &Audience, need: Need, now: u64, orders: &mut Vec<Order>) {
        self.failures = 0;
        match self.connection {
            Connection::Open if self.subscription.request.is_none() => {
                self.subscribe(audience, now, WAKING_LIMIT, orders);
            }
            Connection::Failed { .. } if self.next_time(need).is_some() => {
                self.connection = Connection::Wanted;
            }
            _ => {}
        }
    }

    /// The audience has changed.
    pub const fn resubscribe(&mut self) {
        self.renew_at = Some(0);
    }

    /// When it can next take an event, within the usual limits if `is_sparing`.
    pub fn free_at(&self, is_sparing: bool) -> Option<u64> {
        let within_limits = self.allowance.free_at();
        let asked = self.paused_until.max(self.allowance.slowed_until());
        let free = asked.max(within_limits * u64::from(is_sparing));
        self.subscription.is_confirmed().then_some(free)
    }

    pub fn can_spare(&self, now: u64) -> bool {
        self.allowance.can_spare(now)
    }

    pub const fn is_greeted(&self) -> bool {
        self.is_greeted
    }

    /// The lowest is the best to send to: live, with nothing overdue, and least used.
    pub fn rank(&self, now: u64) -> impl Ord + use<> {
        let is_late = self.unechoed.iter().any(|(_, sent)| sent + 1_000 < now);
        (
            self.health != Health::Live,
            is_late,
            self.allowance.used_until,
        )
    }

    pub fn send(&mut self, event: &Event, now: u64, orders: &mut Vec<Order>) {
        self.is_greeted = true;
        self.allowance.spend(now);
        self.unechoed.push((event.id, now));
        orders.push(Order::Send(self.index, event.frame()));
    }

    fn take_frame(
        &mut self,
        frame: Frame,
        audience: &Audience,
        now: u64,
        orders: &mut Vec<Order>,
    ) -> Option<Box<Event>> {
        match frame {
            Frame::Event(event) if event.kind != KIND => {}
            Frame::Event(event) if event.pubkey == audience.own => self.take_echo(event.id),
            Frame::Event(event) => {
                let was_open = self.door.shut_until.is_none();
                if self.door.lets_in(event.pubkey, audience, now) {
                    return Some(event);
                } else if was_open && self.door.shut_until.is_some() {
                    self.resubscribe();
                }
            }
            Frame::Subscribed(id) => {
                let closing = self.subscription.confirm(&id);
                orders.extend(closing.map(|frame| Order::Send(self.index, frame)));
            }
            Frame::Unsubscribed { id, reason } if self.subscription.lose(&id) => {
                match Trouble::meant_by(&reason) {
                    Some(Trouble::Busy) => {
                        self.slow_down(now);
                        self.resubscribe();
                    }
                    Some(Trouble::Blocked) => self.fail(Trouble::Blocked, now, orders),
                    _ => self.fail(Trouble::Unsubscribed, now, orders),
                }
            }
            Frame::Unsubscribed { .. } => {}
            Frame::Refused(reason) if reason.starts_with("duplicate") => {}
            Frame::Refused(reason) => match Trouble::meant_by(&reason) {
                Some(Trouble::Busy) => self.slow_down(now),
                trouble => self.fail(trouble.unwrap_or(Trouble::Refused), now, orders),
            },
            // A notice does not say what it answers, and may answer nothing.
            Frame::Notice(reason) => match Trouble::meant_by(&reason) {
                Some(Trouble::Busy) => {
                    self.slow_down(now);
                    self.withdraw_request(orders);
                }
                Some(trouble) if !self.unechoed.is_empty() => self.fail(trouble, now, orders),
                Some(Trouble::Blocked) if !self.subscription.is_confirmed() => {
                    self.fail(Trouble::Blocked, now, orders);
                }
                _ => {}
            },
        }
        None
    }

    /// An old event, which a relay may send again with each subscription, proves nothing.
    fn take_echo(&mut self, id: Bytes32) {
        if self.unechoed.iter().any(|(awaited, _)| *awaited == id) {
            self.unechoed.clear();
            self.health = Health::Live;
            self.failures = 0;
            self.slowdowns = self.slowdowns.saturating_sub(1);
        }
    }

    fn echo_by(&self) -> Option<u64> {
        self.unechoed.first().map(|(_, sent)| sent + ANSWER_LIMIT)
    }

    fn renewal_time(&self, need: Need) -> u64 {
        let silence = if need.is_waiting {
            LONGEST_SILENCE_WHILE_WAITING
        } else {
            LONGEST_SILENCE
        };
        let times = self.renew_at.into_iter().chain(self.door.shut_until);
        times
            .fold(self.last_frame + silence, u64::min)
            .max(self.paused_until)
    }

    /// Something is overdue on an open socket: an echo, a confirmation or a renewal.
    fn check(&mut self, audience: &Audience, now: u64, orders: &mut Vec<Order>) {
        if let Some(by) = self.echo_by().filter(|&by| by <= now) {
            let has_spoken = self.last_frame + ANSWER_LIMIT > by;
            let trouble = if has_spoken {
                Trouble::Silent
            } else {
                Trouble::Unreachable
            };
            return self.fail(trouble, now, orders);
        }
        match self.subscription.request {
            None => self.subscribe(audience, now, ANSWER_LIMIT, orders),
            // It is slow to confirm, but alive, and the old subscription still serves.
            Some(asked) if self.subscription.is_confirmed() && self.last_frame > asked.sent_at => {
                self.withdraw_request(orders);
            }
            Some(_) => self.fail(Trouble::Unreachable, now, orders),
        }
    }

    fn subscribe(&mut self, audience: &Audience, now: u64, patience: u64, orders: &mut Vec<Order>) {
        self.renew_at = None;
        self.door.shut_until.take_if(|time| *time <= now);
        // A renewal has missed nothing, but relays disagree on what a limit of 0 means.
        let replayed = if self.subscription.is_confirmed() {
            1
        } else {
            4
        };
        let filters = self.door.filters(audience, replayed);
        let frame = self.subscription.ask(filters, now, patience);
        orders.push(Order::Send(self.index, frame));
    }

    fn withdraw_request(&mut self, orders: &mut Vec<Order>) {
        if let Some(frame) = self.subscription.withdraw() {
            orders.push(Order::Send(self.index, frame));
            self.resubscribe();
        }
    }

    fn slow_down(&mut self, now: u64) {
        // Several events may have been on their way, and they count as one request.
        if now >= self.paused_until {
            self.paused_until = now + (1_000 << self.slowdowns).min(MINUTE);
            self.slowdowns = (self.slowdowns + 1).min(6);
        }
        self.health = Health::Troubled(Trouble::Busy);
        self.allowance.slow_down(now);
        // The greeting says what we have, so the others will ask for what was refused.
        self.unechoed.clear();
        self.is_greeted = false;
    }

    fn fail(&mut self, trouble: Trouble, now: u64, orders: &mut Vec<Order>) {
        self.connection = Connection::Failed { at: now, trouble };
        self.health = Health::Troubled(trouble);
        self.subscription = Subscription::default();
        self.unechoed.clear();
        self.is_greeted = false;
        self.failures += 1;
        orders.push(Order::Close(self.index));
    }
}
