//! The worker's side: loads weights when a job needs them, runs the job and answers.

use std::cell::RefCell;

use js_sys::{Date, Reflect, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Response};

use super::{
    Advise, Answer, Assess, Compose, Explain, Heading, Illustrate, Job, Rate, Request, SolveOpen,
};
use crate::{bots::Brain, play::BotRequest, rules::Variant};

thread_local! {
    static BRAIN: RefCell<Brain> = RefCell::default();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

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
        Illustrate::KIND => post(&Answer {
            id,
            result: run::<Illustrate>(&message).await,
        }),
        Rate::KIND => post(&Answer {
            id,
            result: run::<Rate>(&message).await,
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
    let job = serde_json::from_str::<Request<J>>(message)
        .map_err(|error| error.to_string())?
        .job;
    let (level, variant) = job.bot();
    if BRAIN.with_borrow(|brain| brain.needs_weights(level, variant)) {
        let weights = fetch_weights(variant)
            .await
            .map_err(|_| format!("the weights for {variant} did not arrive"))?;
        BRAIN
            .with_borrow_mut(|brain| brain.load(variant, &weights))
            .map_err(|error| error.to_string())?;
    }
    let deadline = Date::now() + J::CAP_MILLISECONDS;
    BRAIN.with_borrow_mut(|brain| job.run(brain, &|| Date::now() > deadline))
}

async fn fetch_weights(variant: Variant) -> Result<Vec<u8>, JsValue> {
    // The name is the same in every build, so without a service worker the query keeps an older
    // copy out.
    let address = format!("weights/{variant}.bin?{}", build().unwrap_or_default());
    let response: Response = JsFuture::from(scope().fetch_with_str(&address))
        .await?
        .unchecked_into();
    if !response.ok() {
        return Err(response.status().into());
    }
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}

/// Set by `src/js/worker.js`.
fn build() -> Option<String> {
    Reflect::get(&scope(), &"TRESSETTE_BUILD".into())
        .ok()?
        .as_string()
}

/// A message that cannot be sent is one that never arrives, which the page recovers from.
fn post(message: &impl Serialize) {
    if let Ok(text) = serde_json::to_string(message) {
        let _ = scope().post_message(&text.into());
    }
}
