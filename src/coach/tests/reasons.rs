//! The certain reasons, for any action at all, against the audit's checks.

use std::collections::BTreeSet;

use strum::IntoEnumIterator;

use super::{action, played_deal};
use crate::{
    cards::Suit,
    coach::Tactic,
    coach::{
        Lesson, Reason, Topic,
        audit::is_fact,
        reason::{ace_at_risk, ambush, contrast, guard},
    },
    rules::{
        Action, Choice, Move, Options, Setting, Variant,
        tests::{random_action, random_deal, rng},
    },
};

#[test]
fn every_certain_reason_turns_up_and_is_true() {
    let mut rng = rng(1);
    let mut stated = BTreeSet::new();
    for variant in Variant::ALL {
        for _ in 0..100 {
            for (deal, taken) in played_deal(Options::random(variant, &mut rng), &mut rng).steps() {
                let view = deal.turn_view();
                let other = random_action(&view, &mut rng);
                for (action, other) in [(taken, other), (other, taken)] {
                    let plain = Reason::of(&view, action);
                    let compared = [
                        plain.filter(|it| it.tells_against(&view, action, other)),
                        ace_at_risk(&view, action, other),
                        ambush(&view, action, other),
                        guard(&view, action, other),
                        contrast(&view, action, other),
                    ];
                    let compared = match view.table.has_tactics() {
                        true => vec![Tactic::against(&view, action, other).map(Reason::Tactic)],
                        false => compared.into(),
                    };
                    let compared = compared.into_iter().flatten().filter(|_| action != other);
                    let said = compared.map(|reason| (reason, Some(other)));
                    for (reason, other) in said.chain(plain.map(|reason| (reason, None))) {
                        assert_eq!(
                            is_fact(deal, action, other, reason),
                            Some(true),
                            "{reason:?} for {action}, not {other:?}, in {deal:?}"
                        );
                        stated.insert(reason.id());
                    }
                }
            }
        }
    }
    // A hand poor enough to redeal is too rare to wait for.
    let options = Options::new(Variant::Tressette).with(Setting::Redeal, Choice::On);
    let mut deals = std::iter::repeat_with(|| random_deal(options, &mut rng).state);
    let deal = deals
        .find(|deal| deal.turn_view().check(Action::Redeal).is_ok())
        .unwrap();
    let reason = Reason::of(&deal.turn_view(), Action::Redeal).unwrap();
    assert_eq!(is_fact(deal, Action::Redeal, None, reason), Some(true));
    stated.insert(reason.id());
    // So is a maraffa.
    let marafone = Options::new(Variant::Marafone);
    let named = std::iter::repeat_with(|| {
        let mut deal = random_deal(marafone, &mut rng).state;
        deal.apply(Action::Trumps(crate::cards::Suit::Coins))
            .unwrap();
        Some((deal, deal.turn_view().declaring_lead()?))
    });
    let (led, ace) = named.flatten().next().unwrap();
    let other = (led.turn_view().hand - ace).lowest().unwrap();
    let [ace, other] = [ace, other].map(|card| Action::Play(card, None));
    let reason = Reason::Tactic(Tactic::against(&led.turn_view(), ace, other).unwrap());
    assert_eq!(is_fact(led, ace, Some(other), reason), Some(true));
    stated.insert(reason.id());
    let is_certain =
        |&it: &Reason| it.event().is_none() && is_fact(deal, Action::Redeal, None, it).is_some();
    let certain: BTreeSet<_> = Reason::iter()
        .filter(is_certain)
        .chain(Tactic::iter().map(Reason::Tactic))
        .map(Reason::id)
        .collect();
    assert_eq!(stated, certain);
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
