use super::{ANTICLOCKWISE, LENGTH_FOR_FIVE, Offer};
use crate::rules::{
    Bid, Goal, Layout, Options, Outcome, Setting::Length, Sides, SweepKind, Table, TrickRules,
    exchange::ExchangeStep, variant::Rules,
};

/// Tressette for five. The bidder calls a 3, whose holder is a secret partner.
pub struct Chiamare;

const POINTS_TO_WIN: u8 = 6;

impl Rules for Chiamare {
    fn id(&self) -> &'static str {
        "tressette-a-chiamare"
    }

    fn settings(&self) -> &'static [Offer] {
        &[LENGTH_FOR_FIVE, ANTICLOCKWISE]
    }

    fn layout(&self, _: &Options) -> Layout {
        Layout::new(5, 8, 4, Sides::Called)
    }

    fn trick_rules(&self) -> TrickRules {
        TrickRules::TRESSETTE
    }

    fn goal(&self, options: &Options) -> Goal {
        Goal::Deals(options.number(Length))
    }

    fn bids(&self, _: &Options) -> &'static [Bid] {
        &[Bid::Chiamo, Bid::Solo]
    }

    fn exchange(&self, _: &Options, bid: Bid) -> &'static [ExchangeStep] {
        match bid {
            Bid::Solo => &[ExchangeStep::PlayAlone],
            _ => &[ExchangeStep::NamePartner { any: false }],
        }
    }

    fn score(&self, table: &Table, outcome: &mut Outcome) {
        let is_solo = table.contract.is_some_and(|it| it.bid == Bid::Solo);
        let sweep = outcome.side_sweep(table);
        outcome.sweep = sweep.filter(|sweep| sweep.kind == SweepKind::Cappotto);
        let is_made = outcome.sides[0].points >= POINTS_TO_WIN;
        outcome.pay_stake(table, if is_solo { 2 } else { 1 }, is_made);
    }
}
