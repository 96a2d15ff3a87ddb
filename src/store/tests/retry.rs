//! Storage that fills up, and then has room again.

use super::*;

const SLOT: Slot = Slot::Game(Variant::Tressette);

#[test]
fn refused_games_and_documents_are_written_once_there_is_room() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    let first = game(Variant::Tressette, 1, 3);
    let second = game(Variant::Tressette, 2, 9);
    tab.start(&first);
    memory.limit(Some(0));
    tab.start(&second);
    tab.save_document(&progress("it", &["pack"]));
    tab.retry();
    assert!(!tab.is_saving());

    memory.limit(None);
    tab.retry();
    let mut reloaded = memory.tab();
    assert!(tab.is_saving());
    assert_eq!(reloaded.at(SLOT), Some(second));
    assert_eq!(reloaded.outbox(), [first]);
    assert_eq!(reloaded.document::<Progress>(), progress("it", &["pack"]));
}

#[test]
fn a_refused_change_to_a_document_is_merged_with_another_tabs() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    tab.save_document(&progress("en", &["kept", "dropped here", "dropped there"]));
    memory.limit(Some(0));
    tab.save_document(&progress(
        "en",
        &["kept", "dropped there", "added in this tab"],
    ));
    memory.limit(None);
    (memory.tab()).save_document(&progress("hr", &["kept", "dropped here", "added there"]));
    tab.retry();
    assert_eq!(
        memory.tab().document::<Progress>(),
        progress("hr", &["kept", "added in this tab", "added there"])
    );
}

#[test]
fn a_refused_game_whose_table_another_tab_has_taken_goes_to_the_history() {
    let memory = Memory::default();
    let mut tab = memory.tab();
    let ours = game(Variant::Tressette, 1, 9);
    let theirs = game(Variant::Tressette, 2, 3);
    memory.limit(Some(0));
    tab.start(&ours);
    memory.limit(None);
    memory.tab().start(&theirs);
    tab.retry();
    assert_eq!(memory.tab().at(SLOT), Some(theirs));
    assert_eq!(memory.tab().outbox(), [ours]);
}

#[test]
fn a_write_that_is_tried_again_still_sets_aside_what_cannot_be_read() {
    let mut memory = Memory::default();
    let damaged = "x".repeat(5_000);
    memory.set(&SLOT.key(), &damaged).unwrap();
    memory.limit(Some(100));
    let mut tab = memory.tab();
    let saved = game(Variant::Tressette, 2, 0);
    tab.start(&saved);
    tab.retry();
    assert_eq!(memory.get(&SLOT.key()).as_ref(), Some(&damaged));
    memory.limit(None);
    tab.retry();
    assert_eq!(memory.tab().at(SLOT), Some(saved));
    assert_eq!(tab.set_aside(), [damaged]);
}

#[test]
fn a_refused_move_is_written_even_if_room_was_made_by_clearing_its_game() {
    let mut memory = Memory::default();
    let mut tab = memory.tab();
    let start = game(Variant::Tressette, 1, 3);
    tab.start(&start);
    memory.limit(Some(0));
    assert_eq!(tab.advance(&start, &played(&start, 2)), Ok(()));
    memory.limit(None);
    memory.remove(&SLOT.key());
    tab.retry();
    assert_eq!(memory.tab().at(SLOT), Some(played(&start, 2)));
}
