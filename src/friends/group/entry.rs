//! One signed entry of a group's log.

use serde::{Deserialize, Serialize};

use super::fact::{Fact, Removal};
use crate::{
    friends::{
        SecureRng,
        keys::{Blob, Bytes32, Identity, PublicKey},
    },
    store::GameId,
};

/// The most text in a fact. The longest of ours is a removal from a group with every device that it
/// can have.
pub const MAX_FACT_BYTES: usize = 3_400;
/// Times are held in 48 bits.
pub const LATEST_TIME: u64 = 1 << 47;

/// The fact stays the text that was signed, so an entry from a newer release is kept and passed on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Signed {
    group: u64,
    author: PublicKey,
    /// In milliseconds since 1970, and later than every entry that its author had.
    time: u64,
    /// The id of its author's entry before, or 0.
    before: u64,
    fact: String,
    sig: Blob,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Signed", into = "Signed")]
pub struct Entry {
    signed: Signed,
    digest: Bytes32,
    /// None if this release does not know it.
    pub(super) fact: Option<Fact>,
}

impl Entry {
    pub(super) fn new(
        group: u64,
        author: &Identity,
        time: u64,
        before: u64,
        fact: String,
        rng: &mut SecureRng,
    ) -> Entry {
        let mut entry = Entry::from(Signed {
            group,
            author: author.public(),
            time,
            before,
            fact,
            sig: Blob::default(),
        });
        entry.signed.sig = Blob(author.sign(entry.digest, rng).into());
        entry
    }

    /// Names it on every device, and puts the log in order.
    pub const fn stamp(&self) -> GameId {
        GameId::new(self.signed.time, self.id())
    }

    pub(super) const fn id(&self) -> u64 {
        self.digest.short()
    }

    pub(super) const fn group(&self) -> u64 {
        self.signed.group
    }

    pub(super) const fn author(&self) -> PublicKey {
        self.signed.author
    }

    pub(super) const fn time(&self) -> u64 {
        self.signed.time
    }

    pub(super) const fn before(&self) -> u64 {
        self.signed.before
    }

    pub(super) const fn removal(&self) -> Option<&Removal> {
        match &self.fact {
            Some(Fact::Remove(removal)) => Some(removal),
            _ => None,
        }
    }

    /// About how many bytes it adds to a sealed batch.
    pub(super) const fn weight(&self) -> usize {
        95 + self.signed.fact.len() / 3
    }

    /// Whether it is within the limits, and its author wrote it just as it stands.
    pub(super) fn is_genuine(&self) -> bool {
        self.signed.fact.len() <= MAX_FACT_BYTES
            && self.signed.time <= LATEST_TIME
            && self.fact.as_ref().is_none_or(Fact::is_sound)
            && self
                .signed
                .author
                .has_signed(self.digest, &self.signed.sig.0)
    }
}

impl From<Signed> for Entry {
    fn from(signed: Signed) -> Entry {
        let numbers = [signed.group, signed.time, signed.before].map(u64::to_le_bytes);
        let parts = [
            numbers.as_flattened(),
            &signed.author.0.0,
            signed.fact.as_bytes(),
        ];
        Entry {
            digest: Bytes32::digest(parts.concat()),
            fact: serde_json::from_str(&signed.fact).ok(),
            signed,
        }
    }
}

impl From<Entry> for Signed {
    fn from(entry: Entry) -> Signed {
        entry.signed
    }
}
