//! Keeps this tab's shelf of sheets, the journal and the database in step. One task at a time does
//! the work, so that no read overtakes a write.

use std::{cell::RefCell, collections::BTreeSet, mem::take};

use gloo::{events::EventListener, timers::callback::Timeout, utils::document};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{BroadcastChannel, MessageEvent};

use super::{
    database::{self, Change, Store::Sheets},
    history,
    notices::{self, Notice},
    storage::{self, LocalStorage, with_saves},
};
use crate::store::{KeyValueStore, Refused, Saves, SheetName, Shelf};

/// Present while the database has a sheet, which Home must know before it can ask.
const ANY_FILED: &str = "tressette.has-sheets";
/// Tabs send the name of each sheet that they have changed in the database.
const CHANNEL: &str = "tressette-sheets";
const RETRY_MILLISECONDS: u32 = 3_000;

#[derive(Default)]
struct State {
    is_started: bool,
    is_working: bool,
    must_file: bool,
    must_list: bool,
    must_read: BTreeSet<SheetName>,
    /// The names in the database, once they have been listed.
    filed: Option<BTreeSet<SheetName>>,
    /// Sheets that are wanted, and not yet on the shelf.
    awaited: BTreeSet<SheetName>,
    channel: Option<BroadcastChannel>,
    retry: Option<Timeout>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
    static SHELF: RefCell<Shelf> = const { RefCell::new(Shelf::new()) };
}

/// It parses nothing, so the first file of the page's code can ask.
pub fn exist() -> bool {
    LocalStorage.get(ANY_FILED).is_some() || with_saves(|saves| saves.may_have_unfiled())
}

/// Whether something that has been asked for is yet to come.
pub fn is_loading() -> bool {
    STATE.with_borrow(|it| it.is_started && (it.filed.is_none() || !it.awaited.is_empty()))
}

pub fn with_shelf<T>(work: impl FnOnce(&mut Shelf, &mut Saves<LocalStorage>) -> T) -> T {
    SHELF.with_borrow_mut(|shelf| with_saves(|saves| work(shelf, saves)))
}

pub fn has_read(name: &SheetName) -> bool {
    SHELF.with_borrow(|shelf| shelf.has(name))
}

/// Newest first. There are none until the database has been listed.
pub fn names() -> Vec<SheetName> {
    ask(|_| {});
    let filed = STATE.with_borrow(|state| state.filed.clone());
    filed.map_or_else(Vec::new, |it| with_saves(|saves| Shelf::list(saves, &it)))
}

/// Reads those of `names` that are not on the shelf.
pub fn want(names: &[SheetName]) {
    ask(|state| {
        for name in names.iter().filter(|name| !has_read(name)) {
            if state.awaited.insert(name.clone()) {
                state.must_read.insert(name.clone());
            }
        }
    });
}

/// Moves the journal into the database, soon.
pub fn file() {
    ask(|state| state.must_file = true);
}

/// Has every tab read `names` again, which have just changed in the database.
pub fn changed(names: Vec<SheetName>) {
    ask(|state| {
        for name in &names {
            let _ = (state.channel.as_ref()).map(|it| it.post_message(&name.to_string().into()));
        }
        state.read_again(names);
    });
}

impl State {
    fn start(&mut self) {
        self.is_started = true;
        self.must_file = true;
        self.must_list = true;
        self.channel = BroadcastChannel::new(CHANNEL).ok().inspect(|channel| {
            let heard = |event: &web_sys::Event| {
                let name = event.unchecked_ref::<MessageEvent>().data().as_string();
                ask(|state| state.read_again(name.and_then(|it| SheetName::read(&it))));
            };
            EventListener::new(channel, "message", heard).forget();
        });
        // A tab that was asleep may have missed a message, or lost the database.
        EventListener::new(&document(), "visibilitychange", |_| {
            let mut names: Vec<SheetName> = SHELF.with_borrow(|it| it.names().cloned().collect());
            names.retain(|_| !document().hidden());
            ask(|state| state.read_again(names));
            file();
        })
        .forget();
    }

    fn read_again(&mut self, names: impl IntoIterator<Item = SheetName>) {
        self.must_list = true;
        let is_used = |name: &SheetName| has_read(name) || self.awaited.contains(name);
        let names: Vec<SheetName> = names.into_iter().filter(is_used).collect();
        self.must_read.extend(names);
    }

    fn has_work(&self) -> bool {
        self.must_file || self.must_list || !self.must_read.is_empty()
    }
}

fn ask(change: impl FnOnce(&mut State)) {
    STATE.with_borrow_mut(|state| {
        if !state.is_started {
            state.start();
        }
        change(state);
        if state.has_work() && !std::mem::replace(&mut state.is_working, true) {
            spawn_local(work());
        }
    });
}

async fn work() {
    while STATE.with_borrow(State::has_work) {
        let mut is_readable = None;
        if STATE.with_borrow_mut(|state| take(&mut state.must_file)) {
            let _ = file_now().await;
        }
        if STATE.with_borrow_mut(|state| take(&mut state.must_list)) {
            is_readable = Some(list().await.is_ok());
        }
        let names = STATE.with_borrow_mut(|state| take(&mut state.must_read));
        if !names.is_empty() {
            is_readable = Some(read(names).await.is_ok());
        }
        if let Some(is_readable) = is_readable {
            let has_any = LocalStorage.get(ANY_FILED).is_some();
            notices::set(Notice::NoSheets, has_any && !is_readable);
            storage::announce();
        }
    }
    STATE.with_borrow_mut(|state| state.is_working = false);
}

async fn list() -> Result<(), Refused> {
    let keys = database::keys(Sheets).await;
    let mut filed = STATE.with_borrow_mut(|state| state.filed.take().unwrap_or_default());
    if let Ok(keys) = &keys {
        filed = keys.iter().filter_map(|it| SheetName::read(it)).collect();
        note_any_filed(!filed.is_empty());
    }
    STATE.with_borrow_mut(|state| state.filed = Some(filed));
    keys.map(drop)
}

fn note_any_filed(has_any: bool) {
    if has_any {
        let _ = LocalStorage.set(ANY_FILED, "true");
    } else {
        LocalStorage.remove(ANY_FILED);
    }
}

async fn read(names: BTreeSet<SheetName>) -> Result<(), Refused> {
    let keys = names.iter().map(SheetName::to_string).collect();
    let mut texts = database::get(Sheets, keys).await.map(Vec::into_iter);
    for name in names {
        STATE.with_borrow_mut(|state| state.awaited.remove(&name));
        SHELF.with_borrow_mut(|shelf| match &mut texts {
            Ok(texts) => shelf.put(name, texts.next().flatten()),
            // What the journal has of it can still be shown.
            Err(Refused) if !shelf.has(&name) => shelf.put(name, None),
            Err(Refused) => {}
        });
    }
    texts.map(drop)
}

/// Moves the journal into the database. Never cancel it.
pub async fn file_now() -> Result<(), Refused> {
    let filed = move_journal().await;
    let is_at_risk = filed.is_err() && with_saves(|saves| saves.holds_sheet_changes());
    storage::note_sheets_refused(is_at_risk);
    let retry = is_at_risk.then(|| Timeout::new(RETRY_MILLISECONDS, file));
    STATE.with_borrow_mut(|state| state.retry = retry);
    filed
}

async fn move_journal() -> Result<(), Refused> {
    if !with_saves(|saves| saves.may_have_unfiled()) {
        return Ok(());
    }
    let change = Change::begin().await?;
    // Once this is answered, no other tab is filing.
    change.get(Sheets, &[String::new()]).await?;
    let unfiled = with_saves(|saves| saves.unfiled());
    let mut has_damage = false;
    for sheet in &unfiled {
        let key = [sheet.name.to_string()];
        let filed = sheet.onto(change.get(Sheets, &key).await?.pop().flatten());
        has_damage |= !filed.unreadable.is_empty();
        (filed.unreadable.iter()).try_for_each(|text| history::set_aside(&change, text))?;
        match &filed.text {
            Some(text) => change.put(Sheets, &key[0], text)?,
            None => change.delete(Sheets, &key[0])?,
        }
    }
    change.commit().await?;
    if has_damage {
        notices::set(Notice::DamagedSave, true);
    }
    // While the journal still has them, so that no list is without a new sheet or has a deleted one.
    let _ = list().await;
    with_saves(|saves| unfiled.iter().for_each(|it| saves.mark_sheet_filed(it)));
    changed(unfiled.into_iter().map(|sheet| sheet.name).collect());
    Ok(())
}
