use super::*;

const KEY: &str = "tressette.game.tressette";

#[test]
fn each_variant_keeps_its_own_game() {
    let memory = Memory::default();
    let games = Variant::ALL.map(|variant| game(variant, 3, 2));
    games.iter().for_each(|saved| assert_eq!(memory.tab().start(saved), None));
    assert_eq!(Variant::ALL.map(|variant| memory.tab().game(variant)), games.clone().map(Some));
    assert_eq!(memory.tab().start(&game(Variant::Tressette, 4, 0)).as_ref(), Some(&games[0]));
}

#[test]
fn a_tab_that_is_behind_cannot_write() {
    let memory = Memory::default();
    let (mut first, mut second, start) = (memory.tab(), memory.tab(), game(Variant::Tressette, 1, 0));
    first.start(&start);
    let ahead = played(&start, 2);
    assert_eq!(first.advance(&start, &ahead), Ok(()));
    assert_eq!(second.advance(&start, &played(&start, 1)), Err(Conflict));
    assert_eq!(second.game(Variant::Tressette), Some(ahead.clone()));

    let other = game(Variant::Tressette, 2, 0);
    second.start(&other);
    assert_eq!(first.advance(&ahead, &played(&ahead, 1)), Err(Conflict));
    assert_eq!(first.game(Variant::Tressette), Some(other));
}

#[test]
fn a_save_in_another_spelling_is_no_conflict() {
    let (mut memory, start) = (Memory::default(), game(Variant::Tressette, 1, 3));
    memory.set(KEY, &start.write().replace(',', ", ")).unwrap();
    assert_eq!(memory.tab().advance(&start, &played(&start, 1)), Ok(()));
    assert_eq!(memory.tab().set_aside(), [""; 0]);
}

#[test]
fn on_full_storage_play_goes_on_and_saving_resumes() {
    let (memory, start) = (Memory::default(), game(Variant::Tressette, 1, 3));
    let mut tab = memory.tab();
    tab.start(&start);
    memory.limit(Some(0));
    let (unsaved, later) = (played(&start, 2), played(&played(&start, 2), 2));
    assert_eq!(tab.advance(&start, &unsaved), Ok(()));
    assert!(!tab.is_saving());
    assert_eq!(tab.game(Variant::Tressette), Some(unsaved.clone()));
    assert_eq!(memory.tab().game(Variant::Tressette), Some(start));

    memory.limit(None);
    assert_eq!(tab.advance(&unsaved, &later), Ok(()));
    assert!(tab.is_saving());
    assert_eq!(memory.tab().game(Variant::Tressette), Some(later));
}

fn unreadable_saves() -> [String; 4] {
    let good = game(Variant::Tressette, 1, 3).write();
    [String::new(), good[..90].to_owned(), r#"{"version":2}"#.to_owned(), game(Variant::Due, 1, 3).write()]
}

#[test]
fn an_unreadable_save_is_set_aside_and_reported_once() {
    for text in unreadable_saves() {
        let mut memory = Memory::default();
        memory.set(KEY, &text).unwrap();
        let mut tab = memory.tab();
        assert_eq!([tab.game(Variant::Tressette), tab.game(Variant::Tressette)], [None, None]);
        let errors = tab.take_unreadable();
        assert_eq!((errors.len(), errors[0] == FormatError::Newer(2)), (1, text.contains(":2}")));
        tab.start(&game(Variant::Tressette, 2, 0));
        assert_eq!(memory.tab().set_aside(), [text]);
    }
}

#[test]
fn an_unreadable_save_with_no_room_for_a_copy_is_not_overwritten() {
    let (mut memory, text) = (Memory::default(), "x".repeat(5_000));
    memory.set(KEY, &text).unwrap();
    memory.limit(Some(100));
    let (mut tab, start) = (memory.tab(), game(Variant::Tressette, 2, 0));
    tab.start(&start);
    assert_eq!(tab.advance(&start, &played(&start, 1)), Ok(()));
    assert_eq!((memory.get(KEY), tab.is_saving()), (Some(text), false));
    assert_eq!(tab.game(Variant::Tressette), Some(played(&start, 1)));
}

#[test]
fn documents_are_versioned_too() {
    let (mut memory, key) = (Memory::default(), "tressette.document.progress");
    memory.set(key, include_str!("../../../tests/fixtures/document-1.json")).unwrap();
    assert_eq!(memory.tab().document::<Progress>(), progress("it", &["pack"]));

    let newer = r#"{"version":2,"data":[]}"#;
    memory.set(key, newer).unwrap();
    memory.tab().save_document(&progress("hr", &[]));
    assert_eq!(memory.tab().set_aside(), [newer]);
    assert_eq!(memory.tab().document::<Progress>(), progress("hr", &[]));
}

fn archive(current: &[SavedGame]) -> Archive {
    let mut source = Memory::default().tab();
    source.save_document(&progress("it", &["pack"]));
    Archive::read(write_archive(current, &source.documents(), Vec::new()).as_bytes()).unwrap()
}

#[test]
fn an_import_fills_gaps_and_never_replaces_another_unfinished_game() {
    use Variant::*;
    let ours = [game(Tressette, 1, 3), game(Due, 2, 3), game(Traversone, 3, TO_THE_END), game(Terziglio, 4, 9)];
    let theirs = [
        game(Tressette, 5, 9),
        game(Due, 2, 9),
        game(Traversone, 6, 3),
        game(Terziglio, 4, 3),
        game(Calabrasella, 7, 1),
    ];
    let mut tab = Memory::default().tab();
    ours.iter().for_each(|saved| drop(tab.start(saved)));
    tab.save_document(&progress("en", &["signals"]));
    assert!(tab.import(&archive(&theirs)).is_ok());
    for kept in [&ours[0], &theirs[1], &theirs[2], &ours[3], &theirs[4]] {
        assert_eq!(tab.game(kept.variant()).as_ref(), Some(kept));
    }
    assert_eq!(tab.document::<Progress>(), progress("en", &["pack", "signals"]));
}

#[test]
fn an_import_is_all_or_nothing_wherever_room_runs_out() {
    let archive = archive(&Variant::ALL.map(|variant| game(variant, variant as u64 + 1, 9)));
    let mut outcomes = [0, 0];
    for room in (0..3_000).step_by(50) {
        let memory = Memory::default();
        let mut tab = memory.tab();
        tab.start(&game(Variant::Tressette, 1, 2));
        let before = memory.texts();
        memory.limit(Some(room));
        let imported = tab.import(&archive);
        outcomes[usize::from(imported.is_ok())] += 1;
        if let Ok(undo) = imported {
            assert_eq!(memory.texts().len(), 6);
            tab.undo(undo);
        }
        assert_eq!(memory.texts(), before);
    }
    assert!(outcomes[0] > 10 && outcomes[1] > 0);
}
