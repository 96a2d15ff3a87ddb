//! Bids, trumps and calls, by what a hand should take.

use rand::Rng;

use super::weights;
pub use super::weights::{HAND_FEATURES, HandWeights};
use crate::{
    bots::{club, public::Kind},
    cards::{Card, CardSet, Rank, Suit},
    rules::{Action, Bid, Phase, Table, Trumps, View},
};

/// What a bidder means to do.
#[derive(Clone, Copy)]
pub struct Plan {
    /// Trumps, or else the suit that is called or the longest.
    pub suit: Suit,
    pub called: Option<Card>,
    pub is_alone: bool,
}

impl Plan {
    pub const fn of_suit(suit: Suit, is_alone: bool) -> Plan {
        Plan {
            suit,
            called: None,
            is_alone,
        }
    }

    pub const fn calling(card: Card, hand: CardSet) -> Plan {
        Plan {
            suit: card.suit(),
            called: Some(card),
            is_alone: hand.contains(card),
        }
    }

    pub fn features(self, view: &View) -> HandWeights {
        let rules = view.table.rules;
        let hand = view.hand;
        let mut features = [0.0; HAND_FEATURES];
        features[0] = 1.0;
        for card in hand {
            let group = if card.suit() == self.suit { 1 } else { 11 };
            features[group + rules.strength(card)] += 1.0;
            features[32] += f32::from(rules.ranking.above(card).is_subset(hand | self.called));
        }
        if let Some(card) = self.called.filter(|_| !self.is_alone) {
            features[21 + rules.strength(card)] = 1.0;
        }
        features[31] = hand.in_suit(self.suit).len().pow(2) as f32 / 8.0;
        features[33] = f32::from(view.table.eldest() == view.seat);
        features
    }

    /// Nobody bids to name a suit of fewer than three cards, unless it has the ace or the 3.
    fn has_the_trumps(self, view: &View) -> bool {
        let suit = view.hand.in_suit(self.suit);
        let is_heavy = |card: Card| matches!(card.rank(), Rank::Ace | Rank::Three);
        view.table.layout.trumps != Trumps::Named || suit.len() > 2 || suit.iter().any(is_heavy)
    }

    /// The share of the deal's worth that its side should take, in hundredths.
    pub fn share(self, view: &View) -> f32 {
        let weights = weights::of_hand(Kind::of(&view.table), self.is_alone);
        let features = self.features(view);
        features
            .iter()
            .zip(weights)
            .map(|(it, weight)| it * weight)
            .sum()
    }
}

/// The ways to go on after winning the auction at `bid`.
pub fn plans(view: &View, bid: Bid) -> Vec<Plan> {
    let options = &view.table.options;
    let hand = view.hand;
    let calling = |cards: CardSet| cards.iter().map(|it| Plan::calling(it, hand)).collect();
    match options.has_partner_at(bid) {
        Some(false) => {
            let longest = Suit::ALL
                .into_iter()
                .max_by_key(|&it| hand.in_suit(it).len());
            longest
                .map(|suit| Plan::of_suit(suit, true))
                .into_iter()
                .collect()
        }
        Some(true) => {
            let lacked = Rank::ALL.map(|rank| CardSet::of_rank(rank) - hand);
            calling(
                lacked
                    .into_iter()
                    .rfind(|it| !it.is_empty())
                    .unwrap_or_default(),
            )
        }
        None if options.bids().contains(&Bid::Rank(Rank::Two)) => {
            calling(CardSet::of_rank(bid.called_rank()))
        }
        None => {
            let lacked = |suit| (CardSet::of_suit(suit) - hand).iter();
            let best = |suit| lacked(suit).max_by_key(|&it| view.table.rules.strength(it));
            calling(Suit::ALL.into_iter().filter_map(best).collect())
        }
    }
}

/// Where the bidder names trumps, passing mostly means defending against a good hand, and paying.
/// So a hand bids when it is this far short. Against anything from 0 to 8, the arena finds 6 best.
const COST_OF_PASSING: f32 = 6.0;

/// The share of the deal's worth, in hundredths, that is worth making `bid` on.
fn needed(table: &Table, bid: Bid) -> f32 {
    let worth = table.rules.deal_worth();
    let to_win = f32::from(bid.promise().unwrap_or(worth / 2 + 1)) - 0.5;
    let names_trumps = table.layout.trumps == Trumps::Named;
    100.0 * to_win / f32::from(worth) - COST_OF_PASSING * f32::from(names_trumps)
}

/// The actions before the play, each with how much it appeals, best first. A bid's appeal is how
/// far the hand is beyond what it needs.
pub fn ranked(view: &View, daring: f32) -> Vec<(Action, f32)> {
    let table = &view.table;
    let mut ranked: Vec<(Action, f32)> = match table.phase {
        Phase::Bid => return ranked_bids(view, daring),
        Phase::Trumps => {
            let plan = |suit| match table.contract {
                Some(it) => Plan::calling(Card::new(it.bid.called_rank(), suit), view.hand),
                None => Plan::of_suit(suit, false),
            };
            let appeal = |suit| (Action::Trumps(suit), plan(suit).share(&as_dealt(view)));
            Suit::ALL.map(appeal).into()
        }
        Phase::Partner { .. } => {
            let dealt = as_dealt(view);
            let appeal = |card| {
                (
                    Action::Call(card),
                    Plan::calling(card, dealt.hand).share(&dealt),
                )
            };
            view.legal_cards().iter().map(appeal).collect()
        }
        _ => Vec::new(),
    };
    tiny_sort::stable::sort_by(&mut ranked, |a, b| b.1.total_cmp(&a.1));
    ranked
}

/// The view with any card of a blind first trick back in the hand.
fn as_dealt(view: &View) -> View {
    View {
        hand: view.dealt,
        ..*view
    }
}

/// Passing, and the one bid that the hand is most fit for.
fn ranked_bids(view: &View, daring: f32) -> Vec<(Action, f32)> {
    let table = &view.table;
    let margin = |bid: Bid| {
        let sound = plans(view, bid)
            .into_iter()
            .filter(|it| it.has_the_trumps(view));
        let shares = sound.map(|plan| plan.share(view));
        shares.fold(0.0, f32::max) + daring - needed(table, bid)
    };
    let mut bids = table.legal_bids().split_off(1);
    // A higher promise is never easier.
    if let Some(at) = bids.iter().position(|bid| matches!(bid, Bid::Points(_))) {
        bids.truncate(at + 1);
    }
    let margins: Vec<(Bid, f32)> = bids.into_iter().map(|bid| (bid, margin(bid))).collect();
    let mut affordable = margins.iter().filter(|(_, margin)| *margin >= 0.0);
    // Where bids differ only in what they ask, the cheapest will do. Otherwise a higher one pays more.
    let chosen = match table.layout.trumps {
        Trumps::Named => affordable.next(),
        Trumps::Never | Trumps::Turned => affordable.next_back(),
    };
    let nearest = margins.iter().max_by(|a, b| a.1.total_cmp(&b.1));
    let bid = chosen.or(nearest).map(|&(bid, margin)| match bid {
        // Going up by ones would take all evening.
        Bid::Points(least) if margin > 0.0 => {
            let raised = Action::Bid(Bid::Points(least.saturating_add((margin / 2.0) as u8)));
            (
                view.check(raised).map_or(Action::Bid(bid), |()| raised),
                margin,
            )
        }
        _ => (Action::Bid(bid), margin),
    });
    let mut ranked: Vec<_> = bid.into_iter().chain([(Action::PASS, 0.0)]).collect();
    tiny_sort::stable::sort_by(&mut ranked, |a, b| b.1.total_cmp(&a.1));
    ranked
}

/// The action of a seat that is on turn, and not at a card. `daring` is added to what it makes of
/// its hand.
pub fn choose(view: &View, daring: f32, rng: &mut impl Rng) -> Action {
    let best = ranked(view, daring).into_iter().next();
    best.map_or_else(|| club::before_play(view, rng), |(action, _)| action)
}
