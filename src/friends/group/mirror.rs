//! One relay as a cache of a group's log: reading what is new on it, and finding what it has lost.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    friends::{
        allowance::Allowance,
        keys::Bytes32,
        nostr::{Event, Frame, STORED_KIND},
        relay::{Health, Order, SocketEvent},
        trouble::Trouble,
    },
    store::GameId,
};

const ANSWER_LIMIT: u64 = 10_000;
/// After this much silence the subscription is replaced, which finds a dead socket with no event.
const LONGEST_SILENCE: u64 = 45_000;
/// How far, in seconds, a reading goes back before the last, in case a clock was fast.
const OVERLAP: u64 = 15 * 60;
const EVENTS_A_PAGE: usize = 200;
/// A relay may give fewer than we ask for, so any answer this long is followed by another question.
const SHORTEST_FULL_PAGE: usize = 20;
/// A longer list of what a relay lacks is not stored: the relay is read whole next time.
const MOST_REMEMBERED: usize = 300;

/// What a device remembers of a relay from one visit to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    /// When it was last read to the end, in seconds since 1970. None if it must be read whole.
    pub read_at: Option<u64>,
    /// Its oldest and its newest event, with their times. If either is gone, it has lost things.
    witnesses: Vec<(u64, Bytes32)>,
    /// The entries that it is not known to have.
    pub lacks: BTreeSet<GameId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum State {
    Closed {
        until: u64,
    },
    Opening,
    /// Holds how many events the last question has brought, and the time of the oldest that was new.
    Reading(usize, Option<u64>),
    Listening,
}

pub struct Mirror {
    index: usize,
    topic: String,
    state: State,
    pub health: Health,
    pub bookmark: Bookmark,
    /// When the answer that is awaited is overdue or, with none, when to ask again.
    deadline: u64,
    failures: u32,
    /// Counts the subscriptions. The latest that listens is closed when another begins.
    asked: u32,
    listening: Option<u32>,
    /// From when the present reading goes, and the events that it has brought.
    since: Option<u64>,
    seen: BTreeSet<Bytes32>,
    /// The witnesses that it has yet to bring.
    missing: Vec<Bytes32>,
    /// Our event that has not come back. One is sent at a time.
    unechoed: Option<Bytes32>,
    allowance: Allowance,
    /// Whether a whole reading has just begun, so that it must be taken to lack everything.
    pub is_forgotten: bool,
}

impl Mirror {
    pub fn new(index: usize, topic: String, bookmark: Bookmark) -> Mirror {
        Mirror {
            index,
            topic,
            state: State::Closed { until: 0 },
            health: Health::Untried,
            bookmark,
            deadline: 0,
            failures: 0,
            asked: 0,
            listening: None,
            since: None,
            seen: BTreeSet::new(),
            missing: Vec::new(),
            unechoed: None,
            allowance: Allowance::default(),
            is_forgotten: false,
        }
    }

    pub fn is_read(&self) -> bool {
        self.state == State::Listening
    }

    /// What to store for the next visit.
    pub fn kept(&self) -> Bookmark {
        let is_long = self.bookmark.lacks.len() > MOST_REMEMBERED;
        if is_long {
            Bookmark::default()
        } else {
            self.bookmark.clone()
        }
    }

    /// Takes what the socket reports, and gives any event in it. `clock` is in seconds since 1970.
    pub fn hear(
        &mut self,
        report: SocketEvent,
        now: u64,
        clock: u64,
        orders: &mut Vec<Order>,
    ) -> Option<Box<Event>> {
        match (report, &self.state) {
            (_, State::Closed { .. }) => {}
            (SocketEvent::Closed, _) => self.fail(Trouble::Unreachable, now, orders),
            (SocketEvent::Forbidden, _) => self.fail(Trouble::Forbidden, now, orders),
            (SocketEvent::Opened, _) => self.read(now, orders),
            (SocketEvent::Frame(text), _) => match Frame::read(&text)? {
                Frame::Event(event) => return self.take(event, now),
                Frame::Subscribed(id) if id == self.name(self.asked) => {
                    self.turn_page(now, clock, orders)
                }
                Frame::Unsubscribed { id, reason }
                    if [Some(self.asked), self.listening]
                        .into_iter()
                        .flatten()
                        .any(|it| id == self.name(it)) =>
                {
                    // A question that has been answered may be closed by the relay.
                    if !reason.is_empty() {
                        self.fail(
                            Trouble::meant_by(&reason).unwrap_or(Trouble::Unsubscribed),
                            now,
                            orders,
                        );
                    }
                }
                Frame::Refused(reason) => self.fail(
                    Trouble::meant_by(&reason).unwrap_or(Trouble::Refused),
                    now,
                    orders,
                ),
                Frame::Notice(reason) if self.unechoed.is_some() || !self.is_read() => {
                    Trouble::meant_by(&reason).inspect(|&trouble| self.fail(trouble, now, orders));
                }
                _ => {}
            },
        }
        None
    }

    pub fn tend(&mut self, now: u64, orders: &mut Vec<Order>) {
        match self.state {
            _ if self.next_time() > now => {}
            State::Closed { .. } => {
                (self.state, self.deadline) = (State::Opening, now + ANSWER_LIMIT);
                orders.push(Order::Open(self.index));
            }
            State::Listening if self.unechoed.is_some() => self.fail(Trouble::Silent, now, orders),
            State::Listening => self.read(now, orders),
            State::Opening | State::Reading(..) => self.fail(Trouble::Unreachable, now, orders),
        }
    }

    pub const fn next_time(&self) -> u64 {
        match self.state {
            State::Closed { until } => until,
            _ => self.deadline,
        }
    }

    /// Has it asked again at once, and for everything if `is_whole`.
    pub fn hurry(&mut self, is_whole: bool) {
        self.bookmark.read_at.take_if(|_| is_whole);
        self.failures = 0;
        match self.state {
            State::Closed { .. } => self.state = State::Closed { until: 0 },
            State::Listening if self.unechoed.is_none() => self.deadline = 0,
            _ => {}
        }
    }

    /// When it can next take an event; none while it is busy, or lacks nothing.
    pub fn free_at(&self) -> Option<u64> {
        let is_idle = self.is_read() && self.unechoed.is_none() && !self.bookmark.lacks.is_empty();
        is_idle.then(|| self.allowance.free_at())
    }

    /// The second after its newest event. Readers start no later than that, so an event that is
    /// dated no earlier is found however slow its writer's clock.
    pub fn after_newest(&self) -> u64 {
        let newest = self.bookmark.witnesses.last();
        newest.map_or(0, |(time, _)| time.saturating_add(1))
    }

    pub fn send(&mut self, event: &Event, now: u64, orders: &mut Vec<Order>) {
        self.allowance.spend(now);
        (self.unechoed, self.deadline) = (Some(event.id), now + ANSWER_LIMIT);
        orders.push(Order::Send(self.index, event.frame()));
    }

    fn take(&mut self, event: Box<Event>, now: u64) -> Option<Box<Event>> {
        self.missing.retain(|&id| id != event.id);
        let is_new =
            event.kind == STORED_KIND && !self.seen.contains(&event.id) && event.is_genuine();
        if let State::Reading(count, oldest) = &mut self.state {
            let is_asked_for = self.since.is_none_or(|since| event.created_at >= since);
            *count += usize::from(is_asked_for);
            if is_new && is_asked_for {
                *oldest = Some(oldest.map_or(event.created_at, |it| it.min(event.created_at)));
                self.deadline = now + ANSWER_LIMIT;
            }
        }
        if !is_new {
            return None;
        }
        self.seen.insert(event.id);
        let witnesses = self
            .bookmark
            .witnesses
            .iter()
            .copied()
            .chain([(event.created_at, event.id)]);
        self.bookmark.witnesses = witnesses
            .clone()
            .min()
            .into_iter()
            .chain(witnesses.max())
            .collect();
        if self.unechoed.take_if(|id| *id == event.id).is_some() {
            (self.failures, self.health, self.deadline) = (0, Health::Live, now + LONGEST_SILENCE);
        }
        Some(event)
    }

    /// Subscribes to all that is new since the last reading.
    fn read(&mut self, now: u64, orders: &mut Vec<Order>) {
        let since = |time: u64| time.saturating_sub(OVERLAP).min(self.after_newest());
        self.since = self.bookmark.read_at.map(since);
        if self.since.is_none() {
            self.bookmark.witnesses.clear();
            self.seen.clear();
            self.is_forgotten = true;
        }
        self.missing = self.bookmark.witnesses.iter().map(|&(_, id)| id).collect();
        let witnesses = (!self.missing.is_empty()).then(|| json!({"ids": self.missing}));
        orders.extend(self.listening.map(|old| self.closing(old)));
        self.ask(
            [self.filter(None)].into_iter().chain(witnesses),
            now,
            orders,
        );
        self.listening = Some(self.asked);
    }

    /// The relay has given all that the last question asked for.
    fn turn_page(&mut self, now: u64, clock: u64, orders: &mut Vec<Order>) {
        let State::Reading(count, oldest) = self.state else {
            return;
        };
        if self.listening != Some(self.asked) {
            orders.push(self.closing(self.asked));
        }
        if !self.missing.is_empty() {
            self.bookmark.read_at = None;
            self.read(now, orders);
        } else if let Some(oldest) = oldest.filter(|_| count >= SHORTEST_FULL_PAGE) {
            self.ask([self.filter(Some(oldest))], now, orders);
        } else {
            self.bookmark.read_at = Some(clock);
            (self.state, self.deadline) = (State::Listening, now + LONGEST_SILENCE);
            if self.failures == 0
                || self.bookmark.lacks.is_empty()
                || self.health == Health::Troubled(Trouble::Unreachable)
            {
                self.health = Health::Live;
            }
        }
    }

    fn filter(&self, until: Option<u64>) -> Value {
        let mut filter =
            json!({"kinds": [STORED_KIND], "#t": [self.topic], "limit": EVENTS_A_PAGE});
        for (key, time) in [("since", self.since), ("until", until)] {
            if let Some(time) = time {
                filter[key] = time.into();
            }
        }
        filter
    }

    fn ask(&mut self, filters: impl IntoIterator<Item = Value>, now: u64, orders: &mut Vec<Order>) {
        self.asked += 1;
        (self.state, self.deadline) = (State::Reading(0, None), now + ANSWER_LIMIT);
        let head = [json!("REQ"), json!(self.name(self.asked))];
        let frame = Value::from_iter(head.into_iter().chain(filters));
        orders.push(Order::Send(self.index, frame.to_string()));
    }

    fn name(&self, number: u32) -> String {
        format!("group-{}-{number}", self.index)
    }

    fn closing(&self, number: u32) -> Order {
        Order::Send(self.index, json!(["CLOSE", self.name(number)]).to_string())
    }

    fn fail(&mut self, trouble: Trouble, now: u64, orders: &mut Vec<Order>) {
        let longest = if trouble == Trouble::Unreachable {
            30_000
        } else {
            300_000
        };
        let until = now + (1_000 << self.failures.min(9)).min(longest);
        self.state = State::Closed { until };
        self.health = Health::Troubled(trouble);
        self.failures += 1;
        (self.unechoed, self.listening) = (None, None);
        orders.push(Order::Close(self.index));
    }
}
