//! The words that people type for others to read.

use crate::{
    play::{MAX_NAME, MAX_STAKE},
    typed::{is_unseen, likeness},
};

/// One plain line, with nothing in it that could turn the text around it back to front. It is
/// empty if nothing in it would show.
pub fn clean_line(typed: &str, longest: usize) -> String {
    // The joiners hold an emoji or a Persian word together.
    let is_unwanted = |c: char| is_unseen(c) && !matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe0f}');
    let spaced = typed
        .replace(char::is_control, " ")
        .replace(is_unwanted, "");
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let line: String = words.join(" ").chars().take(longest).collect();
    let is_blank = |c: char| is_unseen(c) || c.is_whitespace() || "\u{2800}\u{3164}".contains(c);
    match line.chars().all(is_blank) {
        true => String::new(),
        false => line.trim_end().to_owned(),
    }
}

pub fn clean_name(typed: &str) -> String {
    clean_line(typed, MAX_NAME)
}

pub fn clean_stake(typed: &str) -> String {
    clean_line(typed, MAX_STAKE)
}

/// `name`, with a number after it if it looks like one that is `taken`.
pub fn distinct_name(name: &str, taken: &[String]) -> String {
    let is_free = |name: &String| taken.iter().all(|it| likeness(it) != likeness(name));
    let stem: String = name.chars().take(MAX_NAME - 3).collect();
    let numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    names
        .find(|it| it.is_empty() || is_free(it))
        .unwrap_or_default()
}
