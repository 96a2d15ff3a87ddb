use super::{ANTICLOCKWISE, Offer};
use crate::{
    cards::{Card, CardSet, DEAL_POINTS, Rank, Suit},
    rules::{
        Choice::*, Goal, Layout, Options, Outcome, Setting::*, Sides, Sweep, SweepKind, Table,
        TrickRules, variant::Rules,
    },
};

/// Tressette to lose: each player avoids points.
pub struct Traversone;

impl Rules for Traversone {
    fn id(&self) -> &'static str {
        "traversone"
    }

    fn settings(&self) -> &'static [Offer] {
        &[
            (Players, &[Number(4), Number(3), Number(5)]),
            (
                Limit,
                &[Number(31), Number(21), Number(41), Number(51), Number(101)],
            ),
            ANTICLOCKWISE,
        ]
    }

    fn layout(&self, options: &Options) -> Layout {
        match options.number(Players) {
            3 => Layout {
                pack: CardSet::PACK - Card::new(Rank::Four, Suit::Clubs),
                ..Layout::new(3, 13, 5, Sides::Alone)
            },
            5 => Layout::new(5, 8, 4, Sides::Alone),
            _ => Layout::new(4, 10, 5, Sides::Alone),
        }
    }

    fn trick_rules(&self) -> TrickRules {
        TrickRules::TRESSETTE
    }

    fn goal(&self, options: &Options) -> Goal {
        Goal::Avoid(options.number(Limit))
    }

    fn score(&self, _: &Table, outcome: &mut Outcome) {
        let others: u8 = outcome
            .sides
            .iter()
            .filter(|tally| !tally.last_trick)
            .map(|tally| tally.points)
            .sum();
        outcome
            .sides
            .iter_mut()
            .filter(|tally| tally.last_trick)
            .for_each(|tally| tally.points = DEAL_POINTS - others);
        let charged_all = outcome
            .sides
            .iter()
            .position(|tally| tally.points == DEAL_POINTS);
        outcome.sweep = charged_all.map(|side| Sweep {
            kind: SweepKind::Cappotto,
            side,
        });
        for tally in &mut outcome.sides {
            tally.score = i32::from(if charged_all.is_some() {
                DEAL_POINTS - tally.points
            } else {
                tally.points
            });
        }
    }
}
