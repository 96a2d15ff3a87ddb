//! A table's relays together: we listen on all of them, and share our events out among them.

use super::{
    audience::Audience,
    nostr::Event,
    relay::{Health, Need, Order, Relay, SocketEvent},
};

/// How many relays get a copy of an event.
const COPIES: usize = 3;

/// Which relays an event is for, beside those that have had none on their present socket.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Newcomers,
    /// One, and others that have events to spare.
    Usual,
    /// As many as may be, since the last event got no answer.
    Wide,
}

pub struct Pool {
    relays: Vec<Relay>,
    audience: Audience,
    orders: Vec<Order>,
    /// Whether to keep to the usual limits unasked. No table at instant pace could.
    pub is_sparing: bool,
    /// Whether this device is waiting for another, and so must soon notice a dead socket.
    pub is_waiting: bool,
}

impl Pool {
    pub fn new(relays: usize, audience: Audience) -> Pool {
        Pool {
            relays: (0..relays).map(Relay::new).collect(),
            audience,
            orders: Vec::new(),
            is_sparing: true,
            is_waiting: false,
        }
    }

    pub fn listen_to(&mut self, audience: Audience) {
        if audience != self.audience {
            self.audience = audience;
            self.relays.iter_mut().for_each(Relay::resubscribe);
        }
    }

    /// Takes what a socket reports, and gives any event in it that somebody else wrote.
    pub fn hear(&mut self, relay: usize, report: SocketEvent, now: u64) -> Option<Box<Event>> {
        (self.relays.get_mut(relay)?).hear(report, &self.audience, now, &mut self.orders)
    }

    pub fn tend(&mut self, now: u64) {
        // Twice, since the failure of the last relay that worked hurries the others.
        for _ in 0..2 {
            let need = self.need();
            for relay in &mut self.relays {
                relay.tend(&self.audience, need, now, &mut self.orders);
            }
        }
    }

    pub fn wake(&mut self, now: u64) {
        let need = self.need();
        for relay in &mut self.relays {
            relay.wake(&self.audience, need, now, &mut self.orders);
        }
    }

    /// When some relay can next take an event; none while no socket is open.
    pub fn free_at(&self) -> Option<u64> {
        let free = self
            .relays
            .iter()
            .filter_map(|relay| relay.free_at(self.is_sparing));
        free.min()
    }

    /// When a relay can take the first event on its socket, which will show whether it works.
    pub fn greeting_at(&self) -> Option<u64> {
        let newcomers = self.relays.iter().filter(|relay| !relay.is_greeted());
        newcomers
            .filter_map(|relay| relay.free_at(self.is_sparing))
            .min()
    }

    /// When there is next something to tend, or a relay to greet.
    pub fn next_time(&self) -> Option<u64> {
        let need = self.need();
        let times = self.relays.iter().filter_map(|it| it.next_time(need));
        times.chain(self.greeting_at()).min()
    }

    /// Whether some relay is far enough below its limits for events not to matter.
    pub fn can_spare(&self, now: u64) -> bool {
        let mut live = self.relays.iter().filter(|it| it.health == Health::Live);
        !self.is_sparing || live.any(|relay| relay.can_spare(now))
    }

    pub fn publish(&mut self, event: &Event, reach: Reach, now: u64) {
        let is_sparing = self.is_sparing;
        let mut free: Vec<&mut Relay> = self.relays.iter_mut().collect();
        free.retain(|relay| relay.free_at(is_sparing).is_some_and(|time| time <= now));
        free.sort_by_key(|relay| relay.rank(now));
        for (place, relay) in free.into_iter().enumerate() {
            let is_chosen = match reach {
                Reach::Newcomers => false,
                Reach::Usual => {
                    place == 0 || place < COPIES && (!is_sparing || relay.can_spare(now))
                }
                Reach::Wide => place < COPIES,
            };
            if is_chosen || !relay.is_greeted() {
                relay.send(event, now, &mut self.orders);
            }
        }
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    pub fn health(&self) -> Vec<Health> {
        self.relays.iter().map(|relay| relay.health).collect()
    }

    fn need(&self) -> Need {
        let is_troubled = |relay: &Relay| matches!(relay.health, Health::Troubled(_));
        Need {
            is_waiting: self.is_waiting,
            is_cut_off: self.relays.iter().all(is_troubled),
        }
    }
}
