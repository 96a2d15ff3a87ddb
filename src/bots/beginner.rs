//! Beginner: sane, but it recalls only the last trick and looks no further than this one.

use rand::{Rng, RngExt};

use super::{club, manners, reading::Reading, sampling};
use crate::{
    cards::{Card, CardSet, Rank},
    rules::{Action, Goal, Phase, View},
};

/// A legal action for a seat that is on turn.
pub fn choose(view: &View, rng: &mut impl Rng) -> Action {
    if !view.table.options.is_classic() {
        return sampling::beginner(view, rng);
    } else if view.table.phase != Phase::Card {
        return club::before_play(view, rng);
    }
    let table = &view.table;
    let recalled = table
        .tricks()
        .next_back()
        .map(|last| last.cards())
        .unwrap_or_default()
        | table.trick().cards();
    let reading = Reading::remembering(view, 1, |_| table.layout.pack - recalled);
    Action::Play(
        plain_card(&reading, manners::allowed_by(&reading).cards(), rng),
        None,
    )
}

/// The obvious one of `cards`, ties broken by lot.
fn plain_card(reading: &Reading, cards: CardSet, rng: &mut impl Rng) -> Card {
    let avoids_points = matches!(reading.view.table.options.goal(), Goal::Avoid(_));
    let appeal = if avoids_points {
        appeal_to_lose
    } else {
        appeal_to_win
    };
    cards
        .iter()
        .max_by_key(|&card| (appeal(reading, card), rng.random::<u8>()))
        .unwrap_or_default()
}

/// Cash winners, take tricks, feed partner's, and otherwise play the cheapest card.
fn appeal_to_win(reading: &Reading, card: Card) -> i32 {
    let (rank, thirds) = (card.rank() as i32, i32::from(card.thirds()));
    let length = reading.hand.in_suit(card.suit()).len() as i32;
    let cheapness = -10 * thirds - rank;
    let takes = reading.takers().contains(card);
    let backed = (reading.hand.in_suit(card.suit())
        & CardSet::above(Card::new(Rank::King, card.suit())))
    .len() as i32;
    match reading.best {
        None if reading.beaters(card) == 0 && backed != 1 => 100 + length + thirds,
        None => 6 * (length + backed) + cheapness,
        Some(_) if reading.partner_is_sure() && card.rank() < Rank::Two => 10 * thirds - rank,
        Some(_) if reading.partner_is_sure() => -50 - rank,
        Some(_) if takes && reading.stands(card) => 100 + 10 * thirds - rank,
        Some(_) if takes && card.rank() != Rank::Ace && reading.support.is_empty() => 20 + rank,
        Some(_) => cheapness,
    }
}

/// Lead low, duck as high as possible, and throw the dearest card.
fn appeal_to_lose(reading: &Reading, card: Card) -> i32 {
    let (rank, thirds) = (card.rank() as i32, i32::from(card.thirds()));
    match reading.best {
        Some(_) if !reading.takers().contains(card) => 100 + 2 * thirds + rank,
        Some(_) if reading.threats.is_empty() => rank - 3 * thirds,
        _ => -rank - thirds,
    }
}
