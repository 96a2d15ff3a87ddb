//! What the host and its guests tell each other, and what a player can ask of either.

use serde::{Deserialize, Serialize};

use super::{
    keys::{Bytes32, PublicKey},
    state::{Phrase, RoomState},
};
use crate::{
    cards::Seat,
    play::{Portrait, SeatMove},
    rules::Move,
};

/// From the host to everybody. Each guest's update travels with it, sealed to that guest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bulletin {
    /// Grows with every bulletin, a resent one too. One that is not higher is ignored.
    pub serial: u64,
    /// Whether those who are behind should confirm it at once, awaited or not.
    pub is_resent: bool,
    pub state: RoomState,
}

/// From a guest to the host alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// Grows with every note, a resent one too. One that is not higher is ignored.
    pub count: u64,
    /// The serial of the latest bulletin that the guest has.
    pub seen: u64,
    pub wants_answer: bool,
    pub name: String,
    #[serde(default)]
    pub portrait: Portrait,
    pub has_left: bool,
    /// For the next shuffle.
    pub pledge: Bytes32,
    /// The last game whose reveal the guest no longer needs.
    pub done: u32,
    /// The number of the game whose terms the guest holds. The share and the move are for that game.
    pub game: Option<u32>,
    pub share: Option<Bytes32>,
    /// A move, with its move number.
    pub step: Option<(u32, Move)>,
    /// A phrase, with the count of the first note that carried it.
    pub said: Option<(u64, Phrase)>,
}

/// What the player at this device asks for. One that is not theirs to ask changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(SeatMove),
    Say(Phrase),
    Wear(Portrait),
    /// A guest leaves; the host closes the table.
    Leave,
    /// A guest who has left comes back.
    Return,
    /// The host begins the first game, or the next.
    Start,
    /// In the lobby, the host makes two seats change places.
    Swap(Seat, Seat),
    /// In the lobby, the host sends a guest away.
    Remove(Seat),
    /// In the lobby, the host lets in somebody who is at the door, or turns them away.
    Answer(PublicKey, bool),
    /// The host gives a guest's seat to a bot, or gives it back.
    StandIn(Seat, bool),
}
