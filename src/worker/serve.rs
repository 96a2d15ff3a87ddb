//! The worker's side: loads weights when a job needs them, runs the job and answers.

use js_sys::Date;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::MessageEvent;

use super::{
    Advise, Answer, Assess, Compose, Explain, Heading, Illustrate, Job, PlayDaily, Rate, Request,
    SolveOpen, Vet,
    download::Download,
    globals::{BRAIN, build, scope},
};
use crate::play::BotRequest;

/// Announces this build to the page, and answers its requests from then on.
pub fn start_worker() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into())
    }));
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        spawn_local(dispatch(event.data().as_string().unwrap_or_default()));
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    post(&Heading {
        build: build(),
        ..Heading::default()
    });
}

async fn dispatch(message: String) {
    let Ok(Heading {
        id: Some(id),
        kind: Some(kind),
        ..
    }) = serde_json::from_str(&message)
    else {
        return;
    };
    match kind.as_str() {
        BotRequest::KIND => post(&Answer {
            id,
            result: run::<BotRequest>(&message).await,
        }),
        Advise::KIND => post(&Answer {
            id,
            result: run::<Advise>(&message).await,
        }),
        Assess::KIND => post(&Answer {
            id,
            result: run::<Assess>(&message).await,
        }),
        Explain::KIND => post(&Answer {
            id,
            result: run::<Explain>(&message).await,
        }),
        Vet::KIND => post(&Answer {
            id,
            result: run::<Vet>(&message).await,
        }),
        Illustrate::KIND => post(&Answer {
            id,
            result: run::<Illustrate>(&message).await,
        }),
        Rate::KIND => post(&Answer {
            id,
            result: run::<Rate>(&message).await,
        }),
        PlayDaily::KIND => post(&Answer {
            id,
            result: run::<PlayDaily>(&message).await,
        }),
        Compose::KIND => post(&Answer {
            id,
            result: run::<Compose>(&message).await,
        }),
        SolveOpen::KIND => post(&Answer {
            id,
            result: run::<SolveOpen>(&message).await,
        }),
        _ => post(&Answer::<()> {
            id,
            result: Err(format!("there is no job called \"{kind}\"")),
        }),
    }
}

async fn run<J: Job>(message: &str) -> Result<J::Output, String> {
    let mut job = serde_json::from_str::<Request<J>>(message)
        .map_err(|error| error.to_string())?
        .job;
    let (level, options) = job.bot();
    let needs_weights = || BRAIN.with_borrow(|brain| brain.needs_weights(level, options));
    if needs_weights() {
        let download = Download::of(options);
        if let Some(stand_in) = job.stand_in() {
            download.wait_briefly().await?;
            job = if needs_weights() { stand_in } else { job };
        } else {
            download.wait().await?;
        }
    }
    let deadline = Date::now() + J::CAP_MILLISECONDS;
    BRAIN.with_borrow_mut(|brain| job.run(brain, &|| Date::now() > deadline))
}

/// A message that cannot be sent is one that never arrives, which the page recovers from.
fn post(message: &impl Serialize) {
    if let Ok(text) = serde_json::to_string(message) {
        let _ = scope().post_message(&text.into());
    }
}
