//! The score pad: one company's series of games, deal by deal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    cards::Seat,
    play::{Company, Player, Series, clip_name},
    rules::{Ending, Options, Outcome, Report, Standing},
    store::{Logged, Stamp},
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

/// Games are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PadEdit {
    /// Begins the pad, or changes it. The house rules hold from `game` on.
    Setup {
        game: usize,
        setup: PadSetup,
    },
    /// Begins a game, unless another device has begun it.
    Game(usize),
    Deal {
        game: usize,
        report: Report,
    },
    /// Rewrites a deal, or strikes it out.
    Correct {
        deal: Stamp,
        report: Option<Report>,
    },
}

/// One deal on the sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub stamp: Stamp,
    pub report: Report,
    pub outcome: Outcome,
    /// Among the deals of its game that were played, from 1; none if it was thrown in.
    pub number: Option<u32>,
    /// False if a correction has made the game end before it.
    pub counts: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadGame {
    pub options: Options,
    pub lines: Vec<Line>,
    pub standing: Standing,
    pub ending: Option<Ending>,
}

impl PadGame {
    fn new(options: Options) -> PadGame {
        PadGame {
            options,
            lines: Vec::new(),
            standing: Standing::default(),
            ending: None,
        }
    }

    fn add(&mut self, stamp: Stamp, report: Report) {
        let (outcome, counts) = (report.outcome(&self.options), self.ending.is_none());
        if counts {
            self.standing = self.standing.after(&outcome);
            self.ending = Ending::after(&self.options, &self.standing, &outcome);
        }
        let before = self.lines.iter().rev().find_map(|line| line.number);
        self.lines.push(Line {
            stamp,
            report,
            outcome,
            number: outcome.counts().then(|| before.unwrap_or(0) + 1),
            counts,
        });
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
    /// Its house rules are those of the next game to begin.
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

    /// The tally, counting every game that has ended.
    pub fn series(&self) -> Series {
        let start = Series::new(vec![0; self.seats()], clip_name(self.setup.stake.trim()));
        self.games()
            .fold(start, |series, game| series.after(game.ending))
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

    fn seats(&self) -> usize {
        self.setup.options.layout().seats
    }
}

impl Logged for Pad {
    const NAME: &'static str = "pad";
    const VERSION: u32 = 1;
    type Edit = PadEdit;

    fn replay(edits: &BTreeMap<Stamp, PadEdit>) -> Result<Pad, String> {
        let Some(PadEdit::Setup { setup, .. }) = edits.values().next() else {
            return Err("it does not begin with its players".to_owned());
        };
        let (mut setup, mut rules) = (setup, vec![setup.options]);
        let mut deals: BTreeMap<Stamp, (usize, Option<&Report>)> = BTreeMap::new();
        for (number, (&stamp, edit)) in edits.iter().enumerate() {
            let fault = |cause: &str| format!("entry {}: {cause}", number + 1);
            match edit {
                PadEdit::Setup { game, setup: new } if setup.can_change_to(&new.options) => {
                    setup = new;
                    (rules.iter_mut().skip(*game)).for_each(|options| *options = new.options);
                }
                PadEdit::Setup { .. } => return Err(fault("it is of another game")),
                PadEdit::Game(game) => {
                    rules.extend((*game == rules.len()).then_some(setup.options))
                }
                PadEdit::Deal { game, report } if *game < rules.len() => {
                    report.check(&setup.options).map_err(fault)?;
                    deals.insert(stamp, (*game, Some(report)));
                }
                PadEdit::Deal { .. } => return Err(fault("its game has not begun")),
                PadEdit::Correct { deal, report } => {
                    let check = |report: &Report| report.check(&setup.options);
                    report.iter().try_for_each(check).map_err(fault)?;
                    let deal = deals.get_mut(deal);
                    deal.ok_or_else(|| fault("it corrects no deal"))?.1 = report.as_ref();
                }
            }
        }
        let mut games: Vec<PadGame> = rules.into_iter().map(PadGame::new).collect();
        for (stamp, (game, report)) in deals {
            report.inspect(|&report| games[game].add(stamp, report.clone()));
        }
        // A correction may have reopened a game, just after the next was begun.
        while let [.., before, last] = games.as_slice()
            && before.ending.is_none()
            && last.lines.is_empty()
        {
            games.pop();
        }
        let current = games.pop().ok_or("it has no game")?;
        Ok(Pad {
            setup: setup.clone(),
            earlier: games,
            current,
        })
    }
}
