use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use tinyvec::ArrayVec;

use super::{Choice, Layout, Options, Seed, Setting, Standing, Trumps};
use crate::cards::{Card, CardSet, PerSeat, Rank, Seat, Suit};

/// The widow or the stock, top card first. A turned card is last.
pub type Talon = ArrayVec<[Card; 34]>;

/// The cards of a deal before anyone acts, checked against a game's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub(super) options: Options,
    pub(super) dealer: Seat,
    pub(super) hands: PerSeat<CardSet>,
    pub(super) talon: Talon,
}

/// Why some cards are not a deal of their game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it is")]
pub enum SetupError {
    #[error("there is no seat {seat} at a table of {seats}")]
    NoSuchSeat { seat: Seat, seats: usize },
    #[error("this game needs {expected} hands, not {found}")]
    Hands { expected: usize, found: usize },
    #[error("seat {seat} must be dealt {expected} cards, not {found}")]
    HandSize {
        seat: Seat,
        expected: usize,
        found: usize,
    },
    #[error("the widow or stock must have {expected} cards, not {found}")]
    TalonSize { expected: usize, found: usize },
    #[error("{0} is dealt twice")]
    Repeated(Card),
    #[error("{0} is not in this game's pack")]
    NotInPack(Card),
}

impl Layout {
    pub fn check_seat(&self, seat: Seat) -> Result<(), SetupError> {
        if seat.index() < self.seats {
            Ok(())
        } else {
            Err(SetupError::NoSuchSeat {
                seat,
                seats: self.seats,
            })
        }
    }

    pub fn check_hand(&self, seat: Seat, hand: CardSet) -> Result<(), SetupError> {
        if hand.len() == self.hand {
            Ok(())
        } else {
            Err(SetupError::HandSize {
                seat,
                expected: self.hand,
                found: hand.len(),
            })
        }
    }

    /// Checks that `cards` are all different and all in the pack.
    pub fn check_cards(&self, cards: impl IntoIterator<Item = Card>) -> Result<(), SetupError> {
        let seen = cards
            .into_iter()
            .try_fold(CardSet::EMPTY, |seen, card| match card {
                _ if seen.contains(card) => Err(SetupError::Repeated(card)),
                _ if !self.pack.contains(card) => Err(SetupError::NotInPack(card)),
                _ => Ok(seen | card),
            });
        seen.map(drop)
    }
}

impl Options {
    /// The card whose holder leads in a deal played at `standing`, if one does. A deal played for
    /// its own sake counts as a first deal.
    pub(crate) fn opening_card(&self, standing: Option<Standing>) -> Option<Card> {
        let is_first = standing.is_none_or(|standing| standing.played == 0);
        (is_first && self.get(Setting::Opening) == Choice::FourOfCoins)
            .then(|| Card::new(Rank::Four, Suit::Coins))
    }
}

impl Setup {
    /// An arranged deal.
    pub fn new(
        options: Options,
        dealer: Seat,
        hands: &[CardSet],
        talon: &[Card],
    ) -> Result<Setup, SetupError> {
        let layout = options.layout();
        layout.check_seat(dealer)?;
        if hands.len() != layout.seats {
            return Err(SetupError::Hands {
                expected: layout.seats,
                found: hands.len(),
            });
        }
        Seat::all(layout.seats)
            .zip(hands)
            .try_for_each(|(seat, &hand)| layout.check_hand(seat, hand))?;
        if talon.len() != layout.widow + layout.stock {
            return Err(SetupError::TalonSize {
                expected: layout.widow + layout.stock,
                found: talon.len(),
            });
        }
        layout.check_cards(
            hands
                .iter()
                .flat_map(|hand| hand.iter())
                .chain(talon.iter().copied()),
        )?;
        let hands = PerSeat::from_fn(layout.seats, |seat| hands[seat.index()]);
        Ok(Setup {
            options,
            dealer,
            hands,
            talon: talon.iter().copied().collect(),
        })
    }

    /// Shuffle number `index` of `seed`, dealt in packets. It depends on nothing else, and never
    /// changes.
    pub fn shuffled(options: Options, dealer: Seat, seed: impl Into<Seed>, index: u64) -> Setup {
        let layout = options.layout();
        let mut pack: Vec<Card> = layout.pack.iter().collect();
        shuffle(&mut pack, &mut stream(seed.into(), index.wrapping_add(1)));
        let (mut pack, mut hands) = (pack.into_iter(), PerSeat::<CardSet>::default());
        for held in (0..layout.hand).step_by(layout.packet) {
            for turn in 1..=layout.seats {
                let packet = pack.by_ref().take(layout.packet.min(layout.hand - held));
                hands[dealer.after(turn, layout.seats)] |= packet.collect::<CardSet>();
            }
        }
        let mut talon: Talon = pack.collect();
        if layout.trumps == Trumps::Turned {
            talon.rotate_left(1);
        }
        Setup {
            options,
            dealer,
            hands,
            talon,
        }
    }

    /// The first dealer of the game that `seed` deals.
    pub fn dealer_by_lot(options: Options, seed: impl Into<Seed>) -> Seat {
        Seat::new(below(options.layout().seats, &mut stream(seed.into(), 0)))
    }

    /// The same cards, with the dealer that counts at `standing`: the seat before the holder of any
    /// opening card.
    pub(super) fn opened_at(self, standing: Option<Standing>) -> Setup {
        let (card, seats) = (self.options.opening_card(standing), self.hands().len());
        let holder =
            card.and_then(|card| Seat::all(seats).find(|&it| self.hands[it].contains(card)));
        let dealer = holder.map_or(self.dealer, |holder| holder.after(seats - 1, seats));
        Setup { dealer, ..self }
    }

    /// The deal taken out of its game. It keeps its dealer, whoever holds the 4 of coins.
    #[must_use]
    pub fn on_its_own(self) -> Setup {
        let options = self.options.with(Setting::Opening, Choice::Lot);
        Setup { options, ..self }
    }

    pub const fn options(&self) -> Options {
        self.options
    }

    pub const fn dealer(&self) -> Seat {
        self.dealer
    }

    pub fn hands(&self) -> &[CardSet] {
        &self.hands.0[..self.options.layout().seats]
    }

    pub fn talon(&self) -> &[Card] {
        &self.talon
    }

    /// The card that lies face up under the stock, if one does.
    pub fn turned(&self) -> Option<Card> {
        let is_turned = self.options.layout().trumps == Trumps::Turned;
        self.talon.last().copied().filter(|_| is_turned)
    }
}

fn stream(seed: Seed, number: u64) -> ChaCha20Rng {
    let mut rng = ChaCha20Rng::from_seed(seed.0);
    rng.set_stream(number);
    rng
}

/// A uniform shuffle. It is written out because `rand` may change its own between versions.
pub fn shuffle<T>(cards: &mut [T], rng: &mut impl Rng) {
    for last in (1..cards.len()).rev() {
        cards.swap(last, below(last + 1, rng));
    }
}

/// A uniform number below `bound`: draws from the incomplete last cycle are rejected.
fn below(bound: usize, rng: &mut impl Rng) -> usize {
    let bound = bound as u32;
    loop {
        let draw = rng.next_u32();
        if draw < u32::MAX - u32::MAX % bound {
            return (draw % bound) as usize;
        }
    }
}
