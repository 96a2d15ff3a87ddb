//! Facts about each suit, worked out once a deal for every subset of it that may remain.

use super::SEATS;
use super::{
    bits::{ACES, BLANKS, FIGURES, LANES, count, lane},
    cash::Cash,
    node::Node,
    position::Position,
    table::Key,
};
use crate::cards::Seat;

/// Where the codes of each subset start. Subsets with the same run of card values share a range,
/// which has room for every choice of owners; all the ranges fit in 22 bits.
static FIRST_CODE: [u32; LANES] = {
    let (mut table, mut next, mut lane) = ([0; LANES], 0, 0);
    while lane < LANES {
        let twin = lowest_twin(lane as u64) as usize;
        if twin == lane {
            table[lane] = next;
            next += 1 << (2 * lane.count_ones());
        } else {
            table[lane] = table[twin];
        }
        lane += 1;
    }
    assert!(next <= 1 << 22);
    table
};

/// The lowest subset of a suit whose cards, in order, are worth the same as those of `cards`.
const fn lowest_twin(cards: u64) -> u64 {
    const fn lowest(mut from: u64, like: u64) -> u64 {
        let (all, mut wanted) = (from, like.count_ones());
        while wanted > 0 {
            from &= from - 1;
            wanted -= 1;
        }
        all ^ from
    }
    let (ace, figures) = (cards & ACES, cards & FIGURES);
    let below = if ace == 0 { !0 } else { ace - 1 };
    lowest(BLANKS, cards & BLANKS)
        | lowest(FIGURES & below, figures & below)
        | ace
        | lowest(FIGURES & !below, figures & !below)
}

/// What remains of one suit.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Remainder {
    /// Equal for remainders with the same owners and values in the same order.
    code: u32,
    /// For each seat, the owners of the three highest cards: two bits each, in steps from that
    /// seat, highest lowest.
    pub tops: [u8; SEATS],
    /// The length of each hand up to 3, two bits each. The lowest is of the seat indexed, and
    /// counts from 1 to 4.
    pub lengths: [u8; SEATS],
    cash: [Cash; SEATS],
}

/// Who holds what in the deal being solved, and every remainder of its suits.
pub struct SuitTables {
    remainders: Vec<Remainder>,
    teams: [u32; SEATS],
    /// The first two seats of a team are each other's partners. Any other seat is its own.
    partners: [usize; SEATS],
    team_cards: [u64; SEATS],
    hands: [u64; SEATS],
    last_trick: u8,
}

impl SuitTables {
    pub fn new() -> SuitTables {
        SuitTables {
            remainders: vec![Remainder::default(); 4 * LANES],
            teams: [0; SEATS],
            partners: [0; SEATS],
            team_cards: [0; SEATS],
            hands: [0; SEATS],
            last_trick: 0,
        }
    }

    /// Prepares for `position`, of `N` seats, and all that can follow from it.
    pub fn deal<const N: usize>(&mut self, position: &Position) {
        self.hands = std::array::from_fn(|seat| position.hands.0[seat].bits());
        self.last_trick = position.last_trick;
        for seat in 0..N {
            let mut team = Seat::all(N)
                .filter(|&other| position.side[other] == position.side.0[seat])
                .map(Seat::index);
            self.teams[seat] = team.clone().map(|other| 1 << other).sum();
            self.team_cards[seat] = team.clone().map(|other| self.hands[other]).sum();
            self.partners[seat] = match (team.next(), team.next()) {
                (Some(a), Some(b)) if seat == a || seat == b => a + b - seat,
                _ => seat,
            };
        }
        for suit in 0..4 {
            let hands: [usize; N] = std::array::from_fn(|seat| lane(self.hands[seat], suit));
            let all: usize = hands.iter().sum();
            let mut cards = all & all.wrapping_neg();
            while cards != 0 {
                self.remainders[suit * LANES + cards] =
                    self.describe(suit, cards, hands.map(|hand| hand & cards));
                cards = cards.wrapping_sub(all) & all;
            }
        }
    }

    /// Whether every seat of `position` holds only cards that it holds in this deal.
    pub fn leads_to(&self, position: &Position) -> bool {
        position
            .hands
            .0
            .iter()
            .zip(self.hands)
            .all(|(hand, dealt)| hand.bits() & !dealt == 0)
    }

    /// Builds on the remainder without its highest card, which must be ready.
    fn describe<const N: usize>(&self, suit: usize, cards: usize, hands: [usize; N]) -> Remainder {
        let top = 1 << cards.ilog2();
        let owner = (0..N)
            .map(|seat| if hands[seat] & top == 0 { 0 } else { seat })
            .sum();
        let rest = self.remainders[suit * LANES + (cards ^ top)];
        let code = FIRST_CODE[cards] + ((rest.code - FIRST_CODE[cards ^ top]) << 2 | owner as u32);
        let mut remainder = Remainder {
            code,
            cash: Cash::of_suit(hands, owner, self.teams[owner], self.partners),
            ..rest
        };
        let lengths = hands.map(|hand| count(hand) as u8);
        for seat in 0..N {
            remainder.tops[seat] = (rest.tops[seat] << 2 | ((owner + N - seat) % N) as u8) & 63;
            let others: u8 = (1..N)
                .map(|step| lengths[(seat + step) % N].min(3) << (2 * step))
                .sum();
            remainder.lengths[seat] = others | (lengths[seat].clamp(1, 4) - 1);
        }
        remainder
    }

    pub fn remainder(&self, live: u64, suit: usize) -> &Remainder {
        &self.remainders[..4 * LANES][suit % 4 * LANES + lane(live, suit % 4)]
    }

    /// The cards of `seat`, played or not.
    pub fn hand(&self, seat: usize) -> u64 {
        self.hands[seat % SEATS]
    }

    /// The cards of `seat`'s team, played or not.
    pub fn team_cards(&self, seat: usize) -> u64 {
        self.team_cards[seat % SEATS]
    }

    /// A bit for each seat of `seat`'s team.
    pub fn team(&self, seat: usize) -> u32 {
        self.teams[seat % SEATS]
    }

    pub fn are_friends(&self, seat: usize, other: usize) -> bool {
        self.team(seat) >> other & 1 == 1
    }

    /// All that the value of `node`, at the start of a trick, depends on. The owners imply the
    /// number of seats.
    #[inline(always)]
    pub fn key(&self, node: Node) -> Key {
        let context =
            u32::from(self.last_trick) << 6 | self.team(node.seat) << 2 | node.seat as u32;
        Key::new(
            [0, 1, 2, 3].map(|suit| self.remainder(node.live, suit).code),
            context,
            node.tricks,
        )
    }

    /// What the leader's team is sure to take from `node`, at the start of a trick.
    #[inline(always)]
    pub fn sure(&self, node: Node) -> i32 {
        let suits = [0, 1, 2, 3].map(|suit| self.remainder(node.live, suit));
        let cash = |seat: usize| Cash::total(suits.map(|suit| suit.cash[seat % SEATS]));
        cash(node.seat).sure(
            cash(self.partners[node.seat % SEATS]),
            node.tricks,
            node.stake,
        )
    }
}
