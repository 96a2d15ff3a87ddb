//! The little of Nostr's NIP-01 that we need: two kinds of event, and the frames around them.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    SecureRng,
    keys::{Bytes32, Identity, PublicKey},
};

/// Relays pass on kinds from 20000 to 29999 without storing them. Ours is fixed, so that an
/// operator can refuse it.
pub const KIND: u32 = 27_340;
/// NIP-78's kind for an app's own data, which relays store.
pub const STORED_KIND: u32 = 30_078;
/// A longer frame is dropped unread. Ours are under 5 KB.
pub const MAX_FRAME_BYTES: usize = 16 * 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub id: Bytes32,
    pub pubkey: PublicKey,
    pub created_at: u64,
    pub kind: u32,
    tags: Vec<Vec<String>>,
    pub content: String,
    #[serde(with = "hex")]
    sig: [u8; 64],
}

impl Event {
    /// `time` is the device's own clock, in milliseconds since 1970.
    pub fn new(
        author: &Identity,
        topic: &str,
        content: String,
        time: u64,
        rng: &mut SecureRng,
    ) -> Event {
        Event::signed(author, KIND, &[["t", topic]], content, time, rng)
    }

    /// One for relays to keep. Its `d` tag is its own, so that it replaces no other.
    pub fn stored(
        author: &Identity,
        topic: &str,
        content: String,
        time: u64,
        rng: &mut SecureRng,
    ) -> Event {
        let name = hex::encode(&Bytes32::digest(&content).0[..16]);
        Event::signed(
            author,
            STORED_KIND,
            &[["d", &name], ["t", topic]],
            content,
            time,
            rng,
        )
    }

    fn signed(
        author: &Identity,
        kind: u32,
        tags: &[[&str; 2]],
        content: String,
        time: u64,
        rng: &mut SecureRng,
    ) -> Event {
        let mut event = Event {
            id: Bytes32([0; 32]),
            pubkey: author.public(),
            created_at: time / 1000,
            kind,
            tags: tags
                .iter()
                .map(|tag| tag.map(String::from).into())
                .collect(),
            content,
            sig: [0; 64],
        };
        event.id = event.digest();
        event.sig = author.sign(event.id, rng);
        event
    }

    /// Whether its author wrote it just as it stands.
    pub fn is_genuine(&self) -> bool {
        self.id == self.digest() && self.pubkey.has_signed(self.id, &self.sig)
    }

    pub fn frame(&self) -> String {
        json!(["EVENT", self]).to_string()
    }

    fn digest(&self) -> Bytes32 {
        let (tags, content) = (&self.tags, &self.content);
        let fields = json!([0, self.pubkey, self.created_at, self.kind, tags, content]);
        Bytes32::digest(fields.to_string())
    }
}

/// What a relay says. A mere OK is left out, since it proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame {
    Event(Box<Event>),
    /// With the subscription's id.
    Subscribed(String),
    /// With the relay's reason.
    Refused(String),
    Unsubscribed {
        id: String,
        reason: String,
    },
    Notice(String),
}

impl Frame {
    pub fn read(text: &str) -> Option<Frame> {
        if text.len() > MAX_FRAME_BYTES {
            return None;
        }
        let parts: Vec<Value> = serde_json::from_str(text).ok()?;
        let words = |at: usize| {
            let words = parts.get(at).and_then(Value::as_str);
            words.unwrap_or_default().to_owned()
        };
        match parts.first()?.as_str()? {
            "EVENT" => {
                let event = Event::deserialize(parts.get(2)?).ok()?;
                Some(Frame::Event(event.into()))
            }
            "EOSE" => Some(Frame::Subscribed(words(1))),
            "OK" if *parts.get(2)? == false => Some(Frame::Refused(words(3))),
            "CLOSED" => Some(Frame::Unsubscribed {
                id: words(1),
                reason: words(2),
            }),
            "NOTICE" => Some(Frame::Notice(words(1))),
            _ => None,
        }
    }
}
