use tinyvec::ArrayVec;

use super::{
    Bid, Choice, Layout, Meld, Melds, Options, PLACES, Play, Setting, Sides, Signal, Standing,
    Trick, TrickRules,
};
use crate::cards::{Card, CardSet, PerSeat, Seat};

/// What the seat on turn must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Ask for a redeal, or pass. Every seat is asked, so that a pass says nothing about the hand.
    Redeal,
    /// Bid, or pass.
    Bid,
    /// Stay at solissimo, or raise it.
    Raise,
    /// Name a card: any that is not held, or else one of the highest rank not held in full.
    Call {
        /// Whether any card may be called.
        any: bool,
    },
    /// Name trumps.
    Trumps,
    /// Name the card whose holder is the secret partner: any of the pack, which also names trumps,
    /// or else one of the highest rank not held in full.
    Partner {
        /// Whether any card may be named, even one that is held.
        any: bool,
    },
    /// Hand a card to the seat that gave up the called one.
    Give {
        /// Whether everybody sees it.
        face_up: bool,
    },
    /// Lay cards aside.
    Discard {
        /// The fewest cards.
        min: u8,
        /// The most cards.
        max: u8,
    },
    /// Take cards from the open widow.
    Take {
        /// The fewest cards.
        min: u8,
        /// The most cards.
        max: u8,
    },
    /// Make any declarations, where they are claimed by hand. Every seat has this turn, so that it
    /// says nothing about the hand.
    Declare,
    /// Play a card.
    Card,
    /// Nothing: the deal is over.
    Over(End),
}

/// How a deal ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// Every trick was played.
    Played,
    /// Everybody passed.
    ThrownIn,
    /// This seat asked for a new deal.
    Redealt(Seat),
    /// A side reached the target before the last trick.
    CalledOut,
}

/// The highest bid so far, and who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contract {
    pub soloist: Seat,
    pub bid: Bid,
}

/// The card that the soloist called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub card: Card,
    /// Who handed it over; nobody if it lay in the widow.
    pub holder: Option<Seat>,
    /// The card given back, if that was done face up.
    pub returned: Option<Card>,
}

/// Everything about a deal that all the players know. Only a [`super::Deal`] changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub options: Options,
    pub layout: Layout,
    pub rules: TrickRules,
    pub dealer: Seat,
    /// The game's score before this deal; none if the deal is played for its own sake.
    pub standing: Option<Standing>,
    pub phase: Phase,
    /// Who acts next; once the last trick is played, its winner.
    pub turn: Seat,
    /// The last that each seat said in the auction.
    pub bids: PerSeat<Option<Bid>>,
    pub contract: Option<Contract>,
    pub call: Option<Call>,
    /// The card whose holder is the bidder's secret partner.
    pub partner_card: Option<Card>,
    /// Who has shown that card, by playing it. It is the bidder once they are known to be alone.
    pub ally: Option<Seat>,
    /// The card that was turned up under the stock.
    pub turned: Option<Card>,
    /// Whether the first trick is being played, or lies waiting, before trumps are named.
    pub is_blind: bool,
    /// The widow, once it has been turned up.
    pub widow: Option<CardSet>,
    /// The cards each seat took from the open widow.
    pub taken: PerSeat<CardSet>,
    /// How many cards each seat discarded.
    pub discarded: PerSeat<u8>,
    /// Each seat's declarations, once it is time to make them.
    pub melds: Option<PerSeat<Melds>>,
    /// The seats that have had their turn to declare.
    pub has_declared: PerSeat<bool>,
    pub plays: ArrayVec<[Play; 40]>,
    /// The cards that everybody saw drawn from the stock, in order.
    pub draws: ArrayVec<[(Seat, Card); 20]>,
    /// The cards each seat has won.
    pub piles: PerSeat<CardSet>,
    /// How many cards each seat holds.
    pub held: PerSeat<u8>,
    /// How many cards are left in the widow or the stock.
    pub talon: u8,
    /// The cards that each place could hold, by what all have seen.
    pub(super) possible: [CardSet; PLACES],
    /// The same when the first card was played.
    pub(super) possible_at_first_card: [CardSet; PLACES],
    /// How many steps of the exchange have begun.
    pub(super) steps: usize,
}

impl Table {
    pub(super) fn new(options: Options, dealer: Seat, standing: Option<Standing>) -> Table {
        let layout = options.layout();
        Table {
            options,
            layout,
            rules: options.variant().trick_rules(),
            dealer,
            standing,
            phase: Phase::Card,
            turn: dealer.after(1, layout.seats),
            bids: PerSeat::default(),
            contract: None,
            call: None,
            partner_card: None,
            ally: None,
            turned: None,
            is_blind: false,
            widow: None,
            taken: PerSeat::default(),
            discarded: PerSeat::default(),
            melds: None,
            has_declared: PerSeat::default(),
            plays: ArrayVec::new(),
            draws: ArrayVec::new(),
            piles: PerSeat::default(),
            held: PerSeat::from_fn(layout.seats, |_| layout.hand as u8),
            talon: (layout.widow + layout.stock) as u8,
            possible: [layout.pack; PLACES],
            possible_at_first_card: [CardSet::EMPTY; PLACES],
            steps: 0,
        }
    }

    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.layout.seats)
    }

    pub const fn next(&self, seat: Seat) -> Seat {
        seat.after(1, self.layout.seats)
    }

    /// The seat after the dealer, which speaks first.
    pub const fn eldest(&self) -> Seat {
        self.next(self.dealer)
    }

    pub const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    /// Whether the auction is under way, or has ended with no bid.
    pub const fn is_bidding(&self) -> bool {
        matches!(self.phase, Phase::Bid | Phase::Over(End::ThrownIn))
    }

    /// Whether the cards are being played, or have been.
    pub fn is_in_play(&self) -> bool {
        self.phase == Phase::Card || !self.plays.is_empty()
    }

    /// The auction's winner, once it is decided.
    pub fn soloist(&self) -> Option<Seat> {
        self.contract
            .filter(|_| self.phase != Phase::Bid)
            .map(|contract| contract.soloist)
    }

    /// How many of the plays belong to tricks that have a winner.
    fn settled(&self) -> usize {
        match self.is_blind {
            true => 0,
            false => self.plays.len() - self.plays.len() % self.layout.seats,
        }
    }

    /// The trick being played; empty when a seat is about to lead.
    pub fn trick(&self) -> Trick<'_> {
        Trick(&self.plays[self.settled()..], self.rules)
    }

    /// The finished tricks, oldest first.
    pub fn tricks(&self) -> impl DoubleEndedIterator<Item = Trick<'_>> + ExactSizeIterator {
        let plays = &self.plays[..if self.is_blind { 0 } else { self.plays.len() }];
        let tricks = plays.chunks_exact(self.layout.seats);
        tricks.map(|plays| Trick(plays, self.rules))
    }

    /// Whether `seat` may not look at its cards yet, because its partner has still to name trumps.
    pub fn is_blindfolded(&self, seat: Seat) -> bool {
        self.phase == Phase::Trumps
            && self.layout.sides == Sides::Partners
            && self.partner(self.turn) == Some(seat)
    }

    /// The declaration that the seat on turn would make by leading its ace now, if it held it.
    pub fn opening_meld(&self) -> Option<Meld> {
        let rules = self
            .plays
            .is_empty()
            .then(|| self.options.variant().rules());
        rules?.opening_meld(self)
    }

    /// Every card played so far, the current trick included.
    pub fn played(&self) -> CardSet {
        self.piles.0.into_iter().collect::<CardSet>() | self.trick().cards()
    }

    pub fn played_by(&self, seat: Seat) -> CardSet {
        self.plays
            .iter()
            .filter(|play| play.seat == seat)
            .map(|play| play.card)
            .collect()
    }

    pub fn drawn_by(&self, seat: Seat) -> CardSet {
        self.draws
            .iter()
            .filter(|(drawer, _)| *drawer == seat)
            .map(|&(_, card)| card)
            .collect()
    }

    pub fn melds_of(&self, seat: Seat) -> Melds {
        self.melds.map_or_else(Melds::default, |melds| melds[seat])
    }

    /// Whether every seat has had its turn to declare.
    pub fn have_all_declared(&self) -> bool {
        self.seats().all(|seat| self.has_declared[seat])
    }

    /// What one of `seat`'s declarations scores.
    pub fn meld_points(&self, seat: Seat, meld: Meld) -> u8 {
        let adds_one = self.options.get(Setting::FourthCard) == Choice::AddsOne;
        if adds_one && self.melds_of(seat).has_three_of(meld) {
            1
        } else {
            meld.points()
        }
    }

    /// What some of `seat`'s declarations score.
    pub fn points_for(&self, seat: Seat, melds: Melds) -> u8 {
        melds.iter().map(|meld| self.meld_points(seat, meld)).sum()
    }

    /// The points that `seat` has declared.
    pub fn declared(&self, seat: Seat) -> u8 {
        self.points_for(seat, self.melds_of(seat))
    }

    /// The card whose holder leads, if this is a deal that one opens.
    pub fn opening_card(&self) -> Option<Card> {
        self.options.opening_card(self.standing)
    }

    /// The cards of the open widow that nobody has taken.
    pub fn widow_left(&self) -> CardSet {
        self.widow.unwrap_or_default() - self.taken.0.into_iter().collect::<CardSet>()
    }

    /// The cards that everybody knows `seat` holds: declared, called, taken or drawn in the open.
    #[cfg(test)]
    pub fn shown(&self, seat: Seat) -> CardSet {
        let places = self.seats().map(Seat::index).chain([super::OUT]);
        let elsewhere: CardSet = places
            .filter(|&place| place != seat.index())
            .map(|p| self.possible[p])
            .collect();
        self.possible[seat.index()] - elsewhere
    }

    /// The cards that `seat` could hold, by what all have seen.
    pub fn could_hold(&self, seat: Seat) -> CardSet {
        self.possible[seat.index()]
    }

    /// Notes that everybody has seen where `cards` are.
    pub(super) fn reveal(&mut self, cards: CardSet, place: usize) {
        self.possible
            .iter_mut()
            .for_each(|possible| *possible -= cards);
        self.possible[place] |= cards;
    }

    /// Notes that unseen cards went from one place to another.
    pub(super) fn note_unseen_move(&mut self, from: usize, to: usize) {
        let moved = self.possible[from];
        self.possible[to] |= moved;
    }

    /// Puts a card on the table and passes the turn. Returns whether that finished a trick.
    pub(super) fn play(&mut self, card: Card, signal: Option<Signal>) -> bool {
        let seat = self.turn;
        if self.plays.is_empty() {
            self.possible_at_first_card = self.possible;
        }
        let led = self.trick().suit().filter(|_| self.rules.must_follow);
        if let Some(void) = led.filter(|&led| led != card.suit()) {
            self.possible[seat.index()] -= CardSet::of_suit(void);
        }
        if let Some(signal) = signal {
            let denied = self.denied_by(signal, card);
            self.possible[seat.index()] -= denied;
            self.reveal(signal.card(self.rules).into(), seat.index());
        }
        self.possible
            .iter_mut()
            .for_each(|possible| *possible -= card);
        self.held[seat] -= 1;
        self.plays.push(Play { seat, card, signal });
        self.turn = self.next(seat);
        if self.partner_card == Some(card) {
            self.ally = Some(seat);
        }
        self.gather()
    }

    /// Gives a trick that has just been finished to its winner, and says whether there was one.
    pub(super) fn gather(&mut self) -> bool {
        let finished = self
            .tricks()
            .next_back()
            .filter(|_| self.trick().0.is_empty());
        let Some((best, cards)) = finished.and_then(|trick| Some((trick.best()?, trick.cards())))
        else {
            return false;
        };
        self.piles[best.seat] |= cards;
        self.turn = best.seat;
        true
    }
}
