//! What one device can open of a deal, by the secrets that it holds.

use std::collections::BTreeMap;

use super::{
    frame::{Frame, Keeper},
    pack::{PackSecret, Points, Shuffle},
    round::Round,
};
use crate::{cards::Card, friends::keys::Cipher};

/// It remembers what it has opened, to spare the arithmetic.
#[derive(Clone, Default)]
pub struct Eyes {
    pub secrets: BTreeMap<Keeper, PackSecret>,
    /// By place in the pack.
    pub cards: BTreeMap<usize, Card>,
    ciphers: BTreeMap<(Keeper, Keeper), Cipher>,
    votes: BTreeMap<Keeper, Points>,
}

impl Eyes {
    /// None if a share is missing, or if what the shares leave is no card, or one seen elsewhere.
    pub fn open(&mut self, frame: &Frame, round: &Round, place: usize) -> Option<Card> {
        if !self.cards.contains_key(&place) {
            let others = (0..frame.keepers).filter(|it| !self.secrets.contains_key(it));
            let published: Option<Vec<_>> = others.map(|it| round.share(it, place)).collect();
            let secrets: Vec<PackSecret> = self.secrets.values().copied().collect();
            let pack = *round.shuffles().get(frame.keepers - 1)?;
            let card = pack.open(place, &secrets, &published?)?;
            if !frame.options.layout().pack.contains(card)
                || self.cards.values().any(|&it| it == card)
            {
                return None;
            }
            self.cards.insert(place, card);
        }
        self.cards.get(&place).copied()
    }

    /// A keeper's true vote, if this device holds its secret.
    pub fn vote(&mut self, keeper: Keeper, shuffles: &[&Shuffle], objects: bool) -> Option<Points> {
        let secret = self.secrets.get(&keeper)?;
        let vote = self.votes.entry(keeper);
        Some(
            vote.or_insert_with(|| secret.vote(shuffles, keeper, objects))
                .clone(),
        )
    }

    /// The key that two keepers share, if this device holds the secret of either.
    pub fn cipher(&mut self, round: &Round, one: Keeper, other: Keeper) -> Option<Cipher> {
        if !self.ciphers.contains_key(&(one, other)) {
            let shuffles = round.shuffles();
            let by = |own, with| Some(self.secrets.get(&own)?.cipher(shuffles.get::<usize>(with)?));
            let cipher = by(one, other).or_else(|| by(other, one))?;
            self.ciphers.insert((one, other), cipher);
        }
        self.ciphers.get(&(one, other)).copied()
    }
}
