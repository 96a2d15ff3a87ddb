//! Reads a list of names as it comes from a chat, a document or a spreadsheet.

use serde::{Deserialize, Serialize};

use crate::play::clip_name;

pub const MIN_PLAYERS: usize = 4;
pub const MAX_PLAYERS: usize = 64;
/// Room for the longest names, however they are spaced.
pub const MAX_LIST_CHARACTERS: usize = 20_000;

const LINE_ENDS: [char; 7] = [
    '\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}',
];
/// What parts the cells of a row, or the names of a sentence.
const COMMAS: [char; 3] = ['\t', ',', ';'];
const BULLETS: [&str; 7] = ["-", "–", "—", "*", "•", "·", "◦"];
/// What stands between the two names of a pair.
const JOINS: [&str; 8] = ["&", "+", "/", " - ", " – ", " e ", " i ", " and "];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// Each plays for themselves, with another partner every round.
    #[default]
    Changing,
    Pairs,
}

impl Format {
    /// How many people enter, rest and are ranked together.
    pub const fn entrant_size(self) -> usize {
        match self {
            Format::Changing => 1,
            Format::Pairs => 2,
        }
    }

    /// How many entrants make a side.
    pub const fn side_size(self) -> usize {
        2 / self.entrant_size()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLong,
    /// With the number of players.
    TooFew(usize),
    TooMany(usize),
    Twice(String),
    Unpaired(String),
    Unnamed,
}

/// A name without stray spaces, or the unseen marks that come with copied text.
pub fn clean_name(text: &str) -> String {
    let is_unseen = |c: char| {
        c.is_control() && !c.is_whitespace()
            || matches!(
                c,
                '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
            )
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let seen = text.replace(is_unseen, "");
    let words: Vec<&str> = seen.split_whitespace().collect();
    clip_name(&words.join(" ")).trim_end().to_owned()
}

/// The names of each entrant: one, or a pair's two.
pub fn read_list(text: &str, format: Format) -> Result<Vec<Vec<String>>, ListError> {
    if text.chars().nth(MAX_LIST_CHARACTERS).is_some() {
        return Err(ListError::TooLong);
    }
    let lines = text.split(LINE_ENDS).map(unmarked);
    let is_heading = |line: &str| line.ends_with(':');
    let lines: Vec<&str> = (lines.filter(|it| !it.is_empty() && !is_heading(it))).collect();
    // Elsewhere a comma or a tab is part of a name, as in "Rossi, Anna".
    let has_cells = lines.len() < MIN_PLAYERS
        || format == Format::Pairs && lines.iter().all(|line| line.contains(COMMAS));
    let cells = |line: &str| -> Vec<String> {
        let cells = line.split(|c| has_cells && COMMAS.contains(&c));
        let spaced = cells.map(|cell| cell.split_whitespace().collect::<Vec<_>>().join(" "));
        spaced.filter(|cell| !clean_name(cell).is_empty()).collect()
    };
    let (mut entrants, mut waiting) = (Vec::new(), None);
    for cell in lines.into_iter().flat_map(cells) {
        match (format, as_pair(&cell)) {
            (Format::Changing, _) => entrants.push(vec![clean_name(&cell)]),
            (Format::Pairs, Some(pair)) => entrants.push(pair),
            (Format::Pairs, None) => match waiting.take() {
                Some(first) => entrants.push(vec![first, clean_name(&cell)]),
                None => waiting = Some(clean_name(&cell)),
            },
        }
    }
    let names = entrants.iter().flatten().chain(&waiting);
    match names.clone().count() {
        count if count < MIN_PLAYERS => return Err(ListError::TooFew(count)),
        count if count > MAX_PLAYERS => return Err(ListError::TooMany(count)),
        _ => check_distinct(names)?,
    }
    waiting.map_or(Ok(entrants), |name| Err(ListError::Unpaired(name)))
}

/// Names the first that repeats an earlier one, in any letter case.
pub(super) fn check_distinct<'a>(names: impl Iterator<Item = &'a String>) -> Result<(), ListError> {
    let mut seen = std::collections::BTreeSet::new();
    let mut repeated = names.filter(|name| !seen.insert(name.to_lowercase()));
    (repeated.next()).map_or(Ok(()), |name| Err(ListError::Twice(name.clone())))
}

/// A line without its bullet or its number, or empty cells at its ends.
fn unmarked(line: &str) -> &str {
    let is_edge =
        |c: char| COMMAS.contains(&c) || clean_name(c.encode_utf8(&mut [0; 4])).is_empty();
    let line = line.trim_matches(is_edge);
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < line.len() {
        let is_decimal = |rest: &&str| rest.starts_with(|c: char| c.is_ascii_digit());
        let after_stop = after_number.strip_prefix('.').filter(|it| !is_decimal(it));
        after_stop.or_else(|| after_number.strip_prefix([')', '\t']))
    } else {
        let rest = BULLETS.iter().find_map(|bullet| line.strip_prefix(bullet));
        rest.filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
    };
    rest.unwrap_or(line).trim_matches(is_edge)
}

fn as_pair(cell: &str) -> Option<Vec<String>> {
    let is_name = |name: &String| name.contains(char::is_alphabetic);
    JOINS.iter().find_map(|join| {
        let (first, second) = cell.split_once(join)?;
        Some(vec![clean_name(first), clean_name(second)]).filter(|it| it.iter().all(is_name))
    })
}
