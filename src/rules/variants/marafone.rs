use super::{ANTICLOCKWISE, Offer};
use crate::rules::{
    Choice::*, Goal, Layout, Meld, Options, Outcome, Setting::*, Sides, Table, TrickRules, Trumps,
    variant::Rules,
};

/// Romagna's Tressette: partners opposite, and the first leader names trumps.
pub struct Marafone;

impl Rules for Marafone {
    fn id(&self) -> &'static str {
        "marafone"
    }

    fn settings(&self) -> &'static [Offer] {
        &[
            (Target, &[Number(41), Number(31)]),
            (Signals, &[On, Off, Free]),
            ANTICLOCKWISE,
            (CallingOut, &[Off, On]),
            (Opening, &[FourOfCoins, Lot]),
        ]
    }

    fn layout(&self, _: &Options) -> Layout {
        Layout {
            trumps: Trumps::Named,
            ..Layout::new(4, 10, 5, Sides::Partners)
        }
    }

    fn trick_rules(&self) -> TrickRules {
        TrickRules::TRESSETTE
    }

    fn goal(&self, options: &Options) -> Goal {
        Goal::Reach(options.number(Target))
    }

    /// The maraffa.
    fn opening_meld(&self, table: &Table) -> Option<Meld> {
        table.rules.trumps.map(Meld::Napoletana)
    }

    fn score(&self, _: &Table, outcome: &mut Outcome) {
        outcome.add_points();
    }
}
