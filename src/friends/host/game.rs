//! The host's own copy of a game, with the secrets of its shuffle.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    cards::Seat,
    friends::{
        fair_pack::{Reveal, Shares, Terms, pledge},
        keys::Bytes32,
    },
    record::Record,
    rules::Game,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HostedGame {
    shares: Shares,
    /// The guests who have answered the terms, with a share or without.
    answered: Vec<Seat>,
    pub stood_in: Vec<Seat>,
    /// None until it has been shuffled.
    #[serde(serialize_with = "write", deserialize_with = "read")]
    pub game: Option<Game>,
}

impl HostedGame {
    pub fn new(terms: &Terms, own_share: Bytes32) -> HostedGame {
        let mut shares = vec![Some(own_share)];
        shares.resize(terms.pledges.len(), None);
        HostedGame {
            shares,
            ..HostedGame::default()
        }
    }

    pub fn has_answered(&self, seat: Seat) -> bool {
        self.answered.contains(&seat)
    }

    /// Takes a guest's answer to the terms. A share that is not the pledged one is left out.
    pub fn take_share(&mut self, terms: &Terms, seat: Seat, share: Option<Bytes32>) {
        if self.game.is_some() || self.has_answered(seat) {
            return;
        }
        self.answered.push(seat);
        for (place, pledged) in self.shares.iter_mut().zip(&terms.pledges) {
            if share.is_some_and(|share| *pledged == (seat, pledge(share))) {
                *place = share;
            }
        }
    }

    pub fn shuffle(&mut self, terms: &Terms) {
        self.game = Some(terms.shuffle(&self.shares));
    }

    /// None if nothing was dealt.
    pub fn reveal(&self, terms: &Terms) -> Option<Reveal> {
        Some(Reveal {
            number: terms.number,
            shares: self.shares.clone(),
            moves: self.game.as_ref()?.moves(),
            stood_in: self.stood_in.clone(),
        })
    }
}

fn write<S: Serializer>(game: &Option<Game>, serializer: S) -> Result<S::Ok, S::Error> {
    game.as_ref().map(Record::of).serialize(serializer)
}

fn read<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Game>, D::Error> {
    let record = Option::<Record>::deserialize(deserializer)?;
    let game = record.as_ref().map(Record::replay).transpose();
    game.map_err(Error::custom)
}
