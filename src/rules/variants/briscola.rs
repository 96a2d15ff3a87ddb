use super::{ANTICLOCKWISE, Offer};
use crate::{
    cards::{Card, CardSet, Rank, Suit},
    rules::{
        Choice::*, Goal, Layout, Options, Outcome, Preset, Setting::*, Sides, Table, TrickRules,
        Trumps, variant::Rules,
    },
};

/// Three cards each, a stock, turned trumps, and no duty to follow suit.
pub struct Briscola;

impl Rules for Briscola {
    fn id(&self) -> &'static str {
        "briscola"
    }

    fn settings(&self) -> &'static [Offer] {
        &[
            (Players, &[Number(2), Number(4), Number(3)]),
            (Target, &[Number(2), Number(1), Number(3), Number(4)]),
            ANTICLOCKWISE,
            (LastHand, &[Shown, Hidden]),
            (Signals, &[Off, On]),
        ]
    }

    fn presets(&self) -> &'static [Preset] {
        &[
            Preset {
                id: "italian",
                changes: &[],
            },
            Preset {
                id: "briskula",
                changes: &[(Direction, Clockwise), (Target, Number(4))],
            },
        ]
    }

    fn layout(&self, options: &Options) -> Layout {
        let seats = usize::from(options.number(Players));
        let (pack, sides) = match seats {
            3 => (
                CardSet::PACK - Card::new(Rank::Two, Suit::Clubs),
                Sides::Alone,
            ),
            4 => (CardSet::PACK, Sides::Partners),
            _ => (CardSet::PACK, Sides::Alone),
        };
        Layout {
            pack,
            stock: pack.len() - 3 * seats,
            trumps: Trumps::Turned,
            ..Layout::new(seats, 3, 3, sides)
        }
    }

    fn trick_rules(&self) -> TrickRules {
        TrickRules::BRISCOLA
    }

    fn goal(&self, options: &Options) -> Goal {
        Goal::Wins(options.number(Target))
    }

    fn worth_per_point(&self) -> u8 {
        1
    }

    fn score(&self, _: &Table, outcome: &mut Outcome) {
        let most = outcome.sides.iter().map(|tally| tally.points).max();
        let mut best = outcome
            .sides
            .iter_mut()
            .filter(|it| Some(it.points) == most);
        if let (Some(winner), None) = (best.next(), best.next()) {
            winner.score = 1;
        }
    }
}
