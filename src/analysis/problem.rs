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

/// Why a text is not a deal. Words and lines at fault are shortened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    TooLong,
    NoCards,
    /// A word among cards that is no rank and no suit.
    Word {
        word: String,
        line: String,
    },
    /// A line with a rank that has no suit.
    Unpaired(String),
    /// A line in which a letter could be a rank or a suit.
    Ambiguous(String),
    /// In this and the next, `missing` is empty unless every hand was written.
    Twice {
        card: Card,
        /// The same one twice, if it is repeated within a hand.
        holders: [Holder; 2],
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
    /// A line that names as dealer or leader nobody at the table.
    Dealer(String),
    /// Two lines that disagree on who dealt or led.
    TwoOpenings(String, String),
    /// A line that is numbered as a later trick than the one that the play has reached.
    Skipped {
        line: String,
        trick: usize,
    },
    Impossible {
        line: String,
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
