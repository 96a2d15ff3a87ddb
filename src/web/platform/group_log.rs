//! Groups' logs in the database, where they lie among the sheets.

use std::rc::Rc;

use super::{
    database::{self, Change, Store::Sheets},
    history, sheet_sync,
};
use crate::{
    friends::group::{Entry, is_page_of, pages, read_page},
    store::{Refused, SheetImport, SheetName},
};

/// How many pages are read in one task.
const BATCH: usize = 12;

async fn keys(group: u64) -> Result<Vec<String>, Refused> {
    let mut keys = database::keys(Sheets).await?;
    keys.retain(|key| SheetName::read(key).is_some_and(|name| is_page_of(&name, group)));
    Ok(keys)
}

/// Every entry that can be read, and whether any cannot.
pub async fn load(group: u64) -> (Vec<Entry>, bool) {
    let keys = keys(group).await;
    let mut is_damaged = keys.is_err();
    let mut entries = Vec::new();
    for batch in keys.unwrap_or_default().chunks(BATCH) {
        let texts = database::get(Sheets, batch.to_vec()).await;
        for text in texts.unwrap_or_else(|_| vec![None]) {
            let page = text.as_deref().and_then(read_page);
            is_damaged |= page.is_none();
            entries.extend(page.unwrap_or_default());
        }
    }
    (entries, is_damaged)
}

/// Adds entries that have been checked. Never cancel it.
pub async fn file(entries: &[Rc<Entry>]) -> Result<(), Refused> {
    let change = Change::begin().await?;
    for (name, text) in pages(entries) {
        let key = [name.to_string()];
        let stored = change.get(Sheets, &key).await?.pop().flatten();
        match SheetImport::of(&name, stored.as_deref(), &text, &[]).or(Err(Refused))? {
            SheetImport::Known => {}
            SheetImport::Merged(text) => change.put(Sheets, &key[0], &text)?,
            SheetImport::Replaces(text) => {
                history::set_aside(&change, &stored.unwrap_or_default())?;
                change.put(Sheets, &key[0], &text)?;
            }
        }
    }
    change.commit().await
}

/// Never cancel it.
pub async fn delete(group: u64) -> Result<(), Refused> {
    let keys = keys(group).await?;
    let change = Change::begin().await?;
    keys.iter().try_for_each(|key| change.delete(Sheets, key))?;
    change.commit().await?;
    sheet_sync::changed(Vec::new());
    Ok(())
}
