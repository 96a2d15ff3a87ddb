use super::*;
use crate::store::{Saves, tests::Memory};

const THREE_TRICKS: &str = "3d 7d 4d 5d; 2d Kd 6d Jd; Ad 4s Qd 6c";

fn form(text: &str) -> Draft {
    Draft {
        text: text.to_owned(),
        ..Draft::default()
    }
}

fn analysed(form: &Draft, stored: &[SavedGame], now: u64) -> SavedGame {
    let read = Preview::of(&form.text, form.options);
    record(&read, Some(form), stored, now).unwrap()
}

fn played(play: &str) -> Game {
    game_of(read(&format!("{CLEAN}\nPlay: {play}")).unwrap())
}

/// A deal that was analysed without its play, and then had three tricks tapped in and saved.
fn with_three_tricks() -> (Draft, SavedGame) {
    let first = analysed(&form(CLEAN), &[], 1);
    let saved = corrected(&first, &played(THREE_TRICKS), 2);
    (form(CLEAN).standing_for(saved.id), saved)
}

#[test]
fn analysing_again_opens_the_same_record_with_all_that_was_entered() {
    let (draft, saved) = with_three_tricks();
    let stored = [with_tried(&saved, &played("2d Kd").current().actions)];
    for draft in [draft, form(CLEAN), form(&format!("{CLEAN}\nPlay: 3d 7d"))] {
        assert_eq!(analysed(&draft, &stored, 3), stored[0]);
    }
    let dealt_by_bruno = game_of(read(&format!("{CLEAN}\nDealer: Bruno")).unwrap());
    let stored = [corrected(&saved, &dealt_by_bruno, 3)];
    assert_eq!(analysed(&form(CLEAN), &stored, 4), stored[0]);
}

#[test]
fn a_correction_in_the_form_changes_the_record_and_keeps_its_play() {
    let (draft, saved) = with_three_tricks();
    let text = CLEAN
        .replace("6b 4b", "6b 5b")
        .replace("Kb 5b", "Kb 4b")
        .replace("Dino", "Ugo");
    let text = format!("Al bar\n{text}");
    let again = analysed(&Draft { text, ..draft }, std::slice::from_ref(&saved), 3);
    assert_eq!(
        (again.id, again.game.moves()),
        (saved.id, saved.game.moves())
    );
    assert!(cards("5b").is_subset(again.game.current().setup.hands()[0]));
    assert_eq!(
        text::analysis_label(&again),
        "Al bar · Anna, Bruno, Carla, Ugo"
    );

    let whole = form(&format!("{CLEAN}\nPlay: {THREE_TRICKS}")).standing_for(saved.id);
    let text = format!("{CLEAN}\nPlay: 3d Kd");
    let shorter = analysed(&Draft { text, ..whole }, std::slice::from_ref(&saved), 3);
    assert_eq!((shorter.id, shorter.game), (saved.id, played("3d Kd")));
}

#[test]
fn a_note_that_would_undo_entered_play_gets_a_record_of_its_own() {
    let (draft, saved) = with_three_tricks();
    let other_deal = CLEAN.replace('d', "_").replace('s', "d").replace('_', "s");
    for text in [
        format!("{CLEAN}\nPlay: 2d"),
        format!("{CLEAN}\nDealer: Anna"),
        CLEAN.replace("Kd 7d", "Kd 7s").replace("As 7s", "As 7d"),
        other_deal,
    ] {
        let draft = Draft {
            text,
            ..draft.clone()
        };
        assert_ne!(
            analysed(&draft, std::slice::from_ref(&saved), 3).id,
            saved.id,
            "{}",
            draft.text
        );
    }
}

#[test]
fn an_import_keeps_the_copy_that_was_corrected_last() {
    let (_, longer) = with_three_tricks();
    // The clock has gone back meanwhile.
    let shorter = corrected(&longer, &played("3d Kd"), 1);
    for [ours, theirs] in [[&shorter, &longer], [&longer, &shorter]] {
        let mut saves = Saves::new(Memory::default());
        saves.start(ours);
        let theirs = SavedGame::read(&theirs.write()).unwrap();
        assert!(saves.import(vec![theirs], &Default::default(), &[]).is_ok());
        assert_eq!(saves.at_tables(), std::slice::from_ref(&shorter));
    }
}

#[test]
fn a_stored_annotation_is_still_read() {
    let text = include_str!("../../../tests/fixtures/saved-3-analysis.json");
    let saved = SavedGame::read(text).unwrap();
    assert_eq!(saved.annotation.title, "Venerdì al bar");
    assert_eq!(saved.annotation.corrected, 1_798_000_000_000);
    assert_eq!(
        Variation::opening(&saved).position(&saved.game),
        played("3d 7d 4d")
    );
}

#[test]
fn another_card_leaves_the_remembered_play_and_can_rejoin_it() {
    let saved = analysed(&form(&format!("{CLEAN}\nPlay: 3d 7d 4d")), &[], 1);
    let act = |text: &str| text.parse::<Action>().unwrap();
    let line = Variation::opening(&saved).taking(act("3d"));
    assert_eq!(
        (line.next(), line.end(&saved.game)),
        (Some(act("7d")), saved.game.clone())
    );
    assert_eq!(
        line.taking(act("3c")).fitted_to(&saved).actions,
        line.actions
    );

    let other = line.taking(act("Kd")).fitted_to(&saved);
    assert_eq!(other.position(&saved.game), played("3d Kd"));
    assert_eq!(other.rejoining(&saved), line);
    let saved = with_tried(&saved, &other.actions);
    assert_eq!(Variation::opening(&saved), other);

    let solvers = other
        .followed_by(&[act("6d"), act("Jd")])
        .taking(act("Qd"))
        .fitted_to(&saved);
    assert!(solvers.is_suggested);
    assert_eq!(solvers.rejoining(&saved), other);
}
