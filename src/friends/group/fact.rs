//! What a group's log can say.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::calendar::Weekly;
use super::call::Call;
use crate::{
    cards::Seat,
    friends::{
        address::RelayAddress,
        invitation::Invitation,
        keys::PublicKey,
        names::{clean_name, clean_stake},
        table::{FinishedGame, Plan},
    },
    rules::{Ending, Options, Sides, Standing, Variant},
    store::GameId,
};

/// The short form of the member's first key, or a number drawn for somebody who has no device.
pub type MemberId = u64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fact {
    /// The writer is a new member, by this name.
    Join(String),
    /// The writer is another device of this member, once that has been confirmed.
    Claim(MemberId),
    Confirm(PublicKey),
    Refuse(PublicKey),
    /// A new member, with the device that may speak for them, if they have one.
    Add(MemberId, String, Option<PublicKey>),
    Rename(MemberId, String),
    /// The writer's member has left.
    Leave,
    Remove(Removal),
    /// A removal's new secret, by its id, sealed to one device.
    Grant(u64, PublicKey, String),
    /// The usual game.
    Usual(Plan),
    Date(Option<Weekly>),
    Call(Option<Call>),
    Relay(RelayAddress),
    /// The writer's member is at this table from this time, or has left theirs.
    Table(Option<(Invitation, u64)>),
    /// It replaces any earlier one of the same game.
    Result(GameResult),
    /// Whether a game is struck out.
    Strike(GameId, bool),
    /// Two members are even for this stake, as to the games up to this time.
    Paid([MemberId; 2], String, u64),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Removal {
    pub member: MemberId,
    /// The id of the new secret.
    pub secret: u64,
    /// The short keys of the devices that stay. Any other must be confirmed again.
    pub staying: Vec<u64>,
    /// The ids of the last entries of the member's devices. What does not lead up to one of them
    /// does not count, however it is dated.
    pub last: Vec<u64>,
}

/// A person in a game, by their id and the name that they played under. Somebody whose id is no
/// member's is a guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Who(pub Option<MemberId>, pub String);

/// A finished game, at a table or with real cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: GameId,
    pub game: Variant,
    /// By seat: who played, unless a bot did; their score; and whether they won.
    pub seats: Vec<(Option<Who>, i32, bool)>,
    /// How many stakes the win is worth. A sweep makes it more than one.
    pub worth: u8,
    pub is_sweep: bool,
    pub stake: String,
}

impl GameResult {
    pub fn new(
        id: GameId,
        options: Options,
        mut players: Vec<Option<Who>>,
        (standing, ending): (Standing, Ending),
        stake: &str,
    ) -> GameResult {
        // Somebody who plays from two devices at once counts for one seat.
        let mut seen = BTreeSet::new();
        players
            .iter_mut()
            .flatten()
            .for_each(|who| _ = who.0.take_if(|id| !seen.insert(*id)));
        let seats = Seat::all(options.layout().seats).zip(players);
        GameResult {
            id,
            game: options.variant(),
            seats: seats
                .map(|(seat, who)| (who, standing.scores[seat], ending.winners[seat]))
                .collect(),
            worth: ending.games(),
            is_sweep: ending.sweep.is_some(),
            stake: clean_stake(stake),
        }
    }

    pub fn of_table(
        FinishedGame {
            id,
            game,
            stake,
            players,
        }: &FinishedGame,
    ) -> Option<GameResult> {
        let who = |seat| {
            let person = players.iter().find(|person| person.seat == seat)?;
            Some(Who(
                person.member.or(Some(person.key.0.short())),
                person.name.clone(),
            ))
        };
        let end = (game.standing(), game.ending()?);
        Some(GameResult::new(
            *id,
            game.options(),
            game.seats().map(who).collect(),
            end,
            stake,
        ))
    }

    /// The same game after a correction has left it unfinished. With no winner, it does not count.
    #[must_use]
    pub fn reopened(&self) -> GameResult {
        let mut reopened = self.clone();
        reopened.seats.iter_mut().for_each(|seat| seat.2 = false);
        reopened
    }

    /// When it began, in milliseconds since 1970.
    pub fn time(&self) -> u64 {
        self.id.started().unwrap_or(0)
    }

    /// Whether seats 0 and 2 played against seats 1 and 3.
    pub fn has_partners(&self) -> bool {
        let is_briscola_for_four = self.game == Variant::Briscola;
        self.seats.len() == 4
            && (is_briscola_for_four || Options::new(self.game).layout().sides == Sides::Partners)
    }

    pub fn member(&self, seat: usize) -> Option<MemberId> {
        self.seats.get(seat)?.0.as_ref()?.0
    }

    fn is_sound(&self) -> bool {
        let is_own = |at: usize| {
            let is_named = self.seats[at]
                .0
                .as_ref()
                .is_none_or(|it| it.1 == clean_name(&it.1));
            let is_again =
                |other| self.member(at).is_some() && self.member(other) == self.member(at);
            is_named && !(0..at).any(is_again)
        };
        (2..=5).contains(&self.seats.len())
            && (0..self.seats.len()).all(is_own)
            && (1..=16).contains(&self.worth)
            && self.stake == clean_stake(&self.stake)
    }
}

impl Fact {
    pub fn is_sound(&self) -> bool {
        match self {
            Fact::Join(name) | Fact::Add(_, name, _) | Fact::Rename(_, name) => {
                !name.is_empty() && *name == clean_name(name)
            }
            Fact::Date(date) => date.is_none_or(Weekly::is_sound),
            Fact::Result(result) => result.is_sound(),
            _ => true,
        }
    }

    /// Whether it bears on who is a member.
    pub const fn is_about_people(&self) -> bool {
        matches!(
            self,
            Fact::Join(_)
                | Fact::Claim(_)
                | Fact::Confirm(_)
                | Fact::Refuse(_)
                | Fact::Add(..)
                | Fact::Rename(..)
                | Fact::Leave
                | Fact::Remove(_)
        )
    }
}
