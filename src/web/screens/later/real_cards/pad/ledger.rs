//! What is written on the pad.

use yew::prelude::*;

use crate::{
    real_cards::{Pad, PadEdit, PadGame, PadLine},
    rules::Layout,
    stage::{Cast, pad_sheet},
    store::Stamp,
    text::t,
    web::{
        table,
        ui::{Button, button, ledger, row, section},
    },
};

/// The score of the game in hand, and who deals or who has won.
pub fn score(pad: &Pad, cast: &Cast) -> Html {
    let game = &pad.current;
    let layout = pad.current.options.layout();
    let team = |seat| {
        let has_won = game.ending.is_some_and(|ending| ending.winners[seat]);
        html! {
            <p class={has_won.then_some("ahead")}>
                <span>{ cast.team_name(&layout, seat) }</span>{ " " }
                <b data-total={seat.to_string()}>{ game.standing.scores[seat] }</b>
            </p>
        }
    };
    let dealer = pad.dealer();
    html! {
        <div class="pad-score" role="status">
            <div>{ for layout.teams().map(team) }</div>
            if let Some(verdict) = pad_sheet::verdict(game, cast) {
                <p class="debt" data-verdict="">{ verdict }</p>
            }
            <p>
                <b data-dealer={dealer.to_string()}>{ cast.about(dealer, "tell-deals", &[]) }</b>
                { " " }<small>{ pad_sheet::goal(game) }</small>
            </p>
        </div>
    }
}

/// The games won, and who owes each stake.
pub fn series(pad: &Pad, cast: &Cast) -> Option<Html> {
    let series = Some(pad.series()).filter(|series| series.length() > 0)?;
    let games = table::series(&pad.setup.options.layout(), &series, cast);
    Some(section(
        t!("series"),
        with_names(pad.setup.options.layout(), cast, games),
    ))
}

/// What can be done from the sheet.
pub struct Actions {
    pub correct: Callback<Stamp>,
    /// For an earlier game that has no winner.
    pub add: Callback<usize>,
    pub edit: Callback<PadEdit>,
    pub show_more: Callback<MouseEvent>,
}

/// The games that have a deal, the latest first, as far as about `most` deals.
pub fn games(pad: &Pad, cast: &Cast, most: usize, actions: &Actions) -> Html {
    let mut left = most;
    let mut drawn = Vec::new();
    for (game, number) in pad.games().rev().zip((0..=pad.earlier.len()).rev()) {
        let mut lines: Vec<&PadLine> = game.lines.iter().chain(&game.struck).collect();
        lines.sort_by_key(|line| (line.place, line.stamp));
        // A game is cut only if it is long enough to fill the page alone.
        let shown = if left == 0 { 0 } else { lines.len().min(most) };
        left = left.saturating_sub(shown);
        if shown > 0 {
            let is_earlier = number < pad.earlier.len();
            let add = actions.add.reform(move |_| number);
            let content = html! {
                <>
                    if !is_earlier { <small>{ t!("pad-correct-about") }</small> }
                    { deals(game, &lines[lines.len() - shown..], cast, actions) }
                    if is_earlier && game.ending.is_some() {
                        <p class="debt">{ pad_sheet::verdict(game, cast) }</p>
                    } else if is_earlier {
                        <p class="debt">{ t!("pad-no-winner") }</p>
                        { button("add-earlier", t!("pad-add-missing"), add) }
                    }
                </>
            };
            drawn.push(section(t!("pad-game", number = number + 1), content));
        }
        if shown < lines.len() {
            drawn.push(button("more", t!("pad-more"), actions.show_more.clone()));
            break;
        }
    }
    drawn.into_iter().collect()
}

fn deals(game: &PadGame, lines: &[&PadLine], cast: &Cast, actions: &Actions) -> Html {
    let layout = game.options.layout();
    let deal = |&line: &&PadLine| {
        let stamp = line.stamp;
        let heading = |title: String, note: String| {
            html! { <><span>{ title }</span>{ " " }<small>{ note }</small></> }
        };
        let heading = if line.is_struck() {
            let restore = game.correct(line)(Some(line.report.clone()));
            Button::new("restore-deal", "correct").show(
                heading(t!("pad-restore"), pad_sheet::line_title(line)),
                actions.edit.reform(move |_| restore.clone()),
            )
        } else {
            let copies = (line.has_copies() && !line.is_disputed()).then(|| t!("pad-counted-once"));
            let notes = [pad_sheet::line_note(line, &game.options, cast)]
                .into_iter()
                .chain(copies);
            let notes: Vec<String> = notes.filter(|note| !note.is_empty()).collect();
            Button::new("correct", "correct").show(
                heading(pad_sheet::line_title(line), notes.join(" · ")),
                actions.correct.reform(move |_| stamp),
            )
        };
        let class = if line.counts { "" } else { "struck" };
        row(class, heading, pad_sheet::gains(line, &layout))
    };
    let mut rows: Vec<Html> = lines.iter().map(deal).collect();
    rows.push(row("total", t!("total").into(), pad_sheet::totals(game)));
    let table = ledger(t!("score"), pad_sheet::team_names(&layout, cast), rows);
    with_names(layout, cast, table)
}

/// Marks a table whose names cannot stand side by side on a phone.
fn with_names(layout: Layout, cast: &Cast, table: Html) -> Html {
    const LETTERS_ACROSS: usize = 32;
    let names = pad_sheet::team_names(&layout, cast);
    let words = names.iter().flat_map(|name| name.split_whitespace());
    let longest = words.map(|word| word.chars().count()).max().unwrap_or(0);
    let is_crowded = longest * names.len() > LETTERS_ACROSS;
    html! { <div class={classes!("column", is_crowded.then_some("crowded"))}>{ table }</div> }
}
