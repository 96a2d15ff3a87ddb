//! The score at a glance, and the sheet for the game and the series.

use yew::prelude::*;

use crate::{
    rules::{Game, Series, Sides},
    stage::{Cast, Scene},
    store::SavedGame,
    text::{self, t},
    web::ui::section,
};

/// The score that goes with `scene`. Where each plays alone, the seats carry their own.
pub fn glance(game: &Game, scene: &Scene, cast: &Cast) -> Html {
    let (table, layout) = (scene.table(), scene.table().layout);
    let before = table.standing.unwrap_or_default();
    let standing = if table == game.table() { game.standing() } else { before };
    let team = |seat| html! { <span><span>{ cast.team_name(&layout, seat) }</span>{ " " }<b>{ standing.scores[seat] }</b>{ " " }</span> };
    html! {
        <>
            if layout.sides == Sides::Partners {
                <span class="teams">{ for cast.teams(&layout).into_iter().map(team) }</span>
            } else {
                <b>{ text::of("game", table.options.variant()) }{ " " }</b>
            }
            <small>{ text::goal(table.options.goal(), before.played + 1) }</small>
        </>
    }
}

/// A row of a table of figures.
pub fn row(class: &'static str, heading: Html, cells: Vec<String>) -> Html {
    html! { <tr {class}><th scope="row">{ heading }</th>{ for cells.into_iter().map(|cell| html! { <td>{ cell }</td> }) }</tr> }
}

/// A table of figures with a column for each name.
pub fn ledger(corner: String, names: Vec<String>, rows: Vec<Html>) -> Html {
    let heads = names.into_iter().map(|name| html! { <th scope="col">{ name }</th> });
    html! {
        <table class="ledger">
            <thead><tr><th scope="col"><span class="unseen">{ corner }</span></th>{ for heads }</tr></thead>
            <tbody>{ for rows }</tbody>
        </table>
    }
}

/// The deals that the table has finished showing, and the series.
pub fn sheet(saved: &SavedGame, scene: &Scene, cast: &Cast) -> Html {
    let layout = saved.game.options().layout();
    let teams = cast.teams(&layout);
    let shown = scene.round - usize::from(!scene.table().is_over());
    let outcomes = saved.game.deals().take(shown).filter_map(|deal| deal.state.outcome()).filter(|it| it.counts());
    let mut totals = vec![0; teams.len()];
    let mut rows = Vec::new();
    for (outcome, number) in outcomes.zip(1..) {
        let gains: Vec<i32> = teams.iter().map(|&seat| outcome.scores()[seat]).collect();
        totals.iter_mut().zip(&gains).for_each(|(total, gain)| *total += gain);
        let sweep = outcome.sweep.map(|sweep| text::of("sweep", sweep.kind.word()));
        let heading = html! { <>{ t!("deal-number", number = number) }{ " " }<em>{ sweep }</em></> };
        rows.push(row("", heading, gains.into_iter().map(text::number).collect()));
    }
    rows.push(row("total", t!("total").into(), totals.into_iter().map(text::number).collect()));
    let names = teams.iter().map(|&seat| cast.team_name(&layout, seat)).collect();
    let so_far = if scene.table().is_over() { saved.series_now() } else { saved.series.clone() };
    html! {
        <>
            { section(text::of("game", saved.variant()), ledger(t!("score"), names, rows)) }
            { section(t!("series"), series(saved, &so_far, cast)) }
        </>
    }
}

/// The tally of games, and who owes the stake.
pub fn series(saved: &SavedGame, series: &Series, cast: &Cast) -> Html {
    let layout = saved.game.options().layout();
    let teams = cast.teams(&layout);
    let games =
        row("total", t!("games-won").into(), teams.iter().map(|&seat| series.games[seat].to_string()).collect());
    let debts = series.debts(&layout).into_iter().filter(|_| !series.stake.trim().is_empty()).map(|(seat, count)| {
        let debt = t!("owes", name = cast.team_name(&layout, seat), count = count, stake = series.stake.as_str());
        html! { <p class="debt">{ debt }</p> }
    });
    let names = teams.iter().map(|&seat| cast.team_name(&layout, seat)).collect();
    html! { <>{ ledger(t!("series"), names, vec![games]) }{ for debts }</> }
}
