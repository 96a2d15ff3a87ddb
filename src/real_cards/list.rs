//! Reads a list of players as it comes from a chat, a document or a spreadsheet.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    list_line::{self, Column, has_letters, is_title, name_in, unmarked},
    names::{Format, ListError, MAX_PLAYERS, MIN_PLAYERS, check_distinct, clean_name},
};
use crate::typed::{self, cells, excerpt, likeness};

/// Room for the longest names, however they are spaced.
pub const MAX_LIST_CHARACTERS: usize = 20_000;

const COLUMNS: [char; 3] = ['\t', ';', '|'];
/// What stands between two people, in any letter case.
const JOINS: [&str; 9] = [
    "&", "+", "/", " e ", " ed ", " con ", " and ", " with ", " i ",
];
const AGAINST: [&str; 4] = [" contro ", " vs ", " against ", " protiv "];
const DASHES: [&str; 3] = [" - ", " – ", " — "];

/// A mark that may part two people, or the parts of one name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Joint {
    Comma,
    Column,
    Dash,
}

/// For each joint that has been asked about, whether it parts people.
pub type Answers = BTreeMap<Joint, bool>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameList {
    pub format: Format,
    /// The names of each entrant. With fixed pairs, the last may lack its partner.
    pub entrants: Vec<Vec<String>>,
    /// The lines and notes that gave no name.
    pub left_out: Vec<String>,
    /// Each joint that could be read either way, with the first line that has it. Until it is
    /// answered it counts as within a name, and the list is refused.
    pub doubts: BTreeMap<Joint, String>,
    answers: Answers,
    is_too_long: bool,
}

/// A cell of a line.
#[derive(Clone)]
struct Part {
    text: String,
    /// Whether it was in quotes, and so is one name as it stands.
    is_literal: bool,
}

impl NameList {
    pub fn read(text: &str, format: Format, answers: &Answers) -> NameList {
        let mut list = NameList {
            format,
            entrants: Vec::new(),
            left_out: Vec::new(),
            doubts: BTreeMap::new(),
            answers: answers.clone(),
            is_too_long: text.chars().nth(MAX_LIST_CHARACTERS).is_some(),
        };
        if !list.is_too_long {
            let lines = list.under_headings(text);
            let lines = list.with_names(lines);
            let groups = list.groups(&lines);
            list.enter(groups);
        }
        list
    }

    /// The entrants, if an evening can begin with them.
    pub fn checked(&self) -> Result<&[Vec<String>], ListError> {
        let mut doubts = self.doubts.iter();
        if self.is_too_long {
            return Err(ListError::TooLong);
        } else if let Some((_, line)) = doubts.find(|(joint, _)| !self.answers.contains_key(joint))
        {
            return Err(ListError::Doubtful(line.clone()));
        }
        let names = self.entrants.iter().flatten();
        match names.clone().count() {
            count if count < MIN_PLAYERS => return Err(ListError::TooFew(count)),
            count if count > MAX_PLAYERS => return Err(ListError::TooMany(count)),
            _ => check_distinct(names)?,
        }
        let alone = self
            .entrants
            .iter()
            .find(|it| it.len() < self.format.entrant_size());
        alone.map_or(Ok(&self.entrants), |names| {
            Err(ListError::Unpaired(names.concat()))
        })
    }

    pub fn has(&self, name: &str) -> bool {
        let name = likeness(name);
        self.entrants
            .iter()
            .flatten()
            .any(|it| likeness(it) == name)
    }

    /// Takes a name off the list, or else adds it. Whoever is left without a partner goes to the
    /// end, and has the next name for one.
    pub fn toggle(&mut self, name: &str) {
        let size = self.format.entrant_size();
        if self.has(name) {
            for names in &mut self.entrants {
                names.retain(|it| likeness(it) != likeness(name));
            }
        } else {
            self.entrants.push(vec![name.to_owned()]);
        }
        let entrants = std::mem::take(&mut self.entrants).into_iter();
        let (whole, alone): (Vec<_>, Vec<_>) = entrants.partition(|it| it.len() == size);
        self.entrants = whole;
        self.entrants
            .extend(alone.concat().chunks(size).map(<[_]>::to_vec));
    }

    /// A text that reads back as this list, with no doubt in it.
    pub fn write(&self) -> String {
        let line = |names: &Vec<String>| {
            let plain = names.join(" & ");
            let read = NameList::read(&plain, self.format, &Answers::new());
            let is_sure = read.doubts.is_empty() && !names.concat().contains(['-', '–', '"']);
            if is_sure && read.entrants == std::slice::from_ref(names) && read.left_out.is_empty() {
                return plain;
            }
            let quoted = names.iter().map(|name| quoted(name));
            quoted.collect::<Vec<_>>().join("; ")
        };
        let left_out = self.left_out.iter().map(|line| format!("# {line}"));
        let lines = self.entrants.iter().map(line).chain(left_out);
        lines.collect::<Vec<_>>().join("\n")
    }

    fn leave_out(&mut self, line: &str) {
        let is_edge = |c: char| c.is_whitespace() || COLUMNS.contains(&c) || c == ',';
        let line = excerpt(line.trim_matches(is_edge));
        self.left_out
            .extend(Some(line).filter(|it| it.contains(char::is_alphanumeric)));
    }

    /// The lines of a text. Under a row of headings, each is cut down to its names.
    fn under_headings(&mut self, text: &str) -> Vec<String> {
        let lines = typed::rows(text);
        let mut rows = Vec::new();
        for line in lines.iter().map(|line| list_line::without_chat(line)) {
            let bare = clean_name(line);
            if let Some(note) = line.trim_start().strip_prefix("# ") {
                self.leave_out(note);
            } else if bare.contains(char::is_alphanumeric)
                && !bare.starts_with("```")
                && !bare.starts_with("sep=")
            {
                rows.extend(list_line::items(line));
            }
        }
        let Some((at, separator, columns)) = heading_row(&rows) else {
            return rows.into_iter().map(str::to_owned).collect();
        };
        rows[..=at].iter().for_each(|line| self.leave_out(line));
        let cut = |row: &&str| names_under(&columns, &cells(row, &[separator]));
        rows[at + 1..]
            .iter()
            .map(|row| cut(row).unwrap_or_else(|| (*row).to_owned()))
            .collect()
    }

    /// The cells of each line that has a name in it.
    fn with_names(&mut self, lines: Vec<String>) -> Vec<Vec<Part>> {
        let numbers: Vec<Option<u32>> = lines.iter().map(|line| unmarked(line).0).collect();
        let first = numbers.iter().position(Option::is_some);
        let is_numbered =
            |&at: &usize| numbers[at] == Some(1) && numbers[at..].iter().flatten().count() > 2;
        let titles = first.filter(|at| *at <= 2 && is_numbered(at)).unwrap_or(0);
        let mut are_absent = false;
        let mut kept: Vec<Vec<Part>> = Vec::new();
        for (at, whole) in lines.iter().enumerate() {
            let line = unmarked(whole).1;
            let (label, rest) = list_line::labelled(line);
            let is_heading = !label.is_empty() && !rest.contains(char::is_alphanumeric);
            if is_heading {
                are_absent = list_line::is_of_absent(label);
            }
            let is_absent = are_absent || list_line::is_of_absent(label);
            let is_named = list_line::is_own_label(label, rest);
            let (names, note) = list_line::without_note(if is_named { label } else { rest });
            let parts = parts(&names);
            let is_other = |part: &Part| {
                let Some(first) = commas(&part.text).into_iter().next() else {
                    return false;
                };
                let name = split_at(&first.text, &DASHES)[0];
                let is_heading = kept.is_empty()
                    && list_line::column(name).is_some_and(|it| it != Column::Other);
                let is_prose = is_title(&first.text) || list_line::is_sentence(name);
                if part.is_literal || first.is_literal {
                    is_heading && is_title(name)
                } else {
                    is_prose
                }
            };
            if at < titles || is_heading || is_absent || parts.first().is_none_or(is_other) {
                self.leave_out(if line.is_empty() { line } else { whole });
                continue;
            }
            let said = Some(rest).filter(|it| is_named && has_letters(it));
            note.into_iter()
                .chain(said)
                .for_each(|note| self.leave_out(note));
            kept.push(parts);
        }
        kept
    }

    /// Whether `joint` parts people, as far as that has been answered.
    fn parts_people(&mut self, joint: Joint, line: &str) -> bool {
        self.doubts.entry(joint).or_insert_with(|| excerpt(line));
        self.answers.get(&joint) == Some(&true)
    }

    /// The names, in the groups that they are written in: one alone, or two that are joined.
    fn groups(&mut self, lines: &[Vec<Part>]) -> Vec<Vec<String>> {
        let is_pairs = self.format == Format::Pairs;
        let wide = lines.iter().filter(|parts| parts.len() > 1).count();
        let has_columns = 2 * wide > lines.len();
        let is_grid = lines.len() > 1 && lines.iter().all(|it| it.len() == lines[0].len());
        let is_run = |parts: &Vec<Part>| matches!(&parts[..], [only] if !only.is_literal && commas(&only.text).len() > 2);
        let has_runs = lines.iter().any(is_run);
        let mut groups: Vec<Vec<Part>> = Vec::new();
        for parts in lines {
            let texts: Vec<&str> = parts.iter().map(|part| part.text.as_str()).collect();
            let is_joined = parts
                .iter()
                .any(|it| !it.is_literal && joined(&it.text).len() > 1);
            let is_apart = match parts.len() {
                _ if is_joined || parts.iter().all(|part| part.is_literal) => true,
                2 if !has_columns => false,
                2 if is_pairs || lines.iter().any(|it| it.len() > 2) => true,
                count if count == 2 || count > 2 && is_grid => {
                    self.parts_people(Joint::Column, &texts.join(" ; "))
                }
                _ => true,
            };
            let cells = match is_apart {
                true => parts.clone(),
                false => vec![Part {
                    text: name_in(&texts.join(" ")),
                    is_literal: true,
                }],
            };
            let own: Vec<Vec<Part>> = cells
                .iter()
                .flat_map(|it| self.groups_in(it, has_runs))
                .collect();
            let is_two = own.len() == 2 && own.iter().all(|group| group.len() == 1);
            groups.extend(if is_two && !has_runs {
                vec![own.concat()]
            } else {
                own
            });
        }
        if is_pairs {
            self.part_at_hyphens(&mut groups);
        }
        let name = |part: &Part| {
            if part.is_literal {
                clean_name(&part.text)
            } else {
                name_in(&part.text)
            }
        };
        let names =
            |group: &Vec<Part>| group.iter().map(name).filter(|it| !it.is_empty()).collect();
        groups.iter().map(names).collect()
    }

    /// `has_runs` says that some line of the list is a run of names with commas between.
    fn groups_in(&mut self, cell: &Part, has_runs: bool) -> Vec<Vec<Part>> {
        if cell.is_literal {
            return vec![vec![cell.clone()]];
        }
        let mut items = commas(&cell.text);
        if let [_, .., last] = &mut items[..]
            && let Some((and, name)) = last.text.split_once(' ')
            && JOINS.iter().any(|join| join.trim() == and)
        {
            last.text = name.to_owned();
        }
        let is_joined = |item: &Part| !item.is_literal && joined(&item.text).len() > 1;
        let is_sure = has_runs || items.iter().any(|it| it.is_literal || is_joined(it));
        if items.len() == 2 && !is_sure && !self.parts_people(Joint::Comma, &cell.text) {
            items = vec![Part {
                text: format!("{}, {}", name_in(&items[0].text), name_in(&items[1].text)),
                is_literal: true,
            }];
        }
        // In "Anna, Bruno e Ivo" the last two are no pair.
        let is_sentence = items.len() > 1 && !items[..items.len() - 1].iter().any(is_joined);
        let mut groups = Vec::new();
        for item in items {
            if item.is_literal {
                groups.push(vec![item]);
                continue;
            }
            for side in split_at(&item.text, &AGAINST) {
                let names: Vec<Part> = joined(side)
                    .into_iter()
                    .flat_map(|it| self.dashed(it))
                    .collect();
                if names.len() == 2 && !is_sentence {
                    groups.push(names);
                } else {
                    groups.extend(names.into_iter().map(|name| vec![name]));
                }
            }
        }
        groups
    }

    /// A spaced dash parts a pair, a run of names, or a name from a note.
    fn dashed(&mut self, text: &str) -> Vec<Part> {
        let mut names = split_at(text, &DASHES);
        if names[0].contains(char::is_uppercase) {
            let note = names
                .iter()
                .position(|it| it.starts_with(char::is_lowercase));
            let notes = names.split_off(note.filter(|&at| at > 0).unwrap_or(names.len()));
            notes.into_iter().for_each(|note| self.leave_out(note));
        }
        if names.len() == 2
            && self.format == Format::Changing
            && !self.parts_people(Joint::Dash, text)
        {
            names = vec![text];
        }
        names.into_iter().map(Part::plain).collect()
    }

    /// `Anna-Bruno` is a pair among pairs, and `Anna-Maria` one name among single names.
    fn part_at_hyphens(&mut self, groups: &mut [Vec<Part>]) {
        let halves = |group: &[Part]| match group {
            [only] if !only.is_literal => Some(split_at(&only.text, &["-", "–"]))
                .filter(|halves| halves.len() == 2)
                .map(|halves| halves.into_iter().map(Part::plain).collect::<Vec<_>>()),
            _ => None,
        };
        let hyphenated = groups.iter().filter(|it| halves(it).is_some()).count();
        let singles = groups.iter().filter(|it| it.len() == 1).count() - hyphenated;
        let are_names = singles > hyphenated && singles + hyphenated == groups.len();
        for group in groups.iter_mut().filter(|_| !are_names) {
            if let Some(halves) = halves(group)
                && (singles == 0 || self.parts_people(Joint::Dash, &group[0].text))
            {
                *group = halves;
            }
        }
    }

    /// With fixed pairs, single names are paired in order.
    fn enter(&mut self, groups: Vec<Vec<String>>) {
        let mut waiting = None;
        for group in groups {
            if self.format == Format::Pairs && group.len() == 2 {
                self.entrants.push(group);
                continue;
            }
            for name in group {
                match (self.format, waiting.take()) {
                    (Format::Changing, _) => self.entrants.push(vec![name]),
                    (Format::Pairs, Some(first)) => self.entrants.push(vec![first, name]),
                    (Format::Pairs, None) => waiting = Some(name),
                }
            }
        }
        self.entrants.extend(waiting.map(|name| vec![name]));
    }
}

impl Part {
    fn plain(text: &str) -> Part {
        Part {
            text: text.to_owned(),
            is_literal: false,
        }
    }
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

/// The cells of `line` that hold a name.
fn named_cells(line: &str, separators: &[char]) -> Vec<Part> {
    let all = cells(line, separators);
    let has_words = all.iter().any(|cell| has_letters(cell));
    let part = |text: String| Part {
        is_literal: line.contains(&quoted(&text)),
        text: text.split_whitespace().collect::<Vec<_>>().join(" "),
    };
    let is_alone = all.iter().filter(|cell| !cell.is_empty()).count() == 1;
    let is_name = |(at, part): &(usize, Part)| {
        let is_figure = has_words && !has_letters(&part.text) && !part.is_literal;
        let is_tick = *at > 0 && !is_alone && !part.is_literal && list_line::is_tick(&part.text);
        let is_empty = name_in(&part.text).is_empty();
        !is_figure && !is_tick && !is_empty
    };
    let parts = all.iter().cloned().map(part).enumerate().filter(is_name);
    parts.map(|(_, part)| part).collect()
}

fn parts(line: &str) -> Vec<Part> {
    named_cells(line, &COLUMNS)
}

fn commas(text: &str) -> Vec<Part> {
    named_cells(text, &[','])
}

fn joined(text: &str) -> Vec<&str> {
    split_at(text, &JOINS)
}

/// `text` cut at each of `marks` that has a name on both sides.
fn split_at<'a>(text: &'a str, marks: &[&str]) -> Vec<&'a str> {
    let lower = text.to_ascii_lowercase();
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, _) in text.char_indices() {
        if let Some(mark) = marks
            .iter()
            .find(|mark| at >= start && lower[at..].starts_with(**mark))
            && has_letters(&text[start..at])
            && has_letters(&text[at + mark.len()..])
        {
            parts.push(text[start..at].trim());
            start = at + mark.len();
        }
    }
    parts.push(text[start..].trim());
    parts
}

/// The place, the separator and the columns of a row of headings near the top.
fn heading_row(rows: &[&str]) -> Option<(usize, char, Vec<Option<Column>>)> {
    let headings = |row: &str| {
        // So [`NameList::write`] parts two names.
        if row.contains("\"; \"") {
            return None;
        }
        COLUMNS.into_iter().chain([',']).find_map(|separator| {
            let cells = cells(row, &[separator]);
            let columns: Vec<Option<Column>> = cells.iter().map(|cell| column_of(cell)).collect();
            let has_names = columns.iter().flatten().any(|&it| it != Column::Other);
            let is_row = cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
            (has_names && is_row).then_some((separator, columns))
        })
    };
    let mut top = rows.iter().take(4).enumerate();
    let (at, (separator, columns)) = top.find_map(|(at, row)| Some((at, headings(row)?)))?;
    // `Player 1, Player 2` heads nothing if the players go on so.
    let is_heading = rows
        .get(at + 1)
        .is_some_and(|next| headings(next).is_none());
    is_heading.then_some((at, separator, columns))
}

fn column_of(cell: &str) -> Option<Column> {
    list_line::column(cell).filter(|_| !cell.contains(':'))
}

/// A row's names, as a line. None if it has no cell under their headings.
fn names_under(columns: &[Option<Column>], row: &[String]) -> Option<String> {
    let of = |kind: Column| {
        let places = (0..columns.len()).filter(move |&at| columns[at] == Some(kind));
        places
            .map(|at| row.get(at).map_or("", String::as_str))
            .collect::<Vec<_>>()
    };
    let mut names = of(Column::Name);
    let mut surnames = of(Column::Surname);
    // `Pair` may head a column of numbers, or of the names that pairs give themselves.
    names.retain(|cell| cell.is_empty() || !name_in(cell).is_empty());
    names.drain(..names.len().saturating_sub(2));
    if names.is_empty() {
        names = std::mem::take(&mut surnames);
    }
    let is_one_cell = names.len() == 1 && surnames.is_empty();
    let person = |(place, name): (usize, &&str)| {
        let surname = surnames.get(place).unwrap_or(&"");
        let whole = format!("{name} {surname}");
        let is_open = is_one_cell && !whole.contains(',') && !whole.contains(COLUMNS);
        if is_open || whole.trim().is_empty() {
            whole
        } else {
            quoted(&name_in(&whole))
        }
    };
    let people: Vec<String> = names.iter().enumerate().map(person).collect();
    let is_ragged = row.len() == 1 && columns.len() > 1;
    (!is_ragged && people.iter().any(|it| !it.trim().is_empty())).then(|| people.join("; "))
}
