//! All that the app must know of a game beyond its rules. There are no defaults, so the compiler
//! asks a new game for each.

use crate::rules::{Options, Setting, Trumps, Variant};

pub struct Profile {
    /// Whether it heads the list of games, however many are playing.
    pub is_prominent: bool,
    /// The card on its tile.
    pub emblem: &'static str,
    /// Of the network that plays at its usual table.
    weights: Weights,
    /// The hand strength that somebody must reach for a deal not to be dull. None if no deal is.
    pub near_a_bid: fn(&Options) -> Option<i32>,
    /// The id of the lesson that introduces it.
    pub lesson: &'static str,
    /// Whether it has puzzles and takes written deals, both of which rest on Tressette's solver.
    pub is_studied: bool,
}

/// A native build carries a network's weights; the worker fetches `weights/<name>.bin`.
#[derive(Clone, Copy)]
pub struct Weights {
    pub name: &'static str,
    pub built_in: Option<&'static [u8]>,
}

macro_rules! weights {
    ($id:literal) => {{
        #[cfg(not(target_arch = "wasm32"))]
        let bytes = Some(include_bytes!(concat!("../../static/weights/", $id, ".bin")).as_slice());
        #[cfg(target_arch = "wasm32")]
        let bytes = None;
        Weights {
            name: $id,
            built_in: bytes,
        }
    }};
}

impl Variant {
    pub(crate) fn profile(self) -> Profile {
        match self {
            Variant::Tressette => Profile {
                is_prominent: true,
                emblem: "3d",
                weights: weights!("tressette"),
                near_a_bid: |_| None,
                lesson: "pack",
                is_studied: true,
            },
            Variant::Calabrasella => Profile {
                is_prominent: true,
                emblem: "Ac",
                weights: weights!("calabrasella"),
                near_a_bid: |it| {
                    Some(if it.is_on(Setting::CallThree) {
                        96
                    } else {
                        133
                    })
                },
                lesson: "widow",
                is_studied: true,
            },
            Variant::Terziglio => Profile {
                is_prominent: false,
                emblem: "Kb",
                weights: weights!("terziglio"),
                near_a_bid: |_| Some(90),
                lesson: "terziglio",
                is_studied: true,
            },
            Variant::Due => Profile {
                is_prominent: false,
                emblem: "2s",
                weights: weights!("tressette-due"),
                near_a_bid: |_| None,
                lesson: "two-hands",
                is_studied: true,
            },
            Variant::Traversone => Profile {
                is_prominent: false,
                emblem: "As",
                weights: weights!("traversone"),
                near_a_bid: |_| None,
                lesson: "traversone",
                is_studied: true,
            },
            Variant::Marafone => Profile {
                is_prominent: false,
                emblem: "Kc",
                weights: weights!("marafone"),
                near_a_bid: |_| None,
                lesson: "marafone",
                is_studied: false,
            },
            Variant::Chiamare => Profile {
                is_prominent: false,
                emblem: "3s",
                weights: weights!("tressette-a-chiamare"),
                near_a_bid: |_| None,
                lesson: "chiamare",
                is_studied: false,
            },
            Variant::Briscola => Profile {
                is_prominent: false,
                emblem: "Ad",
                weights: weights!("briscola"),
                near_a_bid: |_| None,
                lesson: "briscola",
                is_studied: false,
            },
            Variant::Chiamata => Profile {
                is_prominent: false,
                emblem: "Qb",
                weights: weights!("briscola-chiamata"),
                near_a_bid: |_| None,
                lesson: "chiamata",
                is_studied: false,
            },
        }
    }

    /// The games that have puzzles and take written deals.
    pub(crate) fn studied() -> impl Iterator<Item = Variant> + Clone {
        let games = Variant::ALL.into_iter();
        games.filter(|game| game.profile().is_studied)
    }

    /// The games whose usual table is classic.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn classic() -> impl Iterator<Item = Variant> + Clone {
        let games = Variant::ALL.into_iter();
        games.filter(|&game| Options::new(game).is_classic())
    }
}

impl Options {
    /// Of the network that plays at this table.
    pub(crate) fn weights(&self) -> Weights {
        match (self.variant(), self.layout().seats) {
            (Variant::Traversone, 5) => weights!("traversone-5"),
            (variant, _) => variant.profile().weights,
        }
    }

    /// The usual table of each network.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn of_each_network() -> impl Iterator<Item = Options> {
        let five = crate::rules::Choice::Number(5);
        let traversone = Options::new(Variant::Traversone).with(Setting::Players, five);
        Variant::ALL
            .into_iter()
            .map(Options::new)
            .chain([traversone])
    }

    /// Whether there are no trumps and at most four seats. Tressette's conventions and solver serve
    /// only such a table, and only there does the network bid as well as play.
    pub(crate) fn is_classic(&self) -> bool {
        let layout = self.layout();
        layout.trumps == Trumps::Never && layout.seats <= 4
    }
}
