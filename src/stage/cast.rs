//! What the players are called, and what they look like.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Mood;
use crate::{
    cards::{MAX_SEATS, PerSeat, Seat},
    play::{Company, Debt, Level, Player, Portrait, Regular, Series, clip_name},
    rules::{Layout, Sides, Tally},
    store::Document,
    text::{self, t},
};

/// The character that a bot in each seat is.
const CHARACTERS: [&str; MAX_SEATS] = ["rosa", "ciro", "lucia", "peppe", "carmela"];

/// The names and faces that have been chosen on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct People {
    /// By character.
    bot_names: BTreeMap<String, String>,
    /// The owner's under the empty key, and that of anybody who shares the device under their name.
    portraits: BTreeMap<String, Portrait>,
}

impl Document for People {
    const NAME: &'static str = "people";
    const VERSION: u32 = 1;
}

impl People {
    pub fn bot_name(&self, seat: Seat) -> &str {
        let name = self.bot_names.get(CHARACTERS[seat.index()]);
        name.map_or("", String::as_str)
    }

    /// An empty name gives the bot its own back.
    pub fn rename(&mut self, seat: Seat, name: &str) {
        let character = CHARACTERS[seat.index()].to_owned();
        self.bot_names.insert(character, clip_name(name));
    }

    /// `key` comes from [`Cast::portrait_key`], or is empty for the device's owner.
    pub fn portrait(&self, key: &str) -> Portrait {
        self.portraits.get(key).copied().unwrap_or_default()
    }

    pub fn choose(&mut self, key: &str, portrait: Portrait) {
        self.portraits.insert(key.to_owned(), portrait);
    }
}

fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| {
        name.to_lowercase()
            .replace(|c: char| !c.is_alphanumeric(), "")
    };
    !letters(one).is_empty() && letters(one) == letters(other)
}

/// The players of one table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cast {
    players: Company,
    you: Option<Seat>,
    people: People,
    /// The faces of the people at other devices.
    pub friends: PerSeat<Portrait>,
}

impl Cast {
    pub fn new(players: &Company, people: People) -> Cast {
        Cast {
            players: players.clone(),
            you: players.only_person(),
            people,
            friends: PerSeat::default(),
        }
    }

    /// What a person at this device has their portrait kept under.
    pub fn portrait_key(&self, seat: Seat) -> Option<String> {
        match self.players.0.get(seat.index())? {
            Player::Human(_) if self.you == Some(seat) => Some(String::new()),
            Player::Human(name) if name.trim().is_empty() => Some(seat.to_string()),
            Player::Human(name) => Some(name.trim().to_owned()),
            Player::Friend(_) | Player::Bot(_) | Player::Regular(_) => None,
        }
    }

    /// The name of the picture of `seat`. Only a bot's shows a mood.
    pub fn portrait(&self, seat: Seat, mood: Option<Mood>) -> String {
        if let Some(regular) = self.regular(seat) {
            return regular.face().to_owned();
        }
        let character = CHARACTERS[seat.index()];
        let chosen = self
            .portrait_key(seat)
            .map(|key| self.people.portrait(&key));
        match (
            self.level(seat),
            mood,
            chosen.filter(|&it| it != Portrait::Anybody),
        ) {
            (Some(_), Some(mood), _) => format!("{character}-{}", mood.id()),
            (Some(_), None, _) => character.to_owned(),
            (None, _, Some(chosen)) => chosen.id().to_owned(),
            (None, _, None) => self.friends[seat].id().to_owned(),
        }
    }

    pub fn level(&self, seat: Seat) -> Option<Level> {
        self.players.level(seat)
    }

    pub fn regular(&self, seat: Seat) -> Option<Regular> {
        self.players.regular(seat)
    }

    /// The only person, who is spoken to as "you".
    pub const fn you(&self) -> Option<Seat> {
        self.you
    }

    pub fn name(&self, seat: Seat) -> String {
        let chosen = match self.players.0.get(seat.index()) {
            Some(Player::Human(name) | Player::Friend(name)) => name,
            Some(&Player::Regular(regular)) => return text::regular(regular),
            _ if self.is_a_persons(self.people.bot_name(seat)) => "",
            _ => self.people.bot_name(seat),
        };
        match chosen.trim() {
            "" => self.default_name(seat),
            name => text::isolate(&clip_name(name)).into_owned(),
        }
    }

    pub fn default_name(&self, seat: Seat) -> String {
        match self.level(seat) {
            Some(_) => self.free_name(seat),
            None if self.you() == Some(seat) => t!("you"),
            None => t!("player-number", number = seat.index() + 1),
        }
    }

    /// The first of a bot's names that nobody else at the table has.
    fn free_name(&self, seat: Seat) -> String {
        let is_another_bots = |name: &str| {
            let mut bots = self
                .players
                .seats()
                .filter(|&it| it != seat && self.level(it).is_some());
            bots.any(|bot| is_same_name(self.people.bot_name(bot), name))
        };
        let names = text::of("bot-name", seat);
        let free = names
            .split(", ")
            .find(|name| !self.is_a_persons(name) && !is_another_bots(name));
        free.unwrap_or_default().to_owned()
    }

    fn is_a_persons(&self, name: &str) -> bool {
        self.players.0.iter().any(|player| match player {
            Player::Human(known) | Player::Friend(known) => is_same_name(known, name),
            Player::Bot(_) | Player::Regular(_) => false,
        })
    }

    /// The text `id` about `seat`, which gets `$name` and, to choose the person of its verbs,
    /// `$you`.
    pub fn about(&self, seat: Seat, id: &str, extra: text::Args<'_>) -> String {
        let you = if self.you() == Some(seat) {
            "yes"
        } else {
            "no"
        };
        text::with(
            id,
            &[
                &[("name", self.name(seat).into()), ("you", you.into())],
                extra,
            ]
            .concat(),
        )
    }

    /// The names of `members`, joined.
    pub fn names(&self, members: PerSeat<bool>) -> String {
        let seats = self.players.seats().filter(|&seat| members[seat]);
        let mut names: Vec<String> = seats.map(|seat| self.name(seat)).collect();
        let last = names.pop().unwrap_or_default();
        match names.is_empty() {
            true => last,
            false => t!("pair", first = names.join(", "), second = last),
        }
    }

    /// The text `id` about `members`, which gets `$you` if the only person is among them, and the
    /// `$names` and the `$count` of the others.
    pub fn about_all(&self, members: PerSeat<bool>, id: &str, extra: text::Args<'_>) -> String {
        let is_yours = self.you().is_some_and(|you| members[you]);
        let mut others = members;
        self.you().into_iter().for_each(|you| others[you] = false);
        let count = others.0.iter().filter(|&&is_member| is_member).count();
        let own = [
            ("names", self.names(others).into()),
            ("count", count.into()),
            ("you", if is_yours { "yes" } else { "no" }.into()),
        ];
        text::with(id, &[&own, extra].concat())
    }

    /// The first seat of each team that keeps a score for the whole game, with the human's own
    /// first.
    pub fn teams(&self, layout: &Layout) -> Vec<Seat> {
        let mut teams: Vec<Seat> = layout.teams().collect();
        teams.rotate_left(self.you().map_or(0, |you| layout.sides.team(you)));
        teams
    }

    /// A game's score in a line.
    pub fn score_line(&self, layout: &Layout, scores: PerSeat<i32>) -> String {
        let team = |seat| {
            format!(
                "{}:\u{a0}{}",
                self.team_name(layout, seat),
                text::number(scores[seat])
            )
        };
        self.teams(layout)
            .into_iter()
            .map(team)
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// Who owes the stake how many times, if there is one.
    pub fn debts(&self, layout: &Layout, series: &Series) -> Vec<String> {
        let debt = |Debt { seat, stake, times }| {
            let is_member = |it| layout.sides.team(it) == layout.sides.team(seat);
            let owed = [("times", times.into()), ("stake", stake.into())];
            let members = PerSeat::from_fn(layout.seats, is_member);
            self.about_all(members, "owes-stake", &owed)
        };
        series.debts(layout).into_iter().map(debt).collect()
    }

    /// What one side of a deal is called.
    pub fn side_name(&self, layout: &Layout, side: &Tally) -> String {
        if side.members.0.iter().filter(|&&it| it).count() > 2 {
            t!("defenders")
        } else if layout.sides.are_bid_for() {
            self.names(side.members)
        } else {
            self.team_name(layout, side.seat())
        }
    }

    /// What the team of `seat` is called on a score sheet.
    pub fn team_name(&self, layout: &Layout, seat: Seat) -> String {
        let team = layout.sides.team(seat);
        match self.you() {
            Some(you) if layout.sides == Sides::Partners && layout.sides.team(you) == team => {
                t!("us")
            }
            Some(_) if layout.sides == Sides::Partners => t!("them"),
            _ => self.names(PerSeat::from_fn(layout.seats, |other| {
                layout.sides.team(other) == team
            })),
        }
    }
}
