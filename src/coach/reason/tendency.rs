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
    rules::{Action, Bid, Deal, Ranking, Trick, View},
};

/// Many events are looked at, so a difference must be this many standard errors to be believed.
const BELIEVED: f32 = 2.5;
/// The best of many is often a fluke, so it must also show in fresh deals, by this many.
const CONFIRMED: f32 = 1.5;
/// The share of deals from which something happens "usually". It is well over the 70% that the word
/// promises, because the share is estimated.
const USUAL: f32 = 0.88;
/// What is hard to trace to the choice counts for only this share.
const FAR: f32 = 0.15;
/// With more cards in hand than this, the last trick is far off.
const LAST_TRICK_IN_SIGHT: usize = 7;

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
    /// In Briscola: your side brings home this ace or 3 of yours.
    BigCardHome(Card),
    /// In Briscola: your side wins this ace or 3, which you do not hold.
    BigCardCaught(Card),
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
        if table.rules.ranking == Ranking::Briscola {
            let live = view.unplayed() | table.trick().cards();
            let big = live.iter().filter(|&card| table.rules.worth(card) >= 10);
            // Ten of its points are the coach's one, or three thirds.
            events.extend(big.map(|card| match view.hand.contains(card) {
                true => (Event::BigCardHome(card), 3.0),
                false => (Event::BigCardCaught(card), 3.0),
            }));
            return events;
        }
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

    /// Whether a player could trace it to the choice between `actions`: it is not far off, and it is
    /// about a suit that they touch and in which the hand has a say.
    fn is_near(self, view: &View, actions: [Action; 2]) -> bool {
        use Event::*;
        let [chosen, spared] = actions.map(|it| it.cards());
        let led = view.table.trick().suit();
        let is_ending = view.hand.len() <= LAST_TRICK_IN_SIGHT;
        let held = |suit| (view.hand | chosen).in_suit(suit);
        let (suit, has_a_say) = match self {
            LastTrick => return is_ending,
            AceHome(ace) if chosen.contains(ace) => return true,
            AceHome(card) | CardWins(card) => (card.suit(), true),
            AceCaught(ace) => {
                let may_catch = !(view.hand & CardSet::above(ace)).is_empty();
                (
                    ace.suit(),
                    may_catch || led.is_some() || !spared.in_suit(ace.suit()).is_empty(),
                )
            }
            SuitSetUp(suit) => (suit, held(suit).len() >= if is_ending { 2 } else { 3 }),
            SuitStopped(suit) => {
                let can_stop = held(suit).iter().any(|it| it.rank() >= Rank::King);
                (suit, can_stop || !spared.in_suit(suit).is_empty())
            }
            _ => return true,
        };
        // A card that is thrown away does nothing for its own suit.
        let is_played = !chosen.in_suit(suit).is_empty() && led.is_none_or(|it| it == suit);
        has_a_say && (is_played || !spared.in_suit(suit).is_empty())
    }

    /// Whether it came about in `end`, a finished deal that went on from `view`.
    pub(in crate::coach) fn happened(self, view: &View, end: &Deal) -> bool {
        let table = end.table();
        let me = view.seat;
        let is_ours = |seat: Seat| table.side(seat) == table.side(me);
        let tricks = || table.tricks().skip(view.table.tricks().len());
        let winner = |trick: Trick| trick.best().map(|play| play.seat);
        let first = tricks().next().and_then(winner);
        let last = tricks().last().and_then(winner);
        let is_won = |card| {
            let tally = end
                .outcome()
                .map(|outcome| outcome.tally(me))
                .unwrap_or_default();
            (tally.cards | tally.aside).contains(card)
        };
        let wins = |card| {
            tricks().any(|trick| {
                trick
                    .best()
                    .is_some_and(|it| it.card == card && it.seat == me)
            })
        };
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
            Event::BigCardHome(card) | Event::BigCardCaught(card) => is_won(card),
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
    fn share(&self, test: impl Fn(&[Deal; 2]) -> bool) -> f32 {
        self.0.iter().filter(|pair| test(pair)).count() as f32 / self.0.len() as f32
    }

    /// The difference that counts for most in favour of the first action, and about how many thirds
    /// it is worth.
    pub(in crate::coach) fn tendency(
        &self,
        view: &View,
        actions: [Action; 2],
    ) -> Option<(Reason, f32)> {
        let weigh = |(event, thirds): (Event, f32)| {
            let thirds = thirds
                * if event.is_near(view, actions) {
                    1.0
                } else {
                    FAR
                };
            let gain = self.gain(view, event);
            let reason = self.reason_for(view, event)?;
            (gain.mean > BELIEVED * gain.error).then_some((reason, gain.mean * thirds))
        };
        let by_a_third = self.rounding(view);
        let found = Event::candidates(view, actions[0])
            .into_iter()
            .filter_map(weigh);
        found.chain(by_a_third).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// A [`Sequels::tendency`] with its figures from these deals and `fresh` ones together. None
    /// unless the fresh ones show it too.
    pub(in crate::coach) fn confirm(
        mut self,
        view: &View,
        tendency: Reason,
        fresh: Sequels,
    ) -> Option<Reason> {
        let event = tendency.event();
        let gain = event.map(|event| fresh.gain(view, event));
        if gain.is_some_and(|gain| gain.mean <= CONFIRMED * gain.error) {
            return None;
        }
        self.0.extend(fresh.0);
        match event {
            Some(event) => self.reason_for(view, event),
            None => self.rounding(view).map(|(reason, _)| reason),
        }
    }

    /// How much likelier `event` is after the first action.
    fn gain(&self, view: &View, event: Event) -> Estimate {
        let count = |end: &Deal| f32::from(u8::from(event.happened(view, end)));
        let gains: Vec<f32> = self.0.iter().map(|[a, b]| count(a) - count(b)).collect();
        Estimate::of(gains.into_iter())
    }

    fn reason_for(&self, view: &View, event: Event) -> Option<Reason> {
        let [with, without] = [0, 1].map(|at| self.share(|pair| event.happened(view, &pair[at])));
        if with >= USUAL && without <= 1.0 - USUAL {
            return Some(Reason::Usually(event));
        }
        let [with, without] = [with, without].map(tenths);
        (with > without).then_some(Reason::Likelier(event, with, without))
    }

    fn rounding(&self, view: &View) -> Option<(Reason, f32)> {
        let share = self.share(|pair| rounds_up(view, pair));
        let count = tenths(share);
        (count >= 5).then_some((Reason::RoundsUp { count }, 1.2 * share))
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
    let [one, other] = pair.map(tally);
    let options = view.table.options;
    let rounds = options.variant().worth_per_point() > 1 && Scale::of(&options) != Scale::Charged;
    rounds && one.worth == other.worth + 1 && one.points > other.points
}
