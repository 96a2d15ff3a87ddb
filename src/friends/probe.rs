//! The connection test: one event to each relay, under a topic and a key of its own.

use super::{
    SecureRng,
    audience::Audience,
    keys::{Bytes32, Identity},
    nostr::Event,
    pool::{Pool, Reach},
    relay::{Health, Order, SocketEvent},
};

pub struct Probe {
    pool: Pool,
    identity: Identity,
    topic: String,
    rng: SecureRng,
    /// The first finding about each relay.
    pub findings: Vec<Health>,
}

impl Probe {
    pub fn new(relays: usize, mut rng: SecureRng) -> Probe {
        let identity = Identity::random(&mut rng);
        let topic = hex::encode(&Bytes32::random(&mut rng).0[..16]);
        let audience = Audience {
            topic: topic.clone(),
            own: identity.public(),
            seated: Vec::new(),
            hears_strangers: false,
        };
        Probe {
            pool: Pool::new(relays, audience),
            identity,
            topic,
            rng,
            findings: vec![Health::Untried; relays],
        }
    }

    pub fn hear(&mut self, relay: usize, report: SocketEvent, now: u64) {
        self.pool.hear(relay, report, now);
    }

    /// What to do with the sockets now. A relay that has been judged is left alone.
    pub fn orders(&mut self, now: u64) -> Vec<Order> {
        self.pool.tend(now);
        if self.pool.greeting_at().is_some_and(|time| time <= now) {
            let content = "test".to_owned();
            let event = Event::new(&self.identity, &self.topic, content, now, &mut self.rng);
            self.pool.publish(&event, Reach::Newcomers, now);
        }
        for (finding, health) in self.findings.iter_mut().zip(self.pool.health()) {
            if *finding == Health::Untried {
                *finding = health;
            }
        }
        let mut orders = self.pool.take_orders();
        orders.retain(|order| match *order {
            Order::Open(relay) | Order::Send(relay, _) => self.findings[relay] == Health::Untried,
            Order::Close(_) => true,
        });
        orders
    }
}
