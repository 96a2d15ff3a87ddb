//! The native tool, run as a user runs it.

#![cfg(not(target_arch = "wasm32"))]

mod answers;
mod arena;
mod coach;
mod input;
mod release_1;

use std::{
    io::Write,
    process::{Child, Command, Output, Stdio},
    thread,
};

use serde_json::Value;

const TOOL: &str = env!("CARGO_BIN_EXE_tressette");

fn start(args: &[&str]) -> Child {
    Command::new(TOOL)
        .args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(args: &[&str], input: &[u8]) -> Output {
    let mut process = start(args);
    let mut stdin = process.stdin.take().unwrap();
    thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).unwrap());
        process.wait_with_output().unwrap()
    })
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// The lines that the tool answers, having ended well and said nothing else.
fn answers(args: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    let output = run(args, input.as_ref());
    assert_eq!(
        (
            output.status.code(),
            String::from_utf8_lossy(&output.stderr).as_ref()
        ),
        (Some(0), "")
    );
    json_lines(str::from_utf8(&output.stdout).unwrap())
}

fn answer(args: &[&str], request: &Value) -> Value {
    answers(args, request.to_string()).remove(0)
}

/// Requests for `score`, each with its `name` and the right `answer`.
const DEALS: &str = include_str!("../data/deals.jsonl");
