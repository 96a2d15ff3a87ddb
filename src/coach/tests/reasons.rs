//! Each reason's claim, checked against the real cards by code that shares nothing with the
//! reasons.

use std::collections::BTreeMap;

use super::{action, after, played_deal};
use crate::{
    cards::{Card, CardSet, Rank, Seat, Suit},
    coach::{
        Lesson, Reason, Topic,
        reason::{contrast, guard},
    },
    rules::{
        Action, Bid, Choice, Deal, Move, Options, Play, Setting, Signal, Trick, Variant,
        tests::{random_action, random_deal, rng},
    },
};

/// All but the five that say how often.
const REASONS: usize = 55;

/// Everybody who could take the trick in hand after `action`, however the rest is played.
fn possible_winners(deal: Deal, action: Action) -> Vec<Seat> {
    let next = after(deal, action);
    if next.table().trick().0.is_empty() {
        return vec![next.table().turn];
    }
    next.turn_view()
        .legal_cards()
        .iter()
        .flat_map(|card| possible_winners(next, Action::Play(card, None)))
        .collect()
}

/// A position with all its cards, and the action that was explained.
struct Case {
    deal: Deal,
    action: Action,
    me: Seat,
    hand: CardSet,
    legal: CardSet,
    /// The action's card, where it has one.
    card: Card,
}

impl Case {
    fn new(deal: Deal, action: Action) -> Case {
        let (me, card) = (
            deal.table().turn,
            action.cards().lowest().unwrap_or_default(),
        );
        Case {
            deal,
            action,
            me,
            hand: deal.hands()[me],
            legal: deal.turn_view().legal_cards(),
            card,
        }
    }

    fn is_ours(&self, seat: Seat) -> bool {
        self.deal.table().side(seat) == self.deal.table().side(self.me)
    }

    fn is_partners(&self, play: &Play) -> bool {
        play.seat != self.me && self.is_ours(play.seat)
    }

    fn always(&self, card: Card, wins: impl Fn(Seat) -> bool) -> bool {
        possible_winners(self.deal, Action::Play(card, None))
            .into_iter()
            .all(wins)
    }

    fn is_won(&self) -> bool {
        self.beats_table(self.card) && self.always(self.card, |seat| self.is_ours(seat))
    }

    fn is_lost_anyway(&self) -> bool {
        self.legal
            .iter()
            .all(|card| self.always(card, |seat| !self.is_ours(seat)))
    }

    fn goes_to_partner(&self) -> bool {
        self.always(self.card, |seat| seat != self.me && self.is_ours(seat))
    }

    fn goes_to_another(&self) -> bool {
        self.always(self.card, |seat| seat != self.me)
    }

    fn trick(&self) -> &[Play] {
        self.deal.table().trick().0
    }

    fn beats_table(&self, card: Card) -> bool {
        let led = self
            .trick()
            .first()
            .map_or(card.suit(), |lead| lead.card.suit());
        card.suit() == led
            && self
                .trick()
                .iter()
                .all(|play| play.card.suit() != led || play.card.rank() < card.rank())
    }

    /// The cards above `card` in other hands: the opponents' alone, or all.
    fn over(&self, card: Card, opponents_only: bool) -> Vec<Card> {
        let seats = self
            .deal
            .table()
            .seats()
            .filter(|&s| s != self.me && !(opponents_only && self.is_ours(s)));
        seats
            .flat_map(|seat| self.deal.hands()[seat])
            .filter(|other| other.beats(card))
            .collect()
    }

    fn leads_of(&self, suit: Suit) -> Vec<Play> {
        self.deal
            .table()
            .tricks()
            .map(|trick| trick.0[0])
            .filter(|lead| lead.card.suit() == suit)
            .collect()
    }

    fn held(&self, suit: Suit) -> Vec<Card> {
        self.hand
            .iter()
            .filter(|card| card.suit() == suit)
            .collect()
    }

    fn tops(&self) -> usize {
        self.hand
            .iter()
            .filter(|card| "32A".contains(card.rank().letter()))
            .count()
    }

    /// The cards of `suit` that the seat cannot see and has not seen go.
    fn unseen(&self, suit: Suit) -> Vec<Card> {
        let seen = self.hand | self.deal.table().played();
        (self.deal.table().layout.pack - seen)
            .in_suit(suit)
            .iter()
            .collect()
    }

    fn bears_out(&self, reason: Reason, other: Option<Action>) -> bool {
        let &Case {
            hand,
            legal,
            card,
            action,
            ..
        } = self;
        let (trick, table) = (self.trick(), self.deal.table());
        let leads =
            |suit| matches!(action, Action::Play(..)) && trick.is_empty() && card.suit() == suit;
        let is_discard = trick
            .first()
            .is_some_and(|lead| lead.card.suit() != card.suit());
        let is_knock = |lead: &Play| self.is_partners(lead) && lead.signal == Some(Signal::Busso);
        let gives_more = legal.iter().any(|other| other.thirds() < card.thirds());
        let could_take = legal.iter().any(|other| self.beats_table(other));
        let on_table: u8 = trick.iter().map(|play| play.card.thirds()).sum();
        let is_ace = |card: Card| card.rank() == Rank::Ace;
        let spared = other.map_or(legal, Action::cards) - action.cards();
        let spares = |kept: Card| spared.contains(kept);
        let has_spared = |suit| !spared.in_suit(suit).is_empty();
        let rival = spared.lowest().unwrap_or_default();
        let length = |card: Card| self.held(card.suit()).len();
        let unseen_over = |card: Card| {
            self.unseen(card.suit())
                .iter()
                .filter(|it| it.beats(card))
                .count()
        };
        let cheapest = action.cards().iter().map(Card::thirds).min().unwrap_or(0);
        match reason {
            Reason::KeepAceGuarded { card: kept } => {
                let top = *self.held(kept.suit()).last().unwrap();
                spares(kept) && is_ace(top) && kept != top && unseen_over(top) + 1 >= length(top)
            }
            Reason::KeepWinner { card: kept } => spares(kept) && self.over(kept, true).is_empty(),
            Reason::KeepHigher { card: kept } => spares(kept) && kept.beats(card),
            Reason::KeepStronger { card: kept } => {
                let mut parted = action.cards().iter();
                spares(kept) && parted.any(|it| unseen_over(it) > self.over(kept, true).len())
            }
            Reason::KeepAce { card: kept } => spares(kept) && is_ace(kept) && card.thirds() <= 1,
            Reason::KeepLength { suit, count } => {
                let is_longer = action.cards().iter().any(|it| length(it) < count.into());
                has_spared(suit) && self.held(suit).len() == usize::from(count) && is_longer
            }
            Reason::KeepControl { suit } => {
                has_spared(suit) && self.over(*self.held(suit).last().unwrap(), true).is_empty()
            }
            Reason::RiskLess { card: kept } => spares(kept) && kept.thirds() > cheapest,
            Reason::PlayHigh { count } => {
                let is_sure = count > 0 || self.is_won();
                self.beats_table(card) && is_sure && unseen_over(card) >= count.into()
            }
            Reason::BackPartner => {
                table.partner(self.me).is_some() && card.thirds() > rival.thirds()
            }
            Reason::NoKnock { suit } => {
                leads(suit) && matches!(other, Some(Action::Play(_, Some(Signal::Busso))))
            }
            Reason::PartnerRefused { suit } => {
                let thrown = |trick: Trick| {
                    let mut plays = trick.0.iter().filter(|play| self.is_partners(play));
                    plays
                        .find(|play| play.card.suit() != trick.0[0].card.suit())
                        .copied()
                };
                has_spared(suit) && table.tricks().find_map(thrown).unwrap().card.suit() == suit
            }
            Reason::TheirSuit { suit } => {
                has_spared(suit)
                    && self
                        .leads_of(suit)
                        .iter()
                        .any(|lead| !self.is_ours(lead.seat))
            }
            Reason::WaitWith { card: top } => {
                hand.contains(top) && has_spared(top.suit()) && unseen_over(top) > 0
            }
            Reason::LongerSuit { suit, count } => {
                leads(suit) && length(card) == usize::from(count) && length(card) > length(rival)
            }
            Reason::AddToLength { suit, count } => {
                !action.cards().in_suit(suit).is_empty()
                    && self.held(suit).len() == usize::from(count)
            }
            Reason::EasierToBeat { count } => count > 0 && unseen_over(card) >= count.into(),
            Reason::KeepExit { card: kept } => {
                spares(kept) && unseen_over(kept) == self.unseen(kept.suit()).len()
            }
            Reason::ShedDanger { card: kept } => {
                let under = |card: Card| self.unseen(card.suit()).len() - unseen_over(card);
                spares(kept) && under(card) > under(kept)
            }
            Reason::CheaperTrick { card: kept } => spares(kept) && kept.thirds() > card.thirds(),
            Reason::ShortenSuit { suit, count } => {
                card.suit() == suit
                    && length(card) == usize::from(count) + 1
                    && length(card) < length(rival)
            }
            Reason::Usually(_)
            | Reason::Likelier(..)
            | Reason::RoundsUp { .. }
            | Reason::BidWins { .. }
            | Reason::BidFails { .. } => other.is_some(),
            Reason::OnlyCard => legal.len() == 1,
            Reason::EqualCards => legal.iter().all(|other| {
                (
                    other.suit(),
                    other.thirds(),
                    self.beats_table(other),
                    self.over(other, false),
                ) == (
                    card.suit(),
                    card.thirds(),
                    self.beats_table(card),
                    self.over(card, false),
                )
            }),
            Reason::RestAreYours => {
                let no_stock = self.deal.talon().len() <= table.layout.widow;
                trick.is_empty()
                    && no_stock
                    && hand.iter().all(|own| self.over(own, false).is_empty())
            }
            Reason::ReturnKnock { suit } => leads(suit) && self.leads_of(suit).iter().any(is_knock),
            Reason::Knock { card: asked } => {
                let is_gone = |other: Card| hand.contains(other) || table.played().contains(other);
                let is_highest = self.over(asked, false).is_empty();
                action == Action::Play(card, Some(Signal::Busso))
                    && leads(asked.suit())
                    && !is_gone(asked)
                    && is_highest
            }
            Reason::CashMaster => trick.is_empty() && self.is_won(),
            Reason::ReturnSuit { suit } => leads(suit) && self.is_partners(&self.leads_of(suit)[0]),
            Reason::DriveOut { card: stopper } => {
                let is_out = !(hand | table.played()).contains(stopper) && stopper.beats(card);
                leads(stopper.suit())
                    && is_out
                    && self.over(card, false).iter().all(|&other| other == stopper)
            }
            Reason::LongSuit { suit, count } => {
                let longest = Suit::ALL
                    .map(|suit| self.held(suit).len())
                    .into_iter()
                    .max();
                let is_longest = self.held(suit).len() == usize::from(count)
                    && longest == Some(usize::from(count));
                leads(suit) && self.leads_of(suit).is_empty() && is_longest
            }
            Reason::AnswerKnock { suit } => {
                is_knock(&trick[0])
                    && trick[0].card.suit() == suit
                    && self.held(suit).last() == Some(&card)
            }
            Reason::TakeWithAce => is_ace(card) && self.is_won(),
            Reason::FeedPartner => self.goes_to_partner() && gives_more,
            Reason::LeaveToPartner => self.goes_to_partner() && could_take,
            Reason::CaptureAce => self.is_won() && trick.iter().any(|play| is_ace(play.card)),
            Reason::WinCheaply => {
                // Before the last seat, a lower card may win as the cards lie without being known
                // to.
                let is_last = trick.len() + 1 == table.layout.seats;
                let lower_wins = legal
                    .iter()
                    .any(|other| card.beats(other) && self.beats_table(other));
                self.is_won()
                    && legal.iter().any(|other| other.beats(card))
                    && !(is_last && lower_wins)
            }
            Reason::TakeTrick { count } => self.is_won() && on_table + card.thirds() == count,
            Reason::KeepForLastTrick { card: kept } => {
                hand.len() <= 3
                    && kept != card
                    && legal.contains(kept)
                    && self.over(kept, true).is_empty()
            }
            Reason::KeepTwoGuarded { card: kept } => {
                let suit = kept.suit();
                self.held(suit) == [kept, Card::new(Rank::Two, suit)]
                    && action.cards().in_suit(suit).is_empty()
                    && !table.played().contains(Card::new(Rank::Three, suit))
            }
            Reason::BlankOnLostTrick => {
                self.is_lost_anyway() && card.thirds() == 0 && legal.thirds() > 0
            }
            Reason::SaveAce => {
                self.is_lost_anyway() && card.thirds() == 1 && legal.iter().any(is_ace)
            }
            Reason::RefuseSuit { suit } => {
                let followed = |plays: &[Play]| {
                    plays
                        .iter()
                        .all(|p| p.seat != self.me || p.card.suit() == plays[0].card.suit())
                };
                let is_weak = self.held(suit).iter().all(|own| own.rank() <= Rank::King);
                let is_first = is_discard && table.tricks().all(|trick| followed(trick.0));
                is_first && card.suit() == suit && is_weak && table.partner(self.me).is_some()
            }
            Reason::LeadLow => trick.is_empty() && self.goes_to_another(),
            Reason::Unload => self.goes_to_another() && gives_more,
            Reason::Duck => self.goes_to_another() && could_take,
            Reason::ShedHigh => {
                self.goes_to_another() && legal.iter().all(|other| other.rank() <= card.rank())
            }
            Reason::TakeEmptyTrick => {
                let is_last = trick.len() + 1 == table.layout.seats;
                is_last
                    && on_table == 0
                    && self.is_won()
                    && legal.iter().all(|other| !other.beats(card))
            }
            Reason::EmptySuit { suit } => {
                !self.held(suit).is_empty()
                    && self
                        .held(suit)
                        .iter()
                        .all(|&own| action.cards().contains(own))
            }
            Reason::PoorHand { count } => {
                action == Action::Redeal && hand.iter().map(Card::thirds).sum::<u8>() == count
            }
            Reason::StrongHand { count } => {
                action != Action::Bid(Bid::Pass) && self.tops() == usize::from(count) && count > 4
            }
            Reason::WeakHand { count } => {
                action == Action::Bid(Bid::Pass) && self.tops() == usize::from(count) && count < 4
            }
            Reason::CompleteSuit { suit } => {
                let lacking = CardSet::PACK
                    .iter()
                    .rfind(|&other| other.suit() == suit && !hand.contains(other));
                lacking.map(Action::Call) == Some(action)
                    && self.held(suit).iter().any(|own| own.rank() >= Rank::Ace)
            }
            Reason::BuryAce { card: ace } => {
                let is_exposed = CardSet::PACK
                    .iter()
                    .any(|other| other.beats(ace) && !hand.contains(other));
                is_ace(ace) && is_exposed && after(self.deal, action).aside().contains(ace)
            }
            Reason::SpareBlanks => {
                !action.cards().is_empty() && action.cards().iter().all(|own| own.thirds() == 0)
            }
            Reason::TakeHighest => action.cards().iter().all(|taken| {
                (legal - action.cards())
                    .iter()
                    .all(|left| left.rank() < taken.rank())
            }),
        }
    }
}

pub(super) fn is_borne_out(
    deal: Deal,
    action: Action,
    other: Option<Action>,
    reason: Reason,
) -> bool {
    Case::new(deal, action).bears_out(reason, other)
}

#[test]
fn every_stated_reason_holds_of_the_real_cards() {
    let (mut rng, mut stated) = (rng(1), BTreeMap::<&str, usize>::new());
    for variant in Variant::ALL {
        let mut positions = 0;
        for _ in 0..100 {
            for (deal, taken) in played_deal(Options::random(variant, &mut rng), &mut rng).steps() {
                let view = deal.turn_view();
                let other = random_action(&view, &mut rng);
                for (action, other) in [(taken, other), (other, taken)] {
                    let compared = [guard, contrast].map(|compare| compare(&view, action, other));
                    for reason in compared.into_iter().flatten().filter(|_| action != other) {
                        let holds = is_borne_out(deal, action, Some(other), reason);
                        assert!(holds, "{reason:?} for {action}, not {other}, in {deal:?}");
                        *stated.entry(reason.id()).or_default() += 1;
                    }
                    let Some(reason) = Reason::of(&view, action) else {
                        continue;
                    };
                    assert!(
                        is_borne_out(deal, action, None, reason),
                        "{reason:?} for {action} in {deal:?}"
                    );
                    let is_to_lose = [
                        "lead-low",
                        "unload",
                        "duck",
                        "shed-high",
                        "take-empty-trick",
                    ]
                    .contains(&reason.id());
                    let is_common =
                        ["only-card", "equal-cards", "empty-suit"].contains(&reason.id());
                    assert!(
                        is_common || is_to_lose == (variant == Variant::Traversone),
                        "{reason:?} in {variant}"
                    );
                    *stated.entry(reason.id()).or_default() += 1;
                }
                positions += 1;
            }
        }
        assert!(positions >= 1000);
    }
    // A hand poor enough to redeal is too rare to wait for.
    let options = Options::new(Variant::Tressette).with(Setting::Redeal, Choice::On);
    let mut deals = std::iter::repeat_with(|| random_deal(options, &mut rng).state);
    let deal = deals
        .find(|deal| deal.turn_view().check(Action::Redeal).is_ok())
        .unwrap();
    let reason = Reason::of(&deal.turn_view(), Action::Redeal).unwrap();
    assert!(is_borne_out(deal, Action::Redeal, None, reason));
    stated.insert(reason.id(), 1);
    assert_eq!(
        stated.len(),
        REASONS,
        "every reason must turn up: {stated:?}"
    );
}

/// The reason for the first choice at each of a lesson's steps that has one.
fn reasons_in(topic: Topic) -> Vec<Option<Reason>> {
    let Lesson { mut game, steps } = Lesson::new(topic).unwrap();
    let mut reasons = Vec::new();
    for step in steps {
        reasons.extend(
            step.choices
                .first()
                .map(|&choice| Reason::of(&game.deal().turn_view(), choice)),
        );
        step.choices
            .iter()
            .take(1)
            .chain(&step.replies)
            .for_each(|&action| game.apply(Move::Act(action)).unwrap());
    }
    reasons
}

#[test]
fn textbook_plays_get_their_textbook_reasons() {
    let signals = reasons_in(Topic::Signals);
    assert_eq!(signals[0], Some(Reason::AnswerKnock { suit: Suit::Cups }));
    assert_eq!(signals[1], Some(Reason::ReturnKnock { suit: Suit::Cups }));
    assert_eq!(
        signals[3],
        Some(Reason::Knock {
            card: "3d".parse().unwrap()
        })
    );
    assert_eq!(signals[4], Some(Reason::TakeWithAce));
    assert_eq!(reasons_in(Topic::Following)[2], Some(Reason::FeedPartner));
    assert_eq!(reasons_in(Topic::Pack)[0], Some(Reason::CaptureAce));
    let widow = [
        Reason::StrongHand { count: 6 },
        Reason::EmptySuit { suit: Suit::Clubs },
        Reason::TakeHighest,
        Reason::CashMaster,
    ];
    assert_eq!(reasons_in(Topic::Widow), widow.map(Some));
}

#[test]
fn a_pointless_action_gets_no_reason() {
    let view = Lesson::new(Topic::Widow).unwrap().game.deal().turn_view();
    assert_eq!(Reason::of(&view, Action::PASS), None);
    let view = Lesson::new(Topic::Declarations)
        .unwrap()
        .game
        .deal()
        .turn_view();
    assert_eq!(Reason::of(&view, action("Ac")), None);
}
