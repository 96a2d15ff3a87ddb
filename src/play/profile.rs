//! All that the app must know of a game beyond its rules. There are no defaults, so the compiler
//! asks a new game for each.

use super::Level;
use crate::rules::{Options, Setting, Variant};

/// The most seats that a network has inputs for.
pub const NETWORK_SEATS: usize = 4;

pub struct Profile {
    /// Whether it heads the list of games, however many are playing.
    pub is_prominent: bool,
    /// The card on its tile.
    pub emblem: &'static str,
    pub bots: Bots,
    /// The hand strength that somebody must reach for a deal not to be dull. None if no deal is.
    pub near_a_bid: fn(&Options) -> Option<i32>,
    /// The card points that each level gives up in a deal, from `tune measure rating`.
    pub losses: [f32; Level::ALL.len()],
    /// The id of the lesson that introduces it.
    pub lesson: &'static str,
    /// Whether it has puzzles and takes written deals, both of which rest on Tressette's solver.
    pub is_studied: bool,
}

#[derive(Clone, Copy)]
pub enum Bots {
    /// Tressette's Club, and a network. A native build carries the weights; the worker fetches
    /// `weights/<id>.bin`.
    Network(Option<&'static [u8]>),
    /// Rules of thumb and sampling, which need only the game's rules.
    Sampling,
}

macro_rules! network {
    ($id:literal) => {{
        #[cfg(not(target_arch = "wasm32"))]
        let bytes = Some(include_bytes!(concat!("../../static/weights/", $id, ".bin")).as_slice());
        #[cfg(target_arch = "wasm32")]
        let bytes = None;
        Bots::Network(bytes)
    }};
}

impl Variant {
    pub(crate) fn profile(self) -> Profile {
        match self {
            Variant::Tressette => Profile {
                is_prominent: true,
                emblem: "3d",
                bots: network!("tressette"),
                near_a_bid: |_| None,
                losses: [1.64, 0.45, 0.0, -0.01],
                lesson: "pack",
                is_studied: true,
            },
            Variant::Calabrasella => Profile {
                is_prominent: true,
                emblem: "Ac",
                bots: network!("calabrasella"),
                near_a_bid: |it| {
                    Some(if it.is_on(Setting::CallThree) {
                        96
                    } else {
                        133
                    })
                },
                losses: [2.19, 0.74, 0.0, -0.06],
                lesson: "widow",
                is_studied: true,
            },
            Variant::Terziglio => Profile {
                is_prominent: false,
                emblem: "Kb",
                bots: network!("terziglio"),
                near_a_bid: |_| Some(90),
                losses: [1.39, 0.66, 0.0, -0.13],
                lesson: "terziglio",
                is_studied: true,
            },
            Variant::Due => Profile {
                is_prominent: false,
                emblem: "2s",
                bots: network!("tressette-due"),
                near_a_bid: |_| None,
                losses: [3.80, 1.53, 0.0, -0.05],
                lesson: "two-hands",
                is_studied: true,
            },
            Variant::Traversone => Profile {
                is_prominent: false,
                emblem: "As",
                bots: network!("traversone"),
                near_a_bid: |_| None,
                losses: [1.27, 0.49, 0.0, -0.04],
                lesson: "traversone",
                is_studied: true,
            },
            Variant::Marafone => Profile {
                is_prominent: false,
                emblem: "Kc",
                bots: Bots::Sampling,
                near_a_bid: |_| None,
                losses: [0.93, 0.28, 0.03, 0.02],
                lesson: "marafone",
                is_studied: false,
            },
            Variant::Chiamare => Profile {
                is_prominent: false,
                emblem: "3s",
                bots: Bots::Sampling,
                near_a_bid: |_| None,
                losses: [0.40, 0.18, 0.01, 0.0],
                lesson: "chiamare",
                is_studied: false,
            },
            Variant::Briscola => Profile {
                is_prominent: false,
                emblem: "Ad",
                bots: Bots::Sampling,
                near_a_bid: |_| None,
                losses: [1.60, 0.21, 0.10, 0.04],
                lesson: "briscola",
                is_studied: false,
            },
            Variant::Chiamata => Profile {
                is_prominent: false,
                emblem: "Qb",
                bots: Bots::Sampling,
                near_a_bid: |_| None,
                losses: [0.55, 0.35, 0.03, 0.0],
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

    /// The games that have a network, at their usual table.
    #[cfg(any(test, feature = "training"))]
    pub(crate) fn with_networks() -> impl Iterator<Item = Variant> + Clone {
        let games = Variant::ALL.into_iter();
        games.filter(|&game| Options::new(game).has_network())
    }
}

impl Options {
    /// Whether a network plays at this table. If not, its bots sample.
    pub(crate) fn has_network(&self) -> bool {
        matches!(self.variant().profile().bots, Bots::Network(_))
            && self.layout().seats <= NETWORK_SEATS
    }
}
