//! A hint at the table.

use yew::prelude::*;

use crate::{
    cards::CardSet,
    coach::{Hint, Telling},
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
    Given(Telling),
    Failed,
}

impl Advice {
    pub fn ask(seen: &Observation, answer: Callback<Option<Hint>>) -> Advice {
        let job = Advise(seen.clone());
        let work = async move { answer.emit(ask(&job).await.ok()) };
        Advice::Thinking {
            _task: platform::spawn(work),
        }
    }

    pub const fn hint(&self) -> Option<&Hint> {
        if let Advice::Given(telling) = self {
            Some(&telling.hint)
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
            Advice::Given(telling) => Some(text::hint(*telling, options)),
            Advice::Failed => Some(t!("coach-failed")),
        }
    }
}
