//! What `score`, `solve` and `bot` answer.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{DEALS, answer, answers, json_lines, run};

#[test]
fn every_worked_example_scores_as_the_rules_say() {
    let (deals, answers) = (json_lines(DEALS), answers(&["score"], DEALS));
    assert_eq!(answers.len(), deals.len());
    for (deal, answer) in deals.iter().zip(answers) {
        assert_eq!(answer, deal["answer"], "{}", deal["name"]);
    }
}

/// A case is a whole `line`, or the named `deal` with the keys in `with` replaced. For `bot`, the
/// deal gives the hand of `seat`; `after` keeps that many actions and `then` adds more.
fn request_of(case: &Value) -> String {
    if let Some(line) = case["line"].as_str() {
        return line.into();
    }
    let mut request = json_lines(DEALS)
        .into_iter()
        .find(|deal| deal["name"] == case["deal"])
        .unwrap();
    if let Some(seat) = case["seat"].as_u64() {
        (request["seat"], request["hand"]) = (json!(seat), request["hands"][seat as usize].clone());
    }
    let actions = request["actions"].as_array_mut().unwrap();
    actions.truncate(
        case["after"]
            .as_u64()
            .map_or(usize::MAX, |count| count as usize),
    );
    actions.extend(case["then"].as_array().into_iter().flatten().cloned());
    request
        .as_object_mut()
        .unwrap()
        .extend(case["with"].as_object().cloned().unwrap_or_default());
    request.to_string()
}

#[test]
fn a_bad_request_is_refused_with_its_cause() {
    let cases = json_lines(include_str!("../data/bad-requests.jsonl"));
    for command in ["score", "solve", "bot"] {
        let cases: Vec<_> = cases
            .iter()
            .filter(|case| case["command"] == command)
            .collect();
        let answers = answers(
            &[command],
            cases
                .iter()
                .map(|case| request_of(case) + "\n")
                .collect::<String>(),
        );
        assert_eq!(answers.len(), cases.len());
        for (case, answer) in cases.into_iter().zip(answers) {
            assert_eq!(
                (&answer["error"], &answer["at"]),
                (&case["error"], &case["at"]),
                "{case}"
            );
        }
    }
}

#[test]
fn solve_counts_the_thirds_of_the_side_asked_about() {
    // Seat 0 gives up a trick worth 4 first, so that its 3d wins the ace, the 2 and the last trick.
    let hands = json!([["3d", "4c"], ["Ad", "5c"], ["2d", "Kc"], ["4d", "Ac"]]);
    for (request, thirds) in [
        (
            json!({"hands": hands, "leader": 0, "side": [1, 3], "last_trick": 3}),
            4,
        ),
        (json!({"hands": hands, "leader": 0, "side": [0, 2]}), 8),
        (
            json!({"hands": [["3d"], ["Ad"], ["Ac"]], "leader": 2, "side": [2], "last_trick": 6}),
            13,
        ),
        (
            json!({"hands": [[], ["Ad"]], "trick": ["4d"], "leader": 0, "side": [1]}),
            6,
        ),
    ] {
        assert_eq!(
            answer(&["solve", "--memory", "1"], &request),
            json!({ "thirds": thirds }),
            "{request}"
        );
    }
}

#[test]
fn every_level_plays_the_only_legal_card() {
    let hand = ["4d", "3c", "2c", "Kc", "4c", "Ks", "5s", "4s", "Ab", "7b"];
    let request =
        json!({"game": "tressette", "dealer": 3, "seat": 1, "hand": hand, "actions": ["busso 2d"]});
    for level in ["beginner", "club", "expert", "master"] {
        assert_eq!(
            answer(&["bot", "--level", level], &request),
            json!({"action": "4d"})
        );
    }
}

#[test]
fn a_bot_answers_by_its_seed_and_the_request_alone() {
    let opening = |deal: &Value| {
        let mut request = deal.clone();
        (request["seat"], request["hand"], request["actions"]) =
            (json!(0), deal["hands"][0].clone(), json!([]));
        request["dealer"] = json!(deal["hands"].as_array().unwrap().len() - 1);
        request["options"]
            .as_object_mut()
            .unwrap()
            .remove("calling_out");
        request.to_string()
    };
    let mut requests: Vec<_> = json_lines(DEALS).iter().map(opening).collect();
    let args = ["bot", "--level", "beginner", "--seed", "9"];
    let forwards = answers(&args, requests.join("\n"));
    requests.reverse();
    assert!(
        answers(&args, requests.join("\n"))
            .iter()
            .rev()
            .eq(&forwards)
    );
    assert!(
        forwards
            .iter()
            .map(|answer| answer["action"].as_str().unwrap())
            .collect::<HashSet<_>>()
            .len()
            > 5
    );
}

#[test]
fn help_describes_each_command_and_a_wrong_level_lists_the_right_ones() {
    for (command, phrase) in [
        ("score", "\"hands\""),
        ("solve", "\"thirds\""),
        ("bot", "--level"),
        ("arena", "--deals"),
    ] {
        assert!(String::from_utf8_lossy(&run(&["--help"], b"").stdout).contains(command));
        assert!(String::from_utf8_lossy(&run(&[command, "--help"], b"").stdout).contains(phrase));
    }
    let output = run(&["bot", "--level", "genius"], b"");
    assert!(!output.status.success());
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .contains("the levels are beginner, club, expert, master")
    );
}
