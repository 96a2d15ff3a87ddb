//! All that can be written on an evening's sheet. Version 2 adds `Seat` and `Remove`, and version 3
//! the pairing and the season.

use serde::{Deserialize, Serialize};

use super::{
    names::Format,
    round::{Key, Match, Round},
};

/// How the tables of each round are made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pairing {
    #[default]
    Random,
    Swiss,
    /// Only for fixed pairs.
    Knockout,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EveningEdit {
    /// The entrants' keys are their places in the list.
    Begin {
        title: String,
        format: Format,
        #[serde(default)]
        pairing: Pairing,
        #[serde(default)]
        season: String,
        entrants: Vec<Vec<String>>,
    },
    /// Adds an entrant, or corrects its names.
    Name {
        entrant: Key,
        names: Vec<String>,
    },
    Attend {
        entrant: Key,
        here: bool,
    },
    /// Adds a round, unless another device has drawn the same.
    Draw(Round),
    /// Adds to a round the matches of `late`, a draw among those who were idle in it.
    Seat {
        round: Key,
        late: Round,
    },
    /// Takes an entrant off the list or, if they have a result, sends them home.
    Remove(Key),
    /// Takes back a round, unless it has points.
    Withdraw(Key),
    /// `round` and `number` are the match's origin.
    Score {
        round: Key,
        #[serde(rename = "table")]
        number: usize,
        side: usize,
        points: Option<u16>,
    },
    /// Moves the evening to another season or, if it is empty, to none.
    Season(String),
    /// Ends the evening, or reopens it.
    Close(bool),
}

impl EveningEdit {
    pub const fn score(of: &Match, side: usize, points: Option<u16>) -> EveningEdit {
        let (round, number) = of.origin;
        EveningEdit::Score {
            round,
            number,
            side,
            points,
        }
    }
}
