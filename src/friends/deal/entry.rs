//! The things that a keeper does in a deal, each signed so that any device can pass it on.

use serde::{Deserialize, Serialize};

use super::{
    frame::Keeper,
    pack::{PackSecret, Points, Shuffle},
};
use crate::{
    cards::{CardSet, Seat},
    friends::{
        SecureRng,
        keys::{Blob, Bytes32, Identity, PublicKey},
    },
    rules::SeenAction,
};

/// An entry's place: the deal's number under the table's terms, the keeper, and the index in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Slot(pub u32, pub Keeper, pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Deed {
    /// Always the first, and signed by the device. The rest are signed by the key that it names.
    Shuffle(Shuffle, PublicKey),
    /// The chair begins the game, at this time.
    Start(u64),
    /// Its shares of the cards at these places.
    Shares(Blob, Points),
    /// Whether its hands are dull.
    Vote(Points),
    /// Its player has read the last result.
    Ready,
    /// What a seat says at a step of the deal.
    Say(u16, Seat, Word),
    /// Its player has left, and gives that keeper all that it needs to go on with this list.
    Handover(Keeper, String),
    /// Always the last.
    Reveal(PackSecret, Finish),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Word {
    /// With the whole action sealed, if some of it is face down.
    Move(SeenAction, Option<String>),
    /// The answer to a question.
    Shown(CardSet),
    /// The same, for one other seat alone.
    Whispered(String),
}

/// Why a keeper reveals its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Finish {
    /// The deal is over. Holds a digest of all that was said in it.
    Over(u64),
    /// It has seen what cannot be.
    Foul,
    /// Another keeper has.
    Told,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub slot: Slot,
    pub deed: Deed,
    sig: Blob,
}

impl Entry {
    /// `terms` is the id of the table's terms, outside which the entry means nothing.
    pub fn new(
        terms: Bytes32,
        slot: Slot,
        deed: Deed,
        key: &Identity,
        rng: &mut SecureRng,
    ) -> Entry {
        let sig = Blob(key.sign(digest(terms, slot, &deed), rng).into());
        Entry { slot, deed, sig }
    }

    pub fn is_signed_by(&self, key: PublicKey, terms: Bytes32) -> bool {
        key.has_signed(digest(terms, self.slot, &self.deed), &self.sig.0)
    }

    /// About how many bytes it adds to a letter.
    pub fn weight(&self) -> usize {
        120 + match &self.deed {
            Deed::Shuffle(shuffle, _) => shuffle.cards.0.0.len(),
            Deed::Shares(_, points) => points.0.0.len(),
            Deed::Handover(..) | Deed::Reveal(..) => 100,
            Deed::Say(_, _, Word::Move(_, Some(_)) | Word::Whispered(_)) => 100,
            _ => 0,
        }
    }
}

fn digest(terms: Bytes32, slot: Slot, deed: &Deed) -> Bytes32 {
    Bytes32::digest(serde_json::to_vec(&(terms, slot, deed)).unwrap_or_default())
}
