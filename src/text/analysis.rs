//! The words of a written deal, and what is wrong with one.

use super::{card, cards, of, suit, t, the_card};
use crate::{
    analysis::{Holder, Labels, MAX_TEXT, Problem},
    cards::CardSet,
    play::Player,
    rules::{Action, Illegal, Phase},
    store::SavedGame,
};

/// What a stored deal is known by: its title and its players.
pub fn analysis_label(saved: &SavedGame) -> String {
    let mut label = match saved.annotation.title.as_str() {
        "" => t!("analysis"),
        title => title.to_owned(),
    };
    let mut joint = " · ";
    for player in &saved.players.0 {
        if let Player::Human(name) = player
            && !name.is_empty()
        {
            label.extend([joint, name]);
            joint = ", ";
        }
    }
    label
}

pub fn deal_labels() -> Labels {
    Labels {
        widow: t!("widow"),
        stock: t!("stock"),
        dealer: t!("dealer"),
        play: t!("written-play"),
        discard: t!("written-discard"),
        take: t!("written-take"),
    }
}

/// An action by name, to stand in a list or after a colon.
pub fn action_name(action: Action) -> String {
    let listed = |verb: String, set: CardSet| match set.is_empty() {
        true => format!("{verb} –"),
        false => format!("{verb} {}", cards(set)),
    };
    match action {
        Action::Play(played, Some(signal)) => {
            format!("{} ({})", card(played), of("word", signal.word()))
        }
        Action::Play(named, None) | Action::Call(named) | Action::Give(named) => card(named),
        Action::Bid(bid) => of("word", bid.word()),
        Action::Redeal => of("word", "monte"),
        Action::Discard(set) => listed(t!("written-discard"), set),
        Action::Declare(melds) => listed(t!("word-declare"), melds.cards()),
        Action::Take(set) => listed(t!("written-take"), set),
    }
}

fn holder_name(holder: &Holder) -> String {
    match holder {
        Holder::Player(seat, name) if name.is_empty() => {
            t!("player-number", number = seat.index() + 1)
        }
        Holder::Player(_, name) => name.clone(),
        Holder::Widow => t!("widow"),
        Holder::Stock => t!("stock"),
    }
}

/// A card by its name and as it is typed, so that it can be found in the text.
fn spelt(set: CardSet) -> String {
    super::list(set.iter().rev().map(|one| format!("{} ({one})", card(one))))
}

pub fn deal_problem(problem: &Problem) -> String {
    let with_missing = |fault: String, missing: CardSet| match missing.len() {
        0 => fault,
        count => format!(
            "{fault} {}",
            t!("deal-missing", count = count, cards = spelt(missing))
        ),
    };
    match problem {
        Problem::TooLong => t!("deal-too-long", most = MAX_TEXT),
        Problem::NoCards => t!("deal-no-cards"),
        Problem::Word(word) => t!("deal-word", word = word),
        Problem::Unpaired(line) => t!("deal-unpaired", line = line),
        Problem::Ambiguous(line) => t!("deal-ambiguous", line = line),
        &Problem::Twice { card, missing } => {
            with_missing(t!("deal-twice", card = spelt(card.into())), missing)
        }
        Problem::Count {
            holder,
            found,
            wanted,
            missing,
        } => {
            let fault = t!(
                "deal-count",
                name = holder_name(holder),
                found = *found,
                wanted = *wanted
            );
            with_missing(fault, *missing)
        }
        &Problem::NotInPack(card) => t!("deal-not-in-pack", card = spelt(card.into())),
        &Problem::Hands { found, wanted } => t!("deal-hands", found = found, wanted = wanted),
        Problem::NoStock => t!("deal-no-stock"),
        Problem::Dealer(name) => t!("deal-dealer", name = name),
        Problem::Impossible {
            holder,
            action,
            cause,
        } => {
            let (name, why) = (holder_name(holder), impossibility(*cause));
            t!(
                "deal-impossible",
                name = name,
                action = spelt_action(*action),
                why = why
            )
        }
        &Problem::Unseen(action) => t!("deal-unseen", action = spelt_action(action)),
        Problem::OthersTurn => t!("deal-others-turn"),
        Problem::Record(cause) => t!("deal-record", cause = cause),
    }
}

fn spelt_action(action: Action) -> String {
    match action {
        Action::Play(card, None) | Action::Call(card) | Action::Give(card) => spelt(card.into()),
        _ => action_name(action),
    }
}

fn impossibility(cause: Illegal) -> String {
    match cause {
        Illegal::NotHeld(card) => t!("why-not-held", card = the_card(card)),
        Illegal::MustFollow(led) => t!("why-follow", suit = suit(led)),
        Illegal::DealOver | Illegal::GameOver => t!("why-over"),
        Illegal::SignalsOff | Illegal::SignalNotLeading => t!("why-signal"),
        Illegal::BidUnavailable(_) => t!("why-bid"),
        Illegal::CannotCall(_) => t!("why-call"),
        Illegal::WrongCount { min, max, .. } => {
            let count = if min == max {
                max.to_string()
            } else {
                format!("{min}–{max}")
            };
            t!("why-count", count = count)
        }
        Illegal::WrongPhase(Phase::Discard { .. }) => {
            t!("why-exchange", word = t!("written-discard"))
        }
        Illegal::WrongPhase(Phase::Take { .. }) => t!("why-exchange", word = t!("written-take")),
        Illegal::WrongPhase(Phase::Redeal | Phase::Bid | Phase::Raise) => t!("why-auction"),
        Illegal::WrongPhase(_) => t!("why-card"),
        _ => super::refusal(cause),
    }
}
