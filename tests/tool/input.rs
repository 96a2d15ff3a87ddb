//! Input as people really save and send it.

use std::{
    io::{BufRead, BufReader, Write},
    sync::mpsc,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::{DEALS, answers, json_lines, start};

const MIB: usize = 1 << 20;

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let deals = json_lines(DEALS);
    let indented: String = deals.iter().map(|deal| format!("{deal:#}\n")).collect();
    let shout = |deal: &Value| {
        let mut deal = deal.clone();
        for key in ["game", "hands", "actions"] {
            deal[key] = serde_json::from_str(&deal[key].to_string().to_uppercase()).unwrap();
        }
        format!("{deal}\n")
    };
    let list = Value::from(deals.clone());
    let marked = format!("\u{feff}{}", DEALS.replace('\n', "\r\n"));
    let files: [(&str, Vec<u8>); 15] = [
        ("byte-order mark and CRLF", marked.clone().into()),
        ("files joined", DEALS.replace('\n', "\n\u{feff}").into()),
        (
            "blank lines",
            format!("\n{}", DEALS.replace('\n', "\n \t\r\n\n")).into(),
        ),
        ("no last newline", DEALS.trim_end().into()),
        ("UTF-16LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&marked, u16::to_be_bytes)),
        ("a list on one line", list.to_string().into()),
        ("an indented list", format!("{list:#}\n").into()),
        (
            "an indented list, in UTF-16 with CRLF",
            utf16(
                &format!("\u{feff}{list:#}").replace('\n', "\r\n"),
                u16::to_le_bytes,
            ),
        ),
        (
            "a list with a deal on each line",
            format!("[{}]", DEALS.trim_end().replace('\n', ",\n")).into(),
        ),
        ("indented", indented.clone().into()),
        (
            "indented by tabs, marked, CRLF",
            format!("\u{feff}{indented}")
                .replace("  ", "\t")
                .replace('\n', "\r\n")
                .into(),
        ),
        (
            "indented UTF-16",
            utf16(&format!("\u{feff}{indented}"), u16::to_le_bytes),
        ),
        (
            "capitals",
            deals.iter().map(shout).collect::<String>().into(),
        ),
        (
            "numbers with a point",
            DEALS
                .replace("\"dealer\":3", "\"dealer\":3.0")
                .replace(":11,", ":11.0,")
                .into(),
        ),
    ];
    let expected: Vec<_> = deals.iter().map(|deal| deal["answer"].clone()).collect();
    for (name, file) in files {
        assert_eq!(answers(&["score"], file), expected, "{name}");
    }
}

/// Each bad line is the first of its stream, and is answered while the stream is still open.
#[test]
fn a_bad_line_is_answered_at_once_and_the_next_is_served() {
    let not_text = "the line is not text in UTF-8, nor in UTF-16 with a byte-order mark";
    let too_deep = "lists and objects are nested more than 32 deep";
    let cases: [(Vec<u8>, &str, &str); 10] = [
        ("{\n".into(), "", "the JSON is cut short"),
        (
            "5\n".into(),
            "",
            "a JSON object in {braces} is needed, not 5",
        ),
        ("{}\n".into(), "", "\"game\" is missing"),
        (
            utf16("{}", u16::to_le_bytes)
                .into_iter()
                .chain([b'\n'])
                .collect(),
            "",
            not_text,
        ),
        (
            "[{\"game\":1\n".into(),
            "",
            "the list is cut short: it has no closing ]",
        ),
        (b"{\"game\":\"tre\xe9\"}\n".into(), "", not_text),
        ("\0\n".into(), "", not_text),
        (format!("{}\n", "[".repeat(100_000)).into(), "", too_deep),
        (
            format!("{{\"note\":{}{}}}\n", "[".repeat(32), "]".repeat(32)).into(),
            "",
            too_deep,
        ),
        (
            "x".repeat(MIB + 1).into(),
            "the rest of it\n",
            "the line is longer than the limit of 1 MiB",
        ),
    ];
    let good = &json_lines(DEALS)[0];
    for (line, rest, error) in cases {
        let mut process = start(&["score"]);
        let (mut input, output) = (
            process.stdin.take().unwrap(),
            BufReader::new(process.stdout.take().unwrap()),
        );
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .try_for_each(|line| sender.send(line.unwrap()))
        });
        let mut ask = |bytes: &[u8]| {
            input.write_all(bytes).unwrap();
            json_lines(&replies.recv_timeout(Duration::from_secs(60)).expect(error)).remove(0)
        };
        assert_eq!(ask(&line), json!({ "error": error }));
        assert_eq!(
            ask(format!("{rest}{good}\n").as_bytes()),
            good["answer"],
            "after: {error}"
        );
        drop(input);
        assert!(process.wait().unwrap().success());
    }
}

#[test]
fn requests_at_the_limits_are_served() {
    let mut deal = json_lines(DEALS).remove(0);
    deal["nested"] =
        serde_json::from_str(&format!("{}{}", "[".repeat(31), "]".repeat(31))).unwrap();
    deal["brackets in text"] = json!("\\\"[{".repeat(100));
    let line = deal.to_string();
    let padded = |length: usize| format!("{line}{}\n", " ".repeat(length - line.len() - 1));
    let answers = answers(&["score"], padded(MIB) + &padded(MIB + 1) + &line);
    let too_long = json!({"error": "the line is longer than the limit of 1 MiB"});
    assert_eq!(
        answers,
        [deal["answer"].clone(), too_long, deal["answer"].clone()]
    );
}

#[test]
fn an_indented_object_that_is_cut_short_or_too_long_gets_one_error() {
    let good = &json_lines(DEALS)[0];
    let input = format!(
        "{{\n  \"game\": [\n{good}\n{{\n{}}}\n{good}\n",
        "  \"note\": 1,\n".repeat(MIB / 8)
    );
    let errors = [
        "the JSON is cut short",
        "the line is longer than the limit of 1 MiB",
    ];
    let expected = errors.map(|error| [json!({ "error": error }), good["answer"].clone()]);
    assert_eq!(answers(&["score"], input), expected.concat());
}

#[test]
fn each_item_of_a_list_gets_its_own_answer_and_a_list_that_is_cut_short_says_so() {
    let good = &json_lines(DEALS)[0];
    let list = format!("{:#}", json!([good, 5, {"note": "],\"{"}, good]));
    let error = |cause: &str| json!({ "error": cause });
    assert_eq!(
        answers(&["score"], &list[..list.len() - 20]),
        [
            good["answer"].clone(),
            error("a JSON object in {braces} is needed, not 5"),
            error("\"game\" is missing"),
            error("the list is cut short: it has no closing ]"),
        ]
    );
}

#[test]
fn a_closed_pipe_ends_the_tool_quietly() {
    let mut process = start(&["score"]);
    drop(process.stdout.take());
    // The tool may be gone before all of this is written.
    let _ = process.stdin.take().unwrap().write_all(DEALS.as_bytes());
    let output = process.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
