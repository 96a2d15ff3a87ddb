use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Bid, Melds, Phase, Signal};
use crate::cards::{Card, CardSet, ParseCardError, Suit};

/// Something a seat does in a deal. It is a string in JSON: `busso 2c`, `discard 4d 5c`.
///
/// ```
/// use tressette::{Action, Signal};
///
/// let lead: Action = "busso 2c".parse()?;
/// assert_eq!(lead, Action::Play("2c".parse()?, Some(Signal::Busso)));
/// assert_eq!("discard 4d 5c".parse::<Action>()?.cards().len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Action {
    /// Plays a card, with any word or sign.
    Play(Card, Option<Signal>),
    /// [`Bid::Pass`] also declines a redeal, and [`Bid::Solissimo`] said again declines a raise.
    Bid(Bid),
    /// Asks for a new deal: `monte`.
    Redeal,
    /// Names a card. Its holder hands it over or, among five, is the secret partner.
    Call(Card),
    /// Hands a card back for the called one.
    Give(Card),
    /// Lays cards aside, face down.
    Discard(CardSet),
    /// Takes cards from the widow, the four cards dealt to nobody.
    Take(CardSet),
    /// Makes these declarations, or none, where they are claimed by hand: `declare 3d 2d Ad, Ad Ac As`.
    Declare(Melds),
    /// Names trumps: `trumps d`.
    Trumps(Suit),
}

impl Action {
    /// Makes no bid, or declines a redeal.
    pub const PASS: Action = Action::Bid(Bid::Pass);

    /// How the action, taken in `phase`, looks to a seat that has no part in it.
    pub(crate) fn seen_by_all(self, phase: Phase) -> SeenAction {
        match (self, phase) {
            (Action::Discard(cards), _) if !cards.is_empty() => {
                SeenAction::Discard(cards.len() as u8)
            }
            (Action::Give(_), Phase::Give { face_up: false }) => SeenAction::Give,
            _ => SeenAction::Open(self),
        }
    }

    /// The cards that the action names.
    pub fn cards(self) -> CardSet {
        match self {
            Action::Play(card, _) | Action::Call(card) | Action::Give(card) => card.into(),
            Action::Discard(cards) | Action::Take(cards) => cards,
            Action::Declare(melds) => melds.cards(),
            Action::Bid(_) | Action::Redeal | Action::Trumps(_) => CardSet::EMPTY,
        }
    }
}

/// An action as one seat saw it: cards passed face down between others read `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum SeenAction {
    Open(Action),
    Discard(u8),
    Give,
}

/// A text that names no action.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseActionError {
    /// The text, shortened.
    #[error("\"{0}\" is not an action")]
    Unknown(String),
    /// A card is named twice.
    #[error("{0} is named twice")]
    Repeated(Card),
    /// Cards are declared that make no declaration.
    #[error("{0} is no declaration")]
    NoDeclaration(CardSet),
    /// One of its cards cannot be read.
    #[error(transparent)]
    Card(#[from] ParseCardError),
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Action, ParseActionError> {
        let unknown = || ParseActionError::Unknown(text.chars().take(40).collect());
        let lower = text.to_ascii_lowercase();
        let mut words = lower.split_whitespace();
        let verb = words.next().ok_or_else(unknown)?;
        if verb == "declare" {
            return read_melds(&lower.trim_start()[verb.len()..]).map(Action::Declare);
        }
        match lower.trim().split_once([' ', '-']) {
            Some(("bid", what)) => return read_bid(what.trim()).ok_or_else(unknown),
            Some(("trumps", what)) => return read_trumps(what.trim()).ok_or_else(unknown),
            _ => {}
        }
        let cards = read_cards(words)?;
        let only = cards.lowest().filter(|_| cards.len() == 1);
        let action = match verb {
            "discard" => Some(Action::Discard(cards)),
            "take" => Some(Action::Take(cards)),
            "call" => only.map(Action::Call),
            "give" => only.map(Action::Give),
            _ if !cards.is_empty() => {
                let signal = Signal::ALL.into_iter().find(|signal| signal.word() == verb);
                only.zip(signal)
                    .map(|(card, signal)| Action::Play(card, Some(signal)))
            }
            "monte" => Some(Action::Redeal),
            _ => {
                let bid = Bid::WORDS.into_iter().find(|bid| bid.word() == verb);
                bid.map(Action::Bid)
                    .or_else(|| verb.parse().ok().map(|card| Action::Play(card, None)))
            }
        };
        action.ok_or_else(unknown)
    }
}

/// A rank, spelled as on a card, or a number of points.
fn read_bid(text: &str) -> Option<Action> {
    let rank = format!("{text}d").parse().map(Card::rank).map(Bid::Rank);
    let bid = rank.ok().or_else(|| text.parse().ok().map(Bid::Points));
    bid.map(Action::Bid)
}

fn read_trumps(text: &str) -> Option<Action> {
    let is_named = |suit: &Suit| text.chars().eq([suit.letter()]);
    Suit::ALL.into_iter().find(is_named).map(Action::Trumps)
}

fn read_cards<'a>(mut words: impl Iterator<Item = &'a str>) -> Result<CardSet, ParseActionError> {
    words.try_fold(CardSet::EMPTY, |cards, word| match word.parse()? {
        card if cards.contains(card) => Err(ParseActionError::Repeated(card)),
        card => Ok(cards | card),
    })
}

/// Groups of cards with commas between them. Each stands for every declaration that its cards make.
fn read_melds(text: &str) -> Result<Melds, ParseActionError> {
    text.split(',').try_fold(Melds::default(), |melds, group| {
        let cards = read_cards(group.split_whitespace())?;
        let made = Melds::made_of(cards).ok_or(ParseActionError::NoDeclaration(cards))?;
        Ok(melds.union(made))
    })
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Action::Play(card, None) => return card.fmt(f),
            Action::Play(_, Some(signal)) => signal.word(),
            Action::Bid(bid) => return bid.fmt(f),
            Action::Trumps(suit) => return write!(f, "trumps {}", suit.letter()),
            Action::Redeal => "monte",
            Action::Call(_) => "call",
            Action::Give(_) => "give",
            Action::Discard(_) => "discard",
            Action::Take(_) => "take",
            Action::Declare(melds) => {
                let groups: Vec<_> = melds.iter().map(|it| format!(" {}", it.cards())).collect();
                return write!(f, "declare{}", groups.join(","));
            }
        })?;
        self.cards()
            .iter()
            .try_for_each(|card| write!(f, " {card}"))
    }
}

impl FromStr for SeenAction {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<SeenAction, ParseActionError> {
        match text
            .to_ascii_lowercase()
            .split_whitespace()
            .collect::<Vec<_>>()
            .as_slice()
        {
            ["give", "?"] => Ok(SeenAction::Give),
            ["discard", marks @ ..]
                if (1..=40).contains(&marks.len()) && marks.iter().all(|&mark| mark == "?") =>
            {
                Ok(SeenAction::Discard(marks.len() as u8))
            }
            _ => text.parse().map(SeenAction::Open),
        }
    }
}

impl fmt::Display for SeenAction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SeenAction::Open(action) => action.fmt(f),
            SeenAction::Discard(count) => write!(f, "discard{}", " ?".repeat(usize::from(*count))),
            SeenAction::Give => f.write_str("give ?"),
        }
    }
}

/// Lets serde read and write a type through its `FromStr` and `Display`.
macro_rules! string_in_json {
    ($type:ty) => {
        impl TryFrom<String> for $type {
            type Error = ParseActionError;

            fn try_from(text: String) -> Result<$type, ParseActionError> {
                text.parse()
            }
        }

        impl From<$type> for String {
            fn from(value: $type) -> String {
                value.to_string()
            }
        }
    };
}
pub(super) use string_in_json;

string_in_json!(Action);
string_in_json!(SeenAction);
