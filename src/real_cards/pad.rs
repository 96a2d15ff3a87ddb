//! The score pad: one company's series of games, deal by deal.

use serde::{Deserialize, Serialize};

use super::pad_line::PadLine;
use crate::{
    cards::Seat,
    play::{Company, Player, Series, clip_stake},
    rules::{Ending, Options, Report, Standing},
    store::Stamp,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PadSetup {
    pub options: Options,
    /// By seat. One that is empty or left out is unnamed.
    pub names: Vec<String>,
    pub stake: String,
    pub first_dealer: Seat,
}

impl PadSetup {
    /// Seat 0 is whoever keeps the pad, until it is given a name.
    pub fn company(&self) -> Company {
        let name = |seat: Seat| self.names.get(seat.index()).cloned().unwrap_or_default();
        let player = |seat: Seat| match name(seat) {
            name if seat.index() == 0 && name.trim().is_empty() => Player::Human(name),
            name => Player::Friend(name),
        };
        Company(Seat::all(self.options.layout().seats).map(player).collect())
    }

    /// Whether deals written under these rules still make sense under `options`.
    pub fn can_change_to(&self, options: &Options) -> bool {
        options.variant() == self.options.variant()
            && options.layout().seats == self.options.layout().seats
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadGame {
    pub options: Options,
    pub stake: String,
    pub lines: Vec<PadLine>,
    /// The deals that were struck out, which can be put back.
    pub struck: Vec<PadLine>,
    pub standing: Standing,
    pub ending: Option<Ending>,
}

impl PadGame {
    /// Numbers and scores `lines`.
    pub(super) fn new(
        options: Options,
        stake: &str,
        mut lines: Vec<PadLine>,
        struck: Vec<PadLine>,
    ) -> PadGame {
        let mut standing = Standing::default();
        let mut ending = None;
        let mut numbers = 1..;
        for line in &mut lines {
            line.number = line.outcome.counts().then(|| numbers.next()).flatten();
            line.counts = ending.is_none();
            if line.counts {
                standing = standing.after(&line.outcome);
                ending = Ending::after(&options, &standing, &line.outcome);
            }
        }
        PadGame {
            options,
            stake: clip_stake(stake.trim()),
            lines,
            struck,
            standing,
            ending,
        }
    }

    /// The line, struck out or not, that has the deal written under `stamp`.
    pub fn line(&self, stamp: Stamp) -> Option<&PadLine> {
        let mut lines = self.lines.iter().chain(&self.struck);
        lines.find(|line| line.versions.iter().any(|it| it.deal == stamp))
    }

    /// Whether `report` would end the game, as its next deal or in place of `deal`.
    pub fn would_end(&self, report: &Report, deal: Option<Stamp>) -> bool {
        let before = self.lines.iter().take_while(|it| Some(it.stamp) != deal);
        let standing = before.fold(Standing::default(), |sum, it| sum.after(&it.outcome));
        let outcome = report.outcome(&self.options);
        Ending::after(&self.options, &standing.after(&outcome), &outcome).is_some()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pad {
    /// Its house rules and stake are those of the next game to begin.
    pub setup: PadSetup,
    pub earlier: Vec<PadGame>,
    pub current: PadGame,
}

impl Pad {
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &PadGame> {
        self.earlier.iter().chain([&self.current])
    }

    pub const fn is_finished(&self) -> bool {
        self.current.ending.is_some()
    }

    /// The first deal that two copies of the pad tell differently, with the number of its game.
    pub fn dispute(&self) -> Option<(usize, &PadLine)> {
        self.games().enumerate().find_map(|(number, game)| {
            let line = game.lines.iter().find(|line| line.is_disputed())?;
            Some((number, line))
        })
    }

    /// The tally, counting every game that has ended for the stake that it was played for.
    pub fn series(&self) -> Series {
        let start = Series::new(vec![0; self.seats()], String::new());
        self.games().fold(start, |series, game| {
            series.for_stake(&game.stake).after(game.ending)
        })
    }

    /// Who deals next. The deal passes on from game to game, and after a deal that is thrown in.
    pub fn dealer(&self) -> Seat {
        self.setup.first_dealer.after(self.deals(), self.seats())
    }

    /// The first dealer that makes `seat` the next.
    pub fn first_dealer_for(&self, seat: Seat) -> Seat {
        seat.after(self.seats() - self.deals() % self.seats(), self.seats())
    }

    fn deals(&self) -> usize {
        self.games().map(|game| game.lines.len()).sum()
    }

    pub(super) fn seats(&self) -> usize {
        self.setup.options.layout().seats
    }
}
