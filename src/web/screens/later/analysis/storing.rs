//! The stored record of a deal.

use crate::{
    analysis::{Draft, Preview, record},
    store::SavedGame,
    web::platform::{clock, history, tables},
};

/// Puts a whole deal at its table, in the record that it has already if there is one.
pub async fn store(read: &Preview, form: Option<&Draft>) -> Option<SavedGame> {
    let salt = read.story.as_ref().ok()?.saved(0)?.id.salt();
    let last = form.and_then(|form| form.analysed.as_ref()?.id.parse().ok());
    let mut stored = history::latest(&|id| id.salt() == salt || Some(id) == last).await;
    stored.sort_by_key(|saved| Some(saved.id) != last);
    // A deal whose cards were corrected keeps the salt of the first ones.
    stored.extend(tables::all());
    let saved = record(read, form, &stored, clock::now())?;
    tables::begin(&saved);
    Some(saved)
}

/// Changes a deal as it is stored now, and makes it the one that Home leads back to.
pub fn change(saved: &SavedGame, edit: impl FnOnce(&SavedGame) -> SavedGame) {
    tables::keep(&edit(&tables::resume(saved.clone())));
}
