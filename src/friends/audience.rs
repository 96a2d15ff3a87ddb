//! Whom a device listens to, and how much of each. Anybody with the link can write to a table's
//! topic, so nobody may use up another's share.

use serde_json::{Value, json};

use super::{keys::PublicKey, nostr::KIND};

/// From one relay, for each author at the table. The rest are dropped.
const MOST_EVENTS_A_SECOND: u32 = 200;
/// The same, for all strangers together.
const MOST_FROM_STRANGERS: u32 = 20;
/// How long a relay that brought more than that is not asked for strangers' events.
const SHUT_FOR: u64 = 30_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Audience {
    pub topic: String,
    pub own: PublicKey,
    /// The others at the table whose letters this device reads.
    pub seated: Vec<PublicKey>,
    /// Whether anybody else may ask it for a seat.
    pub hears_strangers: bool,
}

/// Rations the events that come through one relay.
#[derive(Default)]
pub struct Door {
    second: u64,
    /// By author, with strangers under none.
    counts: Vec<(Option<PublicKey>, u32)>,
    /// While it is set, the relay is asked for the seated alone.
    pub shut_until: Option<u64>,
}

impl Door {
    /// Whether to read an event that claims to be by `author`.
    pub fn lets_in(&mut self, author: PublicKey, audience: &Audience, now: u64) -> bool {
        if std::mem::replace(&mut self.second, now / 1000) != self.second {
            self.counts.clear();
        }
        let who = Some(author).filter(|author| audience.seated.contains(author));
        let count = match self.counts.iter_mut().find(|(known, _)| *known == who) {
            Some((_, count)) => count,
            None => &mut self.counts.push_mut((who, 0)).1,
        };
        *count = count.saturating_add(1);
        if who.is_some() {
            return *count <= MOST_EVENTS_A_SECOND;
        }
        if *count > MOST_FROM_STRANGERS {
            self.shut_until.get_or_insert(now + SHUT_FOR);
        }
        audience.hears_strangers && self.shut_until.is_none()
    }

    /// What to ask the relay for. Some keep our events for minutes, and send the `replayed` newest
    /// of each filter at once: the seated have their own, so strangers cannot take their places.
    pub fn filters(&self, audience: &Audience, replayed: u32) -> Vec<Value> {
        let anybody = json!({"kinds": [KIND], "#t": [audience.topic], "limit": replayed});
        let mut seated = anybody.clone();
        seated["authors"] = json!([&[audience.own], audience.seated.as_slice()].concat());
        let is_open = audience.hears_strangers && self.shut_until.is_none();
        [seated]
            .into_iter()
            .chain(is_open.then_some(anybody))
            .collect()
    }
}
