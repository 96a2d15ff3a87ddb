//! What an action comes to in one imagined deal.

use crate::{
    bots::{
        Style, expert,
        network::{Decision, Inputs, Network, Slots},
        solver::{Position, PositionDraft, Solver},
        utility::{banked, swing, utility},
    },
    cards::{LAST_TRICK_THIRDS, PerSeat, Seat},
    rules::{Action, Deal, Goal, Outcome, Phase, Setting, Table, View},
};

/// Tricks played out, the current one included, before the critic is asked.
const HORIZON: usize = 2;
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
    /// How many cards will have been played when the critic is asked.
    horizon: usize,
    /// The size of hand from which the solver takes over, if it can.
    exact_from: Option<usize>,
    spent: u32,
}

impl<'a> Playout<'a> {
    /// Playouts for the decision in `view`. If `is_all_known`, the solver takes over at once where
    /// it can.
    pub fn new(
        network: &'a Network,
        solver: &'a mut Solver,
        view: &View,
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
        let mut tricks = if table.phase == Phase::Card {
            table.tricks().len() + HORIZON
        } else {
            0
        };
        // One trick short of the solver, going on costs little more than asking the critic.
        if tricks + exact_from + 1 >= layout.tricks() {
            tricks = layout.tricks();
        }
        let exact_from = is_solvable(table).then_some(exact_from);
        Playout {
            network,
            solver,
            seat: view.seat,
            horizon: tricks * layout.seats,
            exact_from,
            spent: 0,
        }
    }

    /// The work done so far, in runs of the network.
    pub const fn spent(&self) -> u32 {
        self.spent
    }

    /// What the deal is worth to the acting seat after `action`, with each seat playing on in its
    /// style.
    pub fn utility(&mut self, mut deal: Deal, styles: PerSeat<Style>, mut action: Action) -> f32 {
        self.spent += 1;
        while deal.apply(action).is_ok() {
            if let Some(outcome) = deal.outcome() {
                return utility(deal.table(), &outcome)[self.seat];
            }
            let view = deal.turn_view();
            let is_playing = view.table.phase == Phase::Card;
            let stock_is_gone = usize::from(view.table.talon) <= view.table.layout.widow;
            let to_play = view.table.layout.tricks() - view.table.tricks().len();
            if is_playing && stock_is_gone && self.exact_from.is_some_and(|cards| to_play <= cards)
            {
                let before = self.solver.nodes();
                let solved = solved_utility(self.solver, &deal, MOST_NODES);
                self.spent += ((self.solver.nodes() - before) / NODES_PER_RUN) as u32;
                return solved
                    .map(|utilities| utilities[self.seat])
                    .unwrap_or_else(|| self.forecast(&deal, styles));
            }
            if is_playing && view.table.plays.len() >= self.horizon {
                break;
            }
            action = if styles[view.seat] == Style::Stranger {
                self.network.as_stranger(&view, |chances| {
                    self.spent += 1;
                    expert::greatest(chances)
                })
            } else {
                Decision::new(&view).complete(|decision, picks| {
                    self.spent += 1;
                    expert::first_choice(self.network, decision, picks)
                })
            };
        }
        self.forecast(&deal, styles)
    }

    fn forecast(&mut self, deal: &Deal, styles: PerSeat<Style>) -> f32 {
        self.spent += 2;
        let view = deal.turn_view();
        let reading = self.network.read(&Inputs::of(&Decision::new(&view)));
        let forecast = self
            .network
            .forecast(&reading, &Inputs::hidden(&view, deal, styles));
        banked(&view.table)[self.seat]
            + swing(&view.table) * forecast.value(Slots::of(&view).slot(self.seat))
    }
}

/// The solver knows two teams who want thirds and play to the last card.
pub fn is_solvable(table: &Table) -> bool {
    !matches!(table.options.goal(), Goal::Avoid(_)) && !table.options.is_on(Setting::CallingOut)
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
