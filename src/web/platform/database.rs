//! Texts by key in IndexedDB. Each call opens its own connection, since browsers drop those of sleeping pages.

use std::{cell::Cell, rc::Rc};

use futures::channel::oneshot;
use gloo::{events::EventListener, utils::window};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{
    EventTarget, IdbCursorDirection, IdbCursorWithValue, IdbDatabase, IdbKeyRange, IdbObjectStore, IdbRequest,
    IdbTransactionMode,
};

use crate::store::Refused;

const NAME: &str = "tressette";
const VERSION: u32 = 1;
const STORE: &str = "games";

impl From<JsValue> for Refused {
    fn from(_: JsValue) -> Refused {
        Refused
    }
}

/// Waits for the first of two events.
async fn outcome(target: &EventTarget, success: &'static str, failure: &'static str) -> Result<(), Refused> {
    let (sender, receiver) = oneshot::channel();
    let sender = Rc::new(Cell::new(Some(sender)));
    let _listeners = [(success, Ok(())), (failure, Err(Refused))].map(|(event, result)| {
        let sender = sender.clone();
        EventListener::new(target, event, move |_| _ = sender.take().map(|sender| sender.send(result)))
    });
    receiver.await.unwrap_or(Err(Refused))
}

async fn result(request: &IdbRequest) -> Result<JsValue, Refused> {
    outcome(request, "success", "error").await?;
    Ok(request.result()?)
}

/// The store, in a new transaction. It stays open only while each wait is for one of its own requests.
async fn open(mode: IdbTransactionMode) -> Result<IdbObjectStore, Refused> {
    let request = window().indexed_db()?.ok_or(Refused)?.open_with_u32(NAME, VERSION)?;
    // Set on the request itself, so that the store is made even if the caller has stopped waiting.
    request.set_onupgradeneeded(Some(CREATE_STORE.with(JsValue::clone).unchecked_ref()));
    let database: IdbDatabase = result(&request).await?.unchecked_into();
    let transaction = database.transaction_with_str_and_mode(STORE, mode);
    // It closes once the transaction ends.
    database.close();
    Ok(transaction?.object_store(STORE)?)
}

thread_local! {
    static CREATE_STORE: JsValue = Closure::<dyn Fn(web_sys::Event)>::new(|event: web_sys::Event| {
        if let Some(database) = event.target().and_then(|request| request.unchecked_into::<IdbRequest>().result().ok()) {
            let _ = database.unchecked_into::<IdbDatabase>().create_object_store(STORE);
        }
    })
    .into_js_value();
}

pub async fn get(key: &str) -> Result<Option<String>, Refused> {
    Ok(result(&open(IdbTransactionMode::Readonly).await?.get(&key.into())?).await?.as_string())
}

/// Up to `count` texts, highest key first, from below `before`.
pub async fn last(before: &str, count: usize) -> Result<Vec<String>, Refused> {
    let range = IdbKeyRange::upper_bound_with_open(&before.into(), true)?;
    let store = open(IdbTransactionMode::Readonly).await?;
    let request = store.open_cursor_with_range_and_direction(&range, IdbCursorDirection::Prev)?;
    let mut texts = Vec::new();
    while texts.len() < count {
        let Ok(cursor) = result(&request).await?.dyn_into::<IdbCursorWithValue>() else { break };
        texts.extend(cursor.value()?.as_string());
        cursor.continue_()?;
    }
    Ok(texts)
}

/// Calls `visit` with every text, lowest key first, in batches small enough to keep the page responsive.
pub async fn for_each(visit: &mut dyn FnMut(String)) -> Result<(), Refused> {
    const BATCH: u32 = 40;
    let store = open(IdbTransactionMode::Readonly).await?;
    let mut range = JsValue::UNDEFINED;
    loop {
        let texts: Array = result(&store.get_all_with_key_and_limit(&range, BATCH)?).await?.unchecked_into();
        let keys: Array = result(&store.get_all_keys_with_key_and_limit(&range, BATCH)?).await?.unchecked_into();
        texts.iter().filter_map(|text| text.as_string()).for_each(&mut *visit);
        if keys.length() < BATCH {
            return Ok(());
        }
        range = IdbKeyRange::lower_bound_with_open(&keys.pop(), true)?.into();
    }
}

/// Reads and writes that take effect together on [`Change::commit`], or not at all. No other tab comes between them.
pub struct Change {
    store: IdbObjectStore,
    committing: bool,
}

impl Change {
    pub async fn begin() -> Result<Change, Refused> {
        Ok(Change { store: open(IdbTransactionMode::Readwrite).await?, committing: false })
    }

    pub async fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(result(&self.store.get(&key.into())?).await?.as_string())
    }

    pub fn put(&self, key: &str, text: &str) -> Result<(), Refused> {
        self.store.put_with_key(&text.into(), &key.into())?;
        Ok(())
    }

    pub async fn commit(mut self) -> Result<(), Refused> {
        self.committing = true;
        outcome(&self.store.transaction(), "complete", "abort").await
    }
}

impl Drop for Change {
    fn drop(&mut self) {
        if !self.committing {
            let _ = self.store.transaction().abort();
        }
    }
}
