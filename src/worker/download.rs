//! Fetches a game's weights once, however many jobs ask meanwhile.

use std::cell::RefCell;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::Response;

use super::{
    STALLED,
    globals::{BRAIN, build, scope},
};
use crate::rules::Options;

/// Long enough for weights that are on the device already.
const BRIEFLY_MILLISECONDS: i32 = 1000;
const STILL_COMING: bool = false;
/// Nobody waits for a download that has brought nothing for this long. It goes on all the same.
const STALLED_MILLISECONDS: f64 = 4000.0;

#[wasm_bindgen]
extern "C" {
    /// For how many milliseconds nothing has come. See `src/js/worker.js`.
    #[wasm_bindgen(js_name = downloadSilence)]
    fn silence() -> f64;
}

thread_local! {
    static UNDER_WAY: RefCell<Vec<Download>> = RefCell::default();
}

#[derive(Clone)]
pub(super) struct Download {
    name: &'static str,
    /// Settles once the brain has the weights, with nothing, or else with the cause as a text.
    ended: Promise,
    /// Settles as `ended` does, or a moment after the download began.
    ended_or_late: Promise,
}

impl Download {
    /// The download under way, or else a new one.
    pub fn of(options: Options) -> Download {
        UNDER_WAY.with_borrow_mut(|all| {
            let known = all.iter().find(|it| it.name == options.weights().name);
            known.cloned().unwrap_or_else(|| {
                let download = Download::start(options);
                all.push(download.clone());
                download
            })
        })
    }

    fn start(options: Options) -> Download {
        let name = options.weights().name;
        let response = request(name);
        let ended = future_to_promise(async move {
            let cause = load(options, response).await.err();
            UNDER_WAY.with_borrow_mut(|all| all.retain(|it| it.name != name));
            Ok(cause.into())
        });
        let ended_or_late = briefly(&ended);
        Download {
            name,
            ended,
            ended_or_late,
        }
    }

    pub async fn wait(self) -> Result<(), String> {
        loop {
            refuse_if_stalled()?;
            let outcome = JsFuture::from(briefly(&self.ended))
                .await
                .unwrap_or_default();
            if outcome != STILL_COMING {
                return outcome.as_string().map_or(Ok(()), Err);
            }
        }
    }

    pub async fn wait_briefly(self) -> Result<(), String> {
        refuse_if_stalled()?;
        let _ = JsFuture::from(self.ended_or_late).await;
        Ok(())
    }
}

fn refuse_if_stalled() -> Result<(), String> {
    if silence() > STALLED_MILLISECONDS {
        return Err(STALLED.to_owned());
    }
    Ok(())
}

/// Settles as `ended` does, or in a moment with [`STILL_COMING`].
fn briefly(ended: &Promise) -> Promise {
    let late = Promise::new(&mut |resolve, _| {
        let _ = scope().set_timeout_with_callback_and_timeout_and_arguments_1(
            &resolve,
            BRIEFLY_MILLISECONDS,
            &STILL_COMING.into(),
        );
    });
    Promise::race(&Array::of2(ended, &late))
}

async fn load(options: Options, response: Promise) -> Result<(), String> {
    let variant = options.variant();
    let weights = body_of(response)
        .await
        .map_err(|_| format!("the weights for {variant} did not arrive"))?;
    BRAIN
        .with_borrow_mut(|brain| brain.load(options, &weights))
        .map_err(|error| error.to_string())
}

fn request(name: &str) -> Promise {
    // The name is the same in every build, so without a service worker the query keeps an older
    // copy out.
    let address = format!("weights/{name}.bin?{}", build().unwrap_or_default());
    scope().fetch_with_str(&address)
}

async fn body_of(response: Promise) -> Result<Vec<u8>, JsValue> {
    let response: Response = JsFuture::from(response).await?.unchecked_into();
    if !response.ok() {
        return Err(response.status().into());
    }
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}
