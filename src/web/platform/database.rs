//! Texts by key in IndexedDB. Each call opens its own connection, since browsers drop those of
//! sleeping pages.

use futures::{
    FutureExt, StreamExt,
    channel::{mpsc, oneshot},
};
use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Request, TransactionMode,
};
use wasm_bindgen_futures::spawn_local;

use crate::store::Refused;

const NAME: &str = "tressette";
/// A higher one would shut out a tab that still runs an older release.
const VERSION: u32 = 1;
const STORE: &str = "games";
const KEYS_A_TASK: u32 = 4_000;

impl From<idb::Error> for Refused {
    fn from(_: idb::Error) -> Refused {
        Refused
    }
}

/// Runs `work` to its end even if the caller stops waiting: a request that is dropped early throws.
async fn detached<T: 'static>(
    work: impl Future<Output = Result<T, Refused>> + 'static,
) -> Result<T, Refused> {
    let (sender, receiver) = oneshot::channel();
    spawn_local(work.map(|result| drop(sender.send(result))));
    receiver.await.unwrap_or(Err(Refused))
}

/// The store, in a new transaction. It stays open only while each wait is for one of its own
/// requests.
async fn open(mode: TransactionMode) -> Result<ObjectStore, Refused> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        let _ = event
            .database()
            .and_then(|new| new.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let database = request.await?;
    let transaction = database.transaction(&[STORE], mode);
    // It closes once the transaction ends.
    database.close();
    Ok(transaction?.object_store(STORE)?)
}

async fn get_from(store: &ObjectStore, keys: &[String]) -> Result<Vec<Option<String>>, Refused> {
    let ask = |key: &String| store.get(wasm_bindgen::JsValue::from(key));
    let mut requests = keys.iter().map(ask).collect::<Result<Vec<_>, _>>()?;
    // Requests are answered in order, so only the last needs waiting for.
    let Some(last) = requests.pop() else {
        return Ok(Vec::new());
    };
    let last = last.await?.and_then(|text| text.as_string());
    requests
        .iter()
        .map(|request| Ok(request.result()?.as_string()))
        .chain([Ok(last)])
        .collect()
}

/// The text under each of `keys`.
pub async fn get(keys: Vec<String>) -> Result<Vec<Option<String>>, Refused> {
    detached(async move { get_from(&open(TransactionMode::ReadOnly).await?, &keys).await }).await
}

/// Every key, in order.
pub async fn keys() -> Result<Vec<String>, Refused> {
    detached(async {
        let (store, mut keys, mut range) =
            (open(TransactionMode::ReadOnly).await?, Vec::new(), None);
        loop {
            let batch = store.get_all_keys(range, Some(KEYS_A_TASK))?.await?;
            keys.extend(batch.iter().filter_map(|key| key.as_string()));
            let Some(last) = batch.last() else {
                return Ok(keys);
            };
            range = Some(KeyRange::lower_bound(last, Some(true))?.into());
        }
    })
    .await
}

/// Reads and writes that take effect together on [`Change::commit`], or not at all. No other tab
/// comes between them.
///
/// Use it only in a task that is never cancelled.
pub struct Change {
    store: ObjectStore,
    committing: bool,
}

impl Change {
    pub async fn begin() -> Result<Change, Refused> {
        Ok(Change {
            store: open(TransactionMode::ReadWrite).await?,
            committing: false,
        })
    }

    pub async fn get(&self, keys: &[String]) -> Result<Vec<Option<String>>, Refused> {
        get_from(&self.store, keys).await
    }

    pub fn put(&self, key: &str, text: &str) -> Result<(), Refused> {
        self.store.put(&text.into(), Some(&key.into()))?;
        Ok(())
    }

    pub async fn commit(mut self) -> Result<(), Refused> {
        self.committing = true;
        // Awaiting the transaction itself ends at its first error, and leaves the abort unheard.
        let (mut transaction, (done, mut outcome)) = (self.store.transaction(), mpsc::unbounded());
        let failed = done.clone();
        transaction.on_complete(move |_| _ = done.unbounded_send(Ok(())));
        transaction.on_abort(move |_| _ = failed.unbounded_send(Err(Refused)));
        outcome.next().await.unwrap_or(Err(Refused))
    }
}

impl Drop for Change {
    fn drop(&mut self) {
        if !self.committing {
            let _ = self.store.transaction().abort();
        }
    }
}
