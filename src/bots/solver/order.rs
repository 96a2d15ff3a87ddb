//! Which card to try first: a sum of learned weights, one for each feature of the card. It never affects a value.

use super::{
    bits::{ACES, count, lane, worth},
    layout::Layout,
    moves::{Behind, Outlook},
    node::{Node, next},
};

pub const FEATURES: usize = 8;
/// How many values each feature takes.
const SIZES: [usize; FEATURES] =
    [12 * 3 * 4 * 4, 64 * 4 * 3 * 2, 256 * 4, 13 * 3 * 4 * 3 * 2, 6 * 6 * 4 * 3, 6 * 12 * 3, 16 * 2, 16 * 2];
const STARTS: [usize; FEATURES + 1] = {
    let (mut starts, mut feature) = ([0; FEATURES + 1], 0);
    while feature < FEATURES {
        starts[feature + 1] = starts[feature] + SIZES[feature];
        feature += 1;
    }
    starts
};
/// The weights of one role: a kind of table and a place in the trick.
pub const ROLE_SIZE: usize = STARTS[FEATURES];
pub const ROLES: usize = 20;

/// Signed bytes, made by `tuning.rs`.
pub static WEIGHTS: &[u8] = include_bytes!("weights.bin");

/// How often each card has lately refuted in like circumstances, from 0 to 255.
pub struct History {
    /// By the card winning the trick or, for a lead, the card that won the last.
    by_best: [[[u8; 64]; 64]; 2],
    /// By what remains of the card's suit, and whether it is led, follows or is discarded.
    by_suit: [[[u8; 64]; 1024]; 1],
}

impl History {
    pub fn new() -> History {
        History { by_best: [[[128; 64]; 64]; 2], by_suit: [[[128; 64]; 1024]; 1] }
    }

    #[inline(always)]
    fn cells<const PLAYED: usize>(&mut self, node: Node, card: u32) -> [&mut u8; 2] {
        let card = card as usize % 64;
        let ctx = if PLAYED == 0 {
            lane(node.live, card / 16)
        } else {
            (PLAYED * 16 + node.tricks) * 16 + node.winner * 4 + node.best as usize / 16
        };
        [
            &mut self.by_best[usize::from(PLAYED == 0)][node.best as usize % 64][card],
            &mut self.by_suit[0][ctx % 1024][card],
        ]
    }

    #[inline(always)]
    pub fn record<const PLAYED: usize>(&mut self, node: Node, card: u32, refuted: bool) {
        for cell in self.cells::<PLAYED>(node, card) {
            *cell = *cell - *cell / 4 + if refuted { 63 } else { 0 };
        }
    }
}

/// What the features of every card at a node have in common.
pub struct Ranking {
    pub role: usize,
    behind: Behind,
    urgency: usize,
    hint: u32,
}

impl Ranking {
    #[inline(always)]
    pub fn new<const N: usize, const PLAYED: usize>(
        layout: &Layout,
        node: Node,
        behind: Behind,
        need: i32,
        hint: u32,
    ) -> Ranking {
        let is_friend = |step| usize::from(layout.are_friends(node.seat, next::<N>(node.seat, step)));
        let table = match N {
            2 => 0,
            3 => 3 + 4 * (is_friend(1) + 2 * is_friend(2)).min(2),
            _ => 15,
        };
        let discards = PLAYED > 0 && layout.hands[node.seat % 4] & node.live & super::bits::suit_of(node.best) == 0;
        let grade = |thirds: i32| [0, 1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5][(thirds - node.pot).clamp(0, 11) as usize];
        let urgency = grade(need) * 6 + grade(node.stake + 1 - need);
        Ranking { role: table + if discards { N } else { PLAYED }, behind, urgency, hint }
    }

    /// Indexes into the role's weights.
    #[inline(always)]
    pub fn features<const N: usize, const PLAYED: usize>(
        &self,
        layout: &Layout,
        history: &mut History,
        node: Node,
        card: u32,
    ) -> [usize; FEATURES] {
        let (seat, suit, rank) = (node.seat % 4, card as usize / 16 % 4, card % 16);
        let (remainder, live) = (layout.remainder(node.live, suit), lane(node.live, suit));
        let own = lane(layout.hands[seat], suit) & live;
        let takes = PLAYED == 0 || (card > node.best && card ^ node.best < 16);
        let outlook = self.behind.outlook(if takes { card } else { node.best }, takes);
        let wins = usize::from(matches!(outlook, Outlook::Won | Outlook::Covered | Outlook::Rescued));
        let outlook = 2 * outlook as usize + usize::from(takes);
        let value = worth(card).min(2) as usize;
        let above = count(live >> rank >> 1).min(3);
        let floor = if PLAYED > 0 && takes { node.best % 16 } else { 0 };
        let lowest = usize::from((own & ((1 << rank) - 1)) >> floor == 0);
        let highest = usize::from(own >> rank == 1);
        let (tops, lengths) = (usize::from(remainder.tops[seat]), usize::from(remainder.lengths[seat]));
        let ace = if live & ACES as usize == 0 {
            0
        } else {
            let over = count(live >> 8);
            let holder = tops >> (2 * over) & 3;
            1 + holder * 3 + ((lengths >> (2 * holder) & 3) + usize::from(holder == 0) - 1).min(2)
        };
        let [by_best, by_suit] = history.cells::<PLAYED>(node, card).map(|cell| usize::from(*cell / 16));
        let values = [
            ((outlook * 3 + value) * 4 + above) * 4 + 2 * lowest + highest,
            ((tops * 4 + above) * 3 + value) * 2 + wins,
            lengths * 4 + 2 * wins + if PLAYED == 0 { usize::from(above == 0) } else { lowest },
            (((ace * 3 + count(live >> 8)) * 4 + tops % 4) * 3 + above.min(2)) * 2 + wins,
            (self.urgency * 4 + 2 * wins + usize::from(takes)) * 3 + value,
            ((node.tricks.clamp(3, 8) - 3) * 12 + outlook) * 3 + value,
            by_best * 2 + usize::from(card == self.hint),
            by_suit * 2 + usize::from(node.tricks > 5),
        ];
        std::array::from_fn(|feature| STARTS[feature] + values[feature])
    }
}
