//! Short lessons on arranged deals. The learner is seat 0.

mod basics;
mod games;
mod plan;
mod strategy;
mod trumps;

use plan::{LessonPlan, actions, list};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    cards::Card,
    enums::every_variant,
    rules::{Action, Game},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Pack,
    Following,
    Points,
    Declarations,
    Signals,
    Widow,
    Terziglio,
    TwoHands,
    Traversone,
    Marafone,
    Chiamare,
    Briscola,
    Chiamata,
    OpeningLead,
    Answering,
    Guarding,
    Counting,
    LastTrick,
    Bidding,
}

impl Topic {
    pub const ALL: [Topic; Topic::VARIANTS.len()] = every_variant();

    pub fn id(self) -> &'static str {
        self.into()
    }

    const fn plan(self) -> &'static LessonPlan {
        match self {
            Topic::Pack => &basics::PACK,
            Topic::Following => &basics::FOLLOWING,
            Topic::Points => &basics::POINTS,
            Topic::Declarations => &basics::DECLARATIONS,
            Topic::Signals => &basics::SIGNALS,
            Topic::Widow => &games::WIDOW,
            Topic::Terziglio => &games::TERZIGLIO,
            Topic::TwoHands => &games::TWO_HANDS,
            Topic::Traversone => &games::TRAVERSONE,
            Topic::Marafone => &trumps::MARAFONE,
            Topic::Chiamare => &trumps::CHIAMARE,
            Topic::Briscola => &trumps::BRISCOLA,
            Topic::Chiamata => &trumps::CHIAMATA,
            Topic::OpeningLead => &strategy::OPENING_LEAD,
            Topic::Answering => &strategy::ANSWERING,
            Topic::Guarding => &strategy::GUARDING,
            Topic::Counting => &strategy::COUNTING,
            Topic::LastTrick => &strategy::LAST_TRICK,
            Topic::Bidding => &strategy::BIDDING,
        }
    }
}

/// A text, then the learner's part, then the other seats'.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// Names the text, together with [`Topic::id`].
    pub id: &'static str,
    /// Where the lesson goes on to another deal, the game that replaces the last at this step.
    pub new_game: Option<Game>,
    /// The cards that the text speaks of, to show beside it.
    pub shown: Vec<Card>,
    /// The learner must take one of these, as far as they are legal. If there are none, the learner
    /// only reads.
    pub choices: Vec<Action>,
    /// What the other seats then do, whichever choice was taken.
    pub replies: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The game at the first step, which may be late in its deal.
    pub game: Game,
    pub steps: Vec<LessonStep>,
}

impl Lesson {
    /// Every topic has a lesson: none means a slip in a plan, which the tests rule out.
    pub fn new(topic: Topic) -> Option<Lesson> {
        let mut steps = Vec::new();
        for plan in std::iter::successors(Some(topic.plan()), |plan| plan.then) {
            let mut new_game = Some(plan.game()?);
            for &[id, shown, choices, replies] in plan.steps {
                steps.push(LessonStep {
                    id,
                    new_game: new_game.take(),
                    shown: list(shown.split_whitespace())?,
                    choices: actions(choices)?,
                    replies: actions(replies)?,
                });
            }
        }
        let game = steps.first_mut()?.new_game.take()?;
        Some(Lesson { game, steps })
    }
}
