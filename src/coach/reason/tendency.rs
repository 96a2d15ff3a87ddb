//! What happens more often after one action than after another, in the imagined deals.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::Reason;
use crate::{
    bots::search::Estimate,
    cards::{Card, CardSet, Rank, Seat, Suit},
    coach::{
        Scale,
        sequel::{Sequels, made},
    },
    rules::{Action, Bid, Deal, Trick, View},
};

/// Many events are looked at, so a difference must be this many standard errors to be believed.
const BELIEVED: f32 = 2.5;
/// The share of deals from which something happens "usually". It is well over the 70% that the word
/// promises, because the share is estimated.
const USUAL: f32 = 0.88;

/// Something good for the seat, in the rest of a deal. Each comment is what the page may say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Event {
    /// Your side takes this trick.
    #[default]
    ThisTrick,
    /// You take this trick yourself, and so have the lead.
    OwnLead,
    /// Your partner takes this trick, and so has the lead.
    PartnersLead,
    /// Your side takes the last trick.
    LastTrick,
    /// Your side brings home this ace of yours.
    AceHome(Card),
    /// Your side wins this ace, which you do not hold.
    AceCaught(Card),
    /// This card of yours takes a trick.
    CardWins(Card),
    /// Your side takes a trick in this suit after the opponents have run out of it.
    SuitSetUp(Suit),
    /// The opponents take no trick in this suit after your side has run out of it.
    SuitStopped(Suit),
    /// Playing to lose: somebody else takes this trick.
    DodgeTrick,
    /// Playing to lose: somebody else takes the last trick.
    DodgeLastTrick,
    /// Playing to lose: somebody else is charged this ace.
    DodgeAce(Card),
    /// Playing to lose: this card of yours takes no trick.
    CardHarmless(Card),
    /// Playing to lose: you take no trick in this suit on which others throw cards away.
    NoDiscardsOn(Suit),
    /// Playing to lose: you take no more tricks in this suit.
    DodgeSuit(Suit),
    /// Playing to lose: you take this trick or not, but somebody else takes the next.
    DodgeNextTrick,
    /// Playing to lose: nobody else takes all eleven points.
    StopsSweep,
}

impl Event {
    /// Those that could come about after `action`, each with about how many thirds it is worth.
    fn candidates(view: &View, action: Action) -> Vec<(Event, f32)> {
        let table = &view.table;
        let aces = CardSet::ACES & (view.unplayed() | table.trick().cards());
        let kept = view.hand - action.cards();
        let is_play = matches!(action, Action::Play(..));
        let in_trick = 0.8 + f32::from((table.trick().cards() & CardSet::FIGURES).thirds()) / 2.0;
        let mut events = Vec::new();
        if Scale::of(&table.options) == Scale::Charged {
            events.extend([(Event::DodgeTrick, in_trick), (Event::DodgeLastTrick, 2.8)]);
            events.extend(aces.iter().map(|ace| (Event::DodgeAce(ace), 3.0)));
            events.extend(
                view.hand
                    .iter()
                    .map(|card| (Event::CardHarmless(card), 2.2)),
            );
            events.extend(Suit::ALL.map(|suit| (Event::NoDiscardsOn(suit), 2.5)));
            events.extend(Suit::ALL.map(|suit| (Event::DodgeSuit(suit), 1.2)));
            events.extend([(Event::DodgeNextTrick, 1.0), (Event::StopsSweep, 12.0)]);
            return events;
        }
        if is_play {
            events.push((Event::ThisTrick, in_trick));
        }
        if is_play && table.partner(view.seat).is_some() && !table.trick().0.is_empty() {
            events.extend([(Event::OwnLead, 0.7), (Event::PartnersLead, 0.7)]);
        }
        events.push((Event::LastTrick, 2.8));
        events.extend(aces.iter().map(|ace| match view.hand.contains(ace) {
            true => (Event::AceHome(ace), 3.0),
            false => (Event::AceCaught(ace), 3.0),
        }));
        let might_win = kept.iter().filter(|card| card.rank() >= Rank::Knave);
        events.extend(might_win.map(|card| (Event::CardWins(card), 1.5)));
        events.extend(Suit::ALL.map(|suit| (Event::SuitSetUp(suit), 2.2)));
        events.extend(Suit::ALL.map(|suit| (Event::SuitStopped(suit), 2.2)));
        events
    }

    /// Whether it came about in `end`, a finished deal that went on from `view`.
    pub(in crate::coach) fn happened(self, view: &View, end: &Deal) -> bool {
        let (table, me) = (end.table(), view.seat);
        let is_ours = |seat: Seat| table.side(seat) == table.side(me);
        let tricks = || table.tricks().skip(view.table.tricks().len());
        let winner = |trick: Trick| trick.best().map(|play| play.seat);
        let (first, last) = (
            tricks().next().and_then(winner),
            tricks().last().and_then(winner),
        );
        let is_won = |card| {
            let tally = end
                .outcome()
                .map(|outcome| outcome.tally(me))
                .unwrap_or_default();
            (tally.cards | tally.aside).contains(card)
        };
        let wins = |card| tricks().any(|trick| trick.best().is_some_and(|it| it.card == card));
        let runs = |suit, by_us| {
            let mut led = tricks().filter(|trick| trick.suit() == Some(suit));
            led.any(|trick| {
                let mut following = trick.0.iter().filter(|play| play.card.suit() == suit);
                following.all(|play| is_ours(play.seat) == by_us)
            })
        };
        match self {
            Event::ThisTrick => first.is_some_and(is_ours),
            Event::OwnLead => first == Some(me),
            Event::PartnersLead => first.is_some_and(|seat| is_ours(seat) && seat != me),
            Event::LastTrick => last.is_some_and(is_ours),
            Event::AceHome(ace) | Event::AceCaught(ace) => is_won(ace),
            Event::CardWins(card) => wins(card),
            Event::SuitSetUp(suit) => runs(suit, true),
            Event::SuitStopped(suit) => !runs(suit, false),
            Event::DodgeTrick => first != Some(me),
            Event::DodgeLastTrick => last != Some(me),
            Event::DodgeAce(ace) => !is_won(ace),
            Event::CardHarmless(card) => !wins(card),
            Event::NoDiscardsOn(suit) => !tricks().any(|trick| {
                let has_discards = trick.cards() != trick.cards().in_suit(suit);
                trick.suit() == Some(suit) && winner(trick) == Some(me) && has_discards
            }),
            Event::DodgeSuit(suit) => {
                !tricks().any(|trick| trick.suit() == Some(suit) && winner(trick) == Some(me))
            }
            Event::DodgeNextTrick => tricks().nth(1).and_then(winner) != Some(me),
            Event::StopsSweep => end
                .outcome()
                .and_then(|it| it.sweep)
                .is_none_or(|sweep| sweep.side == table.side(me)),
        }
    }
}

fn tenths(share: f32) -> u8 {
    (10.0 * share).round() as u8
}

impl Sequels {
    pub(in crate::coach) fn share(&self, test: impl Fn(&[Deal; 2]) -> bool) -> f32 {
        self.0.iter().filter(|pair| test(pair)).count() as f32 / self.0.len() as f32
    }

    /// The difference that counts for most in favour of the first action, and about how many thirds
    /// it is worth.
    pub(in crate::coach) fn tendency(&self, view: &View, action: Action) -> Option<(Reason, f32)> {
        let weigh = |(event, thirds): (Event, f32)| {
            let count = |end: &Deal| f32::from(u8::from(event.happened(view, end)));
            let gains: Vec<f32> = self.0.iter().map(|[a, b]| count(a) - count(b)).collect();
            let gain = Estimate::of(gains.into_iter());
            let with = self.share(|[end, _]| event.happened(view, end));
            let without = with - gain.mean;
            let reason = if with >= USUAL && without <= 1.0 - USUAL {
                Reason::Usually(event)
            } else {
                Reason::Likelier(event, tenths(with), tenths(without))
            };
            let is_believed = gain.mean > BELIEVED * gain.error && tenths(with) > tenths(without);
            is_believed.then_some((reason, gain.mean * thirds))
        };
        let rounds_up = self.share(|pair| rounds_up(view, pair));
        let count = tenths(rounds_up);
        let by_a_third = (count >= 5).then_some((Reason::RoundsUp { count }, 1.2 * rounds_up));
        let found = Event::candidates(view, action)
            .into_iter()
            .filter_map(weigh);
        found.chain(by_a_third).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// How often the soloist wins at the first action, or else how seldom at the second.
    pub(in crate::coach) fn odds(&self, view: &View, actions: [Action; 2]) -> Option<Reason> {
        let [chosen, other] = [0, 1].map(|at| match actions[at] {
            Action::Bid(Bid::Pass) => None,
            Action::Bid(_) => self.wins_alone(view, at).map(tenths),
            _ => None,
        });
        match (chosen, other) {
            (Some(own), Some(count)) if count + 2 <= own => Some(Reason::BidFails { count }),
            (Some(count @ 5..), _) => Some(Reason::BidWins { count }),
            (None, Some(count @ ..=5)) => Some(Reason::BidFails { count }),
            _ => None,
        }
    }

    /// Of the deals in which the seat becomes the soloist, the share that it wins.
    fn wins_alone(&self, view: &View, at: usize) -> Option<f32> {
        let is_alone = |pair: &[Deal; 2]| pair[at].table().soloist() == Some(view.seat);
        let won = self.share(|pair| is_alone(pair) && made(&pair[at], view.seat) > 0);
        let alone = self.share(is_alone);
        (alone >= 0.5).then(|| won / alone)
    }
}

/// Whether the first deal gains just one third on the second, and a whole point by it.
fn rounds_up(view: &View, pair: &[Deal; 2]) -> bool {
    let tally = |end: Deal| {
        end.outcome()
            .map(|it| it.tally(view.seat))
            .unwrap_or_default()
    };
    let ([one, other], options) = (pair.map(tally), view.table.options);
    let rounds = !options.variant().counts_thirds() && Scale::of(&options) != Scale::Charged;
    rounds && one.thirds == other.thirds + 1 && one.points > other.points
}
