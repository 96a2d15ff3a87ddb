//! A group's log as a device stores and exports it: in sheets, each with the entries of some weeks.
//! An entry has the same page on every device, so an import merges them as it does score pads.

use std::{collections::BTreeMap, rc::Rc};

use serde::Deserialize;
use serde_json::json;

use super::entry::Entry;
use crate::store::{GameId, Logged, SheetName, Stamp};

/// Each seven weeks have four pages.
const SPAN_BITS: u32 = 32;
const PAGES_A_SPAN: u64 = 4;

/// Reading one checks every entry in it, as an import must.
pub struct LogPage;

impl Logged for LogPage {
    const NAME: &'static str = "group";
    const VERSION: u32 = 1;
    type Edit = Entry;

    fn replay(entries: &BTreeMap<Stamp, Entry>) -> Result<LogPage, String> {
        let is_sound =
            |(stamp, entry): (&Stamp, &Entry)| stamp.id() == entry.stamp() && entry.is_genuine();
        let forged = || "an entry of a group is forged, damaged or too long".to_owned();
        entries
            .iter()
            .all(is_sound)
            .then_some(LogPage)
            .ok_or_else(forged)
    }
}

pub fn is_page_of(name: &SheetName, group: u64) -> bool {
    name.is_of::<LogPage>() && name.id.salt() == group
}

/// The pages that hold `entries`, each as the text of those entries alone.
pub fn pages(entries: &[Rc<Entry>]) -> Vec<(SheetName, String)> {
    let mut pages = BTreeMap::<GameId, BTreeMap<String, &Entry>>::new();
    for entry in entries {
        let number = (entry.time() >> SPAN_BITS << SPAN_BITS) + entry.id() % PAGES_A_SPAN;
        let page = pages.entry(GameId::new(number, entry.group())).or_default();
        page.insert(entry.stamp().to_string(), entry);
    }
    let written = |(id, data)| {
        let text = json!({"version": LogPage::VERSION, "data": data}).to_string();
        (SheetName::of::<LogPage>(id), text)
    };
    pages.into_iter().map(written).collect()
}

/// The entries of a stored page, which were checked on their way in. None if it cannot be read.
pub fn read_page(text: &str) -> Option<Vec<Entry>> {
    #[derive(Deserialize)]
    struct Page {
        version: u32,
        data: BTreeMap<String, Entry>,
    }
    let page = serde_json::from_str::<Page>(text).ok();
    let page = page.filter(|page| page.version <= LogPage::VERSION)?;
    Some(page.data.into_values().collect())
}
