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
const VERSION: u32 = 2;
const KEYS_A_TASK: u32 = 4_000;

#[derive(Clone, Copy)]
pub enum Store {
    /// The history, by id, and what was set aside.
    Games,
    /// Score pads and the like, by name.
    Sheets,
}

const STORES: [&str; 2] = ["games", "sheets"];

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

/// Each of `names`, in one new transaction. It stays open only while each wait is for one of its
/// own requests.
async fn open(names: &[&str], mode: TransactionMode) -> Result<Vec<ObjectStore>, Refused> {
    let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
    request.on_upgrade_needed(|event| {
        let Ok(database) = event.database() else {
            return;
        };
        for name in STORES {
            if !database.store_names().iter().any(|known| known == name) {
                let _ = database.create_object_store(name, ObjectStoreParams::new());
            }
        }
    });
    let database = request.await?;
    let transaction = database.transaction(names, mode);
    // It closes once the transaction ends.
    database.close();
    let transaction = transaction?;
    let stores = names.iter().map(|name| Ok(transaction.object_store(name)?));
    stores.collect()
}

async fn open_to_read(store: Store) -> Result<ObjectStore, Refused> {
    let mut stores = open(&[STORES[store as usize]], TransactionMode::ReadOnly).await?;
    stores.pop().ok_or(Refused)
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
pub async fn get(store: Store, keys: Vec<String>) -> Result<Vec<Option<String>>, Refused> {
    detached(async move { get_from(&open_to_read(store).await?, &keys).await }).await
}

/// Every key, in order.
pub async fn keys(store: Store) -> Result<Vec<String>, Refused> {
    detached(async move {
        let store = open_to_read(store).await?;
        let mut keys = Vec::new();
        let mut range = None;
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
    stores: Vec<ObjectStore>,
    committing: bool,
}

impl Change {
    pub async fn begin() -> Result<Change, Refused> {
        Ok(Change {
            stores: open(&STORES, TransactionMode::ReadWrite).await?,
            committing: false,
        })
    }

    pub async fn get(&self, store: Store, keys: &[String]) -> Result<Vec<Option<String>>, Refused> {
        get_from(&self.stores[store as usize], keys).await
    }

    pub fn put(&self, store: Store, key: &str, text: &str) -> Result<(), Refused> {
        self.stores[store as usize].put(&text.into(), Some(&key.into()))?;
        Ok(())
    }

    pub fn delete(&self, store: Store, key: &str) -> Result<(), Refused> {
        self.stores[store as usize].delete(wasm_bindgen::JsValue::from(key))?;
        Ok(())
    }

    pub async fn commit(mut self) -> Result<(), Refused> {
        self.committing = true;
        // Awaiting the transaction itself ends at its first error, and leaves the abort unheard.
        let mut transaction = self.stores[0].transaction();
        let (done, mut outcome) = mpsc::unbounded();
        let failed = done.clone();
        transaction.on_complete(move |_| _ = done.unbounded_send(Ok(())));
        transaction.on_abort(move |_| _ = failed.unbounded_send(Err(Refused)));
        outcome.next().await.unwrap_or(Err(Refused))
    }
}

impl Drop for Change {
    fn drop(&mut self) {
        if !self.committing {
            let _ = self.stores[0].transaction().abort();
        }
    }
}
