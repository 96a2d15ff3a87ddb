//! Sure points: what the leader's team takes by cashing winners, whatever the others do.

use super::SEATS;
use super::bits::{ACES, BLANKS, count, thirds};

/// One seat's share of the plan: the leader cashes its winners, then crosses to its partner, who
/// does the same.
///
/// The fields are packed so that suits add up in one operation.
#[derive(Clone, Copy, Default)]
pub struct Cash(u32);

/// Where a field starts, and its width in bits.
#[derive(Clone, Copy)]
struct BitField(u32, u32);

/// Tricks that the seat wins by leading from the top.
const TRICKS: BitField = BitField(0, 6);
/// Thirds in those tricks, discards apart.
const THIRDS: BitField = BitField(6, 6);
/// Those tricks to which the partner cannot follow.
const DISCARDS: BitField = BitField(12, 4);
/// The seat's scoring cards that the plan does not otherwise take, and the aces among them.
const SPARE_CARDS: BitField = BitField(16, 4);
const SPARE_ACES: BitField = BitField(20, 3);
/// Suits in which the seat can lead to its partner's winner.
const ENTRIES: BitField = BitField(23, 3);

impl Cash {
    /// Each seat's share in one suit, of which `owner` has the highest card. `team` has a bit for
    /// each of its friends.
    pub fn of_suit<const N: usize>(
        hands: [usize; N],
        owner: usize,
        team: u32,
        partners: [usize; SEATS],
    ) -> [Cash; SEATS] {
        let others = (1..N).map(|step| (owner + step) % N);
        // A hand stops the run if it has a card left when the owner's higher ones are gone.
        let tricks = others.clone().fold(count(hands[owner]), |tricks, seat| {
            let above = count(hands[owner] >> (hands[seat] | 1).ilog2());
            if above < count(hands[seat]) {
                tricks.min(above)
            } else {
                tricks
            }
        });
        let losers = (0..tricks).fold(hands[owner], |cards, _| cards ^ 1 << (cards | 1).ilog2());
        let scoring = |cards: usize| {
            (
                count(cards & !BLANKS as usize),
                usize::from(cards & ACES as usize != 0),
            )
        };
        let mut shares = [Cash(0); SEATS];
        let (mut taken, mut discards) = (thirds(hands[owner] ^ losers) as usize, 0);
        for seat in others {
            let (length, (cards, aces)) = (count(hands[seat]), scoring(hands[seat]));
            let given = tricks.min(length);
            if team >> seat & 1 == 0 {
                // A foe follows with its cheapest cards, and a friend with its dearest.
                taken += given.saturating_sub(length - cards)
                    + if given == length { 2 * aces } else { 0 };
                shares[seat] = Cash(0).with(SPARE_CARDS, cards).with(SPARE_ACES, aces);
            } else {
                taken += given.min(cards) + 2 * aces;
                let is_partner = partners[owner] == seat;
                discards += if is_partner { tricks - given } else { 0 };
                shares[seat] = Cash(0)
                    .with(SPARE_CARDS, cards.saturating_sub(given))
                    .with(ENTRIES, (is_partner && given > 0).into());
            }
        }
        let (cards, aces) = scoring(losers);
        shares[owner] = Cash(0)
            .with(TRICKS, tricks)
            .with(THIRDS, taken)
            .with(DISCARDS, discards);
        shares[owner] = shares[owner]
            .with(SPARE_CARDS, cards)
            .with(SPARE_ACES, aces);
        shares
    }

    pub fn total(suits: [Cash; 4]) -> Cash {
        Cash(suits.iter().map(|cash| cash.0).sum())
    }

    /// What the leader, whose share this is, and its `partner` take of `stake`, with `tricks` left
    /// to play.
    #[inline(always)]
    pub fn sure(self, partner: Cash, tricks: usize, stake: i32) -> i32 {
        let crossed = Cash(if self.get(ENTRIES) > 0 { partner.0 } else { 0 });
        let thrown = |discards: u32, hand: Cash| {
            discards.min(hand.get(SPARE_CARDS)) + 2 * discards.min(hand.get(SPARE_ACES))
        };
        let both = Cash(self.0 + crossed.0);
        let thirds = both.get(THIRDS)
            + thrown(self.get(DISCARDS), partner)
            + thrown(crossed.get(DISCARDS), self);
        if both.get(TRICKS) as usize >= tricks {
            stake
        } else {
            thirds as i32
        }
    }

    fn with(self, BitField(start, _): BitField, value: usize) -> Cash {
        Cash(self.0 | (value as u32) << start)
    }

    fn get(self, BitField(start, width): BitField) -> u32 {
        (self.0 >> start) % (1 << width)
    }
}
