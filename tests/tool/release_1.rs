//! The tool answers as the first release did, as `tests/browser/capture.js` recorded it.

use serde_json::Value;

use crate::{DEALS, answer, answers, json_lines};

fn texts(list: &Value) -> Vec<&str> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|text| text.as_str().unwrap())
        .collect()
}

/// Leaves out the times, the options added since, and any games that an error lists after the first five.
fn lasting(mut lines: Vec<Value>) -> Vec<Value> {
    const FIFTH_GAME: &str = ", traversone";
    for line in &mut lines {
        if let Some(Value::String(error)) = line.get_mut("error")
            && let Some(at) = error.find(FIFTH_GAME)
        {
            error.truncate(at + FIFTH_GAME.len());
        }
        if let Some(Value::Object(options)) = line.get_mut("options") {
            options.retain(|key, _| !["claims", "opening", "fourth_card"].contains(&key.as_str()));
        }
        line.as_object_mut()
            .unwrap()
            .retain(|key, _| !key.ends_with("_ms"));
    }
    lines
}

/// The bots improve from release to release, so of what they choose and score only the form is kept.
fn whatever_the_bots_choose(mut lines: Vec<Value>) -> Vec<Value> {
    for (key, value) in lines
        .iter_mut()
        .flat_map(|line| line.as_object_mut().unwrap())
    {
        match (key.as_str(), &*value) {
            ("action", Value::String(action)) => {
                action.parse::<tressette::Action>().unwrap();
                *value = "an action".into();
            }
            ("mean" | "error" | "played", Value::Number(_)) => *value = "a number".into(),
            _ => {}
        }
    }
    lines
}

#[test]
fn every_recorded_command_gives_the_same_answers() {
    let recorded = include_str!("../fixtures/release-1/answers.json");
    for run in serde_json::from_str::<Vec<Value>>(recorded).unwrap() {
        let args = texts(&run["args"]);
        let now = answers(&args, texts(&run["input"]).join("\n"));
        let then = json_lines(&texts(&run["output"]).join("\n"));
        let [now, then] = [now, then].map(lasting).map(|lines| match args[0] {
            "bot" | "arena" => whatever_the_bots_choose(lines),
            _ => lines,
        });
        assert_eq!(now, then, "{args:?}");
    }
}

#[test]
fn a_deal_typed_with_the_ranks_printed_on_the_cards_scores_the_same() {
    let deal = &json_lines(DEALS)[0];
    let renamed = |text: String, (our, their)| {
        let in_suit = |text: String, suit| {
            text.replace(&format!("{our}{suit}\""), &format!("{their}{suit}\""))
        };
        "dcsb".chars().fold(text, in_suit)
    };
    let typed = "AKQJ"
        .chars()
        .zip("1RCF".chars())
        .fold(deal.to_string(), renamed);
    assert!(typed.contains("\"Rd\"") && typed.contains("\"1d\""));
    assert_eq!(answers(&["score"], typed), [answer(&["score"], deal)]);
}
