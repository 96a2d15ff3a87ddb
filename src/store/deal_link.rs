//! The link that shares one deal: `#/deal/<dealer><cards>/<game>?level=L&<option>=<value>`.
//!
//! It spells out the cards rather than the seed, which would give away the rest of the game.

use std::fmt;

use super::{
    Link, LinkError,
    letters::{card_of, letter_of},
};
use crate::{
    cards::{Card, CardSet, Seat},
    play::{Level, Pace},
    rules::Setup,
};

/// A deal to be played from seat 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealLink {
    pub setup: Setup,
    pub level: Level,
    pub pace: Option<Pace>,
}

impl DealLink {
    /// The deal with the table turned, so that the hand of `seat` is seat 0's.
    pub fn from_seat(setup: &Setup, seat: Seat, level: Level) -> Option<DealLink> {
        let mut hands = setup.hands().to_vec();
        hands.rotate_left(seat.index());
        let dealer = Seat::new(setup.dealer().steps_from(seat, hands.len()));
        Some(DealLink {
            setup: Setup::new(setup.options(), dealer, &hands, setup.talon())
                .ok()?
                .on_its_own(),
            level,
            pace: None,
        })
    }

    /// Reads the part of an address from `#` on.
    pub fn parse(fragment: &str) -> Result<DealLink, LinkError> {
        let (cards, game) = fragment
            .trim_start_matches("#/deal/")
            .split_once('/')
            .ok_or(LinkError::Cards)?;
        let link = Link::parse(game)?;
        let setup = read_cards(cards, &link).ok_or(LinkError::Cards)?;
        Ok(DealLink {
            setup: setup.on_its_own(),
            level: link.level.unwrap_or_default(),
            pace: link.pace,
        })
    }
}

fn read_cards(text: &str, link: &Link) -> Option<Setup> {
    let (layout, mut letters) = (link.options.layout(), text.chars());
    let dealer = Seat::all(layout.seats).nth(letters.next()?.to_digit(10)? as usize)?;
    let cards: Vec<Card> = letters.map(card_of).collect::<Option<_>>()?;
    let (held, talon) = cards.split_at_checked(layout.seats * layout.hand)?;
    let hands: Vec<CardSet> = held
        .chunks(layout.hand)
        .map(|hand| hand.iter().copied().collect())
        .collect();
    Setup::new(link.options, dealer, &hands, talon).ok()
}

impl fmt::Display for DealLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cards = self
            .setup
            .hands()
            .iter()
            .flat_map(|hand| hand.iter())
            .chain(self.setup.talon().iter().copied());
        let link = Link {
            options: self.setup.options(),
            seed: None,
            level: Some(self.level),
            pace: self.pace,
        };
        let (dealer, cards) = (self.setup.dealer(), cards.filter_map(letter_of));
        let cards: String = cards.collect();
        write!(f, "#/deal/{dealer}{cards}/{}", link.without_route())
    }
}
