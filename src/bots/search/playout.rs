//! What an action comes to in one imagined deal.

use std::ops::Range;

use crate::{
    bots::{
        Style, expert,
        network::{Decision, Inputs, Network, Slots, TrunkOutput},
        solver::{Position, PositionDraft, Solver},
        utility::{banked, swing, utility},
    },
    cards::{LAST_TRICK_THIRDS, PerSeat, Seat},
    rules::{Action, Deal, Goal, Outcome, Phase, Setting, Table, View},
};

/// With no more than this many tricks before the solver's, the critic is not asked.
const TRICKS_TO_SOLVER: usize = 2;
/// The last tricks are solved exactly. Solving more would credit the players with seeing each
/// other's cards.
const EXACT_TRICKS: usize = 3;
/// No ending that the solver is given comes near this; it only bounds the time.
const MOST_NODES: u64 = 400_000;
/// The solver's nodes that take as long as one run of the network.
const NODES_PER_RUN: u64 = 120;

pub struct Playout<'a> {
    network: &'a Network,
    solver: &'a mut Solver,
    seat: Seat,
    /// The counts of finished tricks at which the critic is asked.
    stops: Range<usize>,
    /// The size of hand from which the solver takes over, if it can.
    exact_from: Option<usize>,
    spent: u32,
}

impl<'a> Playout<'a> {
    /// Playouts for the decision in `view`, of as many tricks as `horizon`, the current one included.
    /// If `is_all_known`, the solver takes over at once where it can.
    pub fn new(
        network: &'a Network,
        solver: &'a mut Solver,
        view: &View,
        horizon: usize,
        is_all_known: bool,
    ) -> Playout<'a> {
        let table = &view.table;
        let layout = table.layout;
        // With two seats and no stock, both know every card.
        let exact_from = if is_all_known || layout.seats == 2 {
            layout.hand
        } else {
            EXACT_TRICKS
        };
        let done = table.tricks().len();
        let stops = if table.phase != Phase::Card {
            0..1
        } else if done + TRICKS_TO_SOLVER + exact_from >= layout.tricks() {
            layout.tricks()..layout.tricks() + 1
        } else {
            done + 1..done + 1 + horizon
        };
        let exact_from = is_solvable(table).then_some(exact_from);
        Playout {
            network,
            solver,
            seat: view.seat,
            stops,
            exact_from,
            spent: 0,
        }
    }

    /// The work done so far, in runs of the network.
    pub const fn spent(&self) -> u32 {
        self.spent
    }

    /// What the deal is worth to the acting seat after `action`, with each seat playing on in its
    /// style. It is the mean of the critic's forecasts after each trick: the early ones are steadier,
    /// and the late ones truer.
    pub fn utility(&mut self, mut deal: Deal, styles: PerSeat<Style>, mut action: Action) -> f32 {
        self.spent += 1;
        let (mut stops, mut total) = (self.stops.clone(), 0.0);
        let last = loop {
            if let Action::Play(card, _) = action {
                deal.fix_draws_by_seat(card);
            }
            if deal.apply(action).is_err() {
                break self.forecast(&deal, styles);
            }
            if let Some(exact) = self.exact(&deal, styles) {
                break exact;
            }
            let view = deal.turn_view();
            let is_stop =
                view.table.phase == Phase::Card && view.table.tricks().len() >= stops.start;
            let reading = is_stop.then(|| self.read(&Decision::new(&view)));
            if let Some(reading) = &reading {
                let forecast = self.forecast_from(reading, &deal, styles);
                if stops.len() == 1 {
                    break forecast;
                }
                total += forecast;
                stops.start += 1;
            }
            action = self.next_action(&view, styles[view.seat], reading);
        };
        (total + last * stops.len() as f32) / self.stops.len() as f32
    }

    /// The result, if the deal is over or the solver can take over.
    fn exact(&mut self, deal: &Deal, styles: PerSeat<Style>) -> Option<f32> {
        let table = deal.table();
        if let Some(outcome) = deal.outcome() {
            return Some(utility(table, &outcome)[self.seat]);
        }
        let stock_is_gone = usize::from(table.talon) <= table.layout.widow;
        let to_play = table.layout.tricks() - table.tricks().len();
        if table.phase != Phase::Card || !stock_is_gone || to_play > self.exact_from? {
            return None;
        }
        let before = self.solver.nodes();
        let solved = solved_utility(self.solver, deal, MOST_NODES);
        self.spent += ((self.solver.nodes() - before) / NODES_PER_RUN) as u32;
        let own = solved.map(|utilities| utilities[self.seat]);
        Some(own.unwrap_or_else(|| self.forecast(deal, styles)))
    }

    /// `reading` is the trunk's output for `view`, if that is already known.
    fn next_action(&mut self, view: &View, style: Style, reading: Option<TrunkOutput>) -> Action {
        if style == Style::Stranger {
            return self.network.as_stranger(view, |chances| {
                self.spent += 1;
                expert::greatest(chances)
            });
        }
        Decision::new(view).complete(|decision, picks| {
            let chances = match reading.as_ref().filter(|_| decision.chosen.is_empty()) {
                Some(reading) => reading.policy(picks),
                None => self.read(decision).policy(picks),
            };
            expert::greatest(&chances)
        })
    }

    fn read(&mut self, decision: &Decision) -> TrunkOutput {
        self.spent += 1;
        self.network.read(&Inputs::of(decision))
    }

    fn forecast(&mut self, deal: &Deal, styles: PerSeat<Style>) -> f32 {
        let reading = self.read(&Decision::new(&deal.turn_view()));
        self.forecast_from(&reading, deal, styles)
    }

    fn forecast_from(&mut self, reading: &TrunkOutput, deal: &Deal, styles: PerSeat<Style>) -> f32 {
        self.spent += 1;
        let view = deal.turn_view();
        let forecast = self
            .network
            .forecast(reading, &Inputs::hidden(&view, deal, styles));
        banked(&view.table)[self.seat]
            + swing(&view.table) * forecast.value(Slots::of(&view).slot(self.seat))
    }
}

/// The solver knows two teams who want thirds and play to the last card, with no trumps.
pub fn is_solvable(table: &Table) -> bool {
    table.options.is_classic()
        && !matches!(table.options.goal(), Goal::Avoid(_))
        && !table.options.is_on(Setting::CallingOut)
}

/// What a deal between two sides, in play and with no stock left, is worth to each seat with open
/// hands and best play. None if that takes more than `most_nodes`.
pub fn solved_utility(solver: &mut Solver, deal: &Deal, most_nodes: u64) -> Option<PerSeat<f32>> {
    let thirds = solver.solve(&open_position(deal)?, most_nodes)?;
    Some(utility(
        deal.table(),
        &Outcome::foreseen(deal.table(), thirds),
    ))
}

/// A deal in play as the solver takes it, counting the thirds of side 0.
pub fn open_position(deal: &Deal) -> Option<Position> {
    let table = deal.table();
    let (seats, trick) = (table.layout.seats, table.trick());
    let position = Position::new(&PositionDraft {
        seats,
        hands: deal.hands(),
        leader: trick.lead().map_or(table.turn, |lead| lead.seat),
        trick: trick.0.iter().map(|play| play.card).collect(),
        side: PerSeat::from_fn(seats, |seat| table.side(seat) == 0),
        last_trick: LAST_TRICK_THIRDS + deal.aside().thirds(),
    });
    position.ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        bots::Brain,
        rules::{
            Options, Variant,
            tests::{random_deal, rng},
        },
    };

    #[test]
    fn a_playout_is_the_mean_of_what_each_trick_leaves() {
        let (mut brain, styles) = (Brain::default(), PerSeat::default());
        let searcher = brain.searcher(Variant::Tressette, &|| false).unwrap();
        let (network, solver) = (searcher.network, searcher.solver);
        let play_on = |mut deal: Deal, plays| {
            while deal.table().plays.len() < plays {
                let action = expert::choose(network, &deal.turn_view());
                deal.apply(action).unwrap();
            }
            deal
        };
        // The plays before the decision, and at the three stops. The solver takes over at 28.
        for (from, stops) in [
            (1, [4, 8, 12]),
            (11, [12, 16, 20]),
            (16, [20, 24, 28]),
            (21, [28; 3]),
        ] {
            let dealt = random_deal(Options::new(Variant::Tressette), &mut rng(from as u64));
            let deal = play_on(dealt.state, from);
            let view = deal.turn_view();
            let mut playout = Playout::new(network, solver, &view, 3, false);
            let worths = stops.map(|plays| {
                let later = play_on(deal, plays);
                match plays {
                    28 => solved_utility(playout.solver, &later, u64::MAX).unwrap()[view.seat],
                    _ => playout.forecast(&later, styles),
                }
            });
            let utility = playout.utility(deal, styles, expert::choose(network, &view));
            assert!(
                (3.0 * utility - worths.iter().sum::<f32>()).abs() < 1e-4,
                "from {from}"
            );
        }
    }
}
