//! The page's side of the worker. One job runs at a time; a worker that fails in any way is
//! replaced.

use std::{cell::Cell, rc::Rc};

use futures::{
    StreamExt,
    channel::mpsc::{UnboundedReceiver, unbounded},
    future::{Either, select},
    lock::Mutex,
};
use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::future::{TimeoutFuture, sleep},
};
use js_sys::{Uint8Array, WebAssembly};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

use super::shell::{build_id, note_traffic};
use crate::worker::{Answer, Heading, Job, Request, STALLED};

/// How long the worker may be silent in each try, beyond the job's own cap. While it downloads, it
/// keeps saying so.
const PATIENCE_MILLISECONDS: [u32; 3] = [6_000, 15_000, 40_000];
const PAUSE_BETWEEN_TRIES: std::time::Duration = std::time::Duration::from_millis(200);

/// What `src/js/worker.js` says while a file arrives.
const DOWNLOADING: &str = r#"{"downloading":true}"#;

/// A module whose one function holds a `v128.const`, which only a browser with SIMD accepts.
const SIMD_PROBE: &[u8] = b"\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x16\x01\x14\0\xfd\x0c\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x0b";

/// Why the last try failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure(pub String);

type Slot = Rc<Mutex<Option<Connection>>>;

thread_local! {
    static CONNECTION: Slot = Rc::default();
    /// A second worker, for long work that nobody is waiting for.
    static ASIDE: Slot = Rc::default();
    static LAST_ID: Cell<u32> = const { Cell::new(0) };
}

struct Connection {
    worker: Worker,
    /// Each message's text; none for an error.
    events: UnboundedReceiver<Option<String>>,
    ready: bool,
    _listeners: [EventListener; 3],
}

impl Connection {
    fn open() -> Option<Connection> {
        let simd = WebAssembly::validate(&Uint8Array::from(SIMD_PROBE)).unwrap_or(false);
        let worker = Worker::new(&format!(
            "worker-{}-{}.js",
            if simd { "simd" } else { "plain" },
            build_id()
        ))
        .ok()?;
        let (sender, events) = unbounded();
        let _listeners = ["message", "messageerror", "error"].map(|name| {
            let sender = sender.clone();
            EventListener::new_with_options(
                &worker,
                name,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    // Otherwise the worker's error would be reported again as the page's own.
                    event.prevent_default();
                    if event
                        .dyn_ref::<MessageEvent>()
                        .is_some_and(|it| it.data() == DOWNLOADING)
                    {
                        note_traffic();
                    }
                    let _ = sender.unbounded_send(
                        event
                            .dyn_ref::<MessageEvent>()
                            .and_then(|event| event.data().as_string()),
                    );
                },
            )
        });
        Some(Connection {
            worker,
            events,
            ready: false,
            _listeners,
        })
    }

    /// The next message that is `wanted`. Others, such as answers to cancelled jobs, are dropped.
    async fn receive(
        &mut self,
        patience: u32,
        wanted: impl Fn(&Heading) -> bool,
    ) -> Result<(Heading, String), Failure> {
        loop {
            let next = select(self.events.next(), TimeoutFuture::new(patience));
            let Either::Left((event, _)) = next.await else {
                return Err(failure("it did not answer in time"));
            };
            let text = event
                .flatten()
                .ok_or_else(|| failure("it crashed or did not load"))?;
            if let Some(heading) = serde_json::from_str(&text).ok().filter(&wanted) {
                return Ok((heading, text));
            }
        }
    }

    async fn exchange(&mut self, id: u32, request: &str, patience: u32) -> Result<String, Failure> {
        if !self.ready {
            let (greeting, _) = self
                .receive(patience, |heading| heading.build.is_some())
                .await?;
            if greeting.build != Some(build_id()) {
                return Err(failure("it is from another build"));
            }
            self.ready = true;
        }
        self.worker
            .post_message(&request.into())
            .map_err(|_| failure("it refused a message"))?;
        Ok(self
            .receive(patience, |heading| heading.id == Some(id))
            .await?
            .1)
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

fn failure(cause: &str) -> Failure {
    Failure(cause.to_owned())
}

/// Starts loading the worker, so that it is ready for the first move.
pub(super) fn warm_up() {
    if let Some(mut connection) = CONNECTION.with(Rc::clone).try_lock() {
        *connection = Connection::open();
    }
}

/// Has the worker run `job`, with a fresh worker after each failure. Dropping the future cancels
/// it.
pub async fn ask<J: Job>(job: &J) -> Result<J::Output, Failure> {
    ask_of(CONNECTION.with(Rc::clone), job).await
}

/// As [`ask`], of the second worker.
pub(super) async fn ask_aside<J: Job>(job: &J) -> Result<J::Output, Failure> {
    ask_of(ASIDE.with(Rc::clone), job).await
}

/// Gives the second worker's memory back, unless it is busy.
pub(super) fn close_aside() {
    if let Some(mut connection) = ASIDE.with(Rc::clone).try_lock() {
        *connection = None;
    }
}

async fn ask_of<J: Job>(shared: Slot, job: &J) -> Result<J::Output, Failure> {
    let id = LAST_ID.replace(LAST_ID.get().wrapping_add(1));
    let request = serde_json::to_string(&Request {
        id,
        kind: J::KIND.to_owned(),
        job,
    });
    let mut output = None;
    let mut accept = |text: &str| {
        let answer = serde_json::from_str::<Answer<J::Output>>(text)
            .map_err(|_| failure("its answer is unreadable"))?;
        output = Some(answer.result.map_err(Failure)?);
        Ok(())
    };
    try_until_accepted(
        shared,
        id,
        &request.unwrap_or_default(),
        J::CAP_MILLISECONDS as u32,
        &mut accept,
    )
    .await?;
    output.ok_or_else(|| failure("it gave no answer"))
}

async fn try_until_accepted(
    shared: Slot,
    id: u32,
    request: &str,
    cap: u32,
    accept: &mut dyn FnMut(&str) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut slot = shared.lock().await;
    let mut cause = failure("it could not be started");
    for patience in PATIENCE_MILLISECONDS {
        if slot.is_none() {
            *slot = Connection::open();
        }
        if let Some(connection) = slot.as_mut() {
            let answer = connection.exchange(id, request, cap + patience).await;
            match answer.and_then(|text| accept(&text)) {
                Ok(()) => return Ok(()),
                Err(latest) if latest.0 == STALLED => return Err(latest),
                Err(latest) => cause = latest,
            }
        }
        web_sys::console::warn_1(&format!("Restarting the bots' worker: {}", cause.0).into());
        *slot = None;
        sleep(PAUSE_BETWEEN_TRIES).await;
    }
    Err(cause)
}
