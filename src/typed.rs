//! Text as people type or paste it, before any reader gives it a meaning.

/// The lines of a text. A spreadsheet's row is one, even if a cell in quotes has line breaks in it.
pub fn rows(text: &str) -> Vec<String> {
    const MOST_IN_A_CELL: usize = 6;
    const SEPARATORS: [char; 3] = ['\t', ',', ';'];
    let is_open = |line: &str| line.matches('"').count() % 2 == 1;
    let lines: Vec<&str> = lines(text).collect();
    let mut rest = &lines[..];
    let mut rows = Vec::new();
    while let [first, later @ ..] = rest {
        let closing = later
            .iter()
            .take(MOST_IN_A_CELL)
            .position(|line| is_open(line));
        let is_in_row = |&at: &usize| {
            let before = first
                .rsplit_once('"')
                .is_some_and(|(it, _)| it.ends_with(SEPARATORS));
            before
                || later[at]
                    .split_once('"')
                    .is_some_and(|(_, it)| it.starts_with(SEPARATORS))
        };
        let count = closing
            .filter(|at| is_open(first) && is_in_row(at))
            .map_or(1, |at| at + 2);
        rows.push(rest[..count].join(" "));
        rest = &rest[count..];
    }
    rows
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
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
    let line = line.replace(is_unseen, "");
    let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MOST) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// The same for any two spellings of a name that look alike: in letter case, in how an accent is
/// stored, or in the shape of an apostrophe or a dash.
pub fn likeness(name: &str) -> String {
    let is_ornament = |c: char| matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let plain = |c: char| match c {
        '’' | '‘' | 'ʼ' | '`' | '´' | '′' => '\'',
        '“' | '”' | '„' => '"',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        c => c,
    };
    let seen = name.chars().filter(|&c| !is_unseen(c) && !is_ornament(c));
    decomposed(&seen.map(plain).collect::<String>()).to_lowercase()
}

/// The page uses the browser's tables, which it then need not download.
#[cfg(target_arch = "wasm32")]
fn decomposed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKD").into()
}

#[cfg(not(target_arch = "wasm32"))]
fn decomposed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkd(text).collect()
}
