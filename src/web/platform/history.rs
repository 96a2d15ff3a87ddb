//! Every game with a played deal, and every game that was replaced unfinished. Start-up and moves never read
//! more than their own game from it, so its size costs them nothing.

use wasm_bindgen_futures::spawn_local;

use super::{
    database::{self, Change},
    notices::{self, Notice},
};
use crate::store::{GameId, Refused, ReviewSummary, SavedGame, fingerprint};

/// Keys of unreadable texts begin with this, which sorts after every game's id.
const ASIDE: &str = "~";

/// Up to `count` games, newest first, that began before the game `before`.
pub async fn recent(before: Option<GameId>, count: usize) -> Result<Vec<SavedGame>, Refused> {
    let texts = database::last(&before.map_or_else(|| ASIDE.to_owned(), String::from), count).await?;
    Ok(texts.iter().filter_map(|text| SavedGame::read(text).ok()).collect())
}

pub async fn game(id: GameId) -> Option<SavedGame> {
    SavedGame::read(&database::get(&id.to_string()).await.ok()??).ok()
}

/// Calls `visit` with every game, oldest first, a few at a time.
pub async fn for_each(mut visit: impl FnMut(SavedGame)) -> Result<(), Refused> {
    database::for_each(&mut |text| SavedGame::read(&text).into_iter().for_each(&mut visit)).await
}

/// Keeps what the review of a game's deal found.
pub fn set_review(id: GameId, deal: usize, review: ReviewSummary) {
    write(id, move |stored| {
        let mut saved = stored?;
        saved.reviews.insert(deal, review);
        Some(saved)
    });
}

/// Stores the game as it now stands. There is one entry for each game, however often and from whichever tab.
pub fn record(saved: SavedGame) {
    write(saved.id, move |stored| {
        Some(match stored {
            Some(stored) => saved.superseding(&stored),
            None => saved,
        })
    });
}

fn write(id: GameId, edit: impl FnOnce(Option<SavedGame>) -> Option<SavedGame> + 'static) {
    let edit = Box::new(edit);
    spawn_local(async move {
        let written = async {
            let change = Change::begin().await?;
            update(&change, id, edit).await?;
            change.commit().await
        };
        notices::set(Notice::NoHistory, written.await.is_err());
    });
}

type Edit<'a> = Box<dyn FnOnce(Option<SavedGame>) -> Option<SavedGame> + 'a>;

/// Replaces a game's entry with what `edit` makes of it, and says whether that changed anything.
/// An unreadable entry is set aside first.
pub(super) async fn update(change: &Change, id: GameId, edit: Edit<'_>) -> Result<bool, Refused> {
    let key = id.to_string();
    let before = change.get(&key).await?;
    let stored = before.as_deref().and_then(|text| SavedGame::read(text).ok());
    let unreadable = before.as_ref().filter(|_| stored.is_none());
    let Some(after) = edit(stored).map(|saved| saved.write()).filter(|after| Some(after) != before.as_ref()) else {
        return Ok(false);
    };
    if let Some(text) = unreadable {
        set_aside(change, text)?;
    }
    change.put(&key, &after).map(|()| true)
}

pub(super) fn set_aside(change: &Change, text: &str) -> Result<(), Refused> {
    change.put(&format!("{ASIDE}{:016x}", fingerprint(text)), text)
}
