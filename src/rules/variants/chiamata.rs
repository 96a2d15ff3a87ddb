use super::{ANTICLOCKWISE, LENGTH_FOR_FIVE, Offer};
use crate::{
    cards::Rank,
    rules::{
        Bid, Choice::*, Goal, Layout, Options, Outcome, Ranking, Setting, Sides, Sweep, SweepKind,
        Table, TrickRules, Trumps, auction::Auction, exchange::ExchangeStep, variant::Rules,
    },
};

/// Briscola for five. The auction's winner names trumps, and one of them marks a secret partner.
pub struct Chiamata;

/// The ranks from the ace down, and then the 2 with 62 points or more.
static RANK_BIDS: [Bid; 69] = {
    let mut bids = [Bid::Pass; 69];
    let mut at = 0;
    while at < bids.len() {
        bids[at] = match at {
            ..10 => Bid::Rank(Ranking::Briscola.ranks()[9 - at]),
            _ => Bid::Points(52 + at as u8),
        };
        at += 1;
    }
    bids
};

static POINT_BIDS: [Bid; 60] = {
    let mut bids = [Bid::Pass; 60];
    let mut at = 0;
    while at < bids.len() {
        bids[at] = Bid::Points(61 + at as u8);
        at += 1;
    }
    bids
};

impl Rules for Chiamata {
    fn id(&self) -> &'static str {
        "briscola-chiamata"
    }

    fn settings(&self) -> &'static [Offer] {
        &[
            LENGTH_FOR_FIVE,
            (Setting::Auction, &[Ranks, Points]),
            (Setting::FirstTrick, &[Open, Blind]),
            ANTICLOCKWISE,
        ]
    }

    fn layout(&self, _: &Options) -> Layout {
        Layout {
            trumps: Trumps::Named,
            ..Layout::new(5, 8, 4, Sides::Called)
        }
    }

    fn trick_rules(&self) -> TrickRules {
        TrickRules::BRISCOLA
    }

    fn goal(&self, options: &Options) -> Goal {
        Goal::Deals(options.number(Setting::Length))
    }

    fn worth_per_point(&self) -> u8 {
        1
    }

    fn bids(&self, options: &Options) -> &'static [Bid] {
        match options.get(Setting::Auction) {
            Points => &POINT_BIDS,
            _ => &RANK_BIDS,
        }
    }

    fn auction(&self) -> Auction {
        Auction::UntilOneIsLeft
    }

    /// Among ranks, points may be promised only once the 2 has been named.
    fn may_follow(&self, options: &Options, bid: Bid, highest: Option<Bid>) -> bool {
        let is_at_the_two = highest.is_some_and(|it| it.called_rank() == Rank::Two);
        matches!(bid, Bid::Rank(_)) || is_at_the_two || options.get(Setting::Auction) == Points
    }

    fn exchange(&self, options: &Options, _: Bid) -> &'static [ExchangeStep] {
        use ExchangeStep::*;
        let steps: &[ExchangeStep; 2] = match options.get(Setting::Auction) {
            Points => &[BlindTrick, NamePartner { any: true }],
            _ => &[BlindTrick, NameTrumps],
        };
        &steps[usize::from(options.get(Setting::FirstTrick) == Open)..]
    }

    fn score(&self, table: &Table, outcome: &mut Outcome) {
        let all = table.rules.deal_worth();
        let sweeper = outcome.sides.iter().position(|tally| tally.points == all);
        outcome.sweep = sweeper.map(|side| Sweep {
            kind: SweepKind::Cappotto,
            side,
        });
        let promise = table.contract.and_then(|contract| contract.bid.promise());
        let is_made = promise.is_some_and(|promise| outcome.sides[0].points >= promise);
        outcome.pay_stake(table, 1, is_made);
    }
}
