//! What is certain, from the seat's view, about one action beside another.

use super::Reason;
use crate::{
    bots::{Reading, search::equals},
    cards::{Card, CardSet, Rank},
    coach::Scale,
    rules::{Action, Signal, View},
};

/// The last cover of a 2 or an ace, if `other` would part with it and `action` does not.
pub(in crate::coach) fn guard(view: &View, action: Action, other: Action) -> Option<Reason> {
    let is_parting = matches!(
        action,
        Action::Play(..) | Action::Discard(_) | Action::Give(_)
    );
    if !is_parting || Scale::of(&view.table.options) == Scale::Charged {
        return None;
    }
    let reading = Reading::new(view);
    let broken_by = |parted: CardSet, card: Card| {
        let held = view.hand.in_suit(card.suit());
        let top = held.highest().filter(|&top| !parted.contains(top))?;
        let is_last = held.len() == reading.beaters(top) + 1;
        match top.rank() {
            Rank::Two if is_last => Some(Reason::KeepTwoGuarded { card }),
            Rank::Ace if is_last => Some(Reason::KeepAceGuarded { card }),
            _ => None,
        }
    };
    let (parted, instead) = (action.cards(), other.cards());
    let spares_its_suit = |card: &Card| parted.in_suit(card.suit()).is_empty();
    let breaks_one_too = parted.iter().any(|card| broken_by(parted, card).is_some());
    let mut spared = instead.iter().filter(spares_its_suit);
    spared.find_map(|card| broken_by(instead, card).filter(|_| !breaks_one_too))
}

pub(in crate::coach) fn contrast(view: &View, action: Action, other: Action) -> Option<Reason> {
    let reading = Reading::new(view);
    match (action, other) {
        (Action::Play(card, says), Action::Play(kept, said)) => {
            let is_alike = equals(view, card).contains(kept);
            if is_alike {
                (said == Some(Signal::Busso) && says != said)
                    .then_some(Reason::NoKnock { suit: card.suit() })
            } else if Scale::of(&view.table.options) == Scale::Charged {
                for_losing(&reading, card, kept)
            } else if card.suit() == kept.suit() {
                within_a_suit(&reading, card, kept)
            } else if reading.best.is_none() {
                between_leads(&reading, card, kept)
            } else {
                between_discards(&reading, card, kept)
            }
        }
        (Action::Discard(_) | Action::Give(_), _) => {
            let parted = (action.cards() - other.cards())
                .iter()
                .min_by_key(|it| it.rank());
            let kept = (other.cards() - action.cards())
                .iter()
                .max_by_key(|it| it.rank());
            between_discards(&reading, parted?, kept?)
        }
        (Action::Call(_) | Action::Take(_), _) => {
            let length = |cards: CardSet| {
                let suits = cards.iter().map(Card::suit);
                suits
                    .map(|suit| (view.hand.in_suit(suit).len(), suit))
                    .max_by_key(|it| it.0)
            };
            let (count, suit) = length(action.cards() - other.cards())?;
            let (less, _) = length(other.cards() - action.cards())?;
            (count > less).then_some(Reason::AddToLength {
                suit,
                count: count as u8,
            })
        }
        _ => None,
    }
}

fn within_a_suit(reading: &Reading, card: Card, kept: Card) -> Option<Reason> {
    let takes = |card| reading.takers().contains(card);
    let threats = |card| (CardSet::above(card) & reading.threats).len() as u8;
    if kept.beats(card) {
        let is_safe = reading.partner_is_sure() || (takes(kept) && reading.stands(kept));
        Some(match kept.thirds() > card.thirds() && !is_safe {
            true => Reason::RiskLess { card: kept },
            false if reading.masters().contains(kept) => Reason::KeepWinner { card: kept },
            false => Reason::KeepHigher { card: kept },
        })
    } else if takes(card) && (!takes(kept) || threats(card) < threats(kept)) {
        Some(Reason::PlayHigh {
            count: threats(card),
        })
    } else if kept.thirds() > card.thirds() {
        Some(Reason::KeepAce { card: kept })
    } else {
        backing(reading, card, kept)
    }
}

/// More points, on a trick that partner is winning or still may.
fn backing(reading: &Reading, card: Card, kept: Card) -> Option<Reason> {
    let is_playing = reading.best.is_some();
    let may_be_ours = is_playing && reading.partner.is_some() && !reading.foe_is_sure();
    (may_be_ours && card.thirds() > kept.thirds()).then_some(Reason::BackPartner)
}

fn between_leads(reading: &Reading, card: Card, kept: Card) -> Option<Reason> {
    let (suit, held) = (kept.suit(), reading.hand.in_suit(kept.suit()));
    let count = reading.hand.in_suit(card.suit()).len();
    let only_other_in = |cards: CardSet| cards.contains(kept) && !cards.contains(card);
    let exposed = |suit| {
        let top = reading.hand.in_suit(suit).highest();
        top.filter(|&top| top.rank() >= Rank::Ace && reading.beaters(top) > 0)
    };
    if only_other_in(reading.refused_suit()) {
        Some(Reason::PartnerRefused { suit })
    } else if only_other_in(reading.masters()) {
        Some(Reason::KeepWinner { card: kept })
    } else if only_other_in(reading.foes_suits()) {
        Some(Reason::TheirSuit { suit })
    } else if let (Some(top), None) = (exposed(suit), exposed(card.suit())) {
        Some(Reason::WaitWith { card: top })
    } else if count > held.len() {
        Some(Reason::LongerSuit {
            suit: card.suit(),
            count: count as u8,
        })
    } else if kept.thirds() > card.thirds() && reading.beaters(kept) > 0 {
        Some(Reason::RiskLess { card: kept })
    } else {
        let has_winner = !(held & reading.masters()).is_empty();
        let spares = has_winner && reading.masters().in_suit(card.suit()).is_empty();
        let control = spares.then_some(Reason::KeepControl { suit });
        control.or_else(|| between_discards(reading, card, kept))
    }
}

fn between_discards(reading: &Reading, card: Card, kept: Card) -> Option<Reason> {
    let length = |card: Card| reading.hand.in_suit(card.suit()).len();
    let is_in_trick = reading.best.is_some();
    if reading.masters().contains(kept) && !reading.masters().contains(card) {
        Some(Reason::KeepWinner { card: kept })
    } else if is_in_trick && kept.thirds() > card.thirds() && !reading.partner_is_sure() {
        Some(Reason::RiskLess { card: kept })
    } else if let Some(reason) = backing(reading, card, kept) {
        Some(reason)
    } else if length(kept) > length(card) && length(kept) >= 3 {
        Some(Reason::KeepLength {
            suit: kept.suit(),
            count: length(kept) as u8,
        })
    } else {
        let is_stronger = reading.beaters(kept) < reading.beaters(card);
        is_stronger.then_some(Reason::KeepStronger { card: kept })
    }
}

fn for_losing(reading: &Reading, card: Card, kept: Card) -> Option<Reason> {
    let below = |card: Card| (reading.foes.in_suit(card.suit()) - CardSet::above(card)).len();
    let threats = |card| (CardSet::above(card) & reading.threats).len();
    let length = |card: Card| reading.hand.in_suit(card.suit()).len();
    let takes = |card| reading.takers().contains(card);
    if takes(card) && takes(kept) && threats(card) > threats(kept) {
        Some(Reason::EasierToBeat {
            count: threats(card) as u8,
        })
    } else if below(kept) == 0 && reading.beaters(kept) > 0 && below(card) > 0 {
        Some(Reason::KeepExit { card: kept })
    } else if below(card) > below(kept) {
        Some(Reason::ShedDanger { card: kept })
    } else if takes(card) && card.thirds() < kept.thirds() {
        Some(Reason::CheaperTrick { card: kept })
    } else {
        let count = length(card) as u8 - 1;
        (length(card) < length(kept)).then_some(Reason::ShortenSuit {
            suit: card.suit(),
            count,
        })
    }
}
