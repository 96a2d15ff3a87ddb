use super::*;

#[test]
fn an_import_fills_gaps_and_never_replaces_another_unfinished_game() {
    use Variant::*;
    let ours = [
        game(Tressette, 1, 5),
        game(Due, 2, 3),
        game(Traversone, 3, TO_THE_END),
        game(Terziglio, 4, 9),
    ];
    let theirs = [
        game(Tressette, 5, 9),
        game(Due, 2, 9),
        game(Traversone, 6, 3),
        game(Terziglio, 4, 3),
        game(Calabrasella, 7, 1),
    ];
    let (mut here, mut there) = (device(&ours), device(&theirs));
    here.save_document(&progress("en", &["signals"]));
    there.save_document(&progress("it", &["pack"]));
    assert!(import(&mut here, &export(&mut there)).is_ok());
    for kept in [&ours[0], &theirs[1], &theirs[2], &ours[3], &theirs[4]] {
        assert_eq!(
            here.at(Slot::of(kept)).map(|it| (it.id, it.game)),
            Some((kept.id, kept.game.clone()))
        );
    }
    assert_eq!(here.outbox(), ours[2..3]);
    assert_eq!(
        here.document::<Progress>(),
        progress("en", &["pack", "signals"])
    );
}

#[test]
fn a_half_played_daily_deal_arrives_whatever_daily_deals_this_device_has_touched() {
    let theirs = SavedGame {
        assisted: true,
        ..daily(TODAY, 1, 20)
    };
    let file = export(&mut device(std::slice::from_ref(&theirs)));
    let other_game = played(&SavedGame::daily(GameId::new(2, 2), TODAY, Variant::Due), 1);
    for ours in [vec![], vec![other_game], vec![daily(TODAY, 3, 1)]] {
        let mut here = device(&ours);
        assert!(import(&mut here, &file).is_ok());
        assert_eq!(here.at(Slot::of(&theirs)).as_ref(), Some(&theirs));
    }
    let finished = daily(TODAY, 3, TO_THE_END);
    let mut here = device(std::slice::from_ref(&finished));
    assert!(import(&mut here, &file).is_ok());
    assert_eq!(here.at_tables(), [finished]);
}

#[test]
fn an_import_is_all_or_nothing_wherever_room_runs_out() {
    let mut there = device(&Variant::ALL.map(|variant| game(variant, variant as u64 + 1, 9)));
    there.save_document(&progress("it", &["pack"]));
    let (file, mut outcomes) = (export(&mut there), [0, 0]);
    for room in (0..8_000).step_by(50) {
        let memory = Memory::default();
        let mut tab = memory.tab();
        tab.start(&game(Variant::Tressette, 1, 2));
        let before = memory.texts();
        memory.limit(Some(room));
        let imported = import(&mut tab, &file);
        outcomes[usize::from(imported.is_ok())] += 1;
        if let Ok(rollback) = imported {
            assert_eq!(tab.at_tables(), there.at_tables());
            tab.roll_back(rollback);
        }
        assert_eq!(memory.texts(), before);
    }
    assert!(outcomes[0] > 10 && outcomes[1] > 0);
}

#[test]
fn an_unfinished_game_takes_the_table_of_one_that_has_only_been_dealt() {
    for (variant, number) in Variant::ALL.into_iter().zip(1..) {
        let mut dealt = game(variant, number, 0);
        while dealt.game.turn() != Some(crate::cards::Seat::new(0)) {
            dealt = played(&dealt, 1);
        }
        let theirs = game(variant, 9, 12);
        let file = export(&mut device(std::slice::from_ref(&theirs)));
        for (ours, seated) in [(&dealt, &theirs), (&played(&dealt, 1), &dealt)] {
            let mut here = device(std::slice::from_ref(ours));
            assert!(import(&mut here, &file).is_ok());
            assert_eq!(here.at(Slot::Game(variant)).unwrap().id, seated.id);
        }
    }
}
