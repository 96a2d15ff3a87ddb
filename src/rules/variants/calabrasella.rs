use super::{LENGTH, Offer};
use crate::{
    cards::DEAL_THIRDS,
    rules::{
        Bid, Choice::*, Goal, Layout, Options, Outcome, Setting::*, Sides, Table,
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

    fn goal(&self, options: &Options) -> Goal {
        Goal::Deals(options.number(Length))
    }

    fn counts_thirds(&self) -> bool {
        true
    }

    fn bids(&self) -> &'static [Bid] {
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

    fn score(&self, _: &Table, outcome: &mut Outcome) {
        outcome
            .sides
            .iter_mut()
            .for_each(|tally| tally.points = tally.thirds);
        outcome.pay_soloist(2 * i32::from(outcome.sides[0].thirds) - i32::from(DEAL_THIRDS));
    }
}
