//! `hint` and `review`.

use serde_json::{Value, json};

use super::{DEALS, answer, answers, json_lines};

/// Seat 0 must throw a card on the first trick, with a 2 and its last guard in hand.
fn observation() -> Value {
    json!({"game": "tressette", "options": {"declarations": false}, "dealer": 0, "seat": 0,
        "hand": ["2c", "4c", "4s", "5s", "6s", "7s", "4b", "5b", "6b", "7b"],
        "actions": ["3d", "4d", "5d"]})
}

#[test]
fn a_hint_is_legal_and_says_why_in_each_language() {
    let hints =
        ["en", "it", "hr"].map(|code| answer(&["hint", "--language", code], &observation()));
    for (hint, verb) in hints.iter().zip(["Play ", "Gioca ", "Igraj "]) {
        assert_eq!(
            (&hint["action"], &hint["reason"]),
            (&hints[0]["action"], &hints[0]["reason"])
        );
        assert!(hint["says"].as_str().unwrap().starts_with(verb), "{hint}");
    }
    assert!(hints[0]["action"].as_str().unwrap().ends_with(['s', 'b']));
    assert!(hints[0]["reason"].is_string());
}

#[test]
fn a_review_grades_the_seats_own_actions() {
    let mut deal = json_lines(DEALS).remove(0);
    deal["seat"] = json!(1);
    let review = answer(&["review"], &deal);
    let decisions = review["decisions"].as_array().unwrap();
    assert!(!decisions.is_empty());
    for decision in decisions {
        assert_eq!(
            decision["action"],
            deal["actions"][decision["at"].as_u64().unwrap() as usize]
        );
        let is_mistake = ["mistake", "blunder"].contains(&decision["verdict"].as_str().unwrap());
        assert_eq!(decision["cost"].as_f64().unwrap() > 0.0, is_mistake);
        assert!(decision["says"].as_str().unwrap().ends_with('.'));
    }
}

#[test]
fn bad_requests_get_the_errors_of_score_and_bot() {
    let deal = json_lines(DEALS).remove(0);
    let edited = |key: &str, value: Value| {
        let mut deal = deal.clone();
        (deal["seat"], deal[key]) = (json!(0), value);
        deal
    };
    for bad in [
        edited("actions", json!(["9z"])),
        edited("actions", json!([])),
        edited("game", json!("scopa")),
    ] {
        assert_eq!(answer(&["review"], &bad), answer(&["score"], &bad));
    }
    for seatless in [deal.clone(), edited("seat", json!(7))] {
        assert!(
            answer(&["review"], &seatless)["error"]
                .as_str()
                .unwrap()
                .contains("seat")
        );
    }
    let mut early = observation();
    early["actions"] = json!(["3d"]);
    let input = format!("{early}\nnonsense\n");
    assert_eq!(answers(&["hint"], &input), answers(&["bot"], &input));
}
