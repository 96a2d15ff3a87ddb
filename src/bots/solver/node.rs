//! A position inside the search.

use super::bits::{suit_of, thirds_of};

/// The hands are those of the [`super::layout::SuitTables`], less the cards that are not `live`.
#[derive(Clone, Copy)]
pub struct Node {
    /// The cards still in hands.
    pub live: u64,
    /// The seat on turn.
    pub seat: usize,
    /// Tricks left, this one included.
    pub tricks: usize,
    /// Thirds not yet won: in hands, on the table and for the last trick.
    pub stake: i32,
    /// Thirds on the table.
    pub pot: i32,
    /// The card winning the trick. Before the lead it is the one that won the previous trick.
    pub best: u32,
    pub winner: usize,
    /// A bit for each seat of the team that is expected to fail, once there is one. It affects only
    /// speed.
    pub underdogs: u32,
}

impl Node {
    /// Whether `card` goes ahead of the `played` cards of the trick.
    #[inline(always)]
    pub fn takes(self, played: usize, card: u32) -> bool {
        played == 0 || (card > self.best) & (card ^ self.best < 16)
    }

    /// After the seat on turn, one of `N`, adds `card` to the `played` cards of the trick.
    #[inline(always)]
    pub fn play<const N: usize>(self, played: usize, card: u32) -> Node {
        let takes = self.takes(played, card);
        Node {
            live: self.live ^ 1 << card,
            seat: next::<N>(self.seat, 1),
            pot: self.pot + thirds_of(card),
            best: if takes { card } else { self.best },
            winner: if takes { self.seat } else { self.winner },
            ..self
        }
    }

    /// After the winner gathers a full trick.
    #[inline(always)]
    pub fn gather(self) -> Node {
        Node {
            seat: self.winner,
            tricks: self.tricks - 1,
            stake: self.stake - self.pot,
            pot: 0,
            ..self
        }
    }

    /// Which of `dealt`, the cards of the seat on turn, may be played after `played` others.
    #[inline(always)]
    pub fn legal(self, played: usize, dealt: u64) -> u64 {
        let hand = dealt & self.live;
        let following = if played == 0 {
            0
        } else {
            hand & suit_of(self.best)
        };
        if following == 0 { hand } else { following }
    }
}

/// The seat `steps` after `seat` at a table of `N`; `steps` is at most `N`.
#[inline(always)]
pub fn next<const N: usize>(seat: usize, steps: usize) -> usize {
    let sum = seat + steps;
    (if N.is_power_of_two() {
        sum % N
    } else {
        sum.min(sum.wrapping_sub(N))
    }) % 4
}
