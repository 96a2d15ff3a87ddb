//! At a table that is not classic: what no level does, and what a partner expects.

use super::allowed_signals;
use crate::{
    bots::public::{Kind, Public},
    cards::{Card, CardSet, Rank},
    rules::{Action, Signal, View},
};

/// In the last tricks any card may be right.
const ENDING: usize = 3;

/// The legal cards that a regular would not frown at; never none.
pub fn allowed(view: &View, public: &Public) -> CardSet {
    let legal = view.legal_cards();
    if let Some(ace) = view.declaring_lead() {
        return ace.into();
    }
    if public.tricks_left() <= ENDING || public.kind == Kind::Avoiding || view.table.is_blind {
        return legal;
    }
    let narrowed = |cards: CardSet, to: CardSet| match (cards & to).is_empty() {
        true => cards,
        false => cards & to,
    };
    let sound = narrowed(legal, legal - wasteful(view, public));
    narrowed(sound, asked_for(view, public))
}

/// The cards that the last player to a trick would plainly throw away.
fn wasteful(view: &View, public: &Public) -> CardSet {
    let rules = public.rules;
    let legal = view.legal_cards();
    let plain = legal - rules.trump_cards();
    let is_last = public.yet_to_play().next().is_none();
    let Some((owner, _)) = public.pot.best.filter(|_| is_last) else {
        return CardSet::EMPTY;
    };
    let friend = public.friends(view.hand)[owner];
    let has_blank = plain.iter().any(|card| rules.worth(card) == 0);
    let is_heavy = |card| 2 * rules.worth(card) > rules.ranking.worth(Rank::Ace);
    let is_wasted = |&card: &Card| match public.heads(card) {
        false => friend == 0.0 && is_heavy(card) && has_blank,
        true if !rules.is_trump(card) => false,
        true if friend == 1.0 => !plain.is_empty(),
        true => public.pot.worth == 0 && has_blank && !rules.must_follow,
    };
    legal.iter().filter(is_wasted).collect()
}

/// What a partner's busso asks for: the best card of the suit, and then the suit back.
fn asked_for(view: &View, public: &Public) -> CardSet {
    let table = &view.table;
    let trick = table.trick();
    let latest = table.tricks().next_back().filter(|_| trick.0.is_empty());
    let knock = latest.unwrap_or(trick).lead().filter(|lead| {
        lead.signal == Some(Signal::Busso) && Some(lead.seat) == table.partner(view.seat)
    });
    let suit = knock.map_or(CardSet::EMPTY, |it| view.hand.in_suit(it.card.suit()));
    match latest {
        Some(_) => suit,
        None => suit.highest().filter(|&best| public.heads(best)).into(),
    }
}

/// `card` with the customary word, or with a sign for an ace or a 3 of trumps that is news.
pub fn with_its_signal(view: &View, card: Card) -> Action {
    let table = &view.table;
    let is_news = |sign: &Signal| {
        let trump = sign.card(table.rules);
        let could_hold = |seat| trump.is_some_and(|it| table.could_hold(seat).contains(it));
        view.legal_signals(card).contains(sign) && table.partner(view.seat).is_some_and(could_hold)
    };
    let signal = match table.signals().first() {
        Some(Signal::Busso) => allowed_signals(view, card).next().flatten(),
        Some(_) => [Signal::Ace, Signal::Three].into_iter().find(is_news),
        None => None,
    };
    Action::Play(card, signal)
}
