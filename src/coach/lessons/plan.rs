//! A lesson as it is written down. The comment on a step is what its text may claim; the tests hold
//! it to that.

use crate::{
    cards::{CardSet, Seat},
    rules::{Action, Choice, Game, Move, Options, Setting, Setup, Variant},
};

/// One deal of a lesson. Actions are separated by commas.
#[derive(Clone, Copy)]
pub(super) struct LessonPlan {
    pub variant: Variant,
    /// Declarations and signals are off unless they are named here.
    pub rules: &'static [(Setting, Choice)],
    pub dealer: usize,
    pub hands: &'static [&'static str],
    /// The widow or the stock, top card first.
    pub talon: &'static str,
    /// The actions before the first step.
    pub before: &'static str,
    /// The id, shown cards, choices and replies of each [`super::LessonStep`].
    pub steps: &'static [[&'static str; 4]],
    /// The lesson's next deal. It replaces this one at once, so the step before it only reads.
    pub then: Option<&'static LessonPlan>,
}

pub(super) const TRESSETTE: LessonPlan = LessonPlan {
    variant: Variant::Tressette,
    rules: &[],
    dealer: 0,
    hands: &[],
    talon: "",
    before: "",
    steps: &[],
    then: None,
};

impl LessonPlan {
    /// The game at the plan's first step.
    pub fn game(&self) -> Option<Game> {
        let plain = Options::new(self.variant)
            .with(Setting::Declarations, Choice::Off)
            .with(Setting::Signals, Choice::Off);
        let options = self.rules.iter().fold(plain, |o, &(s, c)| o.with(s, c));
        let hands: Vec<CardSet> = list(self.hands.iter().copied())?;
        let talon = list(self.talon.split_whitespace())?;
        let setup = Setup::new(options, Seat::new(self.dealer), &hands, &talon).ok()?;
        let mut game = Game::arranged(setup, 0);
        actions(self.before)?
            .into_iter()
            .try_for_each(|action| game.apply(Move::Act(action)))
            .ok()?;
        Some(game)
    }
}

pub(super) fn list<'a, T: std::str::FromStr>(
    texts: impl Iterator<Item = &'a str>,
) -> Option<Vec<T>> {
    texts.map(|text| text.parse().ok()).collect()
}

pub(super) fn actions(text: &str) -> Option<Vec<Action>> {
    list(text.split_terminator(','))
}
