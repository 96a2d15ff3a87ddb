use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    Bid, Choice, Goal, Meld, Options, Outcome, Preset, Setting, Sides, Table, TrickRules,
    auction::Auction, exchange::ExchangeStep, variants,
};
use crate::{
    cards::{CardSet, Seat},
    enums::every_variant,
};

/// A game of the family.
///
/// ```
/// use tressette::Variant;
///
/// assert_eq!("tressette-due".parse(), Ok(Variant::Due));
/// assert!("scopa".parse::<Variant>().is_err());
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(try_from = "String", into = "&'static str")]
#[non_exhaustive]
pub enum Variant {
    /// Four players, in two partnerships.
    Tressette,
    /// Three players: one bids to play against the other two.
    Calabrasella,
    /// Calabrasella with a ladder of bids.
    Terziglio,
    /// Tressette for two, drawing from a stock.
    Due,
    /// Each plays alone, and tries to take no points.
    Traversone,
    /// Tressette with trumps, which the first leader names.
    Marafone,
    /// Tressette a chiamare: five players, and a secret partner.
    Chiamare,
    /// Turned trumps, a stock, and no duty to follow suit.
    Briscola,
    /// Briscola chiamata: five players, an auction, and a secret partner.
    Chiamata,
}

impl Variant {
    pub(crate) const ALL: [Variant; Variant::VARIANTS.len()] = every_variant();

    pub(super) fn rules(self) -> &'static dyn Rules {
        match self {
            Variant::Tressette => &variants::Tressette,
            Variant::Calabrasella => &variants::Calabrasella,
            Variant::Terziglio => &variants::Terziglio,
            Variant::Due => &variants::Due,
            Variant::Traversone => &variants::Traversone,
            Variant::Marafone => &variants::Marafone,
            Variant::Chiamare => &variants::Chiamare,
            Variant::Briscola => &variants::Briscola,
            Variant::Chiamata => &variants::Chiamata,
        }
    }

    /// The name used in links, files and commands.
    pub fn id(self) -> &'static str {
        self.rules().id()
    }

    /// Every game's id, with commas between them.
    pub(crate) fn ids() -> String {
        Variant::ALL.map(Variant::id).join(", ")
    }

    /// Each option of this game with its values, the default first.
    pub(crate) fn settings(self) -> &'static [(Setting, &'static [Choice])] {
        self.rules().settings()
    }

    /// How much of the cards' worth makes a point: 3 where thirds are rounded down, or else 1.
    pub(crate) fn worth_per_point(self) -> u8 {
        self.rules().worth_per_point()
    }

    /// How tricks go, before any trumps are known.
    pub(crate) fn trick_rules(self) -> TrickRules {
        self.rules().trick_rules()
    }

    pub(crate) fn presets(self) -> &'static [Preset] {
        self.rules().presets()
    }

    /// The bids of the usual auction, lowest first; none if the game has no auction.
    pub(crate) fn bids(self) -> &'static [Bid] {
        Options::new(self).bids()
    }
}

/// What sets one game apart. Everything else is common to the family.
pub(super) trait Rules {
    fn id(&self) -> &'static str;

    fn settings(&self) -> &'static [(Setting, &'static [Choice])];

    fn layout(&self, options: &Options) -> Layout;

    fn trick_rules(&self) -> TrickRules;

    fn goal(&self, options: &Options) -> Goal;

    /// Completes `outcome`, whose tallies arrive with cards, their worth, points and
    /// declarations.
    fn score(&self, table: &Table, outcome: &mut Outcome);

    fn worth_per_point(&self) -> u8 {
        3
    }

    fn presets(&self) -> &'static [Preset] {
        &[]
    }

    /// Lowest first.
    fn bids(&self, _options: &Options) -> &'static [Bid] {
        &[]
    }

    fn auction(&self) -> Auction {
        Auction::OneRound
    }

    /// Whether `bid`, which is higher, may be made straight after `highest`.
    fn may_follow(&self, _options: &Options, _bid: Bid, _highest: Option<Bid>) -> bool {
        true
    }

    /// The declaration that the first leader makes by leading its ace, if they hold it.
    fn opening_meld(&self, _table: &Table) -> Option<Meld> {
        None
    }

    /// What happens between the auction and the first trick.
    fn exchange(&self, _options: &Options, _bid: Bid) -> &'static [ExchangeStep] {
        &[]
    }

    fn first_leader(&self, table: &Table) -> Seat {
        table.eldest()
    }
}

/// How the pack is shared out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub seats: usize,
    /// Cards dealt to each seat.
    pub hand: usize,
    /// Cards dealt at a time.
    pub packet: usize,
    pub widow: usize,
    pub stock: usize,
    pub pack: CardSet,
    pub sides: Sides,
    pub trumps: Trumps,
}

impl Layout {
    /// A layout with the whole pack, and no widow, stock or trumps.
    pub(super) const fn new(seats: usize, hand: usize, packet: usize, sides: Sides) -> Layout {
        Layout {
            seats,
            hand,
            packet,
            widow: 0,
            stock: 0,
            pack: CardSet::PACK,
            sides,
            trumps: Trumps::Never,
        }
    }

    /// The first seat of each team that keeps a score for the whole game.
    pub fn teams(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let sides = self.sides;
        Seat::all(self.seats).filter(move |&seat| sides.team(seat) == seat.index())
    }

    pub const fn tricks(&self) -> usize {
        self.hand + self.stock / self.seats
    }
}

/// How a game comes by its trumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trumps {
    Never,
    /// By the auction's winner or, without an auction, by the seat after the dealer.
    Named,
    /// The stock's last card lies face up.
    Turned,
}

/// A text that names no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game called \"{0}\"; the games are {names}", names = Variant::ids())]
pub struct UnknownVariant(pub(crate) String);

impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Variant, UnknownVariant> {
        let known = Variant::ALL
            .into_iter()
            .find(|variant| variant.id().eq_ignore_ascii_case(text.trim()));
        known.ok_or_else(|| UnknownVariant(text.chars().take(40).collect()))
    }
}

impl TryFrom<String> for Variant {
    type Error = UnknownVariant;

    fn try_from(text: String) -> Result<Variant, UnknownVariant> {
        text.parse()
    }
}

impl From<Variant> for &'static str {
    fn from(variant: Variant) -> &'static str {
        variant.id()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
