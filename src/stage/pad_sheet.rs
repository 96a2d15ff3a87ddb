//! The score pad in words: on the screen, in a message and in a picture.

use super::cast::{Cast, People};
use crate::{
    real_cards::{Pad, PadGame, PadLine, PadSetup},
    rules::{Goal, Layout, Options, Outcome, Report, Tally},
    text::{self, t},
};

/// Phones refuse a much taller picture. A longer game shows its last deals.
const MOST_PRINTED: usize = 100;

pub fn cast(setup: &PadSetup) -> Cast {
    Cast::new(&setup.company(), People::default())
}

pub fn team_names(layout: &Layout, cast: &Cast) -> Vec<String> {
    let teams = layout.teams();
    teams.map(|seat| cast.team_name(layout, seat)).collect()
}

pub fn goal(game: &PadGame) -> String {
    text::goal(game.options.goal(), game.standing.played + 1)
}

/// Who has won a game, or that it is level at the finish.
pub fn verdict(game: &PadGame, cast: &Cast) -> Option<String> {
    let highest = game.standing.scores.0.into_iter().max().unwrap_or(0);
    match (game.ending, game.options.goal()) {
        (Some(ending), _) => Some(cast.about_all(ending.winners, "game-won", &[])),
        (None, Goal::Reach(end) | Goal::Avoid(end)) if highest >= end.into() => Some(t!("tied")),
        (None, _) => None,
    }
}

pub fn line_title(line: &PadLine) -> String {
    let title = |number: u32| t!("deal-number", number = number);
    let other = || match line.is_struck() {
        true => t!("pad-struck"),
        false => t!("pad-thrown-in"),
    };
    line.number.map_or_else(other, title)
}

/// What one device says of a deal, in a line. No `report` means that it struck the deal out.
pub fn reading(report: Option<&Report>, game: &PadGame, cast: &Cast) -> String {
    let Some(report) = report else {
        return t!("pad-struck");
    };
    if report.is_thrown_in() {
        return t!("pad-thrown-in");
    }
    let outcome = report.outcome(&game.options);
    let scores = cast.score_line(&game.options.layout(), outcome.scores());
    match note(report, &outcome, &game.options, cast).as_slice() {
        [] => scores,
        notes => format!("{scores} ({})", notes.join(" · ")),
    }
}

/// What a deal's scores do not show.
pub fn line_note(line: &PadLine, options: &Options, cast: &Cast) -> String {
    let mut notes = note(&line.report, &line.outcome, options, cast);
    notes.extend((!line.counts && !line.is_struck()).then(|| t!("pad-after-the-end")));
    notes.extend(line.is_disputed().then(|| t!("pad-disputed")));
    notes.join(" · ")
}

fn note(report: &Report, outcome: &Outcome, options: &Options, cast: &Cast) -> Vec<String> {
    let sides = &outcome.sides;
    let both = |value: fn(&Tally) -> u8| {
        let values = sides.iter().map(|side| value(side).to_string());
        let tally = values.reduce(|first, second| t!("tally", first = first, second = second));
        tally.unwrap_or_default()
    };
    let contract = report.contract.map(|contract| {
        let caller = cast.name(contract.0.soloist);
        let soloist = match report.partner {
            Some(partner) => t!("pair", first = caller, second = cast.name(partner)),
            None => caller,
        };
        let bid = outcome.stake.map(|_| text::bid(contract.0.bid));
        let parts = [Some(soloist), bid, Some(both(|side| side.points))];
        text::list(parts.into_iter().flatten())
    });
    let counts_deals = report.contract.is_none() && matches!(options.goal(), Goal::Wins(_));
    let has_declared = sides.iter().any(|side| side.declared > 0);
    let notes = [
        contract,
        counts_deals.then(|| both(|side| side.points)),
        has_declared.then(|| t!("pad-declared", points = both(|side| side.declared))),
        outcome.sweep().map(|kind| text::of("sweep", kind.word())),
        report.called_out.then(|| t!("pad-called-out")),
    ];
    notes.into_iter().flatten().collect()
}

/// What a deal adds to each team's score.
pub fn gains(line: &PadLine, layout: &Layout) -> Vec<String> {
    let gain = |seat| match line.outcome.score(seat) {
        _ if !line.outcome.counts() => "–".to_owned(),
        gain if gain > 0 && layout.sides.are_bid_for() => format!("+{gain}"),
        gain => text::number(gain),
    };
    layout.teams().map(gain).collect()
}

pub fn totals(game: &PadGame) -> Vec<String> {
    let teams = game.options.layout().teams();
    let total = |seat| text::number(game.standing.scores[seat]);
    teams.map(total).collect()
}

/// The latest game that has a deal, and the series, to send to somebody.
pub struct Printout {
    pub title: String,
    pub names: Vec<String>,
    pub deals: Vec<PrintedRow>,
    pub sums: Vec<PrintedRow>,
    pub remarks: Vec<String>,
}

pub struct PrintedRow {
    pub title: String,
    pub note: String,
    pub cells: Vec<String>,
}

impl Printout {
    pub fn of(pad: &Pad) -> Printout {
        let game = pad.games().rfind(|game| !game.lines.is_empty());
        let game = game.unwrap_or(&pad.current);
        let cast = cast(&pad.setup);
        let layout = game.options.layout();
        let series = pad.series();
        let lines = &game.lines[game.lines.len().saturating_sub(MOST_PRINTED)..];
        let deal = |line| PrintedRow {
            title: line_title(line),
            note: line_note(line, &game.options, &cast),
            cells: gains(line, &layout),
        };
        let sum = |title, cells| PrintedRow {
            title,
            note: String::new(),
            cells,
        };
        let won = layout.teams().map(|seat| series.won_by(seat).to_string());
        let mut sums = vec![sum(t!("total"), totals(game))];
        sums.extend((series.length() > 0).then(|| sum(t!("games-won"), won.collect())));
        let remarks = verdict(game, &cast).into_iter();
        let name = text::of("game", game.options.variant());
        Printout {
            title: format!("{name} · {}", goal(game)),
            names: team_names(&layout, &cast),
            deals: lines.iter().map(deal).collect(),
            sums,
            remarks: remarks.chain(cast.debts(&layout, &series)).collect(),
        }
    }

    /// It needs no fixed-width font, which a chat would not give it.
    pub fn text(&self) -> String {
        let row = |row: &PrintedRow| {
            let figures = format!("{}: {}", row.title, row.cells.join(" | "));
            match row.note.as_str() {
                "" => figures,
                note => format!("{figures} ({note})"),
            }
        };
        let mut lines = vec![self.title.clone(), self.names.join(" | ")];
        lines.extend(self.deals.iter().chain(&self.sums).map(row));
        lines.extend(self.remarks.iter().cloned());
        text::left_to_right(&lines.join("\n"))
    }
}
