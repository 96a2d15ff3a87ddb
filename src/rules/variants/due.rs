use super::{Offer, TARGET};
use crate::rules::{
    Choice::*, Goal, Layout, Options, Outcome, Setting::*, Sides, Table, TrickRules, variant::Rules,
};

/// Tressette for two, with a stock whose cards are shown as they are drawn.
pub struct Due;

impl Rules for Due {
    fn id(&self) -> &'static str {
        "tressette-due"
    }

    fn settings(&self) -> &'static [Offer] {
        &[
            TARGET,
            (Declarations, &[BeforePlay, AlsoDrawn, Off]),
            (FourthCard, &[NewSet, AddsOne]),
        ]
    }

    fn layout(&self, _: &Options) -> Layout {
        Layout {
            stock: 20,
            ..Layout::new(2, 10, 5, Sides::Alone)
        }
    }

    fn trick_rules(&self) -> TrickRules {
        TrickRules::TRESSETTE
    }

    fn goal(&self, options: &Options) -> Goal {
        Goal::Reach(options.number(Target))
    }

    fn score(&self, _: &Table, outcome: &mut Outcome) {
        outcome.add_points();
    }
}
