//! Sheets between a tab, the journal and the database.

use super::*;
use crate::{rules::Variant, store::KeyValueStore};

struct Tab {
    saves: Saves<Memory>,
    shelf: Shelf,
}

impl Tab {
    fn on(device: &Device<Pad>) -> Tab {
        Tab {
            saves: device.saves(),
            shelf: device.shelf(),
        }
    }

    fn deal(&mut self, made: u8, now: GameId) {
        let report = points(&[made, 11 - made]);
        let pad = self.shelf.sheet::<Pad>(&mut self.saves, ID).unwrap();
        let edit = pad.deal(0, 1)(report);
        (self.shelf.edit::<Pad>(&mut self.saves, ID, now, edit)).unwrap();
    }
}

fn pad() -> Device<Pad> {
    Device::pad(setup(Options::new(Variant::Due)))
}

#[test]
fn an_entry_outlives_a_tab_that_closes_before_filing_it() {
    let device = pad();
    Tab::on(&device).deal(7, now());
    assert_eq!(device.totals(), [7, 4]);
    device.file(&mut device.saves());
    assert_eq!(device.totals(), [7, 4]);
    assert_eq!(device.memory.keys(), [""; 0]);
}

#[test]
fn two_tabs_that_write_in_one_instant_keep_both_entries() {
    let device = pad();
    let mut tabs = [Tab::on(&device), Tab::on(&device)];
    let instant = now().started().unwrap();
    for (tab, made) in tabs.iter_mut().zip([7, 2]) {
        tab.deal(made, GameId::new(instant, made.into()));
        device.file(&mut tab.saves);
    }
    assert_eq!(device.get().current.lines.len(), 2);
}

#[test]
fn entries_that_storage_refused_are_written_once_there_is_room_beside_another_tabs() {
    let device = pad();
    let mut tab = Tab::on(&device);
    device.memory.limit(Some(0));
    [7, 5].into_iter().for_each(|made| tab.deal(made, now()));
    assert!(tab.saves.holds_sheet_changes());
    device.memory.limit(None);
    Tab::on(&device).deal(1, now());
    tab.saves.retry();
    assert!(!tab.saves.holds_sheet_changes());
    assert_eq!(device.get().current.lines.len(), 3);
}

#[test]
fn sheets_that_were_kept_among_the_documents_move_to_the_database_whole() {
    let file: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/sheets-1.json")).unwrap();
    let mut device = Device::<Pad>::empty();
    for (name, sheet) in file["documents"].as_object().unwrap() {
        let key = format!("tressette.document.{name}");
        device.memory.set(&key, &sheet.to_string()).unwrap();
    }
    let damaged = format!("tressette.document.pad.{ID}");
    device.memory.set(&damaged, "{\"ver").unwrap();
    assert_eq!(device.saves().documents(), []);
    assert_eq!(device.file(&mut device.saves()), ["{\"ver"]);
    let imported = Device::<Pad>::empty();
    imported.import(&file.to_string()).unwrap();
    assert_eq!(device.database, imported.database);
    assert_eq!(device.memory.keys(), [""; 0]);
}

#[test]
fn a_deleted_sheet_stays_deleted_whatever_another_tab_was_writing() {
    let device = pad();
    let mut late = Tab::on(&device);
    let mut saves = device.saves();
    saves.delete_sheet(&SheetName::of::<Pad>(ID));
    assert_eq!(device.shelf().sheet::<Pad>(&mut saves, ID), None);
    let filed = device.database.borrow().keys().cloned().collect();
    assert_eq!(Shelf::list(&saves, &filed), []);
    device.file(&mut saves);
    late.deal(7, now());
    device.file(&mut saves);
    assert!(device.database.borrow().is_empty());
    assert_eq!(device.memory.keys(), [""; 0]);
}
