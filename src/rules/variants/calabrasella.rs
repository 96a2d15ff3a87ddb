use super::{LENGTH, Offer};
use crate::{
    cards::DEAL_THIRDS,
    rules::{
        Bid, Choice::*, Goal, Layout, Options, Outcome, Setting::*, Sides, Table, TrickRules,
        exchange::ExchangeStep, variant::Rules,
    },
};

/// Three players; the soloist discards before seeing the widow, and every third is paid.
pub struct Calabrasella;

impl Rules for Calabrasella {
    fn id(&self) -> &'static str {
        "calabrasella"
    }

    fn settings(&self) -> &'static [Offer] {
        &[
            LENGTH,
            (Direction, &[Clockwise, Anticlockwise]),
            (Packets, &[Number(4), Number(2)]),
            (CallThree, &[Off, On]),
        ]
    }

    fn layout(&self, options: &Options) -> Layout {
        Layout {
            widow: 4,
            ..Layout::new(3, 12, options.number(Packets).into(), Sides::Soloist)
        }
    }

    fn trick_rules(&self) -> TrickRules {
        TrickRules::TRESSETTE
    }

    fn goal(&self, options: &Options) -> Goal {
        Goal::Deals(options.number(Length))
    }

    fn worth_per_point(&self) -> u8 {
        1
    }

    fn bids(&self, _: &Options) -> &'static [Bid] {
        &[Bid::Play]
    }

    fn exchange(&self, options: &Options, _: Bid) -> &'static [ExchangeStep] {
        use ExchangeStep::*;
        if options.is_on(CallThree) {
            &[
                Call { any: false },
                Give { face_up: false },
                DiscardAny,
                ShowWidow,
                TakeAsMany,
            ]
        } else {
            &[DiscardAny, ShowWidow, TakeAsMany]
        }
    }

    fn score(&self, table: &Table, outcome: &mut Outcome) {
        outcome.pay_bidders(
            table,
            2 * i32::from(outcome.sides[0].worth) - i32::from(DEAL_THIRDS),
        );
    }
}
