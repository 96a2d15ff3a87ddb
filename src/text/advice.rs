//! The coach's advice and figures, in words.

use super::{cards, of, rank, suit, t, the_card, with};
use crate::{
    cards::{Rank, Suit},
    coach::{Hint, Reason, Scale, Topic},
    rules::{Action, Options, Sides},
};

/// What to do, as an instruction.
pub fn instruction(action: Action) -> String {
    match action {
        Action::Play(played, None) => t!("do-play", card = the_card(played)),
        Action::Play(played, Some(signal)) => {
            t!(
                "do-signal",
                card = the_card(played),
                word = of("word", signal.word())
            )
        }
        Action::Bid(bid) => t!("do-say", word = of("word", bid.word())),
        Action::Redeal => t!("do-say", word = of("word", "monte")),
        Action::Call(called) => t!("do-call", card = the_card(called)),
        Action::Give(given) => t!("do-give", card = the_card(given)),
        Action::Discard(set) => t!("do-discard", count = set.len(), cards = cards(set)),
        Action::Take(set) => t!("do-take", count = set.len(), cards = cards(set)),
    }
}

pub fn reason(reason: Reason) -> String {
    let args = match reason {
        Reason::ReturnKnock { suit: named }
        | Reason::ReturnSuit { suit: named }
        | Reason::AnswerKnock { suit: named }
        | Reason::GuardTwo { suit: named }
        | Reason::RefuseSuit { suit: named }
        | Reason::EmptySuit { suit: named }
        | Reason::CompleteSuit { suit: named } => vec![("suit", suit(named).into())],
        Reason::Knock { card: named }
        | Reason::DriveOut { card: named }
        | Reason::KeepForLastTrick { card: named }
        | Reason::BuryAce { card: named } => vec![("card", the_card(named).into())],
        Reason::PoorHand { count }
        | Reason::StrongHand { count }
        | Reason::WeakHand { count }
        | Reason::LongSuit { count, .. } => vec![("count", count.into())],
        _ => Vec::new(),
    };
    with(&format!("reason-{}", reason.id()), &args)
}

/// What to do and why; where there is no plain reason, the points to expect.
pub fn hint(hint: &Hint, options: &Options) -> String {
    let expected = || expectation(hint.expected, options);
    format!(
        "{} {}",
        instruction(hint.action),
        hint.reason.map_or_else(expected, reason)
    )
}

/// What a seat can look forward to, in whole points on the game's scale.
pub fn expectation(points: f32, options: &Options) -> String {
    let whole = points.round();
    let outlook = match (Scale::of(options), whole as i32) {
        (Scale::Paid, 0) => "even",
        (Scale::Paid, 1..) => "wins",
        (Scale::Paid, _) => "pays",
        (_, 0) => "nothing",
        (Scale::Charged, _) => "charged",
        _ if options.layout().sides == Sides::Partners => "pair",
        _ => "alone",
    };
    t!("expect", outlook = outlook, points = roughly(whole.abs()))
}

/// An amount of points as a player would say it, such as "about 3 points".
pub fn roughly(points: f32) -> String {
    if points < 0.4 {
        t!("points-little")
    } else if points < 0.75 {
        t!("points-half")
    } else {
        t!("points-about", count = points.round() as i32)
    }
}

/// The `$scale` of a text about points.
pub fn scale(options: &Options) -> &'static str {
    Scale::of(options).into()
}

/// A number to one decimal place.
pub fn decimal(value: f32) -> String {
    let tenths = (10.0 * value).round() as i32;
    let sign = if tenths < 0 { "−" } else { "" };
    format!(
        "{sign}{}",
        t!(
            "decimal",
            whole = tenths.abs() / 10,
            tenths = tenths.abs() % 10
        )
    )
}

/// One step of a lesson, which names suits and courts after the pack in use.
pub fn lesson_step(topic: Topic, step: &str) -> String {
    let suits = ["d", "c", "s", "b"].into_iter().zip(Suit::ALL.map(suit));
    let names = suits.chain([("knight", rank(Rank::Knight)), ("knave", rank(Rank::Knave))]);
    let args: Vec<_> = names.map(|(key, name)| (key, name.into())).collect();
    with(&format!("step-{}-{step}", topic.id()), &args)
}
