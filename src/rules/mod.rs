//! The rules of every game: one engine for bidding, exchanges and tricks, steered by a file per
//! game.
//!
//! A [`Table`] is what everybody knows, a [`View`] adds what one seat knows, a [`Deal`] holds all
//! the cards, and a [`Game`] strings deals together.

mod action;
mod auction;
mod bid;
mod deal;
mod exchange;
mod game;
mod goal;
mod hearsay;
mod legality;
mod meld;
mod options;
mod outcome;
mod report;
mod retrace;
mod seed;
mod setup;
mod sides;
mod signal;
mod stock;
mod table;
#[cfg(test)]
pub mod tests;
mod trick;
mod trick_rules;
mod variant;
mod variants;
mod view;

pub use action::{Action, ParseActionError, SeenAction};
pub use bid::Bid;
pub use deal::{Deal, SeenCards};
pub use game::{Game, GameDeal, Move};
pub use goal::{Ending, Goal, Standing};
pub use legality::Illegal;
pub use meld::{Meld, Melds};
pub use options::{Choice, OptionError, Options, Preset, Setting};
pub use outcome::{Outcome, Sweep, SweepKind, Tally};
pub use report::{MAX_DECLARED, Report, ReportedContract};
pub use seed::Seed;
pub use setup::{Setup, SetupError, Talon, shuffle};
pub use sides::{Relation, Sides};
pub use signal::Signal;
pub use table::{Call, Contract, End, Phase, Table};
pub use trick::{Play, Trick};
pub use trick_rules::{Ranking, TrickRules};
pub use variant::{Layout, Trumps, UnknownVariant, Variant};
pub use view::{OUT, PLACES, View, Whereabouts};
