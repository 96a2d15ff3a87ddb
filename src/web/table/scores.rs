//! The score at a glance, and the sheet for the game and the series. Both wait for the table to
//! catch up.

use yew::prelude::*;

use super::playback::Playback;
use crate::{
    cards::{PerSeat, Seat},
    play::{FinishedDeal, Series},
    rules::{Layout, Sides},
    stage::Cast,
    text::{self, t},
    web::{
        platform::people,
        ui::{ledger, row, section},
    },
};

/// The current deal, once the table has shown its last card.
fn shown_finished(playback: &Playback) -> Option<&FinishedDeal> {
    playback
        .client
        .finished()
        .filter(|finished| finished.deal.state.table() == playback.scene.table())
}

/// Where each plays alone, the seats carry their own scores.
pub fn glance(playback: &Playback, cast: &Cast, deals: Option<usize>) -> Html {
    let (table, is_game) = (
        playback.scene.table(),
        playback.client.update().series.is_some(),
    );
    let (layout, before) = (table.layout, table.standing.unwrap_or_default());
    let standing = shown_finished(playback)
        .and_then(|finished| finished.standing)
        .unwrap_or(before);
    let team = |seat| {
        let is_named = |&it: &Seat| cast.you().is_none() && table.side(it) == table.side(seat);
        let members = table.seats().filter(is_named);
        let mut names: Vec<String> = members.map(|member| cast.name(member)).collect();
        if names.is_empty() {
            names.push(cast.team_name(&layout, seat));
        }
        let letters = names.iter().map(|name| name.chars().count()).max();
        let style = format!("--letters:{}", letters.unwrap_or(1));
        let lines = names
            .into_iter()
            .map(|name| html! { <><span>{ name }</span>{ " " }</> });
        html! { <span><span {style}>{ for lines }</span><b>{ standing.scores[seat] }</b>{ " " }</span> }
    };
    let goal = if is_game {
        text::goal(table.options.goal(), before.played + 1)
    } else if let Some(deals) = deals {
        t!("goal-deals", deal = playback.scene.round, deals = deals)
    } else {
        t!("single-deal")
    };
    html! {
        <>
            if layout.sides == Sides::Partners && is_game {
                <span class={classes!("teams", cast.you().is_none().then_some("named"))}>{ for cast.teams(&layout).into_iter().map(team) }</span>
            } else {
                <b>{ text::of("game", table.options.variant()) }{ " " }</b>
            }
            <small>{ goal }</small>
        </>
    }
}

/// The deals that the table has finished showing, and the series.
pub fn sheet(playback: &Playback) -> Html {
    let (update, scene) = (playback.client.update(), &playback.scene);
    let (cast, layout) = (people::cast(&update.players), scene.table().layout);
    let teams = cast.teams(&layout);
    let shown = scene.round - usize::from(!scene.table().is_over());
    let mut totals = vec![0; teams.len()];
    let mut rows = Vec::new();
    for (line, number) in update
        .sheet
        .iter()
        .filter(|line| line.round <= shown)
        .zip(1..)
    {
        let gains: Vec<i32> = teams.iter().map(|seat| line.gains[seat.index()]).collect();
        totals
            .iter_mut()
            .zip(&gains)
            .for_each(|(total, gain)| *total += gain);
        let sweep = line.sweep.map(|kind| text::of("sweep", kind.word()));
        let heading =
            html! { <>{ t!("deal-number", number = number) }{ " " }<em>{ sweep }</em></> };
        rows.push(row(
            "",
            heading,
            gains.into_iter().map(text::number).collect(),
        ));
    }
    rows.push(row(
        "total",
        t!("total").into(),
        totals.into_iter().map(text::number).collect(),
    ));
    let names = teams
        .iter()
        .map(|&seat| cast.team_name(&layout, seat))
        .collect();
    let ending = shown_finished(playback).and_then(|finished| finished.ending);
    let tally =
        |before: &Series| section(t!("series"), series(&layout, &before.after(ending), &cast));
    let game = text::of("game", scene.table().options.variant());
    html! {
        <>
            { section(game, ledger(t!("score"), names, rows)) }{ update.series.as_ref().map(tally) }
        </>
    }
}

/// The tally of games, and who owes the stake.
pub fn series(layout: &Layout, series: &Series, cast: &Cast) -> Html {
    let teams = cast.teams(layout);
    let games = row(
        "total",
        t!("games-won").into(),
        teams
            .iter()
            .map(|&seat| series.won_by(seat).to_string())
            .collect(),
    );
    let debts = cast.debts(layout, series).into_iter();
    let debts = debts.map(|debt| html! { <p class="debt">{ debt }</p> });
    let names = teams
        .iter()
        .map(|&seat| cast.team_name(layout, seat))
        .collect();
    html! { <>{ ledger(t!("series"), names, vec![games]) }{ for debts }</> }
}

/// As [`series`], in the few lines that stay in sight under a result's headline.
pub fn tally(layout: &Layout, series: &Series, cast: &Cast) -> Html {
    let games = PerSeat::from_fn(layout.seats, |seat| {
        i32::try_from(series.won_by(seat)).unwrap_or(i32::MAX)
    });
    let debts = cast.debts(layout, series).into_iter();
    html! {
        <div class="series">
            <p><b>{ t!("series") }</b>{ " " }{ cast.score_line(layout, games) }</p>
            { for debts.map(|debt| html! { <p class="debt">{ debt }</p> }) }
        </div>
    }
}
