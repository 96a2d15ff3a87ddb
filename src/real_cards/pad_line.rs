//! One deal on the score pad, which more than one copy of the pad may have written.

use crate::{
    rules::{Options, Outcome, Report, SweepKind},
    store::Stamp,
};

/// What one edit says of a deal, until a later one replaces it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Version {
    pub stamp: Stamp,
    /// The edit that first wrote the deal on that device.
    pub deal: Stamp,
    /// None strikes it out.
    pub report: Option<Report>,
}

impl Version {
    pub(super) fn agrees_with(&self, other: &Version) -> bool {
        match (&self.report, &other.report) {
            (Some(one), Some(other)) => are_alike(one, other),
            (one, other) => one.is_none() && other.is_none(),
        }
    }
}

/// Whether they say the same, in whatever order their keys were tapped.
pub(super) fn are_alike(one: &Report, other: &Report) -> bool {
    let essence = |report: &Report| Report {
        declared: (0..report.points.len())
            .map(|side| report.declared_by(side))
            .collect(),
        sweep: report.sweep.filter(|&kind| kind != SweepKind::Cappotto),
        ..report.clone()
    };
    essence(one) == essence(other)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadLine {
    pub stamp: Stamp,
    /// Orders it in its game.
    pub place: u32,
    /// While it is disputed, the first of its versions.
    pub report: Report,
    pub outcome: Outcome,
    /// Among the deals of its game that were played, from 1; none if it was thrown in or struck out.
    pub number: Option<u32>,
    /// False if it was struck out, or a correction has made the game end before it.
    pub counts: bool,
    pub versions: Vec<Version>,
}

impl PadLine {
    /// Not yet numbered or counted.
    pub(super) fn new(stamp: Stamp, place: u32, report: &Report, options: &Options) -> PadLine {
        PadLine {
            stamp,
            place,
            report: report.clone(),
            outcome: report.outcome(options),
            number: None,
            counts: false,
            versions: Vec::new(),
        }
    }

    /// One version for each different thing that is said of it.
    pub fn readings(&self) -> Vec<&Version> {
        let mut readings: Vec<&Version> = Vec::new();
        for version in &self.versions {
            if !readings.iter().any(|known| known.agrees_with(version)) {
                readings.push(version);
            }
        }
        readings
    }

    pub fn is_disputed(&self) -> bool {
        let mut pairs = self.versions.windows(2);
        pairs.any(|pair| !pair[0].agrees_with(&pair[1]))
    }

    pub fn is_struck(&self) -> bool {
        self.versions.iter().all(|it| it.report.is_none())
    }

    /// Whether more than one device wrote it.
    pub fn has_copies(&self) -> bool {
        self.versions.iter().any(|it| it.deal != self.stamp)
    }
}
