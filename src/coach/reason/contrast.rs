//! What is certain, from the seat's view, about one action beside another.

use super::{Reason, possible};
use crate::{
    bots::{Reading, search::equals},
    cards::{Card, CardSet, Rank, Suit},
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
        let beaters = possible::with_foes(&reading, card.suit()) & CardSet::above(top);
        let is_last = held.len() == beaters.len() + 1;
        match top.rank() {
            Rank::Two if is_last => Some(Reason::KeepTwoGuarded { card }),
            Rank::Ace if is_last => Some(Reason::KeepAceGuarded { card }),
            _ => None,
        }
    };
    let parted = action.cards();
    let instead = other.cards();
    let spares_its_suit = |card: &Card| parted.in_suit(card.suit()).is_empty();
    let breaks_one_too = parted.iter().any(|card| broken_by(parted, card).is_some());
    let mut spared = instead.iter().filter(spares_its_suit);
    spared.find_map(|card| broken_by(instead, card).filter(|_| !breaks_one_too))
}

/// The ace that `other` would put on a trick which the opponents may take.
pub(in crate::coach) fn ace_at_risk(view: &View, action: Action, other: Action) -> Option<Reason> {
    let (Action::Play(card, _), Action::Play(ace, _)) = (action, other) else {
        return None;
    };
    let is_spared = ace.rank() == Rank::Ace && card.rank() != Rank::Ace;
    let wants_tricks = Scale::of(&view.table.options) != Scale::Charged;
    (is_spared && wants_tricks && possible::foe_may_take(&Reading::new(view), ace))
        .then_some(Reason::AceAtRisk { card: ace })
}

/// The card that stays in hand to catch the ace of the suit which `other` would play.
pub(in crate::coach) fn ambush(view: &View, action: Action, other: Action) -> Option<Reason> {
    let (Action::Play(card, _), Action::Play(spared, _)) = (action, other) else {
        return None;
    };
    let ace = Card::new(Rank::Ace, spared.suit());
    let catcher = (view.hand & CardSet::above(ace)).highest()?;
    let is_waiting = card.suit() != spared.suit() || spared.beats(ace) && !card.beats(ace);
    let is_out = possible::with_foes(&Reading::new(view), ace.suit()).contains(ace);
    let wants_tricks = Scale::of(&view.table.options) != Scale::Charged;
    (is_waiting && is_out && wants_tricks).then_some(Reason::Ambush { card: catcher })
}

pub(in crate::coach) fn contrast(view: &View, action: Action, other: Action) -> Option<Reason> {
    let reading = Reading::new(view);
    match (action, other) {
        (Action::Play(card, says), Action::Play(kept, said)) => {
            let is_alike = equals(view, card).contains(kept);
            if is_alike {
                let is_heard = !possible::with_partner(&reading, card.suit()).is_empty();
                (said == Some(Signal::Busso) && says != said && is_heard)
                    .then_some(Reason::NoKnock { suit: card.suit() })
            } else if Scale::of(&view.table.options) == Scale::Charged {
                for_losing(&reading, card, kept)
            } else if card.suit() == kept.suit() {
                within_a_suit(&reading, card, kept)
            } else if reading.best.is_none() {
                between_leads(&reading, card, kept)
            } else {
                between_discards(&reading, card, kept, card.into())
            }
        }
        (Action::Discard(_) | Action::Give(_), _) => {
            let parted = (action.cards() - other.cards())
                .iter()
                .min_by_key(|it| it.rank());
            let kept = (other.cards() - action.cards())
                .iter()
                .max_by_key(|it| it.rank());
            between_discards(&reading, parted?, kept?, action.cards())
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
    let is_cashed = reading.best.is_none() && reading.masters().contains(card);
    if kept.beats(card) && is_cashed && card.rank() == Rank::Ace {
        Some(Reason::TakeWithAce)
    } else if kept.beats(card) {
        let takes_the_lead = reading.best.is_some_and(|best| card.beats(best.card));
        let is_lowest = reading.legal.in_suit(card.suit()).lowest() == Some(card);
        let is_low = card.thirds() == 0 || is_lowest && card.rank() < Rank::Ace;
        let keeping = if reading.masters().contains(kept) {
            Reason::KeepWinner { card: kept }
        } else if is_low && !takes_the_lead {
            Reason::KeepHigher { card: kept }
        } else {
            Reason::SaveHigher { card: kept }
        };
        risking(reading, card, kept).or(Some(keeping))
    } else {
        let is_at_risk = !reading.masters().contains(kept);
        let spares_ace =
            (kept.thirds() > card.thirds() && is_at_risk).then_some(Reason::KeepAce { card: kept });
        fighting(reading, card, kept)
            .or(spares_ace)
            .or_else(|| backing(reading, card, kept))
    }
}

/// `card` heads the trick, and leaves the opponents fewer ways to take it than `lower` would.
fn fighting(reading: &Reading, card: Card, lower: Card) -> Option<Reason> {
    let threats = |card| (CardSet::above(card) & reading.threats).len();
    let is_harder = match reading.best.filter(|best| !lower.beats(best.card)) {
        Some(best) if reading.partner_is_winning() => threats(card) < threats(best.card),
        Some(_) => true,
        None => threats(card) < threats(lower),
    };
    let count = match threats(card) {
        0 => 0,
        _ if possible::may_win_with(reading, card) => possible::threats(reading, card)?,
        _ => return None,
    };
    (reading.takers().contains(card) && is_harder).then_some(Reason::PlayHigh { count })
}

/// Fewer points, on a trick that the opponents may take whichever of the two is played.
fn risking(reading: &Reading, card: Card, kept: Card) -> Option<Reason> {
    let is_at_risk = |card| possible::foe_may_take(reading, card);
    (kept.thirds() > card.thirds() && is_at_risk(card) && is_at_risk(kept))
        .then_some(Reason::RiskLess { card: kept })
}

/// More points, on a trick that partner may still take with `card` on it.
fn backing(reading: &Reading, card: Card, kept: Card) -> Option<Reason> {
    let is_loading = reading.best.is_some() && card.thirds() > kept.thirds();
    (is_loading && possible::partner_may_take(reading, card)).then_some(Reason::BackPartner)
}

fn between_leads(reading: &Reading, card: Card, kept: Card) -> Option<Reason> {
    let suit = kept.suit();
    let held = reading.hand.in_suit(suit);
    let count = reading.hand.in_suit(card.suit()).len();
    let only_other_in = |cards: CardSet| cards.contains(kept) && !cards.contains(card);
    let exposed = |suit| {
        let top = reading.hand.in_suit(suit).highest()?;
        let beaters = possible::with_foes(reading, suit) & CardSet::above(top);
        (top.rank() >= Rank::Ace && !beaters.is_empty()).then_some(top)
    };
    if only_other_in(reading.refused_suit()) {
        Some(Reason::PartnerRefused { suit })
    } else if only_other_in(reading.masters()) {
        Some(Reason::KeepWinner { card: kept })
    } else if reading.masters().contains(card) && is_way_back(reading, suit) {
        Some(Reason::KeepControl { suit })
    } else if only_other_in(reading.foes_suits()) {
        Some(Reason::TheirSuit { suit })
    } else if let (Some(top), None) = (exposed(suit), exposed(card.suit())) {
        Some(Reason::WaitWith { card: top })
    } else if count > held.len() {
        Some(Reason::LongerSuit {
            suit: card.suit(),
            count: count as u8,
        })
    } else {
        let spares =
            is_way_back(reading, suit) && reading.masters().in_suit(card.suit()).is_empty();
        (spares.then_some(Reason::KeepControl { suit }))
            .or(exposed(suit).map(|card| Reason::WaitWith { card }))
            .or_else(|| risking(reading, card, kept))
            .or_else(|| between_discards(reading, card, kept, card.into()))
    }
}

/// Whether the seat has the best card of a suit that somebody else may lead.
fn is_way_back(reading: &Reading, suit: Suit) -> bool {
    let own = reading.hand.in_suit(suit).highest();
    let theirs = possible::out(reading, suit).highest();
    own.zip(theirs)
        .is_some_and(|(own, theirs)| own.beats(theirs))
}

/// `card` is one of those `parted` with.
fn between_discards(reading: &Reading, card: Card, kept: Card, parted: CardSet) -> Option<Reason> {
    let length = |suit| reading.hand.in_suit(suit).len();
    let beaters = |card: Card| (possible::out(reading, card.suit()) & CardSet::above(card)).len();
    let suit = kept.suit();
    let is_longest = |other: Suit| other == suit || length(other) < length(suit);
    let is_long = length(suit) >= 4 || length(suit) == 3 && Suit::ALL.into_iter().all(is_longest);
    let for_the_trick = || risking(reading, card, kept).or_else(|| backing(reading, card, kept));
    if reading.masters().contains(kept) && !reading.masters().contains(card) {
        Some(Reason::KeepWinner { card: kept })
    } else if let Some(reason) = reading.best.and_then(|_| for_the_trick()) {
        Some(reason)
    } else if is_long && length(suit) > length(card.suit()) && parted.in_suit(suit).is_empty() {
        Some(Reason::KeepLength {
            suit,
            count: length(suit) as u8,
        })
    } else {
        (beaters(kept) < beaters(card)).then_some(Reason::KeepStronger { card: kept })
    }
}

fn for_losing(reading: &Reading, card: Card, kept: Card) -> Option<Reason> {
    let out = |card: Card| possible::out(reading, card.suit());
    let below = |card: Card| (out(card) - CardSet::above(card)).len();
    let length = |card: Card| reading.hand.in_suit(card.suit()).len();
    let heads = |card| reading.takers().contains(card);
    let may_win = |card| possible::may_win_with(reading, card);
    // The fewest cards of its suit that the others can have left after this trick.
    let lasting = |of: Card| {
        let is_led = reading.trick.suit().unwrap_or(card.suit()) == of.suit();
        let following = reading.still_to_play().filter(|_| is_led).count();
        out(of).len().saturating_sub(following)
    };
    let threats = possible::threats(reading, card).zip(possible::threats(reading, kept));
    let easier = threats.filter(|(own, other)| own > other && heads(card) && heads(kept));
    let left = length(card) - 1;
    if let Some((count, _)) = easier {
        Some(Reason::EasierToBeat { count })
    } else if !heads(card) && may_win(kept) {
        Some(Reason::Duck)
    } else if below(kept) == 0 && lasting(kept) > 0 && below(card) > 0 {
        Some(Reason::KeepExit { card: kept })
    } else if below(card) > below(kept) {
        Some(Reason::ShedDanger { card: kept })
    } else if card.thirds() < kept.thirds() && may_win(card) && may_win(kept) {
        Some(Reason::CheaperTrick { card: kept })
    } else {
        (length(card) < length(kept) && lasting(card) > left).then_some(Reason::ShortenSuit {
            suit: card.suit(),
            count: left as u8,
        })
    }
}
