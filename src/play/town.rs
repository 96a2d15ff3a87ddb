//! The towns of the tour, and the regulars who play in each.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Level, Mannerism};
use crate::{
    cards::Pack,
    enums::every_variant,
    rules::{Choice, Options, Setting, Variant},
};

/// In the order of the tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Town {
    Salerno,
    Bari,
    Cosenza,
    Perugia,
    Rome,
    Forli,
    Piacenza,
    Milan,
    Genoa,
    Trieste,
    Split,
    Naples,
}

impl Town {
    pub const ALL: [Town; Town::VARIANTS.len()] = every_variant();

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub const fn pack(self) -> Pack {
        use Town::*;
        match self {
            Salerno | Bari | Cosenza | Naples => Pack::Neapolitan,
            Perugia | Rome | Forli | Piacenza => Pack::Piacentine,
            Milan | Genoa => Pack::French,
            Trieste | Split => Pack::Triestine,
        }
    }

    /// Its game and house rules.
    pub fn options(self) -> Options {
        use {Choice::*, Setting::*};
        let (game, rules): (Variant, &[(Setting, Choice)]) = match self {
            Town::Salerno => (Variant::Tressette, &[(Target, Number(11))]),
            Town::Bari => (Variant::Briscola, &[]),
            Town::Cosenza => (Variant::Calabrasella, &[(Length, Number(3))]),
            Town::Perugia => (
                Variant::Traversone,
                &[(Players, Number(3)), (Limit, Number(21))],
            ),
            Town::Rome => (
                Variant::Tressette,
                &[(Declarations, AfterFirstTrick), (Sweeps, Off)],
            ),
            Town::Forli => (Variant::Marafone, &[(Target, Number(31))]),
            Town::Piacenza => (Variant::Briscola, &[(Players, Number(4)), (Signals, On)]),
            Town::Milan => (Variant::Terziglio, &[(Stakes, Gentle)]),
            Town::Genoa => (Variant::Due, &[(Declarations, AlsoDrawn)]),
            Town::Trieste => (Variant::Tressette, &[(Declarations, Off), (Sweeps, Off)]),
            Town::Split => (
                Variant::Tressette,
                &[(Direction, Clockwise), (Target, Number(41)), (Sweeps, Off)],
            ),
            Town::Naples => (Variant::Tressette, &[(Target, Number(31))]),
        };
        let with = |options: Options, &(setting, choice)| options.with(setting, choice);
        rules.iter().fold(Options::new(game), with)
    }

    /// One for each opponent's seat.
    pub fn regulars(self) -> impl Iterator<Item = Regular> + Clone {
        let all = Regular::VARIANTS.iter().copied();
        all.filter(move |regular| regular.town() == self)
    }

    /// In hundredths of a level, from Beginner at 0 to Master at 300. The steps are uneven because
    /// habits differ in what they cost: `docs/tour.md` has the measurements.
    const fn skill(self) -> u32 {
        match self {
            Town::Salerno => 0,
            Town::Bari => 20,
            Town::Cosenza => 57,
            Town::Perugia => 85,
            Town::Rome => 90,
            Town::Forli => 105,
            Town::Piacenza => 120,
            Town::Milan => 155,
            Town::Genoa => 190,
            Town::Trieste => 200,
            Town::Split => 250,
            Town::Naples => 300,
        }
    }

    /// The level that its regulars are nearest to, or the lower of two as near.
    pub const fn level(self) -> Level {
        Level::ALL[(self.skill() as usize + 49) / 100]
    }
}

/// A bot with a name, a face and a habit.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Regular {
    Alfonso,
    Titti,
    Nicola,
    Saverio,
    Concetta,
    Ubaldo,
    Chiara,
    Romolo,
    Lella,
    Secondo,
    Ines,
    Italo,
    Awa,
    Ambrogio,
    Carla,
    Baciccia,
    Furio,
    Nives,
    Ante,
    Jelka,
    Gennaro,
    Filomena,
}

impl Regular {
    const fn row(self) -> (Town, &'static str, Mannerism) {
        use {Mannerism::*, Regular::*, Town::*};
        match self {
            Alfonso => (Salerno, "p8", Signals),
            Titti => (Salerno, "carmela", HoardsAces),
            Nicola => (Bari, "p2", Grabs),
            Saverio => (Cosenza, "ciro", LeadsHigh),
            Concetta => (Cosenza, "p7", LeadsShortest),
            Ubaldo => (Perugia, "peppe", Persists),
            Chiara => (Perugia, "p1", Switches),
            Romolo => (Rome, "p4", Silent),
            Lella => (Rome, "p3", Remembers),
            Secondo => (Forli, "p6", LeadsTrumps),
            Ines => (Forli, "rosa", LiesLow),
            Italo => (Piacenza, "p8", HoardsTrumps),
            Awa => (Piacenza, "p5", Signals),
            Ambrogio => (Milan, "peppe", LiesLow),
            Carla => (Milan, "p7", Grabs),
            Baciccia => (Genoa, "p4", HoardsAces),
            Furio => (Trieste, "p2", Grabs),
            Nives => (Trieste, "p3", LiesLow),
            Ante => (Split, "ciro", Signals),
            Jelka => (Split, "p1", LeadsHigh),
            Gennaro => (Naples, "p6", LeadsLongest),
            Filomena => (Naples, "rosa", Switches),
        }
    }

    /// The name in lower case, as files and the arena have it.
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub const fn town(self) -> Town {
        self.row().0
    }

    /// The name of the portrait.
    pub const fn face(self) -> &'static str {
        self.row().1
    }

    pub const fn mannerism(self) -> Mannerism {
        self.row().2
    }

    /// The level of one decision. A regular between two levels draws one or the other by `luck`.
    pub const fn level_for(self, luck: u32) -> Level {
        Level::ALL[((self.town().skill() + luck % 100) / 100) as usize]
    }
}
