//! Null-window alpha-beta. Every value is for the team of the seat on turn, and fails soft: a result of at least
//! `need` is a lower bound, and a smaller one an upper bound.

use super::{
    bits::{each, suit_of},
    layout::Layout,
    moves::{Behind, candidates},
    node::Node,
    order::{History, ROLE_SIZE, Ranking, WEIGHTS},
    position::MAX_HAND,
    table::{Bounds, Key, Table},
};

/// A bit that is no card.
const NO_CARD: u32 = 63;

pub struct Search {
    pub layout: Layout,
    pub table: Table,
    pub history: Box<History>,
    pub weights: &'static [u8],
    pub last_trick: u8,
    pub nodes: u64,
    /// Once `nodes` passes this, every result is meaningless and nothing more is stored.
    pub node_limit: u64,
    #[cfg(test)]
    pub sampler: Option<super::tuning::Sampler>,
}

impl Search {
    pub fn new(table_bytes: usize) -> Search {
        Search {
            layout: Layout::new(),
            table: Table::new(table_bytes),
            history: Box::new(History::new()),
            weights: WEIGHTS,
            last_trick: 0,
            nodes: 0,
            node_limit: 0,
            #[cfg(test)]
            sampler: None,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.nodes > self.node_limit
    }

    /// The value for `seat`'s team of `node`, in which `played` cards are on the table.
    #[inline(always)]
    pub fn value_for<const N: usize>(&mut self, seat: usize, played: usize, node: Node, need: i32) -> i32 {
        let stake = node.stake;
        let (node, won) = if played == N { (node.gather(), node.pot) } else { (node, 0) };
        let is_friend = self.layout.are_friends(seat, node.seat);
        let need = if is_friend { need } else { stake + 1 - need } - won;
        let value = won
            + match played % N {
                0 => self.lead::<N>(node, need),
                1 => self.follow::<N, 1>(node, need),
                2 => self.follow::<N, 2>(node, need),
                _ => self.follow::<N, 3>(node, need),
            };
        if is_friend { value } else { stake - value }
    }

    #[inline(always)]
    fn lead<const N: usize>(&mut self, node: Node, need: i32) -> i32 {
        if node.tricks <= 1 {
            return self.last_trick(node);
        }
        if need > node.stake {
            return node.stake;
        }
        let (tricks, thirds) = self.layout.sure(node.live, node.seat);
        let low = if tricks >= node.tricks { node.stake } else { thirds };
        if low >= need { low } else { self.search_lead::<N>(node, need, low) }
    }

    #[inline(always)]
    fn last_trick(&self, node: Node) -> i32 {
        let led = node.live & suit_of((self.layout.hands[node.seat % 4] & node.live).trailing_zeros());
        let team = self.layout.team_cards[node.seat % 4];
        if led & team >= led & !team { node.stake } else { 0 }
    }

    #[inline(never)]
    fn search_lead<const N: usize>(&mut self, node: Node, need: i32, low: i32) -> i32 {
        let context = u32::from(self.last_trick) << 6 | self.layout.teams[node.seat % 4] << 2 | node.seat as u32;
        let key = Key::new(self.layout.codes(node.live), context, node.tricks);
        let mut bounds = self.table.get(key).unwrap_or(Bounds { low, high: node.stake, lead: NO_CARD });
        if bounds.low >= need {
            return bounds.low;
        }
        if bounds.high < need || self.is_spent() {
            return bounds.high;
        }
        let (value, card) = self.choose::<N, 0>(node, need, bounds.lead);
        if value >= need {
            (bounds.low, bounds.lead) = (value, card);
        } else {
            bounds.high = value;
        }
        if !self.is_spent() {
            self.table.put(key, bounds);
        }
        value
    }

    #[inline(never)]
    fn follow<const N: usize, const PLAYED: usize>(&mut self, node: Node, need: i32) -> i32 {
        self.choose::<N, PLAYED>(node, need, NO_CARD).0
    }

    /// Tries cards, likeliest first, until one reaches `need`. Returns the value and the last card tried.
    #[inline(always)]
    fn choose<const N: usize, const PLAYED: usize>(&mut self, node: Node, need: i32, hint: u32) -> (i32, u32) {
        self.nodes += 1;
        let behind = Behind::new::<N, PLAYED>(&self.layout, node);
        let cards = candidates::<PLAYED>(node, node.legal(PLAYED, self.layout.hands[node.seat % 4]), behind);
        if cards & (cards - 1) == 0 {
            let card = cards.trailing_zeros();
            return (self.try_card::<N, PLAYED>(node, card, need), card);
        }
        let ranking = Ranking::new::<N, PLAYED>(&self.layout, node, behind, need, hint);
        #[cfg(test)]
        self.sample::<N, PLAYED>(node, cards, need, &ranking);
        let weights = &self.weights[ranking.role * ROLE_SIZE..][..ROLE_SIZE];
        let (mut queue, mut waiting) = ([0; MAX_HAND], 0);
        for card in each(cards) {
            let features = ranking.features::<N, PLAYED>(&self.layout, &mut self.history, node, card);
            let score: i32 = features.into_iter().map(|index| i32::from(weights[index] as i8)).sum();
            queue[waiting] = score << 6 | card as i32;
            waiting += 1;
        }
        let mut best = 0;
        while waiting > 0 {
            waiting -= 1;
            let mut first = queue[waiting];
            for other in &mut queue[..waiting] {
                (first, *other) = (first.max(*other), first.min(*other));
            }
            let card = first as u32 % 64;
            let value = self.try_card::<N, PLAYED>(node, card, need);
            if value >= need {
                for failed in
                    each(cards ^ queue[..waiting].iter().fold(1 << card, |set, other| set | 1 << (other & 63)))
                {
                    self.history.record::<PLAYED>(node, failed, false);
                }
                self.history.record::<PLAYED>(node, card, true);
                return (value, card);
            }
            best = best.max(value);
        }
        (best, NO_CARD)
    }

    #[inline(always)]
    pub fn try_card<const N: usize, const PLAYED: usize>(&mut self, node: Node, card: u32, need: i32) -> i32 {
        self.value_for::<N>(node.seat, PLAYED + 1, node.play::<N>(PLAYED, card), need)
    }
}
