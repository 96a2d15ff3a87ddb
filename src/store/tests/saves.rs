use super::*;

const KEY: &str = "tressette.game.tressette";

#[test]
fn each_variant_keeps_its_own_game() {
    let memory = Memory::default();
    let games = Variant::ALL.map(|variant| game(variant, 3, 2));
    games.iter().for_each(|saved| memory.tab().start(saved));
    assert_eq!(
        Variant::ALL.map(|variant| memory.tab().at(Slot::Game(variant))),
        games.clone().map(Some)
    );
    assert_eq!(memory.tab().outbox(), []);
}

#[test]
fn a_tab_that_is_behind_cannot_write() {
    let memory = Memory::default();
    let (mut first, mut second, start) =
        (memory.tab(), memory.tab(), game(Variant::Tressette, 1, 0));
    first.start(&start);
    let ahead = played(&start, 2);
    assert_eq!(first.advance(&start, &ahead), Ok(()));
    assert_eq!(second.advance(&start, &played(&start, 1)), Err(Conflict));
    assert_eq!(
        second.at(Slot::Game(Variant::Tressette)),
        Some(ahead.clone())
    );

    let other = game(Variant::Tressette, 2, 0);
    second.start(&other);
    assert_eq!(first.advance(&ahead, &played(&ahead, 1)), Err(Conflict));
    assert_eq!(first.at(Slot::Game(Variant::Tressette)), Some(other));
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
    assert_eq!(
        tab.at(Slot::Game(Variant::Tressette)),
        Some(unsaved.clone())
    );
    assert_eq!(memory.tab().at(Slot::Game(Variant::Tressette)), Some(start));

    memory.limit(None);
    assert_eq!(tab.advance(&unsaved, &later), Ok(()));
    assert!(tab.is_saving());
    assert_eq!(memory.tab().at(Slot::Game(Variant::Tressette)), Some(later));
}

fn unreadable_saves() -> [String; 4] {
    let good = game(Variant::Tressette, 1, 3).write();
    [
        String::new(),
        good[..90].to_owned(),
        r#"{"version":99}"#.to_owned(),
        game(Variant::Due, 1, 3).write(),
    ]
}

#[test]
fn an_unreadable_save_is_set_aside_and_reported_once() {
    for text in unreadable_saves() {
        let mut memory = Memory::default();
        memory.set(KEY, &text).unwrap();
        let mut tab = memory.tab();
        assert_eq!(
            [
                tab.at(Slot::Game(Variant::Tressette)),
                tab.at(Slot::Game(Variant::Tressette))
            ],
            [None, None]
        );
        let errors = tab.take_unreadable();
        assert_eq!(
            (errors.len(), errors[0] == FormatError::Newer(99)),
            (1, text.contains(":99}"))
        );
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
    assert_eq!(
        tab.at(Slot::Game(Variant::Tressette)),
        Some(played(&start, 1))
    );
}

#[test]
fn documents_are_versioned_too() {
    let (mut memory, key) = (Memory::default(), "tressette.document.progress");
    memory
        .set(key, include_str!("../../../tests/fixtures/document-1.json"))
        .unwrap();
    assert_eq!(
        memory.tab().document::<Progress>(),
        progress("it", &["pack"])
    );

    let newer = r#"{"version":2,"data":[]}"#;
    memory.set(key, newer).unwrap();
    memory.tab().save_document(&progress("hr", &[]));
    assert_eq!(memory.tab().set_aside(), [newer]);
    assert_eq!(memory.tab().document::<Progress>(), progress("hr", &[]));
}

#[test]
fn a_game_that_is_replaced_waits_in_the_outbox_until_it_is_filed_and_can_be_resumed() {
    let [first, second] = [1, 2].map(|number| game(Variant::Tressette, number, 3));
    let mut tab = device(&[
        game(Variant::Tressette, 9, 0),
        first.clone(),
        second.clone(),
    ]);
    assert_eq!(
        tab.outbox(),
        std::slice::from_ref(&first),
        "a game with no move is not kept"
    );
    tab.mark_filed(&played(&first, 1));
    assert_eq!(tab.outbox().len(), 1);
    tab.mark_filed(&first);
    assert_eq!(tab.outbox(), []);
    assert_eq!(tab.resume(first.clone()), first);
    assert_eq!(
        (tab.at_tables(), tab.outbox()),
        (vec![first.clone()], vec![second])
    );
    assert_eq!(
        tab.resume(game(Variant::Tressette, 1, 1)),
        first,
        "the table is ahead of the history"
    );
}

#[test]
fn single_deals_have_tables_of_their_own_and_follow_other_tabs_like_any_game() {
    let memory = Memory::default();
    let games = [
        game(Variant::Tressette, 1, 3),
        daily(TODAY, 2, 3),
        shared(3, 3),
    ];
    games.iter().for_each(|saved| memory.tab().start(saved));
    assert_eq!(memory.tab().at_tables(), games);
    for saved in &games {
        assert_eq!(memory.tab().advance(saved, &played(saved, 2)), Ok(()));
        assert_eq!(
            memory.tab().advance(saved, &played(saved, 1)),
            Err(Conflict)
        );
    }
}

#[test]
fn a_daily_deal_keeps_its_table_past_midnight_and_leaves_it_a_day_later() {
    let days = [0, 1, 2].map(|later| daily(Day(TODAY.0 + later), later.into(), 3));
    let mut tab = device(&days[..2]);
    assert_eq!(tab.at_tables(), days[..2]);
    tab.start(&days[2]);
    assert_eq!(
        (&tab.at_tables()[..], &tab.outbox()[..]),
        (&days[1..], &days[..1])
    );
}

#[test]
fn playing_a_shared_deal_again_keeps_the_first_try() {
    let first = shared(1, TO_THE_END);
    let again = SavedGame {
        id: GameId::new(2, 2),
        ..shared(1, 0)
    };
    let mut tab = device(&[first.clone(), again.clone()]);
    assert_eq!((tab.at_tables(), tab.outbox()), (vec![again], vec![first]));
}
