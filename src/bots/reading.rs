//! What a seat makes of the play so far, as card sets that rules of thumb can test cheaply.

use crate::{
    cards::{Card, CardSet, PerSeat, Seat, Suit},
    rules::{Play, Signal, Trick, View, Whereabouts},
};

/// One seat's picture of a deal when it must play a card. Forgetting only ever adds cards that
/// others could hold, so whatever a reading calls sure is sure.
pub struct Reading<'a> {
    pub view: &'a View,
    pub hand: CardSet,
    pub legal: CardSet,
    pub partner: Option<Seat>,
    pub trick: Trick<'a>,
    /// The play that is winning the trick.
    pub best: Option<Play>,
    /// The cards that each other seat could hold.
    pub could: PerSeat<CardSet>,
    /// The cards that some opponent could hold.
    pub foes: CardSet,
    /// The cards that an opponent still to play to this trick could hold.
    pub threats: CardSet,
    /// The cards that partner could hold, if partner is still to play to this trick.
    pub support: CardSet,
    /// The plays of the finished tricks that are remembered.
    past: &'a [Play],
}

impl<'a> Reading<'a> {
    /// The reading of a player who counts every card.
    pub fn new(view: &'a View) -> Reading<'a> {
        Reading::placing(view, &view.whereabouts())
    }

    /// The reading of a player who recalls every trick, and places the unplayed cards by
    /// `whereabouts`.
    pub fn placing(view: &'a View, whereabouts: &Whereabouts) -> Reading<'a> {
        Reading::remembering(view, view.table.plays.len(), |seat| {
            whereabouts.possible[seat.index()]
        })
    }

    /// The reading of a player who recalls the last `tricks` tricks, and thinks that a seat
    /// `could_hold` these cards.
    pub fn remembering(
        view: &'a View,
        tricks: usize,
        could_hold: impl Fn(Seat) -> CardSet,
    ) -> Reading<'a> {
        let table = &view.table;
        let (seats, trick, partner) = (table.layout.seats, table.trick(), table.partner(view.seat));
        let finished = table.plays.len() - trick.0.len();
        let mut reading = Reading {
            view,
            hand: view.hand,
            legal: trick.playable(view.hand),
            partner,
            trick,
            best: trick.best(),
            could: PerSeat::default(),
            foes: CardSet::EMPTY,
            threats: CardSet::EMPTY,
            support: CardSet::EMPTY,
            past: &table.plays[finished.saturating_sub(tricks * seats)..finished],
        };
        for steps in 1..seats {
            let seat = view.seat.after(steps, seats);
            let cards = could_hold(seat) - view.hand - view.discards;
            let to_come = if steps + trick.0.len() < seats {
                cards
            } else {
                CardSet::EMPTY
            };
            reading.could[seat] = cards;
            if Some(seat) == partner {
                reading.support = to_come;
            } else {
                reading.foes |= cards;
                reading.threats |= to_come;
            }
        }
        reading
    }

    /// The finished tricks that are remembered, oldest first.
    pub fn tricks(&self) -> impl DoubleEndedIterator<Item = Trick<'a>> + use<'a> {
        let table = &self.view.table;
        let tricks = self.past.chunks_exact(table.layout.seats);
        tricks.map(|plays| Trick(plays, table.rules))
    }

    /// The seats that play to this trick after this one, in order.
    pub fn still_to_play(&self) -> impl Iterator<Item = Seat> + use<> {
        let (seat, seats) = (self.view.seat, self.view.table.layout.seats);
        (1..seats - self.trick.0.len()).map(move |steps| seat.after(steps, seats))
    }

    /// The cards that partner could hold.
    pub fn partners(&self) -> CardSet {
        self.partner
            .map_or(CardSet::EMPTY, |partner| self.could[partner])
    }

    /// How many cards that opponents could hold beat `card`.
    pub fn beaters(&self, card: Card) -> usize {
        (CardSet::above(card) & self.foes).len()
    }

    /// The cards in hand that no opponent can beat.
    pub fn masters(&self) -> CardSet {
        let unbeaten = |suit| {
            self.foes
                .in_suit(suit)
                .highest()
                .map_or(CardSet::of_suit(suit), CardSet::above)
        };
        self.hand & Suit::ALL.into_iter().map(unbeaten).collect::<CardSet>()
    }

    /// Whether the seat must play another suit than the one led.
    pub fn is_discarding(&self) -> bool {
        self.trick
            .suit()
            .is_some_and(|led| self.hand.in_suit(led).is_empty())
    }

    /// The legal cards that beat everything on the table.
    pub fn takers(&self) -> CardSet {
        self.best
            .map_or(self.legal, |best| self.legal & CardSet::above(best.card))
    }

    pub fn partner_is_winning(&self) -> bool {
        self.best
            .is_some_and(|best| Some(best.seat) == self.partner)
    }

    /// Whether partner is winning the trick and no opponent can take it away.
    pub fn partner_is_sure(&self) -> bool {
        self.partner_is_winning() && self.best.is_some_and(|best| self.stands(best.card))
    }

    /// Whether an opponent takes the trick unless this seat beats it.
    pub fn foe_is_sure(&self) -> bool {
        let beyond_partner = |best: Play| (CardSet::above(best.card) & self.support).is_empty();
        !self.partner_is_winning() && self.best.is_some_and(beyond_partner)
    }

    /// Whether no opponent still to play can beat `card`.
    pub fn stands(&self, card: Card) -> bool {
        (CardSet::above(card) & self.threats).is_empty()
    }

    /// Whether the opponents could draw every card held in `suit` without losing a trick.
    pub fn is_hopeless(&self, suit: Suit) -> bool {
        let held = self.hand.in_suit(suit);
        held.highest()
            .is_none_or(|top| self.beaters(top) >= held.len())
    }

    /// Every card of the suits that seats passing `test` have led.
    pub fn suits_led_by(&self, test: impl Fn(Seat) -> bool) -> CardSet {
        let leads = self
            .tricks()
            .filter_map(Trick::lead)
            .filter(|lead| test(lead.seat));
        leads
            .map(|lead| CardSet::of_suit(lead.card.suit()))
            .collect()
    }

    /// Every card of the suits that partner has led.
    pub fn partners_suits(&self) -> CardSet {
        self.suits_led_by(|seat| Some(seat) == self.partner)
    }

    /// Every card of the suits that an opponent has led.
    pub fn foes_suits(&self) -> CardSet {
        self.suits_led_by(|seat| seat != self.view.seat && Some(seat) != self.partner)
    }

    /// The first card that `seat` played off the suit led.
    pub fn first_discard(&self, seat: Seat) -> Option<Card> {
        self.tricks().find_map(|trick| {
            let play = trick.0.iter().find(|play| play.seat == seat)?;
            (Some(play.card.suit()) != trick.suit()).then_some(play.card)
        })
    }

    /// Every card of the suit that partner's first discard turned down. An ace is thrown to save
    /// it, and says nothing.
    pub fn refused_suit(&self) -> CardSet {
        let discard = self.partner.and_then(|partner| self.first_discard(partner));
        discard
            .filter(|&card| !CardSet::ACES.contains(card))
            .map_or(CardSet::EMPTY, |c| CardSet::of_suit(c.suit()))
    }

    /// Whether partner led `trick` with a busso.
    pub fn partner_knocked(&self, trick: Trick) -> bool {
        trick.lead().is_some_and(|lead| {
            Some(lead.seat) == self.partner && lead.signal == Some(Signal::Busso)
        })
    }

    /// The suit of partner's busso, if this seat won that trick, has led ever since, and has yet to
    /// return it.
    pub fn suit_owed(&self) -> Option<Suit> {
        let mut led_since = CardSet::EMPTY;
        for trick in self.tricks().rev() {
            let lead = trick.lead()?;
            if lead.seat != self.view.seat {
                return (self.partner_knocked(trick) && !led_since.contains(lead.card))
                    .then_some(lead.card.suit());
            }
            led_since |= CardSet::of_suit(lead.card.suit());
        }
        None
    }
}
