//! An open-hand position, and the one door through which it is made.

use super::SEATS;
use crate::cards::{Card, CardSet, DEAL_THIRDS, MAX_SEATS, PerSeat, Seat};

/// The longest hand of any game in the family.
pub const MAX_HAND: usize = 13;

/// An unchecked description of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PositionDraft {
    /// 2, 3 or 4.
    pub seats: usize,
    pub hands: PerSeat<CardSet>,
    pub leader: Seat,
    /// Cards already played to the current trick, from the leader on. They are no longer in
    /// `hands`.
    pub trick: Vec<Card>,
    /// The seats whose thirds are counted. They play to take thirds, and all the others to deny
    /// them.
    pub side: PerSeat<bool>,
    /// Thirds that go with the last trick: 3, plus any cards set aside.
    pub last_trick: u8,
}

#[cfg(any(test, feature = "training"))]
impl PositionDraft {
    /// Hands of `cards` from `pack`, at the start of a trick, with seats 0 and 2 of four or else
    /// seat 0 as the side.
    pub fn random(
        rng: &mut impl rand::Rng,
        pack: CardSet,
        seats: usize,
        cards: usize,
    ) -> PositionDraft {
        use rand::{RngExt, seq::SliceRandom};
        let mut pack: Vec<Card> = pack.into();
        pack.shuffle(rng);
        PositionDraft {
            seats,
            hands: PerSeat::from_fn(seats, |seat| {
                pack[seat.index() * cards..][..cards]
                    .iter()
                    .copied()
                    .collect()
            }),
            leader: Seat::new(rng.random_range(0..seats)),
            trick: Vec::new(),
            side: PerSeat([true, false, seats == 4, false, false]),
            last_trick: if seats == 3 {
                rng.random_range(3..10)
            } else {
                3
            },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    #[error("there must be 2, 3 or 4 hands, not {0}")]
    SeatCount(usize),
    #[error("there is no seat {seat} at a table of {seats}")]
    NoSuchSeat { seat: Seat, seats: usize },
    #[error("an unfinished trick must have fewer cards than there are seats, and this one has {0}")]
    TrickTooLong(usize),
    #[error("{0} appears twice")]
    RepeatedCard(Card),
    #[error("the hands must be equal, but seat {seat} has {cards} and the leader {expected}")]
    UnequalHands {
        seat: Seat,
        cards: usize,
        expected: usize,
    },
    #[error("a hand may have at most {MAX_HAND} cards, not {0}")]
    HandTooLong(usize),
    #[error("seat {seat} played {card} but could have followed suit")]
    Revoke { seat: Seat, card: Card },
    #[error("the last trick can be worth at most {DEAL_THIRDS} thirds, not {0}")]
    LastTrick(u8),
}

/// A checked position. With every hand empty it is over, and worth nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) seats: usize,
    /// The hands as they were when the current trick began.
    pub(super) hands: PerSeat<CardSet>,
    pub(super) leader: Seat,
    pub(super) trick: [Option<Card>; SEATS - 1],
    pub(super) side: PerSeat<bool>,
    pub(super) last_trick: u8,
}

impl Position {
    pub fn new(setup: &PositionDraft) -> Result<Position, PositionError> {
        let &PositionDraft {
            seats,
            mut hands,
            leader,
            side,
            last_trick,
            ..
        } = setup;
        if !(2..=SEATS).contains(&seats) {
            return Err(PositionError::SeatCount(seats));
        }
        let is_used = |&seat: &Seat| seat == leader || side[seat] || !hands[seat].is_empty();
        if let Some(seat) = Seat::all(MAX_SEATS).skip(seats).find(is_used) {
            return Err(PositionError::NoSuchSeat { seat, seats });
        }
        if setup.trick.len() >= seats {
            return Err(PositionError::TrickTooLong(setup.trick.len()));
        }
        if last_trick > DEAL_THIRDS {
            return Err(PositionError::LastTrick(last_trick));
        }
        let mut seen = CardSet::EMPTY;
        for card in hands
            .0
            .into_iter()
            .flatten()
            .chain(setup.trick.iter().copied())
        {
            if seen.contains(card) {
                return Err(PositionError::RepeatedCard(card));
            }
            seen |= card;
        }
        for (step, &card) in setup.trick.iter().enumerate() {
            let (seat, led) = (leader.after(step, seats), setup.trick[0].suit());
            if card.suit() != led && !hands[seat].in_suit(led).is_empty() {
                return Err(PositionError::Revoke { seat, card });
            }
            hands[seat] |= card;
        }
        let expected = hands[leader].len();
        if let Some(seat) = Seat::all(seats).find(|&seat| hands[seat].len() != expected) {
            return Err(PositionError::UnequalHands {
                seat,
                cards: hands[seat].len(),
                expected,
            });
        }
        if expected > MAX_HAND {
            return Err(PositionError::HandTooLong(expected));
        }
        let trick = std::array::from_fn(|step| setup.trick.get(step).copied());
        Ok(Position {
            seats,
            hands,
            leader,
            trick,
            side,
            last_trick,
        })
    }

    /// The seat on turn.
    pub fn turn(&self) -> Seat {
        self.leader.after(self.played().count(), self.seats)
    }

    /// The cards that the seat on turn may play.
    pub fn legal(&self) -> CardSet {
        let hand = self.hands[self.turn()];
        self.trick[0]
            .map(|led| hand.in_suit(led.suit()))
            .filter(|cards| !cards.is_empty())
            .unwrap_or(hand)
    }

    /// The cards of the current trick, from the leader on.
    pub(super) fn played(&self) -> impl Iterator<Item = Card> {
        self.trick.into_iter().flatten()
    }
}
