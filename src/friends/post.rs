//! Letters as they travel: sealed, signed, and under the table's topic.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::{
    SecureRng,
    audience::Audience,
    invitation::Invitation,
    keys::{Bytes32, Cipher, Identity, PublicKey, Unopened},
    letter::{Bulletin, Note},
    nostr::Event,
    parts::{self, Parts},
    state::Person,
};
use crate::{cards::Seat, play::Update};

/// How many keys and events are remembered, to spare their arithmetic.
const REMEMBERED: usize = 32;

/// Sealed with the key that every holder of the invitation has.
#[derive(Serialize, Deserialize)]
pub struct Envelope {
    pub bulletin: Bulletin,
    /// Each sealed with the key of the host and that seat's guest.
    pub updates: Vec<(Seat, String)>,
}

pub struct Post {
    identity: Identity,
    host: PublicKey,
    topic: String,
    pub room: Cipher,
    pairs: BTreeMap<PublicKey, Cipher>,
    /// The latest genuine events. Each arrives through several relays.
    seen: VecDeque<Bytes32>,
    /// Of the host's long bulletins. A note always fits one event.
    parts: Parts,
}

impl Post {
    pub fn new(invitation: &Invitation, identity: Identity) -> Post {
        Post {
            identity,
            host: invitation.host,
            topic: hex::encode(&invitation.derive("topic").0[..16]),
            room: Cipher(invitation.derive("room")),
            pairs: BTreeMap::new(),
            seen: VecDeque::new(),
            parts: Parts::default(),
        }
    }

    /// The host listens to its `guests` and to newcomers; a guest to the host alone.
    pub fn audience(&self, guests: &[Person]) -> Audience {
        let own = self.identity.public();
        let is_host = own == self.host;
        Audience {
            topic: self.topic.clone(),
            own,
            seated: if is_host {
                guests.iter().map(|guest| guest.key).collect()
            } else {
                vec![self.host]
            },
            hears_strangers: is_host,
        }
    }

    /// The events that carry a sealed text.
    pub fn events(&self, sealed: String, time: u64, rng: &mut SecureRng) -> Vec<Event> {
        let contents = parts::split(sealed).into_iter();
        contents.map(|it| self.sign(it, time, rng)).collect()
    }

    pub fn sign(&self, content: String, time: u64, rng: &mut SecureRng) -> Event {
        Event::new(&self.identity, &self.topic, content, time, rng)
    }

    pub fn seal_note(&mut self, note: &Note, rng: &mut SecureRng) -> String {
        let pair = self.pair(self.host);
        pair.map(|pair| pair.seal(note, rng)).unwrap_or_default()
    }

    pub fn open_note(&mut self, event: &Event) -> Option<Note> {
        self.admit(event).ok()?;
        self.pair(event.pubkey)?.open(&event.content).ok()
    }

    pub fn seal_bulletin(
        &mut self,
        bulletin: Bulletin,
        updates: &[Update],
        rng: &mut SecureRng,
    ) -> String {
        let seal = |update: &Update| {
            let guest = bulletin.state.at(update.seat())?;
            Some((guest.seat, self.pair(guest.key)?.seal(update, rng)))
        };
        let updates = updates.iter().filter_map(seal).collect();
        self.room.seal(&Envelope { bulletin, updates }, rng)
    }

    /// The host's bulletin, with this device's update if it has one.
    pub fn open_bulletin(&mut self, event: &Event) -> Result<(Bulletin, Option<Update>), Unopened> {
        if event.pubkey != self.host {
            return Err(Unopened::Foreign);
        }
        self.admit(event)?;
        let sealed = self.parts.join(&event.content).ok_or(Unopened::Foreign)?;
        let Envelope { bulletin, updates } = self.room.open(&sealed)?;
        let own = bulletin.state.person(self.identity.public());
        let sealed = own.and_then(|own| updates.iter().find(|(seat, _)| *seat == own.seat));
        let update = sealed.zip(self.pair(self.host));
        let update = update.map(|((_, sealed), pair)| pair.open(sealed));
        Ok((bulletin, update.transpose()?))
    }

    /// The key of this device and `other` alone. It takes the invitation too, so that only those
    /// who hold one can write to the host.
    pub fn pair(&mut self, other: PublicKey) -> Option<Cipher> {
        if !self.pairs.contains_key(&other) {
            let shared = self.identity.shared_with(other)?;
            if self.pairs.len() == REMEMBERED {
                self.pairs.clear();
            }
            let key = Bytes32::derive(&[&shared.0, &self.room.0.0], "pair");
            self.pairs.insert(other, Cipher(key));
        }
        self.pairs.get(&other).copied()
    }

    /// Lets a genuine event in once.
    fn admit(&mut self, event: &Event) -> Result<(), Unopened> {
        if self.seen.contains(&event.id) || !event.is_genuine() {
            return Err(Unopened::Foreign);
        }
        self.seen.truncate(REMEMBERED);
        self.seen.push_front(event.id);
        Ok(())
    }
}
