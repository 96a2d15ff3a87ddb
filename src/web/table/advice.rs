//! A hint at the table.

use yew::prelude::*;

use crate::{
    cards::CardSet,
    coach::Hint,
    record::Observation,
    rules::Options,
    text::{self, t},
    web::platform::{self, Task, worker::ask},
    worker::Advise,
};

/// The hint for the decision that the table awaits. Replacing it cancels the thinking.
#[derive(Default)]
pub enum Advice {
    #[default]
    Unasked,
    Thinking {
        _task: Task,
    },
    Given(Hint),
    Failed,
}

impl Advice {
    pub fn ask(seen: &Observation, answer: Callback<Advice>) -> Advice {
        let job = Advise(seen.clone());
        let work =
            async move { answer.emit(ask(&job).await.map_or(Advice::Failed, Advice::Given)) };
        Advice::Thinking {
            _task: platform::spawn(work),
        }
    }

    pub const fn hint(&self) -> Option<&Hint> {
        if let Advice::Given(hint) = self {
            Some(hint)
        } else {
            None
        }
    }

    pub fn cards(&self) -> CardSet {
        self.hint()
            .map_or(CardSet::EMPTY, |hint| hint.action.cards())
    }

    pub fn sentence(&self, options: &Options) -> Option<String> {
        match self {
            Advice::Unasked => None,
            Advice::Thinking { .. } => Some(t!("thinking")),
            Advice::Given(hint) => Some(text::hint(hint, options)),
            Advice::Failed => Some(t!("coach-failed")),
        }
    }
}
