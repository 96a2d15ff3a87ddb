//! What may still happen, by all that a seat has seen. A [`Reading`] errs towards "may", which is
//! safe for calling a thing sure. A reason that calls a thing possible asks here.

use crate::{
    bots::Reading,
    cards::{Card, CardSet, Seat, Suit},
    rules::{Play, View, Whereabouts},
};

/// The cards of `suit` that some other seat may hold.
pub(super) fn out(reading: &Reading, suit: Suit) -> CardSet {
    held_by(reading, suit, |_| true)
}

pub(super) fn with_foes(reading: &Reading, suit: Suit) -> CardSet {
    held_by(reading, suit, |seat| Some(seat) != reading.partner)
}

pub(super) fn with_partner(reading: &Reading, suit: Suit) -> CardSet {
    held_by(reading, suit, |seat| Some(seat) == reading.partner)
}

/// How many cards above `card` may yet be played to this trick. None if an opponent could not hold
/// each, or if it takes more than remembering the cards to tell.
pub(super) fn threats(reading: &Reading, card: Card) -> Option<u8> {
    let is_threat =
        |seat| Some(seat) != reading.partner && reading.still_to_play().any(|it| it == seat);
    let exact = held_by(reading, card.suit(), is_threat) & CardSet::above(card);
    let seeming = (reading.threats | reading.support) & CardSet::above(card);
    (exact == seeming).then_some(exact.len() as u8)
}

pub(super) fn foe_may_take(reading: &Reading, card: Card) -> bool {
    let is_foe = |seat| seat != reading.view.seat && Some(seat) != reading.partner;
    may_take(reading, card, &is_foe)
}

pub(super) fn partner_may_take(reading: &Reading, card: Card) -> bool {
    may_take(reading, card, &|seat| Some(seat) == reading.partner)
}

pub(super) fn may_win_with(reading: &Reading, card: Card) -> bool {
    may_take(reading, card, &|seat| seat == reading.view.seat)
}

fn held_by(reading: &Reading, suit: Suit, is_asked: impl Fn(Seat) -> bool) -> CardSet {
    let view = reading.view;
    let whereabouts = view.whereabouts();
    let others = view.table.seats().filter(|&seat| seat != view.seat);
    let holdings = others.filter(|&seat| is_asked(seat)).flat_map(|seat| {
        let cards = reading.could[seat].in_suit(suit).iter();
        cards.filter(move |&card| holding(whereabouts, seat, card).can_hold(view.unplayed()))
    });
    holdings.collect()
}

/// Whether a seat that `is_asked` may take this trick once `card` is played to it.
fn may_take(reading: &Reading, card: Card, is_asked: &dyn Fn(Seat) -> bool) -> bool {
    let view = reading.view;
    let own = Play {
        seat: view.seat,
        card,
        signal: None,
    };
    let best = reading.best.filter(|best| !card.beats(best.card));
    let later: Vec<Seat> = reading.still_to_play().collect();
    let best = best.unwrap_or(own);
    may_end(view, view.whereabouts(), best, &later, is_asked)
}

fn may_end(
    view: &View,
    whereabouts: Whereabouts,
    best: Play,
    later: &[Seat],
    is_asked: &dyn Fn(Seat) -> bool,
) -> bool {
    let is_in_the_running = is_asked(best.seat) || later.iter().any(|&seat| is_asked(seat));
    if !is_in_the_running || !whereabouts.can_hold(view.unplayed()) {
        return false;
    }
    let Some((&seat, rest)) = later.split_first() else {
        return true;
    };
    let following = whereabouts.possible[seat.index()].in_suit(best.card.suit());
    let mut void = whereabouts;
    void.possible[seat.index()] -= following;
    let follows_with = |card: Card| {
        let best = match card.beats(best.card) {
            true => Play { seat, card, ..best },
            false => best,
        };
        may_end(view, holding(whereabouts, seat, card), best, rest, is_asked)
    };
    may_end(view, void, best, rest, is_asked) || following.iter().any(follows_with)
}

fn holding(mut whereabouts: Whereabouts, seat: Seat, card: Card) -> Whereabouts {
    for (place, cards) in whereabouts.possible.iter_mut().enumerate() {
        if place != seat.index() {
            *cards -= card;
        }
    }
    whereabouts
}
