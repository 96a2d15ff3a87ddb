use super::*;
use crate::record::DealRecord;

const VERSION_1: &str = include_str!("../../../tests/fixtures/export-1.json");

fn deal_text() -> String {
    serde_json::to_string(&DealRecord::of(
        game(Variant::Tressette, 1, 40).game.current(),
    ))
    .unwrap()
}

#[test]
fn version_1_reads_as_it_did_when_it_was_written() {
    let archive = read_file(VERSION_1).unwrap();
    assert_eq!(
        at_tables_in(&archive),
        [SavedGame::read(include_str!("../../../tests/fixtures/saved-1.json")).unwrap()]
    );
    let mut history = games_in(&archive);
    history.retain(|saved| !archive.at_tables.values().any(|&id| id == saved.id));
    let scores: Vec<_> = history
        .iter()
        .map(|saved| (saved.variant(), saved.game.standing().scores.0))
        .collect();
    assert_eq!(
        scores,
        [
            (Variant::Tressette, [26, 25, 26, 25, 0]),
            (Variant::Calabrasella, [43, -89, 46, 0, 0]),
            (Variant::Terziglio, [0, 0, 0, 0, 0]),
            (Variant::Due, [23, 10, 0, 0, 0]),
            (Variant::Traversone, [31, 14, 12, 9, 0]),
        ]
    );
    assert!(history.iter().all(SavedGame::is_finished));
    assert_eq!(
        (archive.documents.len(), archive.set_aside),
        (1, vec![r#"{"version":99}"#.to_owned()])
    );
}

#[test]
fn files_as_people_save_them_give_the_same_result() {
    for text in [
        VERSION_1.to_owned(),
        deal_text(),
        game(Variant::Terziglio, 2, 30).write(),
    ] {
        let pretty = serde_json::to_string_pretty(
            &serde_json::from_str::<serde_json::Value>(&text).unwrap(),
        )
        .unwrap();
        let shouted = ["d\"", "c\"", "s\"", "b\""]
            .iter()
            .fold(text.clone(), |text, suit| {
                "32AKQJ7654".chars().fold(text, |text, rank| {
                    text.replace(
                        &format!("\"{rank}{suit}"),
                        &format!("\"{rank}{}", suit.to_uppercase()),
                    )
                })
            });
        assert_ne!(shouted, text);
        for spelling in [
            &text,
            &pretty,
            &pretty.replace('\n', "\r\n"),
            &format!("\n\n{text}\r\n\u{1a}"),
            &shouted,
            &text.replace("\"club\"", "\" CLUB\""),
        ] {
            let marked = format!("\u{feff}{spelling}");
            let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
            for bytes in [
                spelling.clone().into_bytes(),
                marked.clone().into_bytes(),
                utf16(u16::to_le_bytes),
                utf16(u16::to_be_bytes),
            ] {
                assert_eq!(read_file(&bytes).unwrap(), read_file(&text).unwrap());
            }
        }
    }
}

#[test]
fn anything_else_is_refused_with_its_cause() {
    assert_eq!(read_file(" \r\n"), Err(FileError::Empty));
    assert_eq!(read_file(b"\x89PNG\r\n"), Err(FileError::NotText));
    assert_eq!(read_file(b"\xff\xfe{\0}"), Err(FileError::NotText));
    for unmarked in ["{\0}\0", "\0{\0}"] {
        assert_eq!(read_file(unmarked), Err(FileError::NotText));
    }
    let many: String = (0..7)
        .map(|it| format!("\"{it}\":\"{}\",", "x".repeat(1_000_000)))
        .collect();
    assert_eq!(
        read_file(format!("{{\"documents\":{{{many}")),
        Err(FileError::PartTooLarge)
    );
    for foreign in [
        "name;score",
        "[1]",
        "{}",
        r#"{"format":"other","version":1}"#,
    ] {
        assert_eq!(read_file(foreign), Err(FileError::Foreign));
    }
    assert_eq!(
        read_file(format!("{{\"a\":{}", "[".repeat(100_000))),
        Err(FileError::TooDeep)
    );
    assert_eq!(
        read_file(format!("{{\"a\":\"{}", "x".repeat(MAX_PART_BYTES))),
        Err(FileError::PartTooLarge)
    );
    assert_eq!(
        read_file(r#"{"format":"tressette-export","version":2,"history":0}"#),
        Err(FormatError::Newer(2).into())
    );
    assert_eq!(
        read_file(&VERSION_1[..VERSION_1.len() - 40])
            .unwrap_err()
            .to_string(),
        "it is cut short"
    );
    let (start, end) = VERSION_1.rsplit_once("\"next\"").unwrap();
    let cause = read_file(format!("{start}\"9z\"{end}"))
        .unwrap_err()
        .to_string();
    assert!(
        cause.starts_with("game 5 of \"history\": move ") && cause.contains("9z"),
        "{cause}"
    );
}

#[test]
fn an_export_keeps_what_it_cannot_read_and_a_game_listed_twice_is_read_once() {
    let (playing, past) = (
        game(Variant::Tressette, 1, 50),
        game(Variant::Due, 2, TO_THE_END),
    );
    let documents = vec![("broken".into(), "]".into())];
    let mut writer = ExportWriter::new(std::slice::from_ref(&playing), documents, CHECKS);
    let mut file = writer.take();
    for saved in [&game(Variant::Tressette, 1, 40), &past, &past] {
        writer.add_game(saved);
        file += &writer.take();
    }
    writer.add_unreadable("{\"cut".into());
    let archive = read_file(file + &writer.finish()).unwrap();
    assert_eq!(
        (at_tables_in(&archive), games_in(&archive)),
        (vec![playing.clone()], vec![playing, past])
    );
    assert_eq!(archive.set_aside, ["]", "{\"cut"]);
}

#[test]
fn whole_numbers_may_be_written_with_a_decimal_point() {
    let mut file: serde_json::Value = serde_json::from_str(VERSION_1).unwrap();
    fn to_floats(value: &mut serde_json::Value) {
        match value {
            serde_json::Value::Array(items) => items.iter_mut().for_each(to_floats),
            serde_json::Value::Object(keys) => keys.values_mut().for_each(to_floats),
            serde_json::Value::Number(number) => *value = number.as_f64().into(),
            _ => {}
        }
    }
    to_floats(&mut file);
    assert!(file.to_string().contains("\"version\":1.0"));
    assert_eq!(
        read_file(file.to_string()).unwrap(),
        read_file(VERSION_1).unwrap()
    );
}

#[test]
fn a_document_with_a_wrong_value_is_refused_by_name() {
    let file = r#"{"format":"tressette-export","version":1,
        "documents":{"progress":{"version":1,"data":{"lesson pack":"x"}}}}"#;
    let mut reader = ArchiveReader::new(&[DocumentCheck::of::<crate::coach::Progress>()]);
    reader.feed(file).unwrap();
    let refusal = reader.finish().unwrap_err();
    assert_eq!(
        refusal.to_string(),
        r#""progress": "lesson pack" cannot be the text "x""#
    );
}

#[test]
fn cards_may_be_named_as_they_are_printed() {
    for (ours, theirs) in [
        ("AKQJ", ["1", "R", "C", "F"]),
        ("KQJA", ["10", "9", "8", "a"]),
        ("KQJA", ["13", "12", "11", "1"]),
    ] {
        let renamed =
            |text: String, (our, their)| text.replace(&format!("\"{our}"), &format!("\"{their}"));
        let typed = ours.chars().zip(theirs).fold(deal_text(), renamed);
        assert_eq!(read_file(typed).unwrap(), read_file(deal_text()).unwrap());
    }
}

#[test]
fn a_deal_becomes_an_undated_game_with_the_same_cards_and_play() {
    let [saved] = &games_in(&read_file(deal_text()).unwrap())[..] else {
        panic!("one game")
    };
    assert_eq!(
        serde_json::to_string(&DealRecord::of(saved.game.current())).unwrap(),
        deal_text()
    );
    assert_eq!(
        (saved.id.started(), saved.assisted, saved.kind),
        (None, true, GameKind::Shared)
    );
}

#[test]
fn whatever_survives_mutation_can_be_stored_and_read_back() {
    let (mut rng, mut accepted) = (ChaCha8Rng::seed_from_u64(1), 0);
    let export = export(&mut device(&[game(Variant::Calabrasella, 1, 9)]));
    for text in [export, deal_text(), game(Variant::Terziglio, 2, 12).write()] {
        for archive in (0..2_000).filter_map(|_| read_file(mutated(&text, &mut rng)).ok()) {
            for saved in games_in(&archive) {
                assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
                accepted += 1;
            }
        }
    }
    assert!(accepted > 100);
}
