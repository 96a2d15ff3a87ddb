//! The link that shares one deal:
//! `#/deal/<dealer><cards>-<check>/<game>?level=L&<option>=<value>&partner=L`.
//!
//! It spells out the cards rather than the seed, which would give away the rest of the game. A link
//! without the check is read too.

use std::fmt;

use super::{
    Link, LinkError,
    link::{check_of, parameter},
    link_alphabet::{card_of, letter_of},
};
use crate::{
    cards::{Card, CardSet, Seat},
    play::{Company, Level, Pace, Player, clip_name},
    rules::{Setup, Sides},
};

/// A deal to be played from seat 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealLink {
    pub setup: Setup,
    pub level: Level,
    /// Where it is not `level`.
    pub partner: Option<Level>,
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
            partner: None,
            pace: None,
        })
    }

    /// Reads the part of an address from `#` on.
    pub fn parse(fragment: &str) -> Result<DealLink, LinkError> {
        let (cards, game) = fragment
            .trim_start_matches("#/deal/")
            .split_once('/')
            .ok_or(LinkError::Cards)?;
        let (cards, check) = cards
            .split_once('-')
            .map_or((cards, None), |(cards, check)| (cards, Some(check)));
        match (DealLink::read(cards, game), check) {
            (read, None) => read,
            (Ok(link), Some(check)) if check.eq_ignore_ascii_case(&link.check()) => Ok(link),
            (Err(LinkError::TooLong), _) => Err(LinkError::TooLong),
            (_, Some(_)) => Err(LinkError::Damaged),
        }
    }

    /// The reader of the link, among its bots.
    pub fn players(&self) -> Company {
        let layout = self.setup.options().layout();
        let mut players = Company::against(self.level, layout.seats, Seat::default());
        if let Some(level) = self.partner.filter(|_| layout.sides == Sides::Partners) {
            players.0[layout.seats / 2] = Player::Bot(level);
        }
        players
    }

    fn read(cards: &str, game: &str) -> Result<DealLink, LinkError> {
        let link = Link::parse(game)?;
        let setup = read_cards(cards, &link).ok_or(LinkError::Cards)?;
        let partner = parameter(game, "partner").map(|level| {
            level
                .parse()
                .map_err(|_| LinkError::Level(clip_name(&level)))
        });
        Ok(DealLink {
            setup: setup.on_its_own(),
            level: link.level.unwrap_or_default(),
            partner: partner.transpose()?,
            pace: link.pace,
        })
    }

    fn cards(&self) -> String {
        let held = self.setup.hands().iter().flat_map(|hand| hand.iter());
        let cards = held.chain(self.setup.talon().iter().copied());
        let letters: String = cards.filter_map(letter_of).collect();
        format!("{}{letters}", self.setup.dealer())
    }

    fn table(&self, pace: Option<Pace>) -> String {
        let link = Link {
            options: self.setup.options(),
            seed: None,
            level: Some(self.level),
            pace,
        };
        let partner = self.partner.map(|level| format!("&partner={level}"));
        link.without_route() + &partner.unwrap_or_default()
    }

    /// Anybody may add a pace.
    fn check(&self) -> String {
        check_of(&format!("{}/{}", self.cards(), self.table(None)))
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
        write!(
            f,
            "#/deal/{}-{}/{}",
            self.cards(),
            self.check(),
            self.table(self.pace)
        )
    }
}
