//! The manners of following suit and of discarding.

use super::{Allowed, ENDGAME};
use crate::{
    bots::reading::Reading,
    cards::{Card, CardSet, Rank, Suit},
    rules::{Play, Setting},
};

const TWOS: CardSet = CardSet::of_rank(Rank::Two);
const THREES: CardSet = CardSet::of_rank(Rank::Three);

/// The aces that would go to the opponents' trick for nothing. At the end, one may go to keep
/// winners for the last trick, if the opponents could yet lead to them.
pub fn wasted_aces(reading: &Reading) -> CardSet {
    let keeps_winners = || {
        let kept = reading.hand - CardSet::ACES;
        let leads = next_leads(reading);
        reading.hand.len() <= ENDGAME
            && kept.is_subset(reading.masters())
            && kept
                .iter()
                .any(|card| !leads.in_suit(card.suit()).is_empty())
    };
    let is_wasted = reading.foe_is_sure() && !(reading.is_discarding() && keeps_winners());
    if is_wasted {
        CardSet::ACES - reading.takers()
    } else {
        CardSet::EMPTY
    }
}

/// The cards that whoever takes this trick could lead to the next.
fn next_leads(reading: &Reading) -> CardSet {
    let Some(best) = reading.best else {
        return CardSet::EMPTY;
    };
    let later = reading.still_to_play().map(|seat| reading.could[seat]);
    later
        .filter(|&could| !(could & CardSet::above(best.card)).is_empty())
        .chain([reading.could[best.seat]])
        .collect()
}

pub(super) fn narrow(reading: &Reading, choice: &mut Allowed) {
    let (held, takers) = (reading.legal, reading.takers());
    let Some(top) = held.highest() else { return };
    if reading.partner_knocked(reading.trick)
        && (reading.partner_is_winning() || !takers.is_empty())
    {
        return choice.keep(top);
    }
    let partner_is_sure = reading.partner_is_sure();
    let comes_home = |ace: Card| partner_is_sure || (takers.contains(ace) && reading.stands(ace));
    if let Some(ace) = (held & CardSet::ACES)
        .lowest()
        .filter(|&ace| reading.beaters(ace) > 0 && comes_home(ace))
    {
        return choice.keep(ace);
    }
    if held.len() == 2 && opening_three_asks(reading) {
        choice.keep(TWOS);
    }
    if partner_is_sure {
        if !has_reason_to_overtake(reading) || could_bank_an_ace(reading) {
            choice.avoid(takers & (TWOS | THREES));
        }
        if reading.is_hopeless(top.suit()) && !((held & CardSet::FIGURES) - takers).is_empty() {
            choice.avoid(CardSet::BLANKS - takers);
        }
    } else if reading.foe_is_sure() {
        let losers = held - takers;
        choice.avoid(wasted_aces(reading));
        if !(losers & CardSet::BLANKS).is_empty() {
            choice.avoid(losers & CardSet::FIGURES);
        }
    }
}

/// Where nobody may speak, partner's opening 3 asks for the 2, which would otherwise block the
/// suit.
fn opening_three_asks(reading: &Reading) -> bool {
    let table = &reading.view.table;
    let by_partner = |lead: Play| Some(lead.seat) == reading.partner && THREES.contains(lead.card);
    table.plays.len() < table.layout.seats
        && !table.options.is_on(Setting::Signals)
        && reading.trick.lead().is_some_and(by_partner)
        && (reading.legal & CardSet::ACES).is_empty()
}

/// The last trick is near, there are winners to cash, or a doubleton would block partner's suit.
fn has_reason_to_overtake(reading: &Reading) -> bool {
    let partner_led = reading
        .trick
        .lead()
        .is_some_and(|lead| Some(lead.seat) == reading.partner);
    reading.hand.len() <= ENDGAME
        || reading.masters().len() >= 3
        || (partner_led && reading.legal.len() == 2)
}

/// The ace can go under partner's card, and the hand cannot take every trick that is left.
fn could_bank_an_ace(reading: &Reading) -> bool {
    !((reading.legal & CardSet::ACES) - reading.takers()).is_empty()
        && !reading.hand.is_subset(reading.masters())
}

pub(super) fn narrow_discard(reading: &Reading, choice: &mut Allowed) {
    let hand = reading.hand;
    if reading.partner_is_sure() {
        choice.keep(
            (hand & CardSet::ACES)
                .iter()
                .filter(|ace| reading.is_hopeless(ace.suit()))
                .collect::<CardSet>(),
        );
    }
    choice.avoid(wasted_aces(reading));
    if hand.len() <= ENDGAME || idle_blanks(reading).is_empty() {
        return;
    }
    if reading.foe_is_sure() {
        choice.avoid(CardSet::FIGURES);
    }
    let is_first = reading.first_discard(reading.view.seat).is_none();
    for held in Suit::ALL.map(|suit| hand.in_suit(suit)) {
        let guards_a_two = held.len() == 2
            && (held & TWOS)
                .lowest()
                .is_some_and(|two| reading.beaters(two) == 1);
        let is_strong = !(held & THREES).is_empty() && !(held & (TWOS | CardSet::ACES)).is_empty();
        if guards_a_two || (is_first && is_strong) {
            choice.avoid(held - CardSet::ACES);
        }
    }
}

/// Blanks that guard nothing, will win nothing, and are not the way back to partner.
fn idle_blanks(reading: &Reading) -> CardSet {
    let is_idle = |&suit: &Suit| {
        reading.is_hopeless(suit) && reading.hand.in_suit(suit).highest() < Some(ace_of(suit))
    };
    let idle: CardSet = Suit::ALL
        .into_iter()
        .filter(is_idle)
        .map(CardSet::of_suit)
        .collect();
    (reading.hand & CardSet::BLANKS & idle) - reading.partners_suits()
}

const fn ace_of(suit: Suit) -> Card {
    Card::new(Rank::Ace, suit)
}
