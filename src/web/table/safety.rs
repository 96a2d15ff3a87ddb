//! The coach looking over an action before it is made, to stop a blunder.

use yew::prelude::*;

use crate::{
    coach::Warning,
    record::Observation,
    rules::Action,
    text::{self, t},
    web::{
        platform::{self, Task, worker::ask},
        ui::{Sheet, block, button, line, primary},
    },
    worker::Vet,
};

/// Replacing it cancels the looking.
#[derive(Default)]
pub enum Safety {
    #[default]
    Idle,
    Looking {
        _task: Task,
    },
    Stopped(Action, Warning),
}

impl Safety {
    /// A coach that cannot answer lets the action through.
    pub fn look(
        seen: &Observation,
        action: Action,
        answer: Callback<(Action, Option<Warning>)>,
    ) -> Safety {
        let job = Vet(seen.clone(), action);
        let work = async move { answer.emit((action, ask(&job).await.ok().flatten())) };
        Safety::Looking {
            _task: platform::spawn(work),
        }
    }

    pub const fn is_looking(&self) -> bool {
        matches!(self, Safety::Looking { .. })
    }

    /// The warning, if there is one. `on_close` is given the action if the player insists on it.
    pub fn draw(&self, on_close: &Callback<Option<Action>>) -> Html {
        let &Safety::Stopped(action, Warning { lost, hint }) = self else {
            return Html::default();
        };
        let choices = vec![
            primary("think-again", t!("think-again"), on_close.reform(|_| None)),
            button(
                "insist",
                t!("insist"),
                on_close.reform(move |_| Some(action)),
            ),
        ];
        html! {
            <Sheet title={t!("warning")} on_close={on_close.reform(|()| None)}>
                <section class="leaf" data-warning={action.to_string()}>
                    { line("", t!("warning-cost", points = text::roughly(lost))) }
                    { line("answer", text::advice(hint.action, hint.why)) }
                    { block("entries", choices) }
                </section>
            </Sheet>
        }
    }
}
