//! The words of a written deal, and what is wrong with one.

use super::{card, cards, isolate, of, suit, t, the_card};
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
        title => isolate(title).into_owned(),
    };
    let mut joint = " · ";
    for player in &saved.players.0 {
        if let Player::Human(name) = player
            && !name.is_empty()
        {
            label.extend([joint, &isolate(name)]);
            joint = ", ";
        }
    }
    label
}

pub fn deal_labels() -> Labels {
    Labels {
        title: t!("written-title"),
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
        Action::Bid(bid) => super::bid(bid),
        Action::Trumps(named) => super::suit(named),
        Action::Redeal => of("word", "monte"),
        Action::Discard(set) => listed(t!("written-discard"), set),
        Action::Declare(melds) => listed(t!("word-declare"), melds.cards()),
        Action::Take(set) => listed(t!("written-take"), set),
    }
}

pub fn so_far(actions: &[Action]) -> String {
    let actions = super::list(actions.iter().copied().map(action_name));
    t!("analysis-so-far", actions = actions)
}

/// `name`, or one for the hand at that place if it has none.
pub fn seat_name(place: usize, name: &str) -> String {
    match name {
        "" => t!("player-number", number = place + 1),
        name => name.to_owned(),
    }
}

fn holder_name(holder: &Holder) -> String {
    match holder {
        Holder::Player(seat, name) => seat_name(seat.index(), name),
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
        Problem::Word { word, line } => t!("deal-word", word = word, line = line),
        Problem::Unpaired(line) => t!("deal-unpaired", line = line),
        Problem::Ambiguous(line) => t!("deal-ambiguous", line = line),
        Problem::Twice {
            card,
            holders,
            missing,
        } => {
            let card = spelt((*card).into());
            let [first, second] = holders.each_ref().map(holder_name);
            let fault = match holders[0] == holders[1] {
                true => t!("deal-twice-in-one", card = card, name = first),
                false => t!("deal-twice", card = card, first = first, second = second),
            };
            with_missing(fault, *missing)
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
        Problem::Dealer(line) => t!("deal-dealer", line = line),
        Problem::TwoOpenings(first, second) => {
            t!("deal-two-openings", first = first, second = second)
        }
        Problem::Skipped { line, trick } => t!("deal-skipped", line = line, trick = *trick),
        Problem::Impossible {
            line,
            holder,
            action,
            cause,
        } => {
            t!(
                "deal-impossible",
                name = holder_name(holder),
                action = spelt_action(*action),
                why = impossibility(*cause),
                line = line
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
