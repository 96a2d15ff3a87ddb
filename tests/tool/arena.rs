//! `tressette arena`.

use serde_json::{Value, json};

use crate::{TOOL, answers, run};

const GAMES: [&str; 5] = [
    "tressette",
    "calabrasella",
    "terziglio",
    "tressette-due",
    "traversone",
];

fn words<'a>(players: [&'a str; 2], flags: &'a str) -> Vec<&'a str> {
    ["arena"]
        .into_iter()
        .chain(players)
        .chain(flags.split_whitespace())
        .collect()
}

fn report(players: [&str; 2], flags: &str) -> Value {
    answers(&words(players, &format!("{flags} --json")), "").remove(0)
}

/// How far A is above even, and the error of that.
fn lead(report: &Value) -> (f64, f64) {
    (
        report["mean"].as_f64().unwrap() - report["even"].as_f64().unwrap(),
        report["error"].as_f64().unwrap(),
    )
}

fn failure(players: [&str; 2], flags: &str) -> String {
    let output = run(&words(players, flags), b"");
    assert!(
        matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn luck_cancels_exactly_between_equal_players() {
    for game in GAMES {
        for length in ["--deals 20", "--games 3"] {
            assert_eq!(
                lead(&report(["random"; 2], &format!("--game {game} {length}"))),
                (0.0, 0.0),
                "{game} {length}"
            );
        }
    }
}

#[test]
fn higher_is_better_in_every_game() {
    for game in GAMES {
        let (lead, error) = lead(&report(
            ["club", "random"],
            &format!("--game {game} --deals 60"),
        ));
        assert!(
            lead > 2.0 * error && error > 0.0,
            "{game}: {lead} ± {error}"
        );
    }
    let (lead, error) = lead(&report(["club", "random"], "--games 20"));
    assert!(lead > 2.0 * error, "{lead} ± {error}");
}

#[test]
fn the_result_follows_the_seed_and_not_the_threads() {
    let result = |flags| {
        lead(&report(
            ["beginner", "random"],
            &format!("--deals 40 {flags}"),
        ))
    };
    assert_eq!(result("--threads 1"), result("--threads 5"));
    assert_ne!(result("--threads 1"), result("--threads 1 --seed 2"));
}

#[test]
fn a_shared_partner_narrows_the_lead() {
    let shared = report(["club", "random"], "--deals 200 --partner random");
    assert_eq!(shared["players"], json!(["club", "random", "random"]));
    assert!((0.0..lead(&report(["club", "random"], "--deals 200")).0).contains(&lead(&shared).0));
}

#[test]
fn options_apply_on_top_of_a_preset_and_the_report_names_them() {
    let output = run(
        &words(
            ["random"; 2],
            "--preset roman -o target=11 --option signals=off --deals 2",
        ),
        b"",
    );
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(
        text.starts_with(
            "tressette (target=11 declarations=after-first-trick signals=off sweeps=off"
        ),
        "{text}"
    );
    assert!(
        text.ends_with("A's card points a deal: 5.500 ± 0.000 (5.5 is even)\n"),
        "{text}"
    );
}

#[test]
fn a_wrong_flag_says_what_would_be_right() {
    for (flags, cause) in [
        ("--game scopa", "the games are tressette, calabrasella"),
        (
            "--preset venetian",
            "its presets are classic, roman, tournament, treseta",
        ),
        (
            "--game terziglio --preset roman",
            "terziglio has no presets",
        ),
        ("-o target=20", "its values are 21, 11, 31, 41, 51"),
        ("-o target", "KEY=VALUE"),
        (
            "--game traversone --partner club",
            "--partner needs a game with fixed partners",
        ),
        ("--deals 0", "0 is not in 1..="),
        ("--deals 2 --games 2", "cannot be used with"),
        ("--weights no-such-file", "cannot read no-such-file"),
    ] {
        let message = failure(["club", "random"], flags);
        assert!(message.contains(cause), "{flags}: {message}");
    }
}

#[test]
fn the_tool_plays_every_game_as_an_outside_bot() {
    let bot = format!("\"{TOOL}\" bot --level beginner");
    for game in GAMES {
        assert_eq!(
            report([&bot, "random"], &format!("--game {game} --deals 3"))["deals"],
            3
        );
    }
    assert_eq!(
        report([&bot, "random"], "--games 1 -o target=11")["error"],
        Value::Null
    );
}

#[cfg(unix)]
fn always(reply: &str) -> String {
    format!("while read -r line; do echo '{reply}'; done")
}

#[cfg(unix)]
#[test]
fn a_faulty_outside_bot_is_named_with_its_fault() {
    for (bot, fault) in [
        (
            "no-such-level".to_owned(),
            "is not a level, \"random\" or a command that can be run",
        ),
        (
            "exit 3".to_owned(),
            "stopped without answering, with exit code 3",
        ),
        (always("hello"), "answered hello: this is not valid JSON"),
        (
            always(r#"{"error":"lost"}"#),
            r#"answered {"error":"lost"}: "action" is missing"#,
        ),
        (
            always(r#"{"action":"9z"}"#),
            r#"answered {"action":"9z"}: "9z" is not an action"#,
        ),
        (
            always(r#"{"action":"pass"}"#),
            "chose \"pass\", which is illegal: it is time to play a card",
        ),
    ] {
        let message = failure([&bot, "random"], "");
        assert!(
            message.contains(&format!("`{bot}` {fault}")) && message.contains("The request was {"),
            "{message}"
        );
    }
    assert!(failure(["exec sleep 600", "random"], "--timeout 1").contains("gave no answer in 1 s"));
}

#[cfg(unix)]
#[test]
fn players_who_never_bid_play_no_deal_and_finish_no_game() {
    let bot = always(r#"{"action":"pass"}"#);
    assert_eq!(
        report([&bot, &bot], "--game calabrasella --deals 2")["played"],
        0.0
    );
    assert!(
        failure([&bot, &bot], "--game calabrasella --games 1").contains("do the players ever bid?")
    );
}

#[test]
fn a_later_town_beats_an_earlier_one_and_a_regulars_habit_is_counted() {
    let (ahead, error) = lead(&report(["rome", "salerno"], "--deals 100"));
    assert!(ahead > 3.0 * error, "{ahead} ± {error}");
    let habit = &report(["saverio", "club"], "--deals 20")["habits"][0];
    assert_eq!(habit["habit"], "leads-high");
    let counts = |side: &str| ["shown", "chances"].map(|it| habit[side][it].as_u64().unwrap());
    let [own, plain] = ["a", "b"].map(counts);
    assert!(own[0] == own[1] && 2 * plain[0] < plain[1], "{habit}");
}
