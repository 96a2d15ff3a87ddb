//! Short lessons on arranged deals. The learner is seat 0.

mod plans;

use strum::{IntoStaticStr, VariantArray};

use crate::{
    cards::{Card, CardSet, Seat},
    enums::every_variant,
    rules::{Action, Choice, Game, Move, Options, Setting, Setup, Variant},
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
}

impl Topic {
    /// In the order in which they are best taken.
    pub const ALL: [Topic; Topic::VARIANTS.len()] = every_variant();

    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A text, then the learner's part, then the other seats'.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonStep {
    /// Names the text, together with [`Topic::id`].
    pub id: &'static str,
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
        let plan = plans::of(topic);
        let plain = Options::new(plan.variant).with(Setting::Declarations, Choice::Off);
        let options = plan
            .rules
            .iter()
            .fold(plain.with(Setting::Signals, Choice::Off), |o, &(s, c)| {
                o.with(s, c)
            });
        let hands: Vec<CardSet> = list(plan.hands.iter().copied())?;
        let widow = list(plan.widow.split_whitespace())?;
        let mut game = Game::arranged(
            Setup::new(options, Seat::new(plan.dealer), &hands, &widow).ok()?,
            0,
        );
        actions(plan.before)?
            .into_iter()
            .try_for_each(|action| game.apply(Move::Act(action)))
            .ok()?;
        let steps = plan.steps.iter().map(|&[id, shown, choices, replies]| {
            let shown = list(shown.split_whitespace())?;
            Some(LessonStep {
                id,
                shown,
                choices: actions(choices)?,
                replies: actions(replies)?,
            })
        });
        Some(Lesson {
            game,
            steps: steps.collect::<Option<_>>()?,
        })
    }
}

/// A lesson as it is written down. Actions are separated by commas.
#[derive(Clone, Copy)]
struct LessonPlan {
    variant: Variant,
    /// Declarations and signals are off unless they are named here.
    rules: &'static [(Setting, Choice)],
    dealer: usize,
    hands: &'static [&'static str],
    widow: &'static str,
    /// The actions before the first step.
    before: &'static str,
    /// The fields of each [`LessonStep`].
    steps: &'static [[&'static str; 4]],
}

fn list<'a, T: std::str::FromStr>(texts: impl Iterator<Item = &'a str>) -> Option<Vec<T>> {
    texts.map(|text| text.parse().ok()).collect()
}

fn actions(text: &str) -> Option<Vec<Action>> {
    list(text.split_terminator(','))
}
