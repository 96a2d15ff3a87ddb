//! A deal that is being written on the pad, a tap at a time.

use serde::{Deserialize, Serialize};

use crate::rules::{MAX_DECLARED, Options, Report};

/// The sides give their card points in order, and whatever follows from them is filled in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub report: Report,
    /// The side that the next tap is for.
    pub side: usize,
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
        Entry { report, side: 0 }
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
        let (left, sides) = (
            self.most(options).saturating_sub(points),
            self.sides(options),
        );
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

    /// Takes every side's points from a count of the cards.
    pub fn counted(&mut self, points: Vec<u8>) {
        (self.report.points, self.report.sweep) = (points, None);
        (self.report.called_out, self.side) = (false, 0);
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
