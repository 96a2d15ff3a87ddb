use super::{Deal, Melds, Options, Phase, Play, Table, Talon};
use crate::cards::{Card, CardSet, MAX_SEATS, PerSeat, Seat, Suit};

/// The place, beside the seats' own numbers, of cards in nobody's hand: widow, stock and discards.
pub const OUT: usize = MAX_SEATS;
pub const PLACES: usize = MAX_SEATS + 1;

/// What one seat knows. It has no room for a card that the seat has not seen.
///
/// ```
/// use tressette::{Game, Options, Phase, Variant};
///
/// let game = Game::new(Options::new(Variant::Tressette), 7);
/// let view = game.view(game.turn().unwrap());
/// assert_eq!((view.hand().len(), view.phase()), (10, Phase::Card));
/// assert!(view.trick().is_empty() && view.partner().is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) table: Table,
    pub(crate) seat: Seat,
    pub(crate) hand: CardSet,
    /// The seat's own hand as it was dealt.
    pub(crate) dealt: CardSet,
    /// The seat's own discards.
    pub(crate) discards: CardSet,
    /// The card given back for a called one, if this seat saw it.
    pub(crate) gift: Option<Card>,
    /// The card that it drew after the last trick, if that was in private.
    pub(crate) drawn: Option<Card>,
    /// What its partner holds, once that has been shown.
    pub(crate) partners_hand: CardSet,
}

/// Where the unplayed cards could be, as far as one seat can deduce. Indexed by seat, then [`OUT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whereabouts {
    pub possible: [CardSet; PLACES],
    /// How many cards each place holds.
    pub counts: [u8; PLACES],
}

impl Whereabouts {
    /// The cards that can only be at `place`.
    pub fn certain(&self, place: usize) -> CardSet {
        let elsewhere = (0..PLACES)
            .filter(|&other| other != place)
            .map(|other| self.possible[other]);
        self.possible[place] - elsewhere.collect::<CardSet>()
    }

    /// Whether every card has only one place where it can be.
    pub fn is_settled(&self) -> bool {
        (0..PLACES).all(|place| self.certain(place) == self.possible[place])
    }

    /// Whether `cards` can be shared out so that every place is filled (Hall's condition).
    pub fn can_hold(&self, cards: CardSet) -> bool {
        let total: usize = self.counts.iter().map(|&count| usize::from(count)).sum();
        total == cards.len()
            && (1..1usize << PLACES).all(|group| {
                let places = (0..PLACES).filter(|place| group >> place & 1 == 1);
                let room: usize = places
                    .clone()
                    .map(|place| usize::from(self.counts[place]))
                    .sum();
                (places
                    .map(|place| self.possible[place])
                    .collect::<CardSet>()
                    & cards)
                    .len()
                    >= room
            })
    }
}

impl View {
    /// What somebody who holds no cards sees, from behind `seat`.
    pub(crate) const fn public(table: Table, seat: Seat) -> View {
        View {
            table,
            seat,
            hand: CardSet::EMPTY,
            dealt: CardSet::EMPTY,
            discards: CardSet::EMPTY,
            gift: None,
            drawn: None,
            partners_hand: CardSet::EMPTY,
        }
    }

    /// Whose view it is.
    pub const fn seat(&self) -> Seat {
        self.seat
    }

    /// The cards that the seat holds now.
    pub const fn hand(&self) -> CardSet {
        self.hand
    }

    /// The game and its house rules.
    pub const fn options(&self) -> Options {
        self.table.options
    }

    /// What the seat on turn must do.
    pub const fn phase(&self) -> Phase {
        self.table.phase
    }

    /// Every seat at the table, from seat 0.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        self.table.seats()
    }

    /// The auction's winner, once it is decided. Only among five can it have a partner.
    pub fn soloist(&self) -> Option<Seat> {
        self.table.soloist()
    }

    /// The suit of trumps, once there is one.
    pub const fn trumps(&self) -> Option<Suit> {
        self.table.rules.trumps
    }

    /// The card that was turned up under the stock, in a game that has one.
    pub const fn turned(&self) -> Option<Card> {
        self.table.turned
    }

    /// Whether `card` takes a trick that `best` is winning, in this deal.
    pub fn beats(&self, card: Card, best: Card) -> bool {
        self.table.rules.beaters(best).contains(card)
    }

    /// What `card` is worth in this game: points in Briscola, and thirds in the others.
    pub const fn worth(&self, card: Card) -> u8 {
        self.table.rules.worth(card)
    }

    /// Every card played in this deal, in order.
    pub fn plays(&self) -> &[Play] {
        &self.table.plays
    }

    /// The cards of the trick being played; empty when a seat is about to lead.
    pub fn trick(&self) -> &[Play] {
        self.table.trick().0
    }

    /// The cards that `seat` may still hold, by all that this seat has seen: voids, shown cards and
    /// its own hand.
    ///
    /// ```
    /// use tressette::{Game, Options, Variant};
    ///
    /// let game = Game::new(Options::new(Variant::Traversone), 7);
    /// let view = game.view(game.turn().unwrap());
    /// for other in view.seats().filter(|&seat| seat != view.seat()) {
    ///     assert_eq!(view.could_hold(other).len(), 30);
    /// }
    /// ```
    pub fn could_hold(&self, seat: Seat) -> CardSet {
        self.whereabouts().possible[seat.index()]
    }

    /// The cards not yet played, wherever they are.
    pub(crate) fn unplayed(&self) -> CardSet {
        self.table.layout.pack - self.table.played()
    }

    pub(crate) fn whereabouts(&self) -> Whereabouts {
        let table = &self.table;
        let mut counts = [0; PLACES];
        counts[..MAX_SEATS].copy_from_slice(&table.held.0);
        counts[OUT] = table.talon + table.discarded.0.iter().sum::<u8>();
        let mut possible = table
            .possible
            .map(|cards| cards - self.hand - self.discards - self.partners_hand);
        // A card given face down is known to the giver to stay with its receiver until played.
        if let (Some(gift), Some(receiver)) = (self.gift, table.call.and_then(|call| call.holder)) {
            (0..PLACES)
                .filter(|&place| place != receiver.index())
                .for_each(|place| possible[place] -= gift);
        }
        if !table.is_blindfolded(self.seat) {
            possible[self.seat.index()] = self.hand;
        }
        if !self.partners_hand.is_empty()
            && let Some(partner) = table.partner(self.seat)
        {
            possible[partner.index()] = self.partners_hand;
        }
        possible[OUT] |= self.discards;
        (0..PLACES)
            .filter(|&place| counts[place] == 0)
            .for_each(|place| possible[place] = CardSet::EMPTY);
        Whereabouts { possible, counts }
    }

    /// Whether the seat knows where every card is, and none is still to be drawn.
    pub(crate) fn is_all_known(&self) -> bool {
        self.whereabouts().is_settled() && self.table.talon <= self.table.layout.widow as u8
    }

    /// Whether `seat` holding `hand` now agrees with what it declared and, unless that was its own
    /// choice, with what it did not.
    pub(crate) fn fits_declarations(&self, seat: Seat, hand: CardSet) -> bool {
        if self.table.options.is_by_hand() {
            let held = Melds::in_hand(self.as_dealt(seat, hand));
            self.table.melds_of(seat).without(held).is_empty()
        } else {
            self.has_declared_all(seat, hand)
        }
    }

    /// Whether `seat`, holding `hand` now, let no declaration pass.
    pub(crate) fn has_declared_all(&self, seat: Seat, hand: CardSet) -> bool {
        let table = &self.table;
        !table.has_declared[seat]
            || Melds::in_hand(self.as_dealt(seat, hand))
                .without(table.melds_of(seat))
                .is_empty()
    }

    fn as_dealt(&self, seat: Seat, hand: CardSet) -> CardSet {
        (hand | self.table.played_by(seat)) - self.table.drawn_by(seat)
    }

    /// The deal in which the seats hold `hands` and the other unplayed cards lie in the order of
    /// `out`. Both must agree with [`View::whereabouts`].
    pub(crate) fn imagine(&self, hands: PerSeat<CardSet>, out: &[Card]) -> Deal {
        let table = self.table;
        let in_talon = |card: &Card| match table.widow {
            Some(_) => table.widow_left().contains(*card),
            None => !self.discards.contains(*card),
        };
        let mut talon: Talon = out
            .iter()
            .copied()
            .filter(in_talon)
            .take(table.talon.into())
            .collect();
        if let Some(at) = talon.iter().position(|&card| table.turned == Some(card)) {
            talon[at..].rotate_left(1);
        }
        let mut discarded = out
            .iter()
            .copied()
            .filter(|card| !talon.contains(card) && !self.discards.contains(*card));
        let seats = table.layout.seats;
        let discards = PerSeat::from_fn(seats, |seat| {
            if seat == self.seat {
                self.discards
            } else {
                discarded
                    .by_ref()
                    .take(table.discarded[seat].into())
                    .collect()
            }
        });
        let dealt = PerSeat::from_fn(seats, |seat| {
            if seat == self.seat && !table.is_blindfolded(seat) {
                self.dealt
            } else {
                self.as_dealt(seat, hands[seat])
            }
        });
        Deal {
            table,
            hands,
            dealt,
            talon,
            discards,
            gift: self.gift,
            last_drawn: PerSeat::from_fn(seats, |it| self.drawn.filter(|_| it == self.seat)),
            hidden: PerSeat::default(),
        }
    }
}
