//! A deal that is being written on the pad, a tap at a time.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{Card, CardSet, Seat},
    rules::{Contract, MAX_DECLARED, Options, Report, ReportedContract},
};

/// The scoring cards that each side took, as far as they have been tapped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// The last side has every card that no other has been given.
    pub piles: Vec<CardSet>,
    pub side: usize,
    pub last_trick: usize,
}

impl Count {
    pub fn scoring_cards(options: &Options) -> CardSet {
        let rules = options.variant().trick_rules();
        CardSet::PACK
            .iter()
            .filter(|&card| rules.worth(card) > 0)
            .collect()
    }

    pub fn toggle(&mut self, card: Card) {
        let had = self.piles[self.side].contains(card);
        self.piles.iter_mut().for_each(|pile| *pile -= card);
        let owner = if had { self.piles.len() - 1 } else { self.side };
        self.piles[owner] |= card;
    }
}

/// The sides give their card points in order, and whatever follows from them is filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub report: Report,
    /// The side that the next tap is for.
    pub side: usize,
    /// Where points run to 120, the tens that have been tapped for that side.
    #[serde(default)]
    pub tens: Option<u8>,
    /// Present while the cards are being counted.
    pub count: Option<Count>,
}

impl Entry {
    pub fn blank(options: &Options) -> Entry {
        Entry::of(&Report::blank(options), options)
    }

    /// To correct a deal.
    pub fn of(report: &Report, options: &Options) -> Entry {
        let report = if report.is_thrown_in() {
            Report::blank(options)
        } else {
            report.clone()
        };
        Entry {
            report,
            side: 0,
            tens: None,
            count: None,
        }
    }

    pub fn is_complete(&self, options: &Options) -> bool {
        !self.report.points.is_empty() && self.report.check(options).is_ok()
    }

    /// How many sides are asked. The last has the rest, unless the deal stopped early.
    pub fn asked(&self, options: &Options) -> usize {
        self.sides(options) - usize::from(!self.report.called_out)
    }

    /// The most that the side being asked can have.
    pub fn most(&self, options: &Options) -> u8 {
        let before = self.report.points.iter().take(self.side);
        before.fold(self.report.most_points(options), |left, &points| {
            left.saturating_sub(points)
        })
    }

    pub fn tap(&mut self, points: u8, options: &Options) {
        let left = self.most(options).saturating_sub(points);
        let sides = self.sides(options);
        self.tens = None;
        self.report.points.resize(self.side, 0);
        self.report.points.push(points);
        self.report.sweep = None;
        if left == 0 {
            self.report.points.resize(sides, 0);
        } else if self.side + 1 < self.asked(options) {
            self.side += 1;
        } else if !self.report.called_out {
            self.report.points.push(left);
        }
    }

    /// Takes back the side's points until their units are tapped too.
    pub fn tap_tens(&mut self, tens: u8) {
        self.report.points.truncate(self.side);
        self.tens = Some(tens);
    }

    /// Changes who won the auction, or at what. The partner stays, if that can be.
    pub fn set_contract(&mut self, contract: Contract, options: &Options) {
        let next = contract.soloist.after(1, options.layout().seats);
        let other = |it: Seat| if it == contract.soloist { next } else { it };
        let partner = self.report.partner.map(other);
        self.report.contract = Some(ReportedContract(contract));
        self.report.partner = match options.has_partner_at(contract.bid) {
            Some(true) => partner.or(Some(next)),
            Some(false) => None,
            None => partner,
        };
    }

    pub fn begin_count(&mut self, options: &Options) {
        let mut piles = vec![CardSet::EMPTY; self.sides(options) - 1];
        piles.push(Count::scoring_cards(options));
        self.count = Some(Count {
            piles,
            side: 0,
            last_trick: 0,
        });
    }

    /// Takes every side's points from a count of the cards.
    pub fn counted(&mut self, points: Vec<u8>) {
        self.report.points = points;
        self.report.sweep = None;
        self.report.called_out = false;
        self.side = 0;
        self.tens = None;
        self.count = None;
    }

    pub fn call_out(&mut self, called_out: bool) {
        self.counted(Vec::new());
        self.report.called_out = called_out;
    }

    pub fn declare(&mut self, side: usize, points: u8) {
        let declared = &mut self.report.declared;
        declared.resize(declared.len().max(side + 1), 0);
        declared[side] = points.min(MAX_DECLARED);
    }

    fn sides(&self, options: &Options) -> usize {
        self.report.outcome(options).sides.len()
    }
}
