//! Beginner: sane, but it counts no cards and looks no further than this trick.

use rand::{Rng, RngExt};

use super::contract;
use crate::{
    bots::{
        manners::with_trumps,
        public::{Kind, Public},
    },
    cards::{Card, Rank},
    rules::{Action, Phase, View},
};

/// How far it may misjudge a hand, in hundredths of the deal's worth.
const MISJUDGED: f32 = 6.0;

pub fn choose(view: &View, rng: &mut impl Rng) -> Action {
    if view.table.phase != Phase::Card {
        return contract::choose(view, rng.random_range(-MISJUDGED..MISJUDGED), rng);
    }
    let public = Public::of(&view.table);
    let appeal = match public.kind {
        Kind::Avoiding => appeal_to_lose,
        _ => appeal_to_win,
    };
    let cards = with_trumps::allowed(view, &public).iter();
    let card = cards.max_by_key(|&card| (appeal(view, &public, card), rng.random::<u8>()));
    Action::Play(card.unwrap_or_default(), None)
}

/// Take a trick that has points, load a partner's, and otherwise play the cheapest card.
fn appeal_to_win(view: &View, public: &Public, card: Card) -> i32 {
    let rules = public.rules;
    let ace = i32::from(rules.ranking.worth(Rank::Ace));
    let points = 30 * i32::from(rules.worth(card)) / ace;
    let strength = rules.strength(card) as i32;
    let is_trump = rules.is_trump(card);
    let cheapness = -2 * points - strength - 20 * i32::from(is_trump);
    let is_top = rules.ranking.above(card).is_empty();
    let Some((owner, _)) = public.pot.best else {
        return if is_top && rules.must_follow {
            100
        } else {
            cheapness
        };
    };
    let is_last = public.yet_to_play().next().is_none();
    match (public.friends(view.hand)[owner] == 1.0, public.heads(card)) {
        (true, _) if is_last && !is_trump && !(is_top && rules.must_follow) => 50 + points,
        (false, true) if is_trump && public.pot.worth > 0 => 40 + cheapness,
        (false, true) if !is_trump && is_last => 100 + points - strength,
        (false, true) if !is_trump && is_top && rules.must_follow => 100,
        _ => cheapness,
    }
}

/// Lead low, duck as high as possible, and throw the dearest card.
fn appeal_to_lose(_: &View, public: &Public, card: Card) -> i32 {
    let worth = i32::from(public.rules.worth(card));
    let strength = public.rules.strength(card) as i32;
    match public.heads(card) {
        false => 100 + 2 * worth + strength,
        true if public.yet_to_play().next().is_none() => strength - 3 * worth,
        true => -strength - worth,
    }
}
