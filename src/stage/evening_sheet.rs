//! The club's evening in words.

use crate::{
    real_cards::{
        Cell, Evening, Format, Key, ListError, MAX_LIST_CHARACTERS, MAX_PLAYERS, MIN_PLAYERS,
        Ranking, Round, SeasonRanking, csv, standings,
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

/// The last rounds of a knockout go by their names.
pub fn round_name(evening: &Evening, at: usize) -> String {
    let round = &evening.rounds[at];
    match round.matches.len() {
        _ if !evening.is_knockout() || !round.resting.is_empty() => None,
        1 => Some(t!("knockout-final")),
        2 => Some(t!("knockout-semifinals")),
        4 => Some(t!("knockout-quarterfinals")),
        _ => None,
    }
    .unwrap_or_else(|| t!("evening-round", number = at + 1))
}

/// What the next draw waits for, or else who is in it.
pub fn news(evening: &Evening) -> String {
    let awaited: usize = evening.rounds.iter().map(Round::awaited).sum();
    match (evening.winner(), awaited) {
        (Some(winner), _) => t!("knockout-won", names = name(evening, winner)),
        _ if evening.needs_winners() => t!("knockout-undecided"),
        _ if !evening.can_draw() => t!("evening-too-few"),
        _ if evening.is_knockout() => t!("knockout-left", count = evening.still_in().len()),
        (_, 0) => t!("evening-here", count = evening.players_here()),
        (_, count) => t!("evening-awaited", count = count),
    }
}

pub fn draw_label(evening: &Evening) -> String {
    if evening.is_knockout() && evening.can_draw() && evening.still_in().len() == 2 {
        t!("knockout-to-final")
    } else {
        t!("evening-draw", number = evening.rounds.len() + 1)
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
    headings.extend((0..evening.rounds.len()).map(|at| round_name(evening, at)));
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

pub fn season_csv(table: &[SeasonRanking]) -> Vec<u8> {
    let headings = [
        t!("standings-place"),
        t!("name"),
        t!("standings-score"),
        t!("season-evenings"),
        t!("standings-played"),
        t!("standings-won"),
        t!("standings-for"),
        t!("standings-difference"),
    ];
    let row = |it: &SeasonRanking| {
        let figures = [
            it.score,
            it.evenings,
            it.played,
            it.won,
            it.points_for,
            it.difference,
        ];
        let mut row = vec![Cell::Number(it.rank as i32), Cell::Text(it.name.clone())];
        row.extend(figures.map(Cell::Number));
        row
    };
    let mut rows = vec![headings.map(Cell::Text).to_vec()];
    rows.extend(table.iter().map(row));
    csv(&rows)
}

fn points_in(round: &Round, entrant: Key) -> Cell {
    let points = round.matches.iter().find_map(|table| {
        let side = table.sides.iter().position(|it| it.contains(&entrant))?;
        Some(table.result()?[side])
    });
    points.map_or(Cell::Empty, |points| Cell::Number(points.into()))
}
