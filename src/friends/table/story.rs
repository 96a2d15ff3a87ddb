//! One game of a table, as far as its deals have been checked.

use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::people::Person;
use crate::{
    cards::Seat,
    friends::{deal::Cheat, keys::PublicKey},
    play::{Company, Level, Player, Series},
    record::Record,
    rules::{Game, GameDeal},
    store::{GameId, GameKind, SavedGame},
};

const MOST_INCIDENTS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mishap {
    Gone,
    Cheated(Cheat),
}

/// A deal that was begun, and does not count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incident {
    /// How many deals the game had before it.
    pub after: usize,
    pub person: Person,
    pub mishap: Mishap,
}

#[derive(Clone, Debug)]
pub struct FinishedGame {
    pub id: GameId,
    pub game: Rc<Game>,
    pub stake: String,
    pub players: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Story {
    /// Counts the table's games, from 1.
    pub number: u32,
    /// None while the table is in its lobby.
    pub id: Option<GameId>,
    /// The tally before this game.
    pub series: Series,
    pub level: Level,
    /// The last person to have played each seat.
    pub players: Vec<Person>,
    /// The seats that somebody else, or a bot, has played too.
    pub stood_in: Vec<Seat>,
    /// Its last deal is over. None before the first.
    #[serde(serialize_with = "write_game", deserialize_with = "read_game")]
    pub game: Option<Rc<Game>>,
    pub incidents: Vec<Incident>,
    /// How often there has been something to read between deals.
    pub pauses: u32,
}

impl Story {
    pub const fn new(number: u32, series: Series, level: Level) -> Story {
        Story {
            number,
            id: None,
            series,
            level,
            players: Vec::new(),
            stood_in: Vec::new(),
            game: None,
            incidents: Vec::new(),
            pauses: 0,
        }
    }

    pub fn deals(&self) -> impl Iterator<Item = &GameDeal> {
        self.game.iter().flat_map(|game| game.deals())
    }

    /// It grows from one deal to the next, and from one game to the next.
    pub fn progress(&self) -> (u32, usize) {
        (self.number, self.deals().count())
    }

    pub fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_over())
    }

    pub fn finished(&self) -> Option<FinishedGame> {
        Some(FinishedGame {
            id: self.id?,
            game: self.game.clone().filter(|game| game.is_over())?,
            stake: self.series.stake.clone(),
            players: self.players.clone(),
        })
    }

    /// The cheating that spoilt the last deal, if any did.
    pub fn accusation(&self) -> Option<&Incident> {
        let is_fresh =
            |it: &&Incident| it.after == self.deals().count() && it.mishap != Mishap::Gone;
        self.incidents.last().filter(is_fresh)
    }

    /// Whether the next deal waits until everybody has read about the last.
    pub fn is_paused(&self) -> bool {
        let outcome = self.game.as_ref().and_then(|game| game.outcome());
        self.accusation().is_some() || outcome.is_some_and(|outcome| outcome.counts())
    }

    /// Adds a deal in which `people` sat, and bots played `bots`. Says whether it counts.
    pub fn add(&mut self, deal: &GameDeal, people: &[Person], bots: &[Seat]) -> bool {
        let Some(game) = Game::followed_by(self.game.as_deref(), deal) else {
            return false;
        };
        self.game = Some(game.into());
        let is_displaced = |old: &mut Person| {
            people
                .iter()
                .any(|it| it.seat == old.seat || it.key == old.key)
        };
        let displaced = self.players.extract_if(.., is_displaced);
        let replaced = displaced.filter(|old| {
            people
                .iter()
                .all(|it| (it.key, it.seat) != (old.key, old.seat))
        });
        self.stood_in
            .extend(replaced.map(|old| old.seat).chain(bots.iter().copied()));
        tiny_sort::unstable::sort(&mut self.stood_in);
        self.stood_in.dedup();
        self.players.extend_from_slice(people);
        let counts = deal.state.outcome().is_some_and(|outcome| outcome.counts());
        self.pauses = self.pauses.wrapping_add(counts.into());
        counts
    }

    pub fn note(&mut self, person: Person, mishap: Mishap) {
        self.pauses = self.pauses.wrapping_add((mishap != Mishap::Gone).into());
        let after = self.deals().count();
        self.incidents
            .drain(..self.incidents.len().saturating_sub(MOST_INCIDENTS - 1));
        self.incidents.push(Incident {
            after,
            person,
            mishap,
        });
    }

    pub fn seat_of(&self, key: PublicKey) -> Option<Seat> {
        let person = self.players.iter().find(|person| person.key == key);
        person.map(|person| person.seat)
    }

    /// The game as the device with that key keeps it; none if it has played no deal of it.
    pub fn saved(&self, key: PublicKey) -> Option<SavedGame> {
        let (game, own) = (self.game.as_deref()?, self.seat_of(key)?);
        let players = company(game.seats(), &self.players, Some(own), self.level);
        let saved = SavedGame::new(self.id?, game.clone(), players, self.series.clone());
        (game.standing().played > 0).then(|| SavedGame {
            kind: GameKind::Friends,
            assisted: self.stood_in.contains(&own),
            ..saved
        })
    }

    /// Whether it could be a table's. It may have come from any device, or from damaged storage.
    pub fn is_sound(&self) -> bool {
        let fits = |game: &Game| {
            let seats = game.seats().count();
            game.turn().is_none()
                && self.id.is_some()
                && game.given_deals().count() == game.deals().count()
                && self.players.iter().all(|it| it.seat.index() < seats)
                && self.series.games.len() == seats
        };
        let mut people = (self.players.iter()).chain(self.incidents.iter().map(|it| &it.person));
        self.game.as_deref().is_none_or(fits)
            && self.number < u32::MAX / 2
            && self.incidents.len() <= MOST_INCIDENTS
            && people.all(Person::is_sound)
    }
}

/// Who plays each seat, as the person in `own` sees it.
pub fn company(
    seats: impl Iterator<Item = Seat>,
    people: &[Person],
    own: Option<Seat>,
    level: Level,
) -> Company {
    let player = |seat| match people.iter().find(|person| person.seat == seat) {
        Some(person) if own == Some(seat) => Player::Human(person.name.clone()),
        Some(person) => Player::Friend(person.name.clone()),
        None => Player::Bot(level),
    };
    Company(seats.map(player).collect())
}

fn write_game<S: Serializer>(game: &Option<Rc<Game>>, serializer: S) -> Result<S::Ok, S::Error> {
    game.as_deref().map(Record::of).serialize(serializer)
}

fn read_game<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Rc<Game>>, D::Error> {
    let record = Option::<Record>::deserialize(deserializer)?;
    let game = record.map(|record| record.replay().map(Rc::new));
    game.transpose().map_err(Error::custom)
}
