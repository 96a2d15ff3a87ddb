//! The customs that Club keeps beyond the manners, so that its cards mean what a regular expects.

use super::Part;
use crate::{
    bots::{manners, reading::Reading},
    cards::{Card, CardSet, Rank, Suit},
};

/// The cards that Club chooses among; never none.
pub fn candidates(reading: &Reading) -> CardSet {
    let mut choice = manners::allowed_by(reading);
    if Part::of(reading) != Part::Avoiding {
        choice.avoid(manners::wasted_aces(reading));
        choice.avoid(needless_risk(reading));
        choice.avoid(needless_ducks(reading));
    }
    if reading.best.is_none() && reading.partner.is_some() && reading.hand.len() > 5 {
        Suit::ALL
            .into_iter()
            .for_each(|suit| choice.avoid(false_leads(reading, suit)));
    }
    choice.cards()
}

/// An ace that could be captured when its own 2 would do the same work.
fn needless_risk(reading: &Reading) -> CardSet {
    let is_shielded = |ace: Card| reading.hand.contains(Card::new(Rank::Two, ace.suit()));
    (reading.takers() & CardSet::ACES)
        .iter()
        .filter(|&ace| !reading.stands(ace) && is_shielded(ace))
        .collect()
}

/// The cards that leave an opponent winning, when the hand could take the trick and still hold the
/// suit's best card. While there is a stock, losing a trick on purpose is part of the game.
fn needless_ducks(reading: &Reading) -> CardSet {
    let winners = reading.takers() & reading.masters();
    let is_contested = reading.best.is_some() && !reading.partner_is_winning();
    if is_contested && winners.len() >= 2 && Part::of(reading) != Part::Drawing {
        reading.legal - reading.takers()
    } else {
        CardSet::EMPTY
    }
}

/// The cards that would mislead partner as the first lead of `suit`.
fn false_leads(reading: &Reading, suit: Suit) -> CardSet {
    let (held, table) = (reading.hand.in_suit(suit), &reading.view.table);
    let [three, two, ace] = [Rank::Three, Rank::Two, Rank::Ace].map(|rank| Card::new(rank, suit));
    if !table.played().in_suit(suit).is_empty() || !(reading.foes | held).contains(three) {
        return CardSet::EMPTY;
    }
    match [three, two, ace].map(|top| held.contains(top)) {
        [true, true, true] => held - ace,
        _ if held.len() < 3 && table.plays.is_empty() => held,
        [true, true, false] | [false, true, false] => {
            (if held.contains(three) { three } else { two }).into()
        }
        [true, false, false] if held.len() > 1 => three.into(),
        _ => CardSet::EMPTY,
    }
}
