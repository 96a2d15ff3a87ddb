//! Letters as they travel: sealed with the invitation's key, signed, and under the table's topic.

use std::collections::{BTreeMap, VecDeque};

use super::letter::Letter;
use crate::friends::{
    SecureRng,
    audience::Audience,
    invitation::Invitation,
    keys::{Bytes32, Cipher, Identity, PublicKey, Unopened},
    nostr::Event,
    parts::{self, Parts},
};

/// How many events, and how many writers' parts, are remembered.
const REMEMBERED: usize = 32;

pub struct Post {
    identity: Identity,
    topic: String,
    pub cipher: Cipher,
    /// The latest genuine events. Each arrives through several relays.
    seen: VecDeque<Bytes32>,
    parts: BTreeMap<PublicKey, Parts>,
}

impl Post {
    pub fn new(invitation: &Invitation, identity: Identity) -> Post {
        Post {
            identity,
            topic: hex::encode(&invitation.derive("topic").0[..16]),
            cipher: Cipher(invitation.derive("room")),
            seen: VecDeque::new(),
            parts: BTreeMap::new(),
        }
    }

    pub fn audience(&self, seated: impl Iterator<Item = PublicKey>) -> Audience {
        let own = self.identity.public();
        let mut seated: Vec<PublicKey> = seated.filter(|&key| key != own).collect();
        tiny_sort::unstable::sort(&mut seated);
        Audience {
            topic: self.topic.clone(),
            own,
            seated,
            hears_strangers: true,
        }
    }

    /// The content of each event of a letter.
    pub fn seal(&self, letter: &Letter, rng: &mut SecureRng) -> Vec<String> {
        parts::split(self.cipher.seal(letter, rng))
    }

    pub fn sign(&self, content: String, time: u64, rng: &mut SecureRng) -> Event {
        Event::new(&self.identity, &self.topic, content, time, rng)
    }

    /// The letter that a genuine event is or completes, the first time that it comes.
    pub fn open(&mut self, event: &Event) -> Result<Letter, Unopened> {
        if self.seen.contains(&event.id) || !event.is_genuine() {
            return Err(Unopened::Foreign);
        }
        self.seen.truncate(REMEMBERED);
        self.seen.push_front(event.id);
        if self.parts.len() == REMEMBERED {
            self.parts.clear();
        }
        let sealed = self
            .parts
            .entry(event.pubkey)
            .or_default()
            .join(&event.content);
        self.cipher.open(&sealed.ok_or(Unopened::Foreign)?)
    }
}
