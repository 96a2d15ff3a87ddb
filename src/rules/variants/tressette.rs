use super::{ANTICLOCKWISE, Offer, TARGET};
use crate::{
    cards::{DEAL_POINTS, LAST_TRICK_THIRDS},
    rules::{
        Choice::*, Goal, Layout, Options, Outcome, Preset, Setting::*, Sides, Sweep, SweepKind,
        Table, TrickRules, variant::Rules,
    },
};

/// Four players, partners opposite.
pub struct Tressette;

impl Rules for Tressette {
    fn id(&self) -> &'static str {
        "tressette"
    }

    fn settings(&self) -> &'static [Offer] {
        &[
            TARGET,
            (Declarations, &[BeforePlay, AfterFirstTrick, Off, FirstCard]),
            (Signals, &[On, Off, Free]),
            (Sweeps, &[On, Off]),
            ANTICLOCKWISE,
            (Redeal, &[Off, On]),
            (CallingOut, &[Off, On]),
            (Claims, &[Automatic, ByHand]),
            (Opening, &[Lot, FourOfCoins]),
        ]
    }

    fn presets(&self) -> &'static [Preset] {
        &[
            Preset {
                id: "classic",
                changes: &[],
            },
            Preset {
                id: "roman",
                changes: &[
                    (Target, Number(41)),
                    (Declarations, AfterFirstTrick),
                    (Sweeps, Off),
                ],
            },
            Preset {
                id: "tournament",
                changes: &[(Target, Number(31)), (Declarations, Off), (Sweeps, Off)],
            },
            Preset {
                id: "treseta",
                changes: &[(Direction, Clockwise), (Target, Number(41)), (Sweeps, Off)],
            },
        ]
    }

    fn layout(&self, _: &Options) -> Layout {
        Layout::new(4, 10, 5, Sides::Partners)
    }

    fn trick_rules(&self) -> TrickRules {
        TrickRules::TRESSETTE
    }

    fn goal(&self, options: &Options) -> Goal {
        Goal::Reach(options.number(Target))
    }

    fn score(&self, table: &Table, outcome: &mut Outcome) {
        outcome.add_points();
        if table.options.is_on(Sweeps) {
            outcome.sweep = outcome.side_sweep(table).map(|sweep| Sweep {
                kind: grade(sweep.kind, table),
                ..sweep
            });
        }
    }
}

/// A side's sweep counts for more if one player made it: the winner of the last trick, necessarily.
fn grade(kind: SweepKind, table: &Table) -> SweepKind {
    let pile = table.piles[table.turn];
    match kind {
        SweepKind::Cappotto if pile == table.layout.pack => SweepKind::Cappottone,
        SweepKind::Stramazzo if (pile.thirds() + LAST_TRICK_THIRDS) / 3 == DEAL_POINTS => {
            SweepKind::Stramazzone
        }
        kind => kind,
    }
}
