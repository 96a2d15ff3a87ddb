//! Files for spreadsheets, in which text is never taken for a formula, a number or a date.

/// In the app's three languages, which are those that a reader's spreadsheet is likely to have.
const TRUTHS: &str = "true false vero falso istina laž točno netočno";
const MONTHS: &str = "january february march april may june july august september october \
    november december gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre \
    novembre dicembre siječanj veljača ožujak travanj svibanj lipanj srpanj kolovoz rujan listopad \
    studeni prosinac";
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Text(String),
    Number(i32),
    Empty,
}

/// RFC 4180, after the mark that makes Excel read it as UTF-8.
pub fn csv(rows: &[Vec<Cell>], separator: &str) -> String {
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) => format!("\"{}\"", inert(text).replace('"', "\"\"")),
        Cell::Number(number) => number.to_string(),
        Cell::Empty => String::new(),
    };
    let line = |row: &Vec<Cell>| row.iter().map(cell).collect::<Vec<_>>().join(separator) + "\r\n";
    format!("\u{feff}{}", rows.iter().map(line).collect::<String>())
}

/// Quotes alone do not stop a spreadsheet from interpreting a cell, but an apostrophe does.
fn inert(text: &str) -> String {
    let mut inert = String::from(if is_plain(text) { "" } else { "'" });
    for c in text.chars() {
        // A spreadsheet that expects the other separator would begin a cell here.
        if FORMULA_STARTS.contains(&c) && inert.trim_end_matches(['"', ' ']).ends_with([',', ';']) {
            inert.push('\'');
        }
        inert.push(c);
    }
    inert
}

fn is_plain(text: &str) -> bool {
    let text = text.to_lowercase();
    let word = text.split(|c: char| !c.is_alphabetic()).next();
    let word = word.unwrap_or_default();
    let is_date = word.len() >= 3
        && text.contains(|c: char| c.is_ascii_digit())
        && MONTHS.split(' ').any(|month| month.starts_with(word));
    !word.is_empty() && !is_date && !TRUTHS.split(' ').any(|truth| truth == text)
}
