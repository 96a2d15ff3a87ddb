//! A drill's question, as data for the page to put into words.

use strum::{IntoStaticStr, VariantArray};

use crate::{
    cards::{Card, Suit},
    rules::{Deal, Signal},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    /// Which of these is the knight of cups?
    Name,
    /// Which card takes this trick?
    Winner,
    /// Which card must you play?
    Follow,
    /// Which of your cards takes this trick?
    Take,
    /// What is this pile worth?
    Pile,
    /// What does this hand declare?
    Declare,
    /// Volo or striscio?
    Word,
    /// What did the partner's busso ask for?
    Busso,
    /// How many of a suit are still out?
    Left,
    /// Which is the best of a suit now?
    Top,
    /// Which lead makes most of the last tricks?
    Ending,
}

impl Skill {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// How many right answers pass it in a course. The slow ones ask for fewer.
    pub const fn round(self) -> usize {
        match self {
            Skill::Left | Skill::Top | Skill::Ending | Skill::Word | Skill::Busso => 3,
            _ => 5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Card(Card),
    AnyCard,
    NoCard,
    Number(u8),
    Word(Signal),
}

/// Whose cards a row holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Row {
    Trick,
    Hand,
    Pile,
    Partner,
    Opponent,
    Aside,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub skill: Skill,
    /// The moment that it is about. The player is the seat on turn.
    pub deal: Deal,
    /// Tricks to show one at a time, and take away, before asking.
    pub watched: Vec<Vec<Card>>,
    pub rows: Vec<(Row, Vec<Card>)>,
    /// The card and the suit that it speaks of.
    pub card: Option<Card>,
    pub suit: Option<Suit>,
    pub choices: Vec<Answer>,
    pub answer: Answer,
    /// The two figures that explain a count or an ending.
    pub figures: [u8; 2],
}
