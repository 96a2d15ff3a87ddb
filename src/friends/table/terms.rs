//! What the chair decides.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{people::Person, story::Story};
use crate::{
    cards::{PerSeat, Seat},
    friends::{
        deal::{Frame, Keeper},
        keys::{Bytes32, PublicKey},
        names::clean_stake,
    },
    play::{Level, Pace, Series},
    rules::{Options, Setup},
};

/// How many absent and how many removed people are remembered.
const REMEMBERED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub options: Options,
    /// Of every bot.
    pub level: Level,
    pub pace: Pace,
    pub skip_dull: bool,
    pub stake: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// One more than that of the terms before.
    pub number: u32,
    pub plan: Plan,
    /// The keepers, with the chair first. Bots have the other seats.
    pub people: Vec<Person>,
    /// Those who have left, or whom the table has gone on without. They may sit down again.
    pub absent: Vec<Person>,
    /// Those whom the chair has sent away. While there are any, nobody new sits down unasked, since
    /// a new browser has a new key.
    pub removed: Vec<Person>,
    pub story: Story,
    /// The game before, until this one has a deal.
    pub last: Option<Story>,
}

impl Terms {
    pub fn first(plan: Plan, chair: Person) -> Terms {
        let mut terms = Terms {
            number: 0,
            story: Story::new(1, Series::default(), plan.level),
            plan,
            people: vec![chair],
            absent: Vec::new(),
            removed: Vec::new(),
            last: None,
        };
        terms.tidy();
        terms
    }

    /// The lobby that follows a finished game. Every device works out the same.
    pub fn after(&self, finished: &Story) -> Terms {
        let mut terms = Terms {
            number: self.number + 1,
            story: Story::new(finished.number + 1, Series::default(), self.plan.level),
            last: Some(finished.clone()),
            ..self.clone()
        };
        terms.tidy();
        terms
    }

    /// Brings what follows from the plan and the seats up to date with them.
    pub fn tidy(&mut self) {
        self.plan.stake = clean_stake(&self.plan.stake);
        self.absent
            .retain(|it| self.people.iter().all(|seated| seated.key != it.key));
        for list in [&mut self.absent, &mut self.removed] {
            list.drain(..list.len().saturating_sub(REMEMBERED));
        }
        self.last.take_if(|_| self.story.game.is_some());
        if self.story.id.is_none() {
            self.story.level = self.plan.level;
            self.story.series = self.series();
        }
    }

    /// The series goes on while the game is the same, and nobody has changed seats.
    fn series(&self) -> Series {
        let fresh = Series::new(self.seats().map(|_| 0).collect(), self.plan.stake.clone());
        let Some((last, game)) = self
            .last
            .as_ref()
            .and_then(|it| Some((it, it.game.as_ref()?)))
        else {
            return fresh;
        };
        let stays = |it: &Person| last.seat_of(it.key).is_none_or(|seat| seat == it.seat);
        let is_same = game.options().variant() == self.plan.options.variant()
            && game.seats().eq(self.seats())
            && self.people.iter().all(stays);
        match is_same {
            true => last.series.after(game.ending()).for_stake(&self.plan.stake),
            false => fresh,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.plan.options.layout().seats)
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.seats()
            .filter(|&seat| self.people.iter().all(|it| it.seat != seat))
    }

    pub fn keeper(&self, key: PublicKey) -> Option<Keeper> {
        self.people.iter().position(|person| person.key == key)
    }

    pub fn is_absent(&self, key: PublicKey) -> bool {
        self.absent.iter().any(|person| person.key == key)
    }

    pub fn is_removed(&self, key: PublicKey) -> bool {
        self.removed.iter().any(|person| person.key == key)
    }

    /// Who keeps each seat. Bots are spread evenly, so that no device knows more cards than it must.
    /// Among equals a bot goes to whoever plays before it, whose letter can then carry both cards.
    pub fn keeper_of(&self) -> PerSeat<Keeper> {
        let seats = self.seats().count();
        let mut load = vec![0; self.people.len()];
        PerSeat::from_fn(seats, |seat| {
            let cost = |&keeper: &Keeper| {
                let steps = seat.steps_from(self.people[keeper].seat, seats);
                (steps > 0, load[keeper], steps)
            };
            let keeper = (0..self.people.len()).min_by_key(cost).unwrap_or(0);
            load[keeper] += usize::from(self.people[keeper].seat != seat);
            keeper
        })
    }

    /// Of the deal that follows `story`.
    pub fn frame(&self, story: &Story) -> Frame {
        let options = self.plan.options;
        let by_lot = || Setup::dealer_by_lot(options, story.id.map_or(0, |id| id.salt()));
        let has_dull_deals = (options.variant().profile().near_a_bid)(&options).is_some();
        Frame {
            options,
            dealer: story
                .game
                .as_ref()
                .map_or_else(by_lot, |game| game.next_dealer()),
            standing: story
                .game
                .as_ref()
                .map(|game| game.standing())
                .unwrap_or_default(),
            keepers: self.people.len(),
            keeper_of: self.keeper_of(),
            skips_dull: self.plan.skip_dull && has_dull_deals,
        }
    }

    /// Whether `story` could be that of a game under these terms.
    pub fn fits(&self, story: &Story) -> bool {
        story.is_sound()
            && story.series.games.len() == self.seats().count()
            && (story.game.as_ref())
                .is_none_or(|it| it.options() == self.plan.options && !it.is_over())
    }

    fn is_sound(&self) -> bool {
        let has_own_seat = |(at, person): (usize, &Person)| {
            let clashes = |it: &Person| it.seat == person.seat || it.key == person.key;
            self.seats().any(|seat| seat == person.seat) && !self.people[..at].iter().any(clashes)
        };
        !self.people.is_empty()
            && self.number < u32::MAX / 2
            && self.people.iter().enumerate().all(has_own_seat)
            && self.absent.len().max(self.removed.len()) <= REMEMBERED
            && (self.people.iter().chain(&self.absent).chain(&self.removed)).all(Person::is_sound)
            && self.plan.stake == clean_stake(&self.plan.stake)
            && self.fits(&self.story)
            && self
                .last
                .as_ref()
                .is_none_or(|it| it.is_sound() && it.is_over())
    }
}

/// Of two terms the higher holds: the later game, then more deals, the higher number, and the
/// higher digest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank(u32, usize, u32, pub u64);

/// Terms with the very text that they were written in, whose digest names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Decision {
    terms: Terms,
    text: String,
    pub id: Bytes32,
}

impl Decision {
    pub fn new(terms: Terms) -> Decision {
        let text = serde_json::to_string(&terms).unwrap_or_default();
        let id = Bytes32::digest(&text);
        Decision { terms, text, id }
    }

    pub fn rank(&self) -> Rank {
        let (game, deals) = self.story.progress();
        Rank(game, deals, self.number, self.id.short())
    }
}

impl Deref for Decision {
    type Target = Terms;

    fn deref(&self) -> &Terms {
        &self.terms
    }
}

impl TryFrom<String> for Decision {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Decision, &'static str> {
        let terms = serde_json::from_str(&text).ok().filter(Terms::is_sound);
        Ok(Decision {
            terms: terms.ok_or("these are not a table's terms")?,
            id: Bytes32::digest(&text),
            text,
        })
    }
}

impl From<Decision> for String {
    fn from(decision: Decision) -> String {
        decision.text
    }
}
