use super::{ANTICLOCKWISE, LENGTH, Offer};
use crate::{
    cards::Seat,
    rules::{
        Bid,
        Choice::*,
        Goal, Layout, Options, Outcome,
        Setting::*,
        Sides, Table, TrickRules,
        exchange::{ExchangeStep, Role::*},
        variant::Rules,
    },
};

/// Three players, an auction and fixed stakes.
pub struct Terziglio;

const POINTS_TO_WIN: u8 = 6;

impl Options {
    /// What `bid` is worth from each defender, where stakes are fixed.
    pub(crate) fn stake(&self, bid: Bid) -> Option<u8> {
        let stakes = match self.get(Stakes) {
            Doubling => [1, 2, 4, 8, 16],
            Gentle => [1, 2, 3, 6, 12],
            _ => return None,
        };
        stakes
            .get(bid.word_number()?.checked_sub(Bid::Chiamo.word_number()?)?)
            .copied()
    }
}

impl Rules for Terziglio {
    fn id(&self) -> &'static str {
        "terziglio"
    }

    fn settings(&self) -> &'static [Offer] {
        &[
            LENGTH,
            (Stakes, &[Doubling, Gentle]),
            (Signals, &[Off, On]),
            ANTICLOCKWISE,
        ]
    }

    fn layout(&self, _: &Options) -> Layout {
        Layout {
            widow: 4,
            ..Layout::new(3, 12, 4, Sides::Soloist)
        }
    }

    fn trick_rules(&self) -> TrickRules {
        TrickRules::TRESSETTE
    }

    fn goal(&self, options: &Options) -> Goal {
        Goal::Deals(options.number(Length))
    }

    fn bids(&self, _: &Options) -> &'static [Bid] {
        &[Bid::Chiamo, Bid::Solo, Bid::Solissimo]
    }

    fn exchange(&self, _: &Options, bid: Bid) -> &'static [ExchangeStep] {
        use ExchangeStep::*;
        match bid {
            Bid::Chiamo => &[
                Call { any: true },
                ShowWidow,
                Receive(Soloist, 4),
                Give { face_up: true },
                DiscardSpare(Soloist),
            ],
            Bid::Solo => &[Receive(Soloist, 4), DiscardSpare(Soloist)],
            Bid::Solissimo => &[Raise],
            Bid::Dividete => &[
                Receive(FirstDefender, 2),
                Receive(SecondDefender, 2),
                DiscardSpare(FirstDefender),
                DiscardSpare(SecondDefender),
            ],
            Bid::Scegliete => &[
                ShowWidow,
                TakeAny(FirstDefender),
                Receive(SecondDefender, 4),
                DiscardSpare(FirstDefender),
                DiscardSpare(SecondDefender),
            ],
            _ => &[],
        }
    }

    fn first_leader(&self, table: &Table) -> Seat {
        let solissimo = table
            .contract
            .filter(|contract| contract.bid >= Bid::Solissimo);
        solissimo.map_or(table.eldest(), |contract| contract.soloist)
    }

    fn score(&self, table: &Table, outcome: &mut Outcome) {
        let stake = table.contract.and_then(|it| table.options.stake(it.bid));
        outcome.sweep = outcome.side_sweep(table);
        let is_made = outcome.sides[0].points >= POINTS_TO_WIN;
        outcome.pay_stake(table, stake.unwrap_or(0), is_made);
    }
}
