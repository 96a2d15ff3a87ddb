//! Null-window alpha-beta. Every value is for the team of the seat on turn, and fails soft: a
//! result of at least `need` is a lower bound, and a smaller one an upper bound.

use super::{
    bits::{each, suit_of, thirds_of},
    history::Refutations,
    layout::SuitTables,
    moves::{Behind, candidates},
    node::{Node, next},
    order::{ROLE_SIZE, Ranking, WEIGHTS},
    position::MAX_HAND,
    table::{Bounds, Transpositions},
};

/// A bit that is no card.
const NO_CARD: u32 = 63;
/// With no more tricks left than this, a team that is expected to fail does not rank its cards.
const UNRANKED_TRICKS: usize = 5;

pub struct Search {
    pub layout: SuitTables,
    pub table: Transpositions,
    pub history: Refutations,
    pub weights: &'static [u8],
    /// Positions in which cards were generated.
    pub nodes: u64,
    /// Once `nodes` passes this, every result is meaningless and nothing more is stored.
    pub node_limit: u64,
    #[cfg(feature = "training")]
    pub sampler: Option<super::sample::NodeSampler>,
}

impl Search {
    pub fn new(table_bytes: usize) -> Search {
        Search {
            layout: SuitTables::new(),
            table: Transpositions::new(table_bytes),
            history: Refutations::new(),
            weights: WEIGHTS,
            nodes: 0,
            node_limit: 0,
            #[cfg(feature = "training")]
            sampler: None,
        }
    }

    pub fn is_spent(&self) -> bool {
        self.nodes > self.node_limit
    }

    /// The value for `seat`'s team of `node`, in which `played` cards are on the table.
    #[inline(always)]
    pub fn value_for<const N: usize>(
        &mut self,
        seat: usize,
        played: usize,
        node: Node,
        need: i32,
    ) -> i32 {
        let stake = node.stake;
        let (node, won) = if played == N {
            (node.gather(), node.pot)
        } else {
            (node, 0)
        };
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
    pub fn try_card<const N: usize, const PLAYED: usize>(
        &mut self,
        node: Node,
        card: u32,
        need: i32,
    ) -> i32 {
        self.value_for::<N>(node.seat, PLAYED + 1, node.play::<N>(PLAYED, card), need)
    }

    #[inline(always)]
    fn lead<const N: usize>(&mut self, node: Node, need: i32) -> i32 {
        if node.tricks <= 1 {
            return self.last_trick(node);
        }
        if need > node.stake {
            return node.stake;
        }
        let sure = self.layout.sure(node);
        if sure >= need {
            sure
        } else {
            self.search_lead::<N>(node, need, sure)
        }
    }

    /// With no cards left the masks are both empty, and the seat that won the last trick keeps its
    /// bonus.
    #[inline(always)]
    fn last_trick(&self, node: Node) -> i32 {
        let led = node.live & suit_of((self.layout.hand(node.seat) & node.live).trailing_zeros());
        let team = self.layout.team_cards(node.seat);
        if led & team >= led & !team {
            node.stake
        } else {
            0
        }
    }

    #[inline(never)]
    fn search_lead<const N: usize>(&mut self, node: Node, need: i32, sure: i32) -> i32 {
        let key = self.layout.key(node);
        let mut bounds = self.table.get(key).unwrap_or(Bounds {
            low: sure,
            high: node.stake,
            lead: NO_CARD,
        });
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
        let is_ahead = self.layout.are_friends(node.seat, node.winner);
        match self.sure_for_winner::<N, PLAYED>(node) {
            Some(sure) if is_ahead && sure >= need => sure,
            Some(sure) if !is_ahead && node.stake - sure < need => node.stake - sure,
            _ => self.choose::<N, PLAYED>(node, need, NO_CARD).0,
        }
    }

    /// What the team winning the trick is sure of, if no foe can overtake. Its other seats follow
    /// with their lowest.
    #[inline(always)]
    fn sure_for_winner<const N: usize, const PLAYED: usize>(&self, mut node: Node) -> Option<i32> {
        let (led, mut is_overtaken) = (node.live & suit_of(node.best), false);
        for step in 0..N - PLAYED {
            let seat = next::<N>(node.seat, step);
            let cards = self.layout.hand(seat) & led;
            if !self.layout.are_friends(node.winner, seat) {
                if cards > 1 << node.best {
                    return None;
                }
            } else if cards != 0 {
                let lowest = cards.trailing_zeros();
                node.live ^= 1 << lowest;
                node.pot += thirds_of(lowest);
                is_overtaken |= lowest > node.best;
            }
        }
        Some(
            node.pot
                + if is_overtaken {
                    0
                } else {
                    self.layout.sure(node.gather())
                },
        )
    }

    /// Tries cards until one reaches `need`. Returns the value, and that card if there is one.
    #[inline(always)]
    fn choose<const N: usize, const PLAYED: usize>(
        &mut self,
        node: Node,
        need: i32,
        hint: u32,
    ) -> (i32, u32) {
        self.nodes += 1;
        let behind = Behind::new::<N, PLAYED>(&self.layout, node);
        let cards = candidates::<PLAYED>(
            node,
            node.legal(PLAYED, self.layout.hand(node.seat)),
            behind,
        );
        let must_try_all = node.underdogs >> node.seat & 1 == 1 && node.tricks <= UNRANKED_TRICKS;
        if must_try_all || cards & (cards - 1) == 0 {
            let mut best = 0;
            for card in each(cards) {
                best = best.max(self.try_card::<N, PLAYED>(node, card, need));
                if best >= need {
                    return (best, card);
                }
            }
            return (best, NO_CARD);
        }
        if PLAYED + 1 == N && node.tricks > 2 {
            for card in each(cards) {
                let value = self.known_after::<N>(node, card);
                if value >= need {
                    return (value, card);
                }
            }
        }
        let ranking = Ranking::new::<N, PLAYED>(&self.layout, node, behind, need, hint);
        #[cfg(feature = "training")]
        self.sample::<N, PLAYED>(node, cards, need, &ranking);
        self.try_ranked::<N, PLAYED>(node, cards, need, &ranking)
    }

    /// The least that completing the trick with `card` is worth, as far as is known without
    /// searching.
    #[inline(always)]
    fn known_after<const N: usize>(&self, node: Node, card: u32) -> i32 {
        let full = node.play::<N>(N - 1, card);
        let next = full.gather();
        let bounds = self.table.get(self.layout.key(next));
        if self.layout.are_friends(node.seat, next.seat) {
            full.pot + bounds.map_or_else(|| self.layout.sure(next), |bounds| bounds.low)
        } else {
            bounds.map_or(0, |bounds| next.stake - bounds.high)
        }
    }

    #[inline(always)]
    fn try_ranked<const N: usize, const PLAYED: usize>(
        &mut self,
        mut node: Node,
        cards: u64,
        need: i32,
        ranking: &Ranking,
    ) -> (i32, u32) {
        let weights = &self.weights[ranking.role * ROLE_SIZE..][..ROLE_SIZE];
        let (mut queue, mut waiting) = ([0; MAX_HAND], 0);
        for card in each(cards) {
            let features = ranking.features::<PLAYED>(&self.layout, &self.history, node, card);
            let score: i32 = features
                .into_iter()
                .map(|index| i32::from(weights[index] as i8))
                .sum();
            queue[waiting] = score << 6 | card as i32;
            waiting += 1;
        }
        let team = self.layout.team(node.seat);
        if node.underdogs == 0 {
            node.underdogs = !team;
        }
        let (mut best, mut failed) = (0, 0);
        for waiting in (0..waiting).rev() {
            let mut first = queue[waiting];
            for other in &mut queue[..waiting] {
                (first, *other) = (first.max(*other), first.min(*other));
            }
            let card = first as u32 % 64;
            best = best.max(self.try_card::<N, PLAYED>(node, card, need));
            if best >= need {
                self.history.record::<PLAYED>(node, card, failed);
                return (best, card);
            }
            // When the likeliest card fails, the rest nearly always do.
            node.underdogs = team;
            failed |= 1 << card;
        }
        (best, NO_CARD)
    }
}
