//! The score pad in words: on the screen, in a message and in a picture.

use super::cast::{Cast, People};
use crate::{
    real_cards::{Line, Pad, PadGame, PadSetup},
    rules::{Goal, Layout, Sides, Tally},
    text::{self, t},
};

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

pub fn line_title(line: &Line) -> String {
    let title = |number: u32| t!("deal-number", number = number);
    line.number.map_or_else(|| t!("pad-thrown-in"), title)
}

/// What a deal's scores do not show.
pub fn line_note(line: &Line, cast: &Cast) -> String {
    let (outcome, sides) = (&line.outcome, &line.outcome.sides);
    let both = |value: fn(&Tally) -> u8| {
        let values = sides.iter().map(|side| value(side).to_string());
        let tally = values.reduce(|first, second| t!("tally", first = first, second = second));
        tally.unwrap_or_default()
    };
    let contract = line.report.contract.map(|contract| {
        let soloist = cast.name(contract.0.soloist);
        let bid = outcome
            .stake
            .map(|_| text::of("word", contract.0.bid.word()));
        let parts = [Some(soloist), bid, Some(both(|side| side.points))];
        text::list(parts.into_iter().flatten())
    });
    let has_declared = sides.iter().any(|side| side.declared > 0);
    let notes = [
        contract,
        has_declared.then(|| t!("pad-declared", points = both(|side| side.declared))),
        outcome.sweep().map(|kind| text::of("sweep", kind.word())),
        line.report.called_out.then(|| t!("pad-called-out")),
        (!line.counts).then(|| t!("pad-after-the-end")),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// What a deal adds to each team's score.
pub fn gains(line: &Line, layout: &Layout) -> Vec<String> {
    let gain = |seat| match line.outcome.score(seat) {
        _ if line.number.is_none() => "–".to_owned(),
        gain if gain > 0 && layout.sides == Sides::Soloist => format!("+{gain}"),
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
    pub deals: Vec<Row>,
    pub sums: Vec<Row>,
    pub remarks: Vec<String>,
}

pub struct Row {
    pub title: String,
    pub note: String,
    pub cells: Vec<String>,
}

impl Printout {
    pub fn of(pad: &Pad) -> Printout {
        let game = pad.games().rfind(|game| !game.lines.is_empty());
        let (game, cast) = (game.unwrap_or(&pad.current), cast(&pad.setup));
        let (layout, series) = (game.options.layout(), pad.series());
        let deal = |line| Row {
            title: line_title(line),
            note: line_note(line, &cast),
            cells: gains(line, &layout),
        };
        let sum = |title, cells| Row {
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
            deals: game.lines.iter().map(deal).collect(),
            sums,
            remarks: remarks.chain(cast.debts(&layout, &series)).collect(),
        }
    }

    /// It needs no fixed-width font, which a chat would not give it.
    pub fn text(&self) -> String {
        let row = |row: &Row| {
            let figures = format!("{}: {}", row.title, row.cells.join(" | "));
            match row.note.as_str() {
                "" => figures,
                note => format!("{figures} ({note})"),
            }
        };
        let mut lines = vec![self.title.clone(), self.names.join(" | ")];
        lines.extend(self.deals.iter().chain(&self.sums).map(row));
        lines.extend(self.remarks.iter().cloned());
        lines.join("\n")
    }
}
