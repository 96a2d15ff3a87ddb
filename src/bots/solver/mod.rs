//! The exact solver for open hands: two teams, two to four seats. See `docs/solver.md`.

#[cfg(feature = "training")]
pub mod benchmark;
mod bits;
mod cash;
mod history;
mod layout;
#[cfg(test)]
mod minimax;
mod moves;
mod node;
mod order;
mod position;
#[cfg(feature = "training")]
pub mod sample;
#[cfg(feature = "training")]
pub mod sampling;
mod search;
mod table;
#[cfg(test)]
mod tests;

use node::Node;
use search::Search;

use crate::cards::{Card, CardSet};

#[cfg(not(target_arch = "wasm32"))]
pub use position::PositionError;
pub use position::{Position, PositionDraft};

/// The most seats that its tables of bits have room for.
const SEATS: usize = 4;

/// The most thirds by which one null-window search moves on from the last.
const MAX_STRIDE: i32 = 4;

/// A position of this many cards gains less from another deal's table than it loses to cache
/// misses.
const LONG_POSITION: usize = 33;

/// Solves positions, keeping what it proves. Any positions may share a solver, whatever their seats
/// and sides.
pub struct Solver {
    search: Search,
}

impl Solver {
    /// A solver whose table grows with use, up to `table_bytes` rounded down to a power of two.
    pub fn new(table_bytes: usize) -> Solver {
        Solver {
            search: Search::new(table_bytes),
        }
    }

    /// Forgets everything but [`Solver::nodes`], so that the same calls take the same nodes as on a
    /// new solver.
    pub fn clear(&mut self) {
        self.search.table.clear();
        self.search.history.clear();
    }

    /// The nodes searched since the solver was made.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    /// The thirds that the side takes from here on, the current trick and the last included, or
    /// `None` if that needs more than `max_nodes`. What an unfinished search has proved is kept.
    pub fn solve(&mut self, position: &Position, max_nodes: u64) -> Option<u8> {
        self.solve_each(position, [None], max_nodes)?.pop()
    }

    /// The value, as from [`Solver::solve`], after each legal card among `cards`, in the set's
    /// order. `max_nodes` is for all of them together.
    pub fn solve_moves(
        &mut self,
        position: &Position,
        cards: CardSet,
        max_nodes: u64,
    ) -> Option<Vec<(Card, u8)>> {
        let cards = cards & position.legal();
        Some(
            cards
                .iter()
                .zip(self.solve_each(position, cards.iter().map(Some), max_nodes)?)
                .collect(),
        )
    }

    fn solve_each(
        &mut self,
        position: &Position,
        cards: impl IntoIterator<Item = Option<Card>>,
        max_nodes: u64,
    ) -> Option<Vec<u8>> {
        self.search.node_limit = self.search.nodes.saturating_add(max_nodes);
        let cards = &mut cards.into_iter();
        match position.seats {
            2 => self.solve_seated::<2>(position, cards),
            3 => self.solve_seated::<3>(position, cards),
            _ => self.solve_seated::<4>(position, cards),
        }
    }

    fn solve_seated<const N: usize>(
        &mut self,
        position: &Position,
        cards: &mut dyn Iterator<Item = Option<Card>>,
    ) -> Option<Vec<u8>> {
        let live: CardSet = position.hands.0.into_iter().collect();
        if live.len() >= LONG_POSITION && !self.search.layout.leads_to(position) {
            self.clear();
        }
        self.search.layout.deal::<N>(position);
        let (leader, tricks) = (position.leader.index(), live.len() / N);
        let stake = if tricks == 0 {
            0
        } else {
            i32::from(live.thirds() + position.last_trick)
        };
        let start = Node {
            live: live.bits(),
            seat: leader,
            tricks,
            stake,
            pot: 0,
            best: 0,
            winner: leader,
            underdogs: 0,
        };
        // Guess a fair share at first. After that, the value of one card is a close guess for the
        // next.
        let mut guess = stake * self.search.layout.team(leader).count_ones() as i32 / N as i32;
        let mut values = Vec::new();
        for card in cards {
            let trick = position.played().chain(card);
            let (node, played) = trick.fold((start, 0), |(node, n), card| {
                (node.play::<N>(n, card.bit()), n + 1)
            });
            guess = self.narrow::<N>(
                leader,
                played,
                node,
                guess,
                if values.is_empty() { MAX_STRIDE } else { 1 },
            )?;
            values.push(if position.side[position.leader] {
                guess
            } else {
                stake - guess
            } as u8);
        }
        Some(values)
    }

    /// The exact value for `seat`'s team, by null-window searches that start at `guess` and move
    /// `stride` at a time.
    fn narrow<const N: usize>(
        &mut self,
        seat: usize,
        played: usize,
        node: Node,
        guess: i32,
        mut stride: i32,
    ) -> Option<i32> {
        let (mut low, mut high, mut need) = (0, node.stake, guess);
        while low < high {
            need = need.clamp(low + 1, high);
            let value = self.search.value_for::<N>(seat, played, node, need);
            if self.search.is_spent() {
                return None;
            }
            let is_reached = value >= need;
            *(if is_reached { &mut low } else { &mut high }) = value;
            // Searches near the value cost the most, so close in from the side that is already
            // proved.
            let step = stride.min((high - low + 1) / 3);
            need = if is_reached {
                low + step
            } else {
                high + 1 - step
            };
            stride = (stride + 1).min(MAX_STRIDE);
        }
        Some(low)
    }
}
