//! What a score pad's edits add up to.

use std::collections::BTreeMap;

use super::{
    pad::{Pad, PadGame, PadSetup},
    pad_edit::{Change, Origin, PadEdit},
    pad_line::{PadLine, Version, are_alike},
};
use crate::{
    rules::{Options, Report},
    store::{Logged, Stamp},
};

/// Each change of rules scores a game to see whether it has ended. This bounds the deals scored.
const MOST_DEALS_RESCORED: usize = 500_000;

/// A deal as one device wrote it, with its corrections.
struct Written<'a> {
    place: u32,
    /// None if it is never taken for another device's deal.
    device: Option<u32>,
    /// Empty once it has been corrected as part of another device's deal.
    versions: BTreeMap<Stamp, Option<&'a Report>>,
    /// What it said before it was struck out.
    latest: &'a Report,
}

impl Written<'_> {
    fn versions(&self, deal: Stamp) -> impl Iterator<Item = Version> {
        self.versions.iter().map(move |(&stamp, report)| Version {
            stamp,
            deal,
            report: report.cloned(),
        })
    }
}

struct WrittenGame<'a> {
    options: Options,
    stake: String,
    deals: BTreeMap<Stamp, Written<'a>>,
    /// How many of them are from version 1.
    unplaced: u32,
}

impl WrittenGame<'_> {
    fn new(setup: &PadSetup) -> Self {
        WrittenGame {
            options: setup.options,
            stake: setup.stake.clone(),
            deals: BTreeMap::new(),
            unplaced: 0,
        }
    }

    fn scored(&self) -> PadGame {
        let mut lines: Vec<PadLine> = Vec::new();
        let mut struck = Vec::new();
        // Two tabs of one device may write two deals in one place, so a place can have several lines.
        let mut lines_at = BTreeMap::<u32, Vec<usize>>::new();
        let mut written_at = BTreeMap::<(u32, u32), usize>::new();
        for (&stamp, deal) in &self.deals {
            let Some(report) = deal.versions.values().find_map(|&report| report) else {
                struck.extend((!deal.versions.is_empty()).then_some((stamp, deal)));
                continue;
            };
            let mut at = lines.len();
            if let Some(device) = deal.device {
                let known = lines_at.entry(deal.place).or_default();
                let written = written_at.entry((deal.place, device)).or_default();
                known.extend((*written == known.len()).then_some(at));
                at = known[*written];
                *written += 1;
            }
            if at == lines.len() {
                lines.push(PadLine::new(stamp, deal.place, report, &self.options));
            }
            lines[at].versions.extend(deal.versions(stamp));
        }
        let mut struck_lines = Vec::new();
        for (stamp, deal) in struck {
            // One device may have struck out the very deal that another still has.
            let copy = (deal.device)
                .filter(|&device| !written_at.contains_key(&(deal.place, device)))
                .and_then(|_| lines_at.get(&deal.place)?.first().copied())
                .filter(|&at| are_alike(&lines[at].report, deal.latest));
            if let Some(at) = copy {
                lines[at].versions.extend(deal.versions(stamp));
            } else {
                struck_lines.push(PadLine {
                    versions: deal.versions(stamp).collect(),
                    ..PadLine::new(stamp, deal.place, deal.latest, &self.options)
                });
            }
        }
        lines.sort_by_key(|line| line.place);
        PadGame::new(self.options, &self.stake, lines, struck_lines)
    }
}

struct Replay<'a> {
    setup: PadSetup,
    games: Vec<WrittenGame<'a>>,
    /// The game and the deal of each version.
    versions: BTreeMap<Stamp, (usize, Stamp)>,
    deals_rescored: usize,
}

impl<'a> Replay<'a> {
    fn apply(&mut self, stamp: Stamp, edit: &'a PadEdit) -> Result<(), &'static str> {
        match edit {
            PadEdit::Setup { game, setup } => {
                self.check_fits(&setup.options)?;
                self.setup = setup.clone();
                for (number, written) in self.games.iter_mut().enumerate() {
                    written.stake.clone_from(&setup.stake);
                    if number >= *game {
                        written.options = setup.options;
                    }
                }
            }
            PadEdit::Change(change) => self.change(change)?,
            PadEdit::Game(game) => {
                let is_new = *game == self.games.len();
                self.games
                    .extend(is_new.then(|| WrittenGame::new(&self.setup)));
            }
            PadEdit::Deal {
                game,
                report,
                origin,
            } => self.deal(stamp, *game, report, *origin)?,
            PadEdit::Correct {
                deal,
                report,
                replaces,
                apart,
            } => {
                (report.iter()).try_for_each(|it| it.check(&self.setup.options))?;
                for version in replaces {
                    self.owner_of(*version)?.versions.remove(version);
                }
                let owner = *self.versions.get(deal).ok_or("it corrects no deal")?;
                self.versions.insert(stamp, owner);
                let written = self.owner_of(stamp)?;
                written.versions.retain(|_, _| !replaces.is_empty());
                written.versions.insert(stamp, report.as_ref());
                written.latest = report.as_ref().unwrap_or(written.latest);
                written.device = written.device.filter(|_| !apart);
            }
        }
        Ok(())
    }

    fn check_fits(&self, options: &Options) -> Result<(), &'static str> {
        (self.setup.can_change_to(options).then_some(())).ok_or("it is of another game")
    }

    fn owner_of(&mut self, version: Stamp) -> Result<&mut Written<'a>, &'static str> {
        let owner = self.versions.get(&version);
        let written = owner.and_then(|(game, deal)| self.games[*game].deals.get_mut(deal));
        written.ok_or("it corrects no deal")
    }

    fn deal(
        &mut self,
        stamp: Stamp,
        game: usize,
        report: &'a Report,
        origin: Option<Origin>,
    ) -> Result<(), &'static str> {
        let written = self.games.get_mut(game).ok_or("its game has not begun")?;
        report.check(&self.setup.options)?;
        let deal = Written {
            place: origin.map_or(written.unplaced, |it| it.place),
            device: origin.map(|it| it.device),
            versions: [(stamp, Some(report))].into(),
            latest: report,
        };
        written.unplaced += u32::from(origin.is_none());
        written.deals.insert(stamp, deal);
        self.versions.insert(stamp, (game, stamp));
        Ok(())
    }

    fn change(&mut self, change: &Change) -> Result<(), &'static str> {
        change
            .options
            .iter()
            .try_for_each(|it| self.check_fits(it))?;
        let setup = &mut self.setup;
        setup
            .names
            .resize(setup.options.layout().seats, String::new());
        for (seat, name) in &change.names {
            name.clone_into(
                setup
                    .names
                    .get_mut(seat.index())
                    .ok_or("there is no such seat")?,
            );
        }
        setup.first_dealer = change.first_dealer.unwrap_or(setup.first_dealer);
        let amend = |options: &mut Options, stake: &mut String| {
            *options = change.options.unwrap_or(*options);
            change.stake.iter().for_each(|it| it.clone_into(stake));
        };
        amend(&mut setup.options, &mut setup.stake);
        if change.options.is_none() && change.stake.is_none() {
            return Ok(());
        }
        // Another device may have played on, so the game in hand may be a later one.
        let in_hand = (self.games.len() - 1).max(change.game);
        for number in [change.game, in_hand] {
            let Some(game) = self.games.get_mut(number) else {
                continue;
            };
            self.deals_rescored += game.deals.len();
            if self.deals_rescored > MOST_DEALS_RESCORED {
                return Err("the rules change too often");
            }
            if change.rescore && number == change.game || game.scored().ending.is_none() {
                amend(&mut game.options, &mut game.stake);
            }
        }
        Ok(())
    }
}

impl Logged for Pad {
    const NAME: &'static str = "pad";
    const VERSION: u32 = 2;
    type Edit = PadEdit;

    fn replay(edits: &BTreeMap<Stamp, PadEdit>) -> Result<Pad, String> {
        let Some(PadEdit::Setup { setup, .. }) = edits.values().next() else {
            return Err("it does not begin with its players".to_owned());
        };
        let mut replay = Replay {
            setup: setup.clone(),
            games: vec![WrittenGame::new(setup)],
            versions: BTreeMap::new(),
            deals_rescored: 0,
        };
        for (number, (&stamp, edit)) in (1..).zip(edits) {
            let applied = replay.apply(stamp, edit);
            applied.map_err(|cause| format!("entry {number}: {cause}"))?;
        }
        let mut games: Vec<PadGame> = replay.games.iter().map(WrittenGame::scored).collect();
        // A correction may have reopened a game, just after the next was begun.
        while let [.., before, last] = games.as_slice()
            && before.ending.is_none()
            && last.lines.is_empty()
        {
            games.pop();
        }
        let current = games.pop().ok_or("it has no game")?;
        Ok(Pad {
            setup: replay.setup,
            earlier: games,
            current,
        })
    }
}
