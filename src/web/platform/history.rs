//! Every game there is, as one list: those in the database, and those still at a table or in the
//! outbox, whose copies are newer. Start-up and moves read only their own games, so its size costs
//! them nothing.

use std::{cell::Cell, collections::BTreeMap, rc::Rc};

use gloo::{events::EventListener, utils::window};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{
    database::{self, Change, Store::Games},
    notices::{self, Notice},
    spawn,
    storage::with_saves,
};
use crate::{
    fingerprint::fingerprint,
    store::{GameId, Refused, SavedGame, Saves},
};

/// How many games are handled in one task, which keeps the page responsive.
pub const BATCH: usize = 25;

/// The window's event for a game that was changed away from the table.
pub(super) const KEPT: &str = "tressette-kept";

/// The games in `localStorage`, by id.
pub(super) fn local() -> BTreeMap<GameId, SavedGame> {
    let games = with_saves(|saves| [saves.outbox(), saves.at_tables()]);
    games
        .into_iter()
        .flatten()
        .map(|saved| (saved.id, saved))
        .collect()
}

/// One game's text in the database.
pub(super) enum Entry {
    Absent,
    Game(Box<SavedGame>),
    Unreadable(String),
}

impl Entry {
    pub fn read(text: Option<String>) -> Entry {
        let read = |text: String| {
            SavedGame::read(&text).map_or(Entry::Unreadable(text), |it| Entry::Game(it.into()))
        };
        text.map_or(Entry::Absent, read)
    }

    /// The game as it stands, given its copy in `localStorage` if it has one.
    pub fn under(&self, local: Option<SavedGame>) -> Option<SavedGame> {
        match self {
            Entry::Game(stored) => {
                Some(local.map_or_else(|| (**stored).clone(), |local| local.superseding(stored)))
            }
            Entry::Absent | Entry::Unreadable(_) => local,
        }
    }

    /// Puts `saved` in its place. What could not be read is set aside first.
    pub fn replace(&self, change: &Change, saved: &SavedGame) -> Result<(), Refused> {
        match self {
            Entry::Game(stored) if **stored == *saved => return Ok(()),
            Entry::Unreadable(text) => set_aside(change, text)?,
            Entry::Absent | Entry::Game(_) => {}
        }
        change.put(Games, &saved.id.to_string(), &saved.write())
    }
}

/// Keeps a text under a key that is no game's id.
pub(super) fn set_aside(change: &Change, text: &str) -> Result<(), Refused> {
    change.put(Games, &format!("~{:016x}", fingerprint(text)), text)
}

pub(super) fn keys_of(ids: &[GameId]) -> Vec<String> {
    ids.iter().map(GameId::to_string).collect()
}

/// The games that there were when it was made.
pub struct Catalogue {
    /// Oldest first.
    pub ids: Vec<GameId>,
    /// False if the database could not be read, so that only the games in `localStorage` are here.
    pub is_whole: bool,
    /// The keys of the texts that were set aside.
    pub(super) other_keys: Vec<String>,
    local: BTreeMap<GameId, SavedGame>,
}

impl Catalogue {
    pub async fn new() -> Catalogue {
        // In this order, a game that is filed meanwhile is seen twice rather than never.
        let (local, keys) = (local(), database::keys(Games).await);
        let (mut ids, mut other_keys): (Vec<GameId>, _) =
            (local.keys().copied().collect(), Vec::new());
        let is_whole = keys.is_ok();
        for key in keys.unwrap_or_default() {
            match key.parse() {
                Ok(id) => ids.push(id),
                Err(_) => other_keys.push(key),
            }
        }
        ids.sort();
        ids.dedup();
        Catalogue {
            ids,
            is_whole,
            other_keys,
            local,
        }
    }

    /// Each of `ids` as it stands, with its entry in the database.
    pub(super) async fn entries(
        &self,
        ids: &[GameId],
    ) -> Result<Vec<(Option<SavedGame>, Entry)>, Refused> {
        let texts = if self.is_whole {
            database::get(Games, keys_of(ids)).await?
        } else {
            vec![None; ids.len()]
        };
        let entries = ids.iter().zip(texts.into_iter().map(Entry::read));
        Ok(entries
            .map(|(id, entry)| (entry.under(self.local.get(id).cloned()), entry))
            .collect())
    }

    /// Those of `ids` that can be read, in the same order. Ask for at most [`BATCH`].
    pub async fn games(&self, ids: &[GameId]) -> Result<Vec<SavedGame>, Refused> {
        Ok(self
            .entries(ids)
            .await?
            .into_iter()
            .filter_map(|(saved, _)| saved)
            .collect())
    }

    /// Calls `visit` with every game, oldest first.
    pub async fn for_each(&self, visit: &mut dyn FnMut(SavedGame)) -> Result<(), Refused> {
        for ids in self.ids.chunks(BATCH) {
            self.games(ids).await?.into_iter().for_each(&mut *visit);
        }
        Ok(())
    }
}

pub async fn game(id: GameId) -> Option<SavedGame> {
    let local = local().remove(&id);
    let text = database::get(Games, keys_of(&[id]))
        .await
        .ok()
        .and_then(|mut texts| texts.pop()?);
    Entry::read(text).under(local)
}

/// The latest few games whose ids are `wanted`, newest first.
pub async fn latest(wanted: &dyn Fn(GameId) -> bool) -> Vec<SavedGame> {
    let catalogue = Catalogue::new().await;
    let ids = catalogue.ids.iter().rev().copied().filter(|&id| wanted(id));
    let ids: Vec<GameId> = ids.take(BATCH).collect();
    catalogue.games(&ids).await.unwrap_or_default()
}

/// The game with that id, read again whenever it is kept here or another tab writes. None until it
/// has been looked for.
#[hook]
pub fn use_game(id: String) -> Option<Option<SavedGame>> {
    let found = use_state_eq(|| None);
    let set = found.setter();
    use_effect_with(id, move |id| {
        let (id, reading) = (id.parse().ok(), Cell::new(None));
        let read = Rc::new(move || {
            let set = set.clone();
            let find = async move { game(id?).await };
            reading.set(Some(spawn(async move { set.set(Some(find.await)) })));
        });
        read();
        let listeners = ["storage", KEPT].map(|event| {
            let read = read.clone();
            EventListener::new(&window(), event, move |_| read())
        });
        move || drop(listeners)
    });
    (*found).clone()
}

/// Brings the database up to date with `games` and with the outbox. A game has one entry, however
/// often and from whichever tab it is filed. Where a newer copy is stored, one of `games` adds only
/// its reviews.
pub fn file(games: Vec<SavedGame>) {
    if !games.is_empty() || !with_saves(Saves::outbox).is_empty() {
        spawn_local(async move { notices::set(Notice::NoHistory, file_now(games).await.is_err()) });
    }
}

pub(super) async fn file_now(games: Vec<SavedGame>) -> Result<(), Refused> {
    let change = Change::begin().await?;
    let outbox = with_saves(Saves::outbox);
    let games: Vec<&SavedGame> = outbox.iter().chain(&games).collect();
    let ids: Vec<GameId> = games.iter().map(|saved| saved.id).collect();
    let (texts, local) = (change.get(Games, &keys_of(&ids)).await?, local());
    for (saved, entry) in games.into_iter().zip(texts.into_iter().map(Entry::read)) {
        let newest = entry.under(local.get(&saved.id).cloned());
        entry.replace(
            &change,
            &newest.map_or_else(|| saved.clone(), |newest| newest.superseding(saved)),
        )?;
    }
    change.commit().await?;
    with_saves(|saves| outbox.iter().for_each(|saved| saves.mark_filed(saved)));
    Ok(())
}
