//! Every keeper's entries for one deal. The lists only grow, so copies merge by filling their gaps.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{
    entry::{Deed, Entry, Finish, Slot, Word},
    frame::Keeper,
    pack::{PackSecret, Points, Shuffle},
};
use crate::{
    cards::Seat,
    friends::keys::{Bytes32, PublicKey},
};

/// Twice what a keeper needs who plays every seat through the longest auction.
const MOST_ENTRIES: usize = 300;
/// Of a sealed word. Ours have 140 or 224 characters.
const LONGEST_SEALED: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Known,
    /// An entry before it in its list is missing.
    Early,
    Unsound,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round(Vec<Vec<Rc<Entry>>>);

impl Round {
    /// Adds an entry if it is its keeper's next. `device` is that keeper's own key.
    pub fn accept(
        &mut self,
        entry: &Rc<Entry>,
        terms: Bytes32,
        device: PublicKey,
        pack_size: usize,
    ) -> Result<(), Refusal> {
        let Slot(_, keeper, index) = entry.slot;
        let list = self.list(keeper);
        let key = match list.first().map(|first| &first.deed) {
            _ if index < list.len() => return Err(Refusal::Known),
            _ if index >= MOST_ENTRIES || self.reveal(keeper).is_some() => {
                return Err(Refusal::Unsound);
            }
            _ if index > list.len() => return Err(Refusal::Early),
            Some(&Deed::Shuffle(_, voice)) => voice,
            _ => device,
        };
        let is_sound = matches!(entry.deed, Deed::Shuffle(..)) == (index == 0)
            && is_well_formed(&entry.deed, pack_size)
            && entry.is_signed_by(key, terms);
        is_sound
            .then(|| self.push(entry.clone()))
            .ok_or(Refusal::Unsound)
    }

    /// Adds one of this device's own.
    pub fn push(&mut self, entry: Rc<Entry>) {
        let keeper = entry.slot.1;
        self.0.resize(self.0.len().max(keeper + 1), Vec::new());
        self.0[keeper].push(entry);
    }

    pub fn list(&self, keeper: Keeper) -> &[Rc<Entry>] {
        self.0.get(keeper).map_or(&[], Vec::as_slice)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Rc<Entry>> {
        self.0.iter().flatten()
    }

    pub fn deeds(&self, keeper: Keeper) -> impl DoubleEndedIterator<Item = &Deed> {
        self.list(keeper).iter().map(|entry| &entry.deed)
    }

    /// The shuffles in their order, up to the first that is missing.
    pub fn shuffles(&self) -> Vec<&Shuffle> {
        let first = |keeper| match self.deeds(keeper).next()? {
            Deed::Shuffle(shuffle, _) => Some(shuffle),
            _ => None,
        };
        (0..self.0.len()).map_while(first).collect()
    }

    pub fn start(&self, chair: Keeper) -> Option<u64> {
        self.deeds(chair).find_map(|deed| match *deed {
            Deed::Start(time) => Some(time),
            _ => None,
        })
    }

    /// The points that hold a keeper's share of the card at `place`, and its index in them.
    pub fn share(&self, keeper: Keeper, place: usize) -> Option<(&Points, usize)> {
        self.deeds(keeper).find_map(|deed| match deed {
            Deed::Shares(places, points) => {
                let at = places.0.iter().position(|&it| usize::from(it) == place)?;
                Some((points, at))
            }
            _ => None,
        })
    }

    pub fn vote(&self, keeper: Keeper) -> Option<&Points> {
        self.deeds(keeper).find_map(|deed| match deed {
            Deed::Vote(vote) => Some(vote),
            _ => None,
        })
    }

    pub fn is_ready(&self, keeper: Keeper) -> bool {
        self.deeds(keeper).any(|deed| *deed == Deed::Ready)
    }

    /// The first thing that a keeper has had `seat` say at `step`.
    pub fn word(&self, keeper: Keeper, step: u16, seat: Seat) -> Option<&Word> {
        self.deeds(keeper).find_map(|deed| match deed {
            Deed::Say(at, by, word) if (*at, *by) == (step, seat) => Some(word),
            _ => None,
        })
    }

    /// Each handover of a keeper's list, in order.
    pub fn handovers(&self, keeper: Keeper) -> impl DoubleEndedIterator<Item = (Keeper, &str)> {
        self.deeds(keeper).filter_map(|deed| match deed {
            Deed::Handover(heir, sealed) => Some((*heir, sealed.as_str())),
            _ => None,
        })
    }

    /// Whose device now writes a keeper's list.
    pub fn speaker(&self, keeper: Keeper) -> Keeper {
        (self.handovers(keeper).next_back()).map_or(keeper, |(heir, _)| heir)
    }

    pub fn reveal(&self, keeper: Keeper) -> Option<(PackSecret, Finish)> {
        match *self.deeds(keeper).next_back()? {
            Deed::Reveal(secret, finish) => Some((secret, finish)),
            _ => None,
        }
    }
}

fn is_well_formed(deed: &Deed, pack_size: usize) -> bool {
    match deed {
        Deed::Shuffle(it, _) => it.keys.has_count(2) && it.cards.has_count(2 * pack_size),
        Deed::Shares(places, points) => {
            places.0.len() <= pack_size && points.has_count(places.0.len())
        }
        Deed::Vote(vote) => vote.has_count(1),
        Deed::Handover(_, sealed)
        | Deed::Say(_, _, Word::Move(_, Some(sealed)) | Word::Whispered(sealed)) => {
            sealed.len() <= LONGEST_SEALED
        }
        Deed::Start(_) | Deed::Ready | Deed::Say(..) | Deed::Reveal(..) => true,
    }
}
