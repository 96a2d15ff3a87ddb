use crate::{
    cards::{Card, CardSet, Seat},
    rules::{Action, Illegal},
};

/// Whose cards they are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    /// The name is empty if none was written.
    Player(Seat, String),
    Widow,
    Stock,
}

/// Why a text is not a deal. Words at fault are shortened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLong,
    NoCards,
    /// A word among cards that is no rank and no suit.
    Word(String),
    /// A line with a rank that has no suit.
    Unpaired(String),
    /// A line in which a letter could be a rank or a suit.
    Ambiguous(String),
    /// In this and the next, `missing` is empty unless every hand was written.
    Twice {
        card: Card,
        missing: CardSet,
    },
    Count {
        holder: Holder,
        found: usize,
        wanted: usize,
        missing: CardSet,
    },
    NotInPack(Card),
    Hands {
        found: usize,
        wanted: usize,
    },
    /// The stock's order cannot be worked out.
    NoStock,
    /// A line that names as dealer nobody at the table.
    Dealer(String),
    Impossible {
        holder: Holder,
        action: Action,
        cause: Illegal,
    },
    /// An action that cannot be followed from one hand alone.
    Unseen(Action),
    /// With one hand known, the play stops on somebody else's turn.
    OthersTurn,
    /// What is wrong with a pasted deal record.
    Record(String),
}
