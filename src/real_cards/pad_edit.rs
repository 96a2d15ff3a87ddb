//! What can be written on a score pad. Each edit says what its maker had seen, so that two copies of
//! a pad can be merged.

use serde::{Deserialize, Serialize};

use super::{
    pad::{Pad, PadGame, PadSetup},
    pad_line::PadLine,
};
use crate::{
    cards::Seat,
    rules::{Options, Report},
    store::Stamp,
};

/// Games are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PadEdit {
    /// Begins the pad. In version 1 it also changed it whole, with house rules from `game` on.
    Setup {
        game: usize,
        setup: PadSetup,
    },
    Change(Change),
    /// Begins a game, unless another device has begun it.
    Game(usize),
    Deal {
        game: usize,
        report: Report,
        /// Version 1 has none, so its deals are each their own.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        origin: Option<Origin>,
    },
    /// Rewrites a deal, or strikes it out.
    Correct {
        deal: Stamp,
        report: Option<Report>,
        /// The versions that its maker saw. Version 1 names none, and replaces them all.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        replaces: Vec<Stamp>,
        /// Says that it is not the deal that another device wrote in its place.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        apart: bool,
    },
}

/// Two devices that write in one place of a game have written the same deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub place: u32,
    pub device: u32,
}

/// Only what was changed, so that it undoes no change made elsewhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Change {
    /// The house rules and the stake hold from this game on, in those that have not ended.
    pub game: usize,
    /// Whether they hold in `game` even if it has.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub rescore: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub options: Option<Options>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stake: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub names: Vec<(Seat, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_dealer: Option<Seat>,
}

impl Pad {
    /// The next deal of game number `game`, as written on `device`.
    pub fn deal(&self, game: usize, device: u32) -> impl Fn(Report) -> PadEdit + use<> {
        let last = self.games().nth(game).and_then(|game| game.lines.last());
        let place = last.map_or(0, |line| line.place.saturating_add(1));
        move |report| PadEdit::Deal {
            game,
            report,
            origin: Some(Origin { place, device }),
        }
    }

    /// What the form for changing it starts from. Its dealer is the one who deals next.
    pub fn form(&self) -> PadSetup {
        let mut form = self.setup.clone();
        form.first_dealer = self.dealer();
        if !self.is_finished() {
            form.options = self.current.options;
            form.stake.clone_from(&self.current.stake);
        }
        form
    }

    /// What was changed in a [`form`](Pad::form) since it was `opened`. A game that has ended keeps
    /// its rules and its stake, unless it is to be `rescore`d.
    pub fn change(&self, opened: &PadSetup, wanted: &PadSetup, rescore: bool) -> PadEdit {
        let now = self.form();
        let options = if now.options == opened.options {
            wanted.options
        } else {
            let choices = wanted.options.choices();
            let changed = choices.filter(|&(setting, it)| opened.options.get(setting) != it);
            changed.fold(now.options, |options, (setting, it)| {
                options.with(setting, it)
            })
        };
        let name = |setup: &PadSetup, seat: Seat| {
            setup.names.get(seat.index()).cloned().unwrap_or_default()
        };
        let renamed = Seat::all(self.seats()).filter(|&it| name(opened, it) != name(wanted, it));
        PadEdit::Change(Change {
            game: self.earlier.len() + usize::from(self.is_finished() && !rescore),
            rescore,
            options: (rescore || options != now.options).then_some(options),
            stake: (rescore || wanted.stake != opened.stake).then(|| wanted.stake.clone()),
            names: renamed.map(|seat| (seat, name(wanted, seat))).collect(),
            first_dealer: (wanted.first_dealer != opened.first_dealer)
                .then(|| self.first_dealer_for(wanted.first_dealer)),
        })
    }
}

impl PadGame {
    /// Rewrites one of its lines, which settles any dispute and puts back one that was struck out.
    /// No `report` strikes it out.
    pub fn correct(&self, line: &PadLine) -> impl Fn(Option<Report>) -> PadEdit + use<> {
        let deal = line.stamp;
        let replaces: Vec<Stamp> = line.versions.iter().map(|it| it.stamp).collect();
        let apart = line.is_struck() && self.lines.iter().any(|it| it.place == line.place);
        move |report| PadEdit::Correct {
            deal,
            report,
            replaces: replaces.clone(),
            apart,
        }
    }
}

impl PadLine {
    /// Makes two deals of a disputed line, if two devices each wrote their own.
    pub fn split(&self) -> Option<PadEdit> {
        let first = self.versions.iter().find(|it| it.report.is_some())?;
        let second = (self.versions.iter())
            .find(|it| it.report.is_some() && it.deal != first.deal && !it.agrees_with(first))?;
        let copies = self.versions.iter().filter(|it| it.agrees_with(second));
        Some(PadEdit::Correct {
            deal: second.deal,
            report: second.report.clone(),
            replaces: copies.map(|it| it.stamp).collect(),
            apart: true,
        })
    }
}
