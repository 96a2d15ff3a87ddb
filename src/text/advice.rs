//! The coach's advice and figures, in words.

use fluent_bundle::FluentValue;

use super::{Args, cards, of, suit, t, the_card, with};
use crate::{
    coach::{Event, Forecast, Reason, Scale, Tactic, Telling, Why},
    rules::{Action, Options, Sides},
};

/// What to do, as an instruction.
pub fn instruction(action: Action) -> String {
    match action {
        Action::Play(played, None) => t!("do-play", card = the_card(played)),
        Action::Play(played, Some(signal)) if signal.is_sign() => {
            t!(
                "do-sign",
                card = the_card(played),
                word = of("word", signal.word())
            )
        }
        Action::Play(played, Some(signal)) => {
            t!(
                "do-signal",
                card = the_card(played),
                word = of("word", signal.word())
            )
        }
        Action::Bid(bid) => t!("do-say", word = super::bid(bid)),
        Action::Trumps(named) => t!("do-name-trumps", suit = suit(named)),
        Action::Redeal => t!("do-say", word = of("word", "monte")),
        Action::Declare(melds) if melds.is_empty() => t!("do-not-declare"),
        Action::Declare(melds) => t!("do-declare", melds = super::melds(melds)),
        Action::Call(called) => t!("do-call", card = the_card(called)),
        Action::Give(given) => t!("do-give", card = the_card(given)),
        Action::Discard(set) => t!("do-discard", count = set.len(), cards = cards(set)),
        Action::Take(set) => t!("do-take", count = set.len(), cards = cards(set)),
    }
}

pub fn reason(reason: Reason) -> String {
    use Reason::*;
    let of_suit = |named| ("suit", suit(named).into());
    let args = match reason {
        Tactic(tactic) => return self::tactic(tactic),
        Usually(event) | Likelier(event, ..) => {
            let principle = of("principle", <&str>::from(event));
            return t!("likelier", principle = principle, event = happening(event));
        }
        ReturnKnock { suit }
        | ReturnSuit { suit }
        | AnswerKnock { suit }
        | RefuseSuit { suit }
        | EmptySuit { suit }
        | CompleteSuit { suit }
        | KeepControl { suit }
        | NoKnock { suit }
        | PartnerRefused { suit }
        | TheirSuit { suit } => vec![of_suit(suit)],
        Knock { card }
        | DriveOut { card }
        | KeepForLastTrick { card }
        | BuryAce { card }
        | AceAtRisk { card }
        | Ambush { card }
        | KeepTwoGuarded { card }
        | KeepAceGuarded { card }
        | KeepWinner { card }
        | KeepHigher { card }
        | SaveHigher { card }
        | KeepStronger { card }
        | KeepAce { card }
        | RiskLess { card }
        | WaitWith { card }
        | KeepExit { card }
        | ShedDanger { card }
        | CheaperTrick { card } => {
            vec![("card", the_card(card).into())]
        }
        PoorHand { count }
        | StrongHand { count }
        | WeakHand { count }
        | TakeTrick { count }
        | LongSuit { count, .. }
        | PlayHigh { count }
        | EasierToBeat { count }
        | BidWins { count }
        | BidFails { count } => vec![("count", count.into())],
        KeepLength { suit, count }
        | LongerSuit { suit, count }
        | AddToLength { suit, count }
        | ShortenSuit { suit, count } => vec![of_suit(suit), ("count", count.into())],
        _ => Vec::new(),
    };
    with(&format!("reason-{}", reason.id()), &args)
}

/// How often a reason holds, for whoever wants more than its principle.
pub fn odds(reason: Reason) -> Option<String> {
    match reason {
        Reason::Usually(_) => Some(t!("odds-usually")),
        Reason::Likelier(_, with, without) => Some(t!("odds", with = with, without = without)),
        Reason::RoundsUp { count } => Some(t!("odds-alone", count = count)),
        _ => None,
    }
}

fn tactic(tactic: Tactic) -> String {
    use Tactic::*;
    let args = match tactic {
        TakePlain { count } | TrumpIn { count } | NoLongSuit { count } | TopCards { count } => {
            vec![("count", count.into())]
        }
        KeepOutOfReach { card }
        | GiveLess { card }
        | SaveTrump { card }
        | LowerTrump { card }
        | LoseForTurned { card }
        | StayHidden { card }
        | KeepBlank { card }
        | HoldHigher { card }
        | HoldMaster { card } => {
            vec![("card", the_card(card).into())]
        }
        MakeVoid { suit: named } => vec![("suit", suit(named).into())],
        LongestSuit { suit: named, count } => {
            vec![("suit", suit(named).into()), ("count", count.into())]
        }
        _ => Vec::new(),
    };
    with(&format!("tactic-{}", <&str>::from(tactic)), &args)
}

/// An event as a clause.
fn happening(event: Event) -> String {
    use Event::*;
    let args = match event {
        AceHome(card) | AceCaught(card) | BigCardHome(card) | BigCardCaught(card)
        | CardWins(card) | DodgeAce(card) | CardHarmless(card) => {
            vec![("card", the_card(card).into())]
        }
        SuitSetUp(named) | SuitStopped(named) | NoDiscardsOn(named) | DodgeSuit(named) => {
            vec![("suit", suit(named).into())]
        }
        _ => Vec::new(),
    };
    with(&format!("event-{}", <&str>::from(event)), &args)
}

/// What to do, and in place of what, unless the reason names that itself.
pub fn advice(action: Action, why: Why) -> String {
    advice_with(
        action,
        why.instead,
        &why.reason.map(reason).unwrap_or_default(),
    )
}

fn advice_with(action: Action, instead: Option<Action>, said: &str) -> String {
    let instead = match instead {
        Some(Action::Play(card, _) | Action::Call(card) | Action::Give(card)) => {
            Some(the_card(card))
                .filter(|name| !said.contains(name) && !action.cards().contains(card))
        }
        Some(Action::Trumps(named)) => Some(suit(named)),
        Some(Action::Bid(bid)) => Some(t!("quoted", word = super::bid(bid))),
        _ => None,
    };
    let mut first = instruction(action);
    if let Some(other) = instead {
        first = t!(
            "rather-than",
            deed = first.trim_end_matches('.'),
            other = other
        );
    }
    format!("{first} {said}").trim_end().to_owned()
}

/// What the signal in `action` tells partner, unless the reason is about that.
fn signal_meaning(action: Action, why: Why) -> Option<String> {
    match (action, why.reason) {
        (_, Some(Reason::Knock { .. })) => None,
        (Action::Play(_, Some(signal)), _) => Some(of("tells", signal.word())),
        _ => None,
    }
}

/// What to do and why; where there is no reason, the points to expect, and that the other choice is
/// worse.
pub fn hint(telling: impl Into<Telling>, options: &Options) -> String {
    let telling: Telling = telling.into();
    let hint = telling.hint;
    let mut sentences = vec![match telling.is_reason_stale {
        true => advice_with(hint.action, hint.why.instead, &t!("same-reason")),
        false => advice(hint.action, hint.why),
    }];
    if let Some(Forecast { points, lead }) = hint.forecast.filter(|_| !telling.is_reason_stale) {
        let other = match hint.why.instead {
            Some(Action::PASS) => Some("pass"),
            Some(Action::Bid(_)) => Some("bid"),
            Some(Action::Play(card, _) | Action::Call(card) | Action::Give(card)) => {
                (!hint.action.cards().contains(card)).then_some("card")
            }
            _ => None,
        };
        sentences.push(expectation(points, options));
        sentences.extend(other.map(|other| match lead {
            Some(lead) => t!("worse-by", other = other, points = roughly(lead)),
            None => t!("worse-to-master", other = other),
        }));
    }
    sentences.extend(signal_meaning(hint.action, hint.why).filter(|_| !telling.is_signal_stale));
    sentences.join(" ")
}

/// What a seat can look forward to, in whole points on the game's scale.
pub fn expectation(points: f32, options: &Options) -> String {
    let whole = points.round();
    let outlook = match (Scale::of(options), whole as i32) {
        (Scale::Paid, 0) => "even",
        (Scale::Paid, 1..) => "wins",
        (Scale::Paid, _) => "pays",
        (Scale::Charged, 0) => "spared",
        (Scale::Taken, 0) => "nothing",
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

/// A text about what a seat makes of a deal. It gets `$points` without a sign, and `$result`: taken,
/// charged, wins, pays or even.
pub fn result(id: &str, points: i32, options: &Options, more: Args<'_>) -> String {
    let args = [&result_args(points, options), more].concat();
    super::for_game(id, options.variant(), &args)
}

pub fn result_args(points: i32, options: &Options) -> [(&'static str, FluentValue<'static>); 2] {
    let result = match (Scale::of(options), points) {
        (Scale::Paid, 0) => "even",
        (Scale::Paid, 1..) => "wins",
        (Scale::Paid, _) => "pays",
        (scale, _) => scale.into(),
    };
    [("result", result.into()), ("points", points.abs().into())]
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
