//! Text as people type or paste it, before any reader gives it a meaning.

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split([
        '\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}',
    ])
}

/// A line that was copied from a chat, as its sender and its words. The sender is empty if only a
/// time heads the line, and the words are empty if they follow on the next.
pub fn message(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_matches(|c: char| c.is_whitespace() || is_unseen(c));
    if let Some((sender, stamp)) = line.strip_suffix(']').and_then(|it| it.split_once(", ["))
        && is_stamp(stamp)
        && !sender.contains(':')
    {
        return Some((sender, ""));
    }
    let (stamp, rest) = match line.strip_prefix('[') {
        Some(bracketed) => bracketed.split_once(']')?,
        None if line.starts_with(|c: char| c.is_ascii_digit()) => {
            let (stamp, rest) = line.split_once(" - ").or_else(|| line.split_once(" – "))?;
            let has_both = stamp.split_whitespace().count() > 1 || stamp.contains(':');
            Some((stamp, rest)).filter(|_| has_both && rest.contains(':'))?
        }
        None => return None,
    };
    let (sender, words) = rest.split_once(':').unwrap_or(("", rest));
    is_stamp(stamp).then_some((sender.trim(), words.trim()))
}

/// A date, a time or both.
fn is_stamp(text: &str) -> bool {
    let is_joint = |three: &[u8]| {
        three[0].is_ascii_digit() && b":/.-".contains(&three[1]) && three[2].is_ascii_digit()
    };
    let words = text.split(|c: char| !c.is_alphabetic());
    text.as_bytes().windows(3).any(is_joint) && words.filter(|it| !it.is_empty()).count() <= 2
}

/// The marks of no width that come with copied text.
pub const fn is_unseen(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
    ) || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// The cells of a row, trimmed. One that is wholly in quotes loses them, and may hold `separators`.
pub fn cells(row: &str, separators: &[char]) -> Vec<String> {
    let is_padding = |c: char| !separators.contains(&c) && (c.is_whitespace() || is_unseen(c));
    let mut cells = Vec::new();
    let mut rest = Some(row);
    while let Some(text) = rest.map(|it| it.trim_start_matches(is_padding)) {
        let quoted = text.strip_prefix('"').and_then(|inner| {
            let mut quotes = inner.match_indices('"').step_by(2);
            quotes.find_map(|(at, _)| {
                let after = inner[at + 1..].trim_start_matches(is_padding);
                let ends = after.is_empty() || after.starts_with(separators);
                ends.then(|| (inner[..at].replace("\"\"", "\""), after))
            })
        });
        let (cell, after) = quoted.unwrap_or_else(|| {
            let (cell, after) = text.split_at(text.find(separators).unwrap_or(text.len()));
            (cell.to_owned(), after)
        });
        let is_edge = |c: char| c.is_whitespace() || is_unseen(c);
        cells.push(cell.trim_matches(is_edge).to_owned());
        rest = after.strip_prefix(separators);
    }
    cells
}

/// The start of a line, short enough to be quoted in a message.
pub fn excerpt(line: &str) -> String {
    const MOST: usize = 80;
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MOST) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}
