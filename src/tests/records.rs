//! Recorded games stay readable, and those that cannot be read say why.

use serde_json::{Value, json};

use crate::record::{Record, RecordError};

fn version_1() -> Vec<Value> {
    let lines = include_str!("../../tests/data/records-v1.jsonl").lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn read(value: &Value) -> Result<Record, String> {
    serde_json::from_value(value.clone()).map_err(|cause| cause.to_string())
}

#[test]
fn version_1_records_replay_to_their_scores_and_are_written_in_the_newest() {
    for case in version_1() {
        let game = read(&case["record"]).unwrap().replay().unwrap();
        assert_eq!(
            json!(game.standing().scores.0[..game.table().layout.seats]),
            case["scores"]
        );
        assert_eq!(json!(game.ending().is_some()), case["over"]);
        let written = json!(Record::of(&game));
        assert_eq!(written["version"], Record::VERSION);
        assert_eq!(written["actions"], case["record"]["actions"]);
        assert_eq!(read(&written).unwrap().replay(), Ok(game));
    }
}

#[test]
fn a_newer_record_is_called_newer_whatever_else_it_holds() {
    let mut record = version_1()[0]["record"].take();
    record["version"] = json!(99);
    assert_eq!(read(&record).unwrap().replay(), Err(RecordError::Newer(99)));
    record["game"] = json!("scopa");
    assert_eq!(read(&record), Err(RecordError::Newer(99).to_string()));
}

#[test]
fn an_illegal_move_is_named_with_its_index() {
    let record = json!({"version": 1, "game": "calabrasella", "seed": 1, "actions": ["skip", "pass", "next"]});
    let error = read(&record).unwrap().replay().unwrap_err();
    assert_eq!(
        (error.at(), error.to_string().as_str()),
        (Some(2), "\"next\" is illegal: the deal is not over")
    );
}

#[test]
fn a_record_past_the_limit_of_moves_is_refused() {
    let record =
        json!({"version": 1, "game": "calabrasella", "seed": 1, "actions": vec!["skip"; 20_001]});
    assert_eq!(
        read(&record).unwrap().replay().unwrap_err().to_string(),
        "a game may have at most 20,000 moves"
    );
}
