//! Everything before the first trick: redeals, bids, calls and exchanges, all judged by hand
//! strength.

use rand::{Rng, seq::IteratorRandom};

use super::{hand_worth::WORTH, thresholds};
use crate::{
    bots::manners,
    cards::{Card, CardSet, Rank},
    rules::{Action, Bid, Options, Phase, Setting, View},
};

/// How many widows are imagined before a blind discard.
const WIDOWS_IMAGINED: usize = 24;
/// What a third set aside is worth to a soloist, who usually wins the last trick, in tenths of a
/// third.
const THIRD_ASIDE: i32 = 4;
/// What it is worth to know that an opponent has passed, and what it costs to know that one has
/// bid.
const WORD_HEARD: i32 = 3;

/// A legal action in any phase but the play of the cards.
pub fn before_play(view: &View, rng: &mut impl Rng) -> Action {
    let (hand, legal) = (view.hand, view.legal_cards());
    let third_aside = if view.table.soloist() == Some(view.seat) {
        THIRD_ASIDE
    } else {
        -THIRD_ASIDE
    };
    match view.table.phase {
        Phase::Redeal if view.check(Action::Redeal).is_ok() => Action::Redeal,
        Phase::Bid | Phase::Raise => Action::Bid(bid(view)),
        Phase::Call { .. } => Action::Call(call(hand, legal)),
        Phase::Give { .. } => {
            let spare = spare_cards(hand, hand.len() - view.table.layout.hand, 0);
            Action::Give(
                spare
                    .iter()
                    .min_by_key(|card| card.rank())
                    .unwrap_or_default(),
            )
        }
        Phase::Discard { min, max } if min == max => {
            Action::Discard(spare_cards(hand, min.into(), third_aside))
        }
        Phase::Discard { max, .. } => Action::Discard(blind_discard(view, max.into(), rng)),
        Phase::Take { min, max } if min == max => {
            Action::Take(best_take(hand, legal, min.into()).1)
        }
        Phase::Take { .. } => Action::Take(share_of_widow(hand, legal)),
        Phase::Declare => Action::Declare(view.melds()),
        _ => Action::PASS,
    }
}

pub fn strength(hand: CardSet) -> i32 {
    WORTH.of(hand)
}

/// The strength from which a bid pays better than the one below it.
fn needed_for(bid: Bid, options: &Options) -> i32 {
    match bid {
        Bid::Pass => i32::MIN,
        Bid::Play if options.is_on(Setting::CallThree) => thresholds::PLAY_CALLING_A_THREE,
        Bid::Play => thresholds::PLAY,
        Bid::Chiamo => thresholds::CHIAMO,
        Bid::Solo => thresholds::SOLO,
        Bid::Solissimo => thresholds::SOLISSIMO,
        Bid::Dividete => thresholds::DIVIDETE,
        Bid::Scegliete => thresholds::SCEGLIETE,
        Bid::Rank(_) | Bid::Points(_) => i32::MAX,
    }
}

fn bid(view: &View) -> Bid {
    let table = &view.table;
    let heard = table
        .seats()
        .filter(|&seat| seat != view.seat)
        .filter_map(|seat| table.bids[seat]);
    let news: i32 = heard
        .map(|bid| {
            if bid == Bid::Pass {
                WORD_HEARD
            } else {
                -WORD_HEARD
            }
        })
        .sum();
    let is_warranted = |&bid: &Bid| strength(view.hand) + news >= needed_for(bid, &table.options);
    let bids = manners::allowed_bids(view);
    bids.iter()
        .copied()
        .rfind(is_warranted)
        .or(bids.first().copied())
        .unwrap_or(Bid::Pass)
}

fn call(hand: CardSet, callable: CardSet) -> Card {
    callable
        .iter()
        .max_by_key(|&card| (strength(hand | card), card.rank()))
        .unwrap_or_default()
}

/// The `count` of `cards` that `value` rates highest, with that rating.
fn best_subset(cards: CardSet, count: usize, value: &impl Fn(CardSet) -> i32) -> (i32, CardSet) {
    fn grow(
        chosen: CardSet,
        rest: CardSet,
        count: usize,
        value: &impl Fn(CardSet) -> i32,
    ) -> (i32, CardSet) {
        let Some(next) = rest.lowest().filter(|_| count > 0) else {
            return (value(chosen), chosen);
        };
        let with = grow(chosen | next, rest - next, count - 1, value);
        let without = (rest.len() > count).then(|| grow(chosen, rest - next, count, value));
        without.filter(|without| without.0 > with.0).unwrap_or(with)
    }
    grow(CardSet::EMPTY, cards, count, value)
}

/// The cards that `hand` misses least. A 2 or a 3 is never among them if there are enough others.
fn spare_cards(hand: CardSet, count: usize, third_aside: i32) -> CardSet {
    let lesser = hand - CardSet::of_rank(Rank::Two) - CardSet::of_rank(Rank::Three);
    let value = |spare: CardSet| strength(hand - spare) + third_aside * i32::from(spare.thirds());
    best_subset(
        if lesser.len() >= count { lesser } else { hand },
        count,
        &value,
    )
    .1
}

fn best_take(hand: CardSet, widow: CardSet, count: usize) -> (i32, CardSet) {
    best_subset(widow, count, &|taken| {
        strength(hand | taken) + THIRD_ASIDE * i32::from((widow - taken).thirds())
    })
}

/// Of the best discard of each size, the one that does best over some imagined widows.
fn blind_discard(view: &View, widow_size: usize, rng: &mut impl Rng) -> CardSet {
    let unseen = view.unplayed() - view.hand - view.gift;
    let widows = [(); WIDOWS_IMAGINED].map(|()| {
        unseen
            .iter()
            .sample(rng, widow_size)
            .into_iter()
            .collect::<CardSet>()
    });
    let prospects = |&discard: &CardSet| -> i32 {
        let aside = THIRD_ASIDE * i32::from(discard.thirds());
        widows
            .iter()
            .map(|&widow| aside + best_take(view.hand - discard, widow, discard.len()).0)
            .sum()
    };
    let discards = (0..=widow_size).map(|count| spare_cards(view.hand, count, THIRD_ASIDE));
    discards.max_by_key(prospects).unwrap_or_default()
}

/// The first defender takes the cards of the suits in which it could stop the soloist, and leaves
/// partner the rest.
fn share_of_widow(hand: CardSet, widow: CardSet) -> CardSet {
    let stops = |card: &Card| {
        let held = (hand | widow).in_suit(card.suit());
        let is_guarded = held
            .highest()
            .is_some_and(|top| CardSet::above(top).len() < held.len());
        is_guarded && !hand.in_suit(card.suit()).is_empty()
    };
    widow.iter().filter(stops).collect()
}
