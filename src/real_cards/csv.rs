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

/// Cells between tabs, in UTF-16 after its mark. Excel splits any other form at the separator of the
/// system's language, or else misreads its accents.
pub fn csv(rows: &[Vec<Cell>]) -> Vec<u8> {
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) => format!("\"{}\"", inert(text).replace('"', "\"\"")),
        Cell::Number(number) => number.to_string(),
        Cell::Empty => String::new(),
    };
    let line = |row: &Vec<Cell>| row.iter().map(cell).collect::<Vec<_>>().join("\t") + "\r\n";
    let text = format!("\u{feff}{}", rows.iter().map(line).collect::<String>());
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Quotes alone do not stop a spreadsheet from interpreting a cell, but an apostrophe does.
fn inert(text: &str) -> String {
    let mut inert = String::from(if is_plain(text) { "" } else { "'" });
    for c in text.chars() {
        // A spreadsheet that expects another separator would begin a cell here.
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
