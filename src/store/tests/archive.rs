use super::*;
use crate::record::DealRecord;

const VERSION_1: &str = include_str!("../../../tests/fixtures/export-1.json");

fn read(text: &str) -> Result<Archive, FileError> {
    Archive::read(text.as_bytes())
}

fn deal_text() -> String {
    serde_json::to_string(&DealRecord::of(game(Variant::Tressette, 1, 40).game.current())).unwrap()
}

#[test]
fn version_1_reads_as_it_did_when_it_was_written() {
    let archive = read(VERSION_1).unwrap();
    assert_eq!(archive.current, [SavedGame::read(include_str!("../../../tests/fixtures/saved-1.json")).unwrap()]);
    let scores: Vec<_> =
        archive.history.iter().map(|saved| (saved.variant(), saved.game.standing().scores.0)).collect();
    assert_eq!(
        scores,
        [
            (Variant::Tressette, [26, 25, 26, 25]),
            (Variant::Calabrasella, [43, -89, 46, 0]),
            (Variant::Terziglio, [0, 0, 0, 0]),
            (Variant::Due, [23, 10, 0, 0]),
            (Variant::Traversone, [31, 14, 12, 9]),
        ]
    );
    assert!(archive.history.iter().all(SavedGame::is_finished));
    assert_eq!((archive.documents.len(), archive.set_aside), (1, vec![r#"{"version":99}"#.to_owned()]));
}

#[test]
fn files_as_people_save_them_give_the_same_result() {
    for text in [VERSION_1.to_owned(), deal_text(), game(Variant::Terziglio, 2, 30).write()] {
        let pretty = serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&text).unwrap()).unwrap();
        let shouted = ["d\"", "c\"", "s\"", "b\""].iter().fold(text.clone(), |text, suit| {
            "32AKQJ7654".chars().fold(text, |text, rank| {
                text.replace(&format!("\"{rank}{suit}"), &format!("\"{rank}{}", suit.to_uppercase()))
            })
        });
        assert_ne!(shouted, text);
        for spelling in [&text, &pretty, &pretty.replace('\n', "\r\n"), &format!("\n\n{text}\r\n\u{1a}"), &shouted] {
            for marked in [spelling.clone(), format!("\u{feff}{spelling}")] {
                let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect::<Vec<u8>>();
                for bytes in [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
                    assert_eq!(Archive::read(&bytes).unwrap(), read(&text).unwrap());
                }
            }
        }
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    assert_eq!(read(" \r\n"), Err(FileError::Empty));
    assert_eq!(Archive::read(b"\x89PNG\r\n"), Err(FileError::NotText));
    assert_eq!(Archive::read(b"\xff\xfe{\0}"), Err(FileError::NotText));
    for foreign in ["name;score", "[1]", "{}", r#"{"format":"other","version":1}"#] {
        assert_eq!(read(foreign), Err(FileError::Foreign));
    }
    assert_eq!(read(&format!("{{\"a\":{}", "[".repeat(100_000))), Err(FileError::TooDeep));
    assert_eq!(Archive::read(&vec![0; MAX_FILE_BYTES + 1]), Err(FileError::TooLarge));
    assert_eq!(read(r#"{"format":"tressette-export","version":2,"history":0}"#), Err(FormatError::Newer(2).into()));
    assert!(read(&VERSION_1[..VERSION_1.len() - 40]).unwrap_err().to_string().starts_with("EOF while parsing"));
    let (start, end) = VERSION_1.rsplit_once("\"next\"").unwrap();
    let cause = read(&format!("{start}\"9z\"{end}")).unwrap_err().to_string();
    assert!(cause.starts_with("game 5 of \"history\": move ") && cause.contains("9z"), "{cause}");
}

#[test]
fn an_export_holds_each_game_once_and_keeps_what_it_cannot_read() {
    let (playing, past) = (game(Variant::Tressette, 1, 50), game(Variant::Due, 2, TO_THE_END));
    let stored = vec![game(Variant::Tressette, 1, 40).write(), past.write(), "{\"cut".into(), past.write()];
    let documents = [("broken".into(), "]".into())];
    let archive = read(&write_archive(std::slice::from_ref(&playing), &documents, stored)).unwrap();
    assert_eq!((archive.current, archive.history), (vec![playing], vec![past]));
    assert_eq!(archive.set_aside, ["{\"cut", "]"]);
}

#[test]
fn a_deal_becomes_an_undated_game_with_the_same_cards_and_play() {
    let [saved] = &read(&deal_text()).unwrap().history[..] else { panic!("one game") };
    assert_eq!(serde_json::to_string(&DealRecord::of(saved.game.current())).unwrap(), deal_text());
    assert_eq!((saved.id.started(), saved.assisted), (None, true));
}

#[test]
fn whatever_survives_mutation_can_be_stored_and_read_back() {
    let (mut rng, mut accepted) = (ChaCha8Rng::seed_from_u64(1), 0);
    let export = write_archive(&[game(Variant::Calabrasella, 1, 9)], &[], Vec::new());
    for text in [export, deal_text(), game(Variant::Terziglio, 2, 12).write()] {
        for archive in (0..2_000).filter_map(|_| Archive::read(&mutated(&text, &mut rng)).ok()) {
            for saved in archive.current.into_iter().chain(archive.history) {
                assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
                accepted += 1;
            }
        }
    }
    assert!(accepted > 100);
}
