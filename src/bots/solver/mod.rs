//! The exact solver for open hands: two teams, two to four seats. See `docs/solver.md`.

mod bits;
mod layout;
#[cfg(test)]
mod minimax;
mod moves;
mod node;
mod order;
mod position;
mod search;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tuning;

use node::Node;
use order::History;
pub use position::{Position, PositionError, Setup};
use search::Search;

use crate::cards::{Card, CardSet};

/// Solves positions, keeping what it proves. Any positions may share a solver, whatever their seats and sides.
pub struct Solver {
    search: Search,
}

impl Solver {
    /// A solver whose table grows with use, up to `table_bytes` rounded down to a power of two.
    pub fn new(table_bytes: usize) -> Solver {
        Solver { search: Search::new(table_bytes) }
    }

    /// Forgets everything but [`Solver::nodes`], so that the same calls take the same nodes as on a new solver.
    pub fn clear(&mut self) {
        self.search.table.clear();
        *self.search.history = History::new();
    }

    /// The nodes searched since the solver was made.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
    }

    /// The thirds that the side takes from here on, the current trick and the last included, or `None` if that
    /// needs more than `max_nodes`. What an unfinished search has proved is kept.
    pub fn solve(&mut self, position: &Position, max_nodes: u64) -> Option<u8> {
        self.solve_each(position, [None], max_nodes)?.pop()
    }

    /// The value, as from [`Solver::solve`], after each legal card among `cards`, in the set's order.
    /// `max_nodes` is for all of them together.
    pub fn solve_moves(&mut self, position: &Position, cards: CardSet, max_nodes: u64) -> Option<Vec<(Card, u8)>> {
        let cards = cards & position.legal();
        Some(cards.iter().zip(self.solve_each(position, cards.iter().map(Some), max_nodes)?).collect())
    }

    fn solve_each(
        &mut self,
        position: &Position,
        cards: impl IntoIterator<Item = Option<Card>>,
        max_nodes: u64,
    ) -> Option<Vec<u8>> {
        self.search.node_limit = self.search.nodes.saturating_add(max_nodes);
        self.search.last_trick = position.last_trick;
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
        self.search.layout.deal::<N>(position);
        let live: CardSet = position.hands.0.into_iter().collect();
        let (leader, tricks) = (position.leader.index(), live.len() / N);
        let stake = if tricks == 0 { 0 } else { i32::from(live.thirds() + position.last_trick) };
        let start = Node { live: live.bits(), seat: leader, tricks, stake, pot: 0, best: 0, winner: leader };
        let share: i32 = self.search.layout.team_cards[leader].count_ones() as i32;
        let mut guess = stake * share / (live.len() as i32).max(1);
        let mut values = Vec::new();
        for card in cards {
            let trick = position.played().chain(card);
            let (node, played) = trick.fold((start, 0), |(node, n), card| (node.play::<N>(n, card.bit()), n + 1));
            guess = self.narrow::<N>(leader, played, node, guess)?;
            values.push(if position.side[position.leader] { guess } else { stake - guess } as u8);
        }
        Some(values)
    }

    /// The exact value for `seat`'s team, by null-window searches that walk from `guess`.
    fn narrow<const N: usize>(&mut self, seat: usize, played: usize, node: Node, mut guess: i32) -> Option<i32> {
        if node.tricks == 1 && played == N {
            return Some(if self.search.layout.are_friends(seat, node.winner) { node.stake } else { 0 });
        }
        let (mut low, mut high) = (0, node.stake);
        while low < high {
            let need = guess.clamp(low + 1, high);
            guess = self.search.value_for::<N>(seat, played, node, need);
            if self.search.is_spent() {
                return None;
            }
            *(if guess >= need { &mut low } else { &mut high }) = guess;
        }
        Some(low)
    }
}
