use serde::{Deserialize, Serialize};

use super::{Level, Regular, Town};
use crate::{
    cards::Seat,
    rules::{Layout, Sides},
};

/// The most characters in a player's name.
pub const MAX_NAME: usize = 40;

pub fn clip_name(text: &str) -> String {
    text.chars().take(MAX_NAME).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// A person at this device, by name; empty if unnamed.
    Human(String),
    /// A person at another device.
    Friend(String),
    Bot(Level),
    /// A bot of the tour.
    Regular(Regular),
}

/// Who sits where: one player for each seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Company(pub Vec<Player>);

impl Company {
    /// Opponents should be beatable; a partner should be good.
    pub const USUAL_PARTNER: Level = Level::Expert;

    /// One unnamed person in the first seat, among the bots of a player who has chosen none.
    pub fn usual(layout: &Layout) -> Company {
        let mut company = Company::against(Level::default(), layout.seats, Seat::default());
        if layout.sides == Sides::Partners {
            company.0[layout.seats / 2] = Player::Bot(Company::USUAL_PARTNER);
        }
        company
    }

    /// The usual company, with a town's regulars as the opponents.
    pub fn of_town(town: Town) -> Company {
        let layout = town.options().layout();
        let mut company = Company::usual(&layout);
        let opponents = company.seats().filter(|&seat| layout.sides.team(seat) != 0);
        for (seat, regular) in opponents.zip(town.regulars()) {
            company.0[seat.index()] = Player::Regular(regular);
        }
        company
    }

    /// One unnamed person in `seat`, among bots of `level`.
    pub fn against(level: Level, seats: usize, seat: Seat) -> Company {
        let player = |other| {
            if other == seat {
                Player::Human(String::new())
            } else {
                Player::Bot(level)
            }
        };
        Company(Seat::all(seats).map(player).collect())
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.0.len())
    }

    /// The level of the bot in `seat`; none for a person.
    pub fn level(&self, seat: Seat) -> Option<Level> {
        match self.0.get(seat.index())? {
            Player::Bot(level) => Some(*level),
            Player::Regular(regular) => Some(regular.town().level()),
            Player::Human(_) | Player::Friend(_) => None,
        }
    }

    pub fn regular(&self, seat: Seat) -> Option<Regular> {
        match self.0.get(seat.index()) {
            Some(&Player::Regular(regular)) => Some(regular),
            _ => None,
        }
    }

    /// Where it is, if this is a table of the tour.
    pub fn town(&self) -> Option<Town> {
        let regular = self.seats().find_map(|seat| self.regular(seat));
        regular.map(Regular::town)
    }

    /// The seats of the people at this device.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.seats()
            .filter(|seat| matches!(self.0[seat.index()], Player::Human(_)))
    }

    /// The person's seat, if there is just one at this device.
    pub fn only_person(&self) -> Option<Seat> {
        let mut people = self.people();
        people.next().filter(|_| people.next().is_none())
    }

    pub fn has_friends(&self) -> bool {
        self.0
            .iter()
            .any(|player| matches!(player, Player::Friend(_)))
    }

    /// The level that a game is known by: that of the strongest bot opposing `seat`.
    pub fn level_against(&self, layout: &Layout, seat: Seat) -> Option<Level> {
        let opponents = self
            .seats()
            .filter(|&other| layout.sides.team(other) != layout.sides.team(seat));
        opponents.filter_map(|other| self.level(other)).max()
    }

    /// Fits the company to a table of `seats`, and gives those who left, each with their place.
    /// Bots come and go first, so that people keep a seat.
    pub fn resize(&mut self, seats: usize) -> Vec<(usize, Player)> {
        let is_bot = |player: &Player| matches!(player, Player::Bot(_));
        let mut unseated = Vec::new();
        while self.0.len() > seats {
            let place = self.0.iter().rposition(is_bot).unwrap_or(self.0.len() - 1);
            unseated.push((place, self.0.remove(place)));
        }
        let last_bot = self.0.iter().rfind(|player| is_bot(player)).cloned();
        self.0
            .resize(seats, last_bot.unwrap_or(Player::Bot(Level::default())));
        unseated
    }
}
