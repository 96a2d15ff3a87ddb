//! A deal that is being written on the pad, a tap at a time.

use serde::{Deserialize, Serialize};

use crate::{
    cards::{Card, CardSet},
    rules::{MAX_DECLARED, Options, Report},
};

/// The aces and figures that each side took, as far as they have been tapped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Count {
    /// The last side has every card that no other has been given.
    pub piles: Vec<CardSet>,
    pub side: usize,
    pub last_trick: usize,
}

impl Count {
    pub fn scoring_cards() -> CardSet {
        CardSet::ACES | CardSet::FIGURES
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

    pub fn begin_count(&mut self, options: &Options) {
        let mut piles = vec![CardSet::EMPTY; self.sides(options) - 1];
        piles.push(Count::scoring_cards());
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
