//! A deal played with real cards, as its players report it. It is scored by each game's own rules.

use serde::{Deserialize, Serialize};

use super::{
    Action, Bid, Contract, End, Options, Outcome, Phase, Setting, Sides, SweepKind, Table,
    exchange::ExchangeStep, outcome,
};
use crate::cards::{CardSet, Seat, Suit};

/// More than a side can declare in any game.
pub const MAX_DECLARED: u8 = 60;

/// Its lists are in the order of [`Table::side`]. The default is a deal that was thrown in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// Card points, as the game counts them.
    pub points: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub declared: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contract: Option<ReportedContract>,
    /// Who held the called card, unless the bidder played alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partner: Option<Seat>,
    /// How a side took all the points, if one did. None stands for a cappotto.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sweep: Option<SweepKind>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub called_out: bool,
}

/// A [`Contract`], written as a seat and a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(Seat, String)", into = "(Seat, String)")]
pub struct ReportedContract(pub Contract);

impl TryFrom<(Seat, String)> for ReportedContract {
    type Error = &'static str;

    fn try_from((soloist, word): (Seat, String)) -> Result<ReportedContract, &'static str> {
        let Ok(Action::Bid(bid)) = word.parse() else {
            return Err("there is no such bid");
        };
        Ok(ReportedContract(Contract { soloist, bid }))
    }
}

impl From<ReportedContract> for (Seat, String) {
    fn from(ReportedContract(contract): ReportedContract) -> (Seat, String) {
        (contract.soloist, contract.bid.to_string())
    }
}

impl Options {
    /// The card points of a whole deal.
    pub(crate) fn deal_points(&self) -> u8 {
        self.variant().trick_rules().deal_worth() / self.variant().worth_per_point()
    }

    /// The bids that a deal can be played at, raises included, lowest first. Where points are
    /// promised, only the promise counts.
    pub(crate) fn contracts(&self) -> Vec<Bid> {
        let is_played = |bid: &Bid| self.bids().contains(bid) || self.stake(*bid).is_some();
        let words = Bid::WORDS.into_iter().filter(is_played);
        let promises = self.bids().iter().filter_map(|bid| bid.promise());
        let mut contracts: Vec<Bid> = words.chain(promises.map(Bid::Points)).collect();
        contracts.dedup();
        contracts
    }

    /// Whether the winner at `bid` has a partner; none if they may or may not.
    pub(crate) fn has_partner_at(&self, bid: Bid) -> Option<bool> {
        match self.variant().rules().exchange(self, bid).last() {
            Some(ExchangeStep::NamePartner { any: false }) => Some(true),
            Some(ExchangeStep::NamePartner { any: true } | ExchangeStep::NameTrumps) => None,
            _ => Some(false),
        }
    }

    /// What the game's only declaration scores, if that is made by the opening lead.
    pub(crate) fn opening_points(&self) -> Option<u8> {
        let mut table = Table::new(*self, Seat::default(), None);
        table.rules.trumps = Some(Suit::Coins);
        table.opening_meld().map(|meld| meld.points())
    }
}

impl Report {
    /// A deal that has no points yet. If there is an auction, seat 0 has won it at the lowest bid,
    /// with seat 1 for any partner.
    pub fn blank(options: &Options) -> Report {
        let lowest = options.contracts().first().copied();
        let soloist = Seat::default();
        Report {
            contract: lowest.map(|bid| ReportedContract(Contract { soloist, bid })),
            partner: (options.layout().sides == Sides::Called).then_some(Seat::new(1)),
            ..Report::default()
        }
    }

    pub fn is_thrown_in(&self) -> bool {
        *self == Report::default()
    }

    /// The most card points that the sides can have between them.
    pub fn most_points(&self, options: &Options) -> u8 {
        options.deal_points() - u8::from(self.called_out)
    }

    /// Says what is wrong, unless a deal of this game could have gone so. No house rule but the
    /// number of players matters, so that they can be changed under a game.
    pub fn check(&self, options: &Options) -> Result<(), &'static str> {
        let (bids, sides) = (options.contracts(), self.outcome(options).sides.len());
        let sum: usize = self.points.iter().copied().map(usize::from).sum();
        let most = usize::from(self.most_points(options));
        let has_its_contract = self
            .contract
            .map_or(bids.is_empty(), |ReportedContract(it)| {
                bids.contains(&it.bid) && it.soloist.index() < options.layout().seats
            });
        let has_its_partner = match (self.contract, self.partner) {
            (None, partner) => partner.is_none(),
            (Some(it), None) => options.has_partner_at(it.0.bid) != Some(true),
            (Some(it), Some(partner)) => {
                options.has_partner_at(it.0.bid) != Some(false)
                    && partner != it.0.soloist
                    && partner.index() < options.layout().seats
            }
        };
        if self.is_thrown_in() && !bids.is_empty() {
            Ok(())
        } else if !has_its_contract {
            Err("its bid is not one of this game's")
        } else if !has_its_partner {
            Err("its partner does not go with its bid")
        } else if self.points.len() != sides || sum > most || sum < most && !self.called_out {
            Err("its card points do not add up")
        } else if self.declared.len() > sides || self.declared.iter().any(|&it| it > MAX_DECLARED) {
            Err("nobody can declare so much")
        } else {
            Ok(())
        }
    }

    /// The result. Until the report passes its check, only the sides' members mean anything.
    pub fn outcome(&self, options: &Options) -> Outcome {
        let (mut table, end) = (self.table(options), self.end());
        let mut sides = outcome::tallies(&table);
        let kind = self.sweep.unwrap_or(SweepKind::Cappotto);
        let has_every_trick = matches!(kind, SweepKind::Cappotto | SweepKind::Cappottone);
        let mut left = options.deal_points();
        for (side, tally) in sides.iter_mut().enumerate() {
            let points = self.points.get(side).map_or(0, |&points| points.min(left));
            left -= points;
            tally.worth = points * options.variant().worth_per_point();
            if options.is_on(Setting::Declarations) {
                tally.declared = self.declared_by(side).min(MAX_DECLARED);
            } else if let Some(points) = options.opening_points() {
                tally.declared = self.declared_by(side).min(points);
            }
            if points == options.deal_points() && has_every_trick {
                tally.tricks = table.layout.tricks() as u8;
            }
        }
        if matches!(kind, SweepKind::Cappottone | SweepKind::Stramazzone) {
            table.piles[table.turn] = table.layout.pack;
        }
        Outcome::scored(&table, end, sides)
    }

    pub fn declared_by(&self, side: usize) -> u8 {
        self.declared.get(side).copied().unwrap_or(0)
    }

    /// The ways that the house rules tell apart, of making a sweep with these points.
    pub fn sweeps(&self, options: &Options) -> Vec<SweepKind> {
        use SweepKind::*;
        let counts = |&kind: &SweepKind| {
            let mut report = self.clone();
            report.sweep = Some(kind);
            report.outcome(options).sweep() == Some(kind)
        };
        let kinds = [Cappotto, Stramazzo, Cappottone, Stramazzone];
        kinds.into_iter().filter(counts).collect()
    }

    /// Whether these points are a sweep only if one side also took every trick.
    pub fn needs_every_trick(&self, options: &Options) -> bool {
        let is_staked = options.layout().sides.are_bid_for();
        let is_told_apart = |kind| {
            let sweep = Some(kind);
            Report {
                sweep,
                ..self.clone()
            }
            .outcome(options)
            .sweep()
            .is_some()
        };
        is_staked && is_told_apart(SweepKind::Cappotto) && !is_told_apart(SweepKind::Stramazzo)
    }

    /// Each side's card points, from the cards that it took and the side that won the last trick.
    pub fn count(&self, options: &Options, piles: &[CardSet], last_trick: usize) -> Vec<u8> {
        let table = self.table(options);
        let mut sides = outcome::tallies(&table);
        for (side, (tally, pile)) in sides.iter_mut().zip(piles).enumerate() {
            tally.last_trick = side == last_trick;
            let last_trick = u8::from(tally.last_trick) * table.rules.last_trick;
            tally.worth = table.rules.ranking.worth_of(*pile) + last_trick;
        }
        let sides = Outcome::scored(&table, End::Played, sides).sides;
        sides.iter().map(|tally| tally.points).collect()
    }

    fn end(&self) -> End {
        match self {
            _ if self.is_thrown_in() => End::ThrownIn,
            _ if self.called_out => End::CalledOut,
            _ => End::Played,
        }
    }

    fn table(&self, options: &Options) -> Table {
        let contract = self.contract.map(|contract| contract.0);
        Table {
            phase: Phase::Over(self.end()),
            contract,
            ally: self.partner.or(contract.map(|it| it.soloist)),
            ..Table::new(*options, Seat::default(), None)
        }
    }
}
