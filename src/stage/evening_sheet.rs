//! The club's evening in words.

use crate::{
    real_cards::{
        Cell, Evening, Format, Key, ListError, MAX_LIST_CHARACTERS, MAX_PLAYERS, MIN_PLAYERS,
        Ranking, Round, csv, standings,
    },
    text::{self, t},
};

pub fn title(evening: &Evening) -> String {
    match evening.title.as_str() {
        "" => t!("evening"),
        title => title.to_owned(),
    }
}

/// One name, or the two of a side.
pub fn joined<'a>(names: impl IntoIterator<Item = &'a String>) -> String {
    let names = names.into_iter().cloned();
    let joined = names.reduce(|first, second| t!("pair", first = first, second = second));
    joined.unwrap_or_default()
}

pub fn name(evening: &Evening, entrant: Key) -> String {
    joined(evening.names(&[entrant]))
}

pub fn listed(evening: &Evening, entrants: &[Key]) -> String {
    text::list(entrants.iter().map(|&entrant| name(evening, entrant)))
}

pub fn entrant_heading(format: Format) -> String {
    match format {
        Format::Changing => t!("name"),
        Format::Pairs => t!("evening-pair"),
    }
}

pub fn list_problem(error: &ListError) -> String {
    match error.clone() {
        ListError::TooLong => t!("names-too-long", most = MAX_LIST_CHARACTERS),
        ListError::TooFew(count) => t!("names-too-few", count = count, least = MIN_PLAYERS),
        ListError::TooMany(count) => t!("names-too-many", count = count, most = MAX_PLAYERS),
        ListError::Twice(name) => t!("names-twice", name = name),
        ListError::Unpaired(name) => t!("names-unpaired", name = name),
        ListError::Unnamed => t!("names-unnamed"),
        ListError::Doubtful(line) => t!("names-doubtful", line = line),
    }
}

/// The standings, with each entrant's points in every round.
pub fn standings_csv(evening: &Evening) -> Vec<u8> {
    type Figure = fn(&Ranking) -> i32;
    let figures: [(String, Figure); 9] = [
        (t!("standings-score"), Ranking::score),
        (t!("standings-played"), Ranking::played),
        (t!("standings-won"), |place| place.won),
        (t!("standings-drawn"), |place| place.drawn),
        (t!("standings-lost"), |place| place.lost),
        (t!("standings-rested"), |place| place.rested),
        (t!("standings-for"), |place| place.points_for),
        (t!("standings-against"), |place| place.points_against),
        (t!("standings-difference"), Ranking::difference),
    ];
    let mut headings = vec![t!("standings-place"), entrant_heading(evening.format)];
    headings.extend(figures.iter().map(|(heading, _)| heading.clone()));
    headings.extend((1..=evening.rounds.len()).map(|it| t!("evening-round", number = it)));
    let row = |place: Ranking| {
        let mut row = vec![
            Cell::Number(place.rank as i32),
            Cell::Text(name(evening, place.entrant)),
        ];
        row.extend(figures.iter().map(|(_, of)| Cell::Number(of(&place))));
        row.extend(evening.rounds.iter().map(|it| points_in(it, place.entrant)));
        row
    };
    let mut rows = vec![headings.into_iter().map(Cell::Text).collect()];
    rows.extend(standings(evening).into_iter().map(row));
    csv(&rows)
}

fn points_in(round: &Round, entrant: Key) -> Cell {
    let points = round.matches.iter().find_map(|table| {
        let side = table.sides.iter().position(|it| it.contains(&entrant))?;
        Some(table.result()?[side])
    });
    points.map_or(Cell::Empty, |points| Cell::Number(points.into()))
}
