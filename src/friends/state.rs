//! What everybody at a table may know of it: who is there, and how far things have got.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    fair_pack::{Reveal, Terms},
    keys::{Bytes32, PublicKey},
};
use crate::{
    cards::Seat,
    play::{Company, Level, Pace, Player, Portrait, clip_name},
    rules::{Game, Options},
    store::{GameKind, SavedGame},
};

/// A name on one line, with nothing in it that could turn the text around it back to front.
pub fn clean_name(typed: &str) -> String {
    let is_unwanted =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = typed.replace(is_unwanted, " ");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    clip_name(&words.join(" ")).trim_end().to_owned()
}

/// What the host chose on opening the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub options: Options,
    /// Of every bot.
    pub level: Level,
    pub pace: Pace,
    pub skip_dull: bool,
    pub stake: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Lobby,
    /// The guests' shares of the shuffle are awaited.
    Shuffling,
    Playing,
    /// The game has been won, and another may follow.
    Over,
    Closed,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Presence {
    Here,
    /// Their device does not answer.
    Away,
    Left,
}

/// All that can be said at a table, beside the game's own words. None tells of a card.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Phrase {
    Hello,
    WellPlayed,
    Thanks,
    Sorry,
    WhatLuck,
    OneMoment,
    YourTurn,
    GoodGame,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub key: PublicKey,
    pub name: String,
    #[serde(default)]
    pub portrait: Portrait,
    pub seat: Seat,
    pub presence: Presence,
    /// Whether a bot plays their seat.
    pub has_stand_in: bool,
    /// Whether they have asked for the next deal, or for another game.
    pub is_ready: bool,
    pub is_awaited: bool,
    /// Their latest phrase, with the host's time of it.
    pub said: Option<(u64, Phrase)>,
    /// The count of their latest note.
    pub(super) heard: u64,
    /// Whether they have yet to confirm the latest news.
    pub(super) is_behind: bool,
    /// For the next shuffle. The host makes its own afresh.
    pub(super) pledge: Option<Bytes32>,
    /// The last game whose reveal they no longer need.
    pub(super) done: u32,
}

impl Person {
    pub(super) fn new(key: PublicKey, name: &str, seat: Seat) -> Person {
        Person {
            key,
            name: clean_name(name),
            portrait: Portrait::default(),
            seat,
            presence: Presence::Here,
            has_stand_in: false,
            is_ready: false,
            is_awaited: false,
            said: None,
            heard: 0,
            is_behind: false,
            pledge: None,
            done: 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct RoomState {
    pub plan: Plan,
    /// The host first. Bots have the other seats.
    pub people: Vec<Person>,
    pub stage: Stage,
    /// Of the latest game.
    pub(super) terms: Option<Terms>,
    /// Of the games that somebody has yet to check.
    pub(super) reveals: Vec<Reveal>,
    /// The latest guests whom the host has sent away.
    pub(super) removed: Vec<PublicKey>,
    /// Newcomers whom the host has yet to let in. A new browser has a new key, so once anybody has
    /// been sent away nobody sits down unasked.
    #[serde(default)]
    pub at_the_door: Vec<Person>,
}

impl RoomState {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.plan.options.layout().seats)
    }

    pub fn at(&self, seat: Seat) -> Option<&Person> {
        self.people.iter().find(|person| person.seat == seat)
    }

    pub fn guests(&self) -> &[Person] {
        self.people.get(1..).unwrap_or_default()
    }

    pub(super) fn person(&self, key: PublicKey) -> Option<&Person> {
        self.people.iter().find(|person| person.key == key)
    }

    /// Who plays each seat now, as the person in `own` sees it. With none, all are friends.
    pub fn players(&self, own: Option<Seat>) -> Company {
        self.company(own, |person| !person.has_stand_in)
    }

    /// A game of this table, as the person in `own` keeps it.
    pub(super) fn record(
        &self,
        terms: &Terms,
        reveal: &Reveal,
        game: Game,
        own: Seat,
    ) -> SavedGame {
        let players = self.company(Some(own), |_| true);
        SavedGame {
            kind: GameKind::Friends,
            assisted: reveal.stood_in.contains(&own),
            ..SavedGame::new(terms.game_id(), game, players, terms.series.clone())
        }
    }

    fn company(&self, own: Option<Seat>, plays: fn(&Person) -> bool) -> Company {
        let player = |seat| match self.at(seat) {
            Some(person) if own == Some(seat) => Player::Human(person.name.clone()),
            Some(person) if plays(person) => Player::Friend(person.name.clone()),
            _ => Player::Bot(self.plan.level),
        };
        Company(self.seats().map(player).collect())
    }

    /// Whether it could be a table's. It may have come from any host, or from damaged storage.
    fn is_sound(&self) -> bool {
        let is_seated = |person: &Person| {
            self.seats().any(|seat| seat == person.seat)
                && self
                    .at(person.seat)
                    .is_some_and(|it| std::ptr::eq(it, person))
        };
        let fits = |terms: &Terms| {
            terms.options == self.plan.options && terms.series.games.len() == self.seats().count()
        };
        !self.people.is_empty()
            && self.people.iter().all(is_seated)
            && self.terms.as_ref().is_none_or(fits)
    }
}

impl Serialize for RoomState {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RoomState::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for RoomState {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<RoomState, D::Error> {
        let mut state = RoomState::deserialize(deserializer)?;
        state.plan.stake = clean_name(&state.plan.stake);
        for person in state.people.iter_mut().chain(&mut state.at_the_door) {
            person.name = clean_name(&person.name);
        }
        let unsound = || serde::de::Error::custom("its people do not fit its table");
        Some(state).filter(RoomState::is_sound).ok_or_else(unsound)
    }
}
