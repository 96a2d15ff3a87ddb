//! Fetches a game's weights once, however many jobs ask meanwhile.

use std::cell::RefCell;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::Response;

use super::globals::{BRAIN, build, scope};
use crate::rules::Variant;

/// Long enough for weights that are on the device already.
const BRIEFLY_MILLISECONDS: i32 = 1000;

thread_local! {
    static UNDER_WAY: RefCell<[Option<Download>; Variant::ALL.len()]> = RefCell::default();
}

#[derive(Clone)]
pub(super) struct Download {
    /// Settles once the brain has the weights, with nothing, or else with the cause as a text.
    ended: Promise,
    /// Settles as `ended` does, or a moment after the download began.
    ended_or_late: Promise,
}

impl Download {
    /// The download under way, or else a new one.
    pub fn of(variant: Variant) -> Download {
        UNDER_WAY.with_borrow_mut(|all| {
            let download = all[variant as usize].get_or_insert_with(|| Download::start(variant));
            download.clone()
        })
    }

    fn start(variant: Variant) -> Download {
        let ended = future_to_promise(async move {
            let cause = load(variant).await.err();
            UNDER_WAY.with_borrow_mut(|all| all[variant as usize] = None);
            Ok(cause.into())
        });
        let late = Promise::new(&mut |resolve, _| {
            let _ = scope().set_timeout_with_callback_and_timeout_and_arguments_0(
                &resolve,
                BRIEFLY_MILLISECONDS,
            );
        });
        let ended_or_late = Promise::race(&Array::of2(&ended, &late));
        Download {
            ended,
            ended_or_late,
        }
    }

    pub async fn wait(self) -> Result<(), String> {
        let cause = JsFuture::from(self.ended).await.ok();
        cause.and_then(|it| it.as_string()).map_or(Ok(()), Err)
    }

    pub async fn wait_briefly(self) {
        let _ = JsFuture::from(self.ended_or_late).await;
    }
}

async fn load(variant: Variant) -> Result<(), String> {
    let weights = fetch(variant)
        .await
        .map_err(|_| format!("the weights for {variant} did not arrive"))?;
    BRAIN
        .with_borrow_mut(|brain| brain.load(variant, &weights))
        .map_err(|error| error.to_string())
}

async fn fetch(variant: Variant) -> Result<Vec<u8>, JsValue> {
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
