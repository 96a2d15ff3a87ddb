//! The facts of a position, worked out slowly and from the rules alone. What is called sure is
//! tried on the real cards. What is called possible needs some lie of the cards that the seat
//! cannot rule out.

use crate::{
    cards::{Card, CardSet, Seat, Suit},
    rules::{Action, Deal, PLACES, Play, Table, Whereabouts},
};

/// A deal with all its cards, as the seat on turn is to act.
pub struct Position {
    pub deal: Deal,
    pub me: Seat,
    pub hand: CardSet,
    pub legal: CardSet,
    known: Whereabouts,
}

impl Position {
    pub fn new(deal: Deal) -> Position {
        let view = deal.turn_view();
        Position {
            deal,
            me: view.seat,
            hand: view.hand,
            legal: view.legal_cards(),
            known: view.whereabouts(),
        }
    }

    pub const fn table(&self) -> &Table {
        self.deal.table()
    }

    pub fn trick(&self) -> &[Play] {
        self.table().trick().0
    }

    pub fn is_foe(&self, seat: Seat) -> bool {
        self.table().side(seat) != self.table().side(self.me)
    }

    pub fn is_partner(&self, seat: Seat) -> bool {
        seat != self.me && !self.is_foe(seat)
    }

    /// Whether `seat` has yet to play to this trick, after the seat on turn.
    pub fn is_to_come(&self, seat: Seat) -> bool {
        seat != self.me && self.trick().iter().all(|play| play.seat != seat)
    }

    pub fn length(&self, suit: Suit) -> usize {
        self.hand.in_suit(suit).len()
    }

    /// Whether `card` beats all that is on the table.
    pub fn heads(&self, card: Card) -> bool {
        let led = self.trick().first().map_or(card, |lead| lead.card).suit();
        let is_under = |play: &Play| play.card.suit() != led || play.card.rank() < card.rank();
        card.suit() == led && self.trick().iter().all(is_under)
    }

    /// The first card of each finished trick in `suit`.
    pub fn leads_of(&self, suit: Suit) -> Vec<Play> {
        let leads = self.table().tricks().map(|trick| trick.0[0]);
        leads.filter(|lead| lead.card.suit() == suit).collect()
    }

    /// The first card that a seat which `is_asked` played off suit, in a finished trick.
    pub fn first_discard(&self, is_asked: impl Fn(Seat) -> bool) -> Option<Card> {
        self.table().tricks().find_map(|trick| {
            let own = trick.0.iter().find(|play| is_asked(play.seat))?.card;
            (own.suit() != trick.0[0].card.suit()).then_some(own)
        })
    }

    /// Whether another seat that `is_asked` really holds a card above `card`.
    pub fn is_topped(&self, card: Card, is_asked: impl Fn(Seat) -> bool) -> bool {
        let mut seats = self.others().filter(|&seat| is_asked(seat));
        seats.any(|seat| self.deal.hands()[seat].iter().any(|it| it.beats(card)))
    }

    /// Whether the trick goes to a seat that `is_asked` after `card`, however the real cards are
    /// played.
    pub fn always_goes(&self, card: Card, is_asked: &dyn Fn(Seat) -> bool) -> bool {
        always_goes(self.deal, card, is_asked)
    }

    /// The cards of `suit` that another seat which `is_asked` may hold.
    pub fn may_hold(&self, suit: Suit, is_asked: impl Fn(Seat) -> bool) -> Vec<Card> {
        let may_have =
            |seat: Seat, card| is_asked(seat) && self.allows(&[(seat, Some(card))], suit);
        let cards = CardSet::of_suit(suit).iter();
        cards
            .filter(|&card| self.others().any(|seat| may_have(seat, card)))
            .collect()
    }

    /// Those of [`Position::may_hold`] that are above `card`.
    pub fn may_top(&self, card: Card, is_asked: impl Fn(Seat) -> bool) -> Vec<Card> {
        let mut cards = self.may_hold(card.suit(), is_asked);
        cards.retain(|other| other.beats(card));
        cards
    }

    /// Whether, for all that the seat knows, the trick may go to one that `is_asked` after `card`.
    pub fn may_go(&self, card: Card, is_asked: impl Fn(Seat) -> bool) -> bool {
        let suit = self.trick().first().map_or(card, |lead| lead.card).suit();
        // Each seat to come follows with some card, or has none.
        let mut endings: Vec<Vec<(Seat, Option<Card>)>> = vec![Vec::new()];
        for seat in self.others().filter(|&seat| self.is_to_come(seat)) {
            let cards = self.known.possible[seat.index()].in_suit(suit).iter();
            let replies: Vec<_> = cards.map(Some).chain([None]).collect();
            let longer = endings.iter().flat_map(|ending| {
                let with = |&reply| [ending.as_slice(), &[(seat, reply)]].concat();
                replies.iter().map(with)
            });
            endings = longer.collect();
        }
        endings.iter().any(|ending| {
            let earlier = self.trick().iter().map(|play| (play.seat, play.card));
            let later = ending
                .iter()
                .filter_map(|&(seat, card)| Some((seat, card?)));
            let plays = earlier.chain([(self.me, card)]).chain(later);
            let following = plays.filter(|(_, card)| card.suit() == suit);
            let winner = following.max_by_key(|(_, card)| card.rank());
            winner.is_some_and(|(seat, _)| is_asked(seat)) && self.allows(ending, suit)
        })
    }

    fn others(&self) -> impl Iterator<Item = Seat> {
        self.table().seats().filter(|&seat| seat != self.me)
    }

    /// Whether the cards can be dealt out so that each seat holds its card, or else none of `suit`.
    fn allows(&self, holdings: &[(Seat, Option<Card>)], suit: Suit) -> bool {
        let fits = |card: Card, place: usize| {
            let agrees = |&(seat, held): &(Seat, Option<Card>)| match held {
                Some(held) => held != card || place == seat.index(),
                None => place != seat.index() || card.suit() != suit,
            };
            self.known.possible[place].contains(card) && holdings.iter().all(agrees)
        };
        let unplayed = self.table().layout.pack - self.table().played();
        let mut piles = [CardSet::EMPTY; PLACES];
        let is_unplayed = |held: Option<Card>| held.is_none_or(|card| unplayed.contains(card));
        holdings.iter().all(|&(_, held)| is_unplayed(held))
            && unplayed
                .iter()
                .all(|card| self.place(card, &fits, &mut piles, &mut [false; PLACES]))
    }

    /// Finds room for `card`, moving others on if it must.
    fn place(
        &self,
        card: Card,
        fits: &dyn Fn(Card, usize) -> bool,
        piles: &mut [CardSet; PLACES],
        tried: &mut [bool; PLACES],
    ) -> bool {
        for place in (0..PLACES).filter(|&place| fits(card, place)) {
            if std::mem::replace(&mut tried[place], true) {
                continue;
            }
            if piles[place].len() == usize::from(self.known.counts[place]) {
                let mut pile = piles[place].iter();
                match pile.find(|&other| self.place(other, fits, piles, tried)) {
                    Some(moved) => piles[place] -= moved,
                    None => continue,
                }
            }
            piles[place] |= card;
            return true;
        }
        false
    }
}

fn always_goes(mut deal: Deal, card: Card, is_asked: &dyn Fn(Seat) -> bool) -> bool {
    let finished = deal.table().tricks().len();
    if deal.apply(Action::Play(card, None)).is_err() {
        return false;
    }
    if let Some(trick) = deal.table().tricks().nth(finished) {
        return trick.best().is_some_and(|best| is_asked(best.seat));
    }
    // A seat may have its turn to declare in mid-trick, which changes no card.
    let _ = deal.apply(Action::Declare(Default::default()));
    let mut replies = deal.turn_view().legal_cards().iter();
    replies.all(|reply| always_goes(deal, reply, is_asked))
}
