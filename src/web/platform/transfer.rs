//! Export and import of everything that is stored.

use super::{
    database::{self, Change},
    history,
    storage::{load, with_vault},
};
use crate::{
    rules::{GameDeal, Variant},
    store::{Archive, Refused, SavedGame, write_archive},
};

pub struct Export {
    pub text: String,
    /// False if the history could not be read, and so is missing from the text.
    pub complete: bool,
}

pub async fn export() -> Export {
    let mut stored = Vec::new();
    let complete = database::for_each(&mut |text| stored.push(text)).await.is_ok();
    let current: Vec<SavedGame> = Variant::ALL.into_iter().filter_map(load).collect();
    let (documents, set_aside) = with_vault(|vault| (vault.documents(), vault.set_aside()));
    for text in set_aside {
        if !stored.contains(&text) {
            stored.push(text);
        }
    }
    Export { text: write_archive(&current, &documents, stored), complete }
}

/// How many of a file's games an import took, and how many were here already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub added: usize,
    pub known: usize,
}

/// Merges a file into what is stored: all of it or, if storage refuses any, none.
pub async fn import(mut archive: Archive) -> Result<Imported, Refused> {
    let games = archive.current.len() + archive.history.len();
    if let [lone] = archive.history.as_slice()
        && lone.id.started().is_none()
        && is_in_history(lone.game.current()).await?
    {
        archive.history.clear();
    }
    let change = Change::begin().await?;
    let mut added = 0;
    for theirs in archive.current.iter_mut().chain(&mut archive.history) {
        let id = theirs.id;
        let playing = load(theirs.variant()).filter(|ours| ours.id == id);
        // The file may be older than what is here: from now on `theirs` is the copy that got furthest.
        let merge = |stored: Option<SavedGame>| {
            let ours = playing.into_iter().chain(stored).reduce(SavedGame::merged);
            *theirs = ours.clone().map_or_else(|| theirs.clone(), |ours| ours.merged(theirs.clone()));
            added += usize::from(ours.as_ref() != Some(theirs));
            Some(theirs.clone())
        };
        history::update(&change, id, Box::new(merge)).await?;
    }
    archive.set_aside.iter().try_for_each(|text| history::set_aside(&change, text))?;
    let undo = with_vault(|vault| vault.import(&archive))?;
    match change.commit().await {
        Ok(()) => Ok(Imported { added, known: games - added }),
        Err(refused) => {
            with_vault(|vault| vault.undo(undo));
            Err(refused)
        }
    }
}

async fn is_in_history(deal: &GameDeal) -> Result<bool, Refused> {
    let mut found = false;
    let is_same = |other: &GameDeal| other.setup == deal.setup && other.actions == deal.actions;
    history::for_each(|saved| found |= saved.game.deals().any(is_same)).await?;
    Ok(found)
}
