//! What the worker says of the position on show.

use gloo::timers::future::TimeoutFuture;
use yew::prelude::*;

use crate::{
    record::Observation,
    text::{self, t},
    web::{
        platform::{self, worker::ask},
        ui::cards,
    },
    worker::{Advise, Job},
};

/// A job cannot be called back from the worker, so a position that is only stepped over asks none.
const SETTLING_MILLISECONDS: u32 = 250;

#[derive(Clone)]
pub enum Answer<T> {
    Awaited,
    Given(T),
    Failed,
}

impl<T> Answer<T> {
    /// For the page's hooks.
    pub const fn state(&self) -> &'static str {
        match self {
            Answer::Awaited => "running",
            Answer::Given(_) => "done",
            Answer::Failed => "failed",
        }
    }
}

/// The answer to `job`, and never one to an earlier job.
#[hook]
pub fn use_answer<J>(job: Option<J>) -> Answer<J::Output>
where
    J: Job + Clone + PartialEq + 'static,
    J::Output: Clone,
{
    let answered = use_state(|| None);
    let set = answered.setter();
    use_effect_with(job.clone(), move |job| {
        let task = job.clone().map(|job| {
            platform::spawn(async move {
                TimeoutFuture::new(SETTLING_MILLISECONDS).await;
                let answer = ask(&job).await.map_or(Answer::Failed, Answer::Given);
                set.set(Some((job, answer)));
            })
        });
        move || drop(task)
    });
    match &*answered {
        Some((asked, answer)) if job.as_ref() == Some(asked) => answer.clone(),
        _ => Answer::Awaited,
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the seat on turn has seen.
    pub seen: Observation,
}

/// What Master would do.
#[component]
pub fn Advice(Props { seen }: &Props) -> Html {
    let answer = use_answer(Some(Advise(seen.clone())));
    let (words, action) = match &answer {
        Answer::Awaited => (t!("thinking"), None),
        Answer::Given(hint) => (text::hint(*hint, &seen.options), Some(hint.action)),
        Answer::Failed => (t!("coach-failed"), None),
    };
    let advised = action
        .map(|action| action.cards())
        .filter(|it| it.len() == 1);
    html! {
        <div class="advice" data-advice={answer.state()} data-advised={action.map(|it| it.to_string())}>
            { advised.map(|it| cards::row(it, Default::default())) }
            <p role="status">{ words }</p>
        </div>
    }
}
