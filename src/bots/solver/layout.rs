//! Facts about each suit, worked out once a deal for every subset of it that may remain.

use super::{
    bits::{ACES, BLANKS, FIGURES, LANES, count, lane, thirds},
    position::Position,
};
use crate::cards::{MAX_SEATS, Seat};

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
pub struct Remainder {
    /// Equal for remainders with the same owners and values in the same order.
    pub code: u32,
    /// For each seat, the owners of the three highest cards: two bits each, in steps from that seat, highest lowest.
    pub tops: [u8; MAX_SEATS],
    /// The length of each hand up to 3, two bits each. The lowest is of the seat indexed, and counts from 1 to 4.
    pub lengths: [u8; MAX_SEATS],
    pub cash: Cash,
}

/// For each seat, what it can cash from the top: 16 bits of thirds, tricks and entries to its partner's winners.
#[derive(Clone, Copy, Default)]
pub struct Cash(u64);

impl Cash {
    const TRICK: u64 = 1 << 6;
    const ENTRY: u64 = 1 << 12;

    fn of(self, seat: usize) -> u64 {
        self.0 >> (16 * seat) & 0xffff
    }
}

pub struct Layout {
    remainders: Box<[[Remainder; LANES]; 4]>,
    /// For each seat, a bit for each seat of its team.
    pub teams: [u32; MAX_SEATS],
    /// For each seat, one other of its team, or itself.
    partners: [usize; MAX_SEATS],
    /// The cards of each seat's team, played or not.
    pub team_cards: [u64; MAX_SEATS],
    /// The cards of each seat, played or not.
    pub hands: [u64; MAX_SEATS],
}

impl Layout {
    pub fn new() -> Layout {
        Layout {
            remainders: Box::new([[Remainder::default(); LANES]; 4]),
            teams: [0; MAX_SEATS],
            partners: [0; MAX_SEATS],
            team_cards: [0; MAX_SEATS],
            hands: [0; MAX_SEATS],
        }
    }

    /// Prepares for `position`, of `N` seats, and all that can follow from it.
    pub fn deal<const N: usize>(&mut self, position: &Position) {
        self.hands = position.hands.0.map(|hand| hand.bits());
        for seat in 0..N {
            let team = Seat::all(N).filter(|&other| position.side[other] == position.side.0[seat]).map(Seat::index);
            self.teams[seat] = team.clone().map(|other| 1 << other).sum();
            self.team_cards[seat] = team.clone().map(|other| self.hands[other]).sum();
            self.partners[seat] = team.clone().find(|&other| other != seat).unwrap_or(seat);
        }
        for suit in 0..4 {
            let hands: [usize; N] = std::array::from_fn(|seat| lane(self.hands[seat], suit));
            let all: usize = hands.iter().sum();
            let mut cards = all & all.wrapping_neg();
            while cards != 0 {
                self.remainders[suit][cards] = self.describe(suit, cards, hands.map(|hand| hand & cards));
                cards = cards.wrapping_sub(all) & all;
            }
        }
    }

    /// Builds on the remainder without its highest card, which must be ready.
    fn describe<const N: usize>(&self, suit: usize, cards: usize, hands: [usize; N]) -> Remainder {
        let top = 1 << cards.ilog2();
        let owner = (0..N).map(|seat| if hands[seat] & top == 0 { 0 } else { seat }).sum();
        let rest = self.remainders[suit][cards ^ top];
        let code = FIRST_CODE[cards] + ((rest.code - FIRST_CODE[cards ^ top]) << 2 | owner as u32);
        let mut remainder = Remainder { code, cash: self.cash(owner, hands), ..rest };
        let lengths = hands.map(|hand| count(hand) as u8);
        for seat in 0..N {
            remainder.tops[seat] = (rest.tops[seat] << 2 | ((owner + N - seat) % N) as u8) & 63;
            let others: u8 = (1..N).map(|step| lengths[(seat + step) % N].min(3) << (2 * step)).sum();
            remainder.lengths[seat] = others | (lengths[seat].clamp(1, 4) - 1);
        }
        remainder
    }

    /// What `owner`, who has the highest card, takes by leading the suit from the top while no one can win.
    fn cash<const N: usize>(&self, owner: usize, hands: [usize; N]) -> Cash {
        let others = (1..N).map(|step| (owner + step) % N);
        let mut tricks = count(hands[owner]);
        for seat in others.clone() {
            let above = count(hands[owner] >> (hands[seat] | 1).ilog2());
            tricks = if above < count(hands[seat]) { tricks.min(above) } else { tricks };
        }
        let mut winners = hands[owner];
        for _ in tricks..count(winners) {
            winners &= winners - 1;
        }
        let (mut taken, mut entries) = (thirds(winners) as usize, 0);
        for seat in others {
            let hand = hands[seat];
            let (given, ace) = (tricks.min(count(hand)), usize::from(hand & ACES as usize != 0));
            let blanks = count(hand & BLANKS as usize);
            taken += if self.teams[owner] >> seat & 1 == 1 {
                given.min(count(hand) - blanks) + 2 * ace
            } else {
                given.saturating_sub(blanks) + if given == count(hand) { 2 * ace } else { 0 }
            };
            entries |= (u64::from(self.partners[seat] == owner && hand != 0) * Cash::ENTRY) << (16 * seat);
        }
        Cash(entries | (tricks as u64 * Cash::TRICK + taken as u64) << (16 * owner))
    }

    pub fn remainder(&self, live: u64, suit: usize) -> &Remainder {
        &self.remainders[suit % 4][lane(live, suit % 4)]
    }

    pub fn codes(&self, live: u64) -> [u32; 4] {
        [0, 1, 2, 3].map(|suit| self.remainder(live, suit).code)
    }

    pub fn are_friends(&self, seat: usize, other: usize) -> bool {
        self.teams[seat % MAX_SEATS] >> other & 1 == 1
    }

    /// The tricks and thirds that `leader` is sure of by cashing its winners, then crossing to its partner's.
    /// The count of tricks may pass the number left, and then the team takes them all.
    #[inline]
    pub fn sure(&self, live: u64, leader: usize) -> (usize, i32) {
        let cash = Cash((0..4).map(|suit| self.remainder(live, suit).cash.0).sum());
        let own = cash.of(leader);
        let both = own + if own >= Cash::ENTRY { cash.of(self.partners[leader % MAX_SEATS]) } else { 0 };
        ((both % Cash::ENTRY / Cash::TRICK) as usize, (both % Cash::TRICK) as i32)
    }
}
