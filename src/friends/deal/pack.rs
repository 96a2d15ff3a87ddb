//! The sealed pack of Barnett and Smart: cards are points of secp256k1, masked by ElGamal under the
//! sum of the keepers' keys.
//!
//! A masked card is the pair `(r·G, card + r·X)`. Each keeper in turn adds its key to `X`, draws a
//! new `r` for every card, and shuffles. Its *share* of a card is its secret key times the first
//! point, and the card is the second point less all the shares. So a card is opened to one keeper
//! when all the others publish theirs.

use std::sync::LazyLock;

use k256::{
    AffinePoint, ProjectivePoint as Point, Scalar,
    elliptic_curve::{
        BatchNormalize,
        group::GroupEncoding,
        ops::{LinearCombination, Reduce},
    },
};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use crate::{
    cards::{Card, CardSet},
    friends::{
        SecureRng,
        keys::{Blob, Bytes32, Cipher},
    },
    rules::shuffle,
};

const POINT_BYTES: usize = 33;

/// Each card's point is found by hashing, so that nobody knows how to get from one to another.
static CARD_POINTS: LazyLock<Vec<(Card, AffinePoint)>> = LazyLock::new(|| {
    let point = |card: Card| {
        let tried = (0..=u8::MAX).find_map(|attempt| {
            let x = Bytes32::derive(&[card.to_string().as_bytes(), &[attempt]], "card");
            decode(&[&[2], &x.0[..]].concat())
        });
        (card, tried.unwrap_or_default())
    };
    CardSet::PACK.iter().map(point).collect()
});

fn decode(bytes: &[u8]) -> Option<AffinePoint> {
    AffinePoint::from_bytes(&bytes.try_into().ok()?).into()
}

fn point_of(card: Card) -> Point {
    let found = CARD_POINTS.iter().find(|(it, _)| *it == card);
    found.map_or(Point::IDENTITY, |(_, point)| point.into())
}

/// Compressed points, one after another. Whatever is no point reads as the generator, which spoils
/// a card and so leads to the check that names its writer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Points(pub Blob);

impl Points {
    fn of(points: &[Point]) -> Points {
        let affine = <Point as BatchNormalize<[Point]>>::batch_normalize(points);
        Points(Blob(affine.iter().flat_map(|it| it.to_bytes()).collect()))
    }

    pub const fn has_count(&self, count: usize) -> bool {
        self.0.0.len() == count * POINT_BYTES
    }

    fn get(&self, at: usize) -> Point {
        let bytes = self.0.0.get(at * POINT_BYTES..(at + 1) * POINT_BYTES);
        bytes.and_then(decode).map_or(Point::GENERATOR, Point::from)
    }
}

/// One keeper's turn at shuffling.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shuffle {
    /// Its public keys for this deal: the one that masks, and the one that letters are sealed to.
    pub keys: Points,
    /// Two points for each card.
    pub cards: Points,
}

impl Shuffle {
    fn masking_key(&self) -> Point {
        self.keys.get(0)
    }

    /// The card at a place, given every keeper's share of it: by its secret where that is known, and
    /// otherwise from among the shares that it published. None if what is left is no card.
    pub fn open(
        &self,
        at: usize,
        secrets: &[PackSecret],
        published: &[(&Points, usize)],
    ) -> Option<Card> {
        let key: Scalar = secrets.iter().map(PackSecret::masking_key).sum();
        let shares: Point = published.iter().map(|(points, at)| points.get(*at)).sum();
        let mut left = self.cards.get(2 * at + 1) - shares;
        if !secrets.is_empty() {
            left -= self.cards.get(2 * at) * key;
        }
        let found = CARD_POINTS.iter().find(|(_, point)| left == *point);
        found.map(|&(card, _)| card)
    }
}

/// All of one keeper's luck in one deal. Its keys and its shuffle follow from it, so revealing it
/// lets anybody make them again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackSecret(pub Bytes32);

impl PackSecret {
    fn scalar(&self, purpose: &str, index: usize) -> Scalar {
        let bytes = Bytes32::derive(&[&self.0.0, &[index as u8]], purpose);
        <Scalar as Reduce<k256::FieldBytes>>::reduce(&bytes.0.into())
    }

    fn masking_key(&self) -> Scalar {
        self.scalar("key", 0)
    }

    fn sealing_key(&self) -> Scalar {
        self.scalar("key", 1)
    }

    pub fn public_keys(&self) -> Points {
        Points::of(&[self.masking_key(), self.sealing_key()].map(|it| Point::mul_by_generator(&it)))
    }

    /// Puts cards in this keeper's order.
    pub fn reorder<T>(&self, cards: &mut [T]) {
        let seed = Bytes32::derive(&[&self.0.0], "order");
        shuffle(cards, &mut SecureRng::from_seed(seed.0));
    }

    /// This keeper's shuffle of `pack`, after the `earlier` ones.
    pub fn shuffle(&self, pack: CardSet, earlier: &[&Shuffle]) -> Shuffle {
        let earlier_key: Point = earlier.iter().map(|it| it.masking_key()).sum();
        let key = self.masking_key();
        let mut order: Vec<(usize, Card)> = pack.iter().enumerate().collect();
        self.reorder(&mut order);
        let remask = |(from, card): (usize, Card)| {
            let luck = self.scalar("mask", from);
            let fresh = Point::mul_by_generator(&luck);
            let Some(last) = earlier.last() else {
                return [
                    fresh,
                    point_of(card) + Point::mul_by_generator(&(luck * key)),
                ];
            };
            let first = last.cards.get(2 * from) + fresh;
            let mask = Point::lincomb(&[(earlier_key, luck), (first, key)]);
            [first, last.cards.get(2 * from + 1) + mask]
        };
        let cards: Vec<Point> = order.into_iter().flat_map(remask).collect();
        Shuffle {
            keys: self.public_keys(),
            cards: Points::of(&cards),
        }
    }

    pub fn shares(&self, pack: &Shuffle, places: &[u8]) -> Points {
        let key = self.masking_key();
        let share = |&at: &u8| pack.cards.get(2 * usize::from(at)) * key;
        Points::of(&places.iter().map(share).collect::<Vec<_>>())
    }

    /// Seals what only this keeper and the writer of `other` may read until the deal is checked.
    pub fn cipher(&self, other: &Shuffle) -> Cipher {
        let shared = (other.keys.get(1) * self.sealing_key()).to_bytes();
        Cipher(Bytes32::derive(&[&shared], "whisper"))
    }

    /// A vote in Hao and Zieliński's anonymous veto, by the keeper at index `own`. All the votes
    /// together show whether anybody objects, and not who.
    pub fn vote(&self, shuffles: &[&Shuffle], own: usize, objects: bool) -> Points {
        let sum = |some: &[&Shuffle]| some.iter().map(|it| it.masking_key()).sum::<Point>();
        Points::of(&[match objects {
            true => Point::mul_by_generator(&self.scalar("veto", 0)),
            false => (sum(&shuffles[..own]) - sum(&shuffles[own + 1..])) * self.masking_key(),
        }])
    }
}

pub fn is_unanimous(votes: &[&Points]) -> bool {
    votes.iter().map(|vote| vote.get(0)).sum::<Point>() == Point::IDENTITY
}
