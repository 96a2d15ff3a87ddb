//! The standings, on the screen and on paper.

use yew::prelude::*;

use super::podium;
use crate::{
    real_cards::{self, Evening, Ranking},
    stage::evening_sheet,
    text::{self, t},
    web::ui::{line, section},
};

/// A column's short heading, with the long one for whoever hovers or listens.
pub fn heading(short: String, long: String) -> Html {
    html! {
        <th scope="col" title={long.clone()}>
            <span aria-hidden="true">{ short }</span><span class="unseen">{ long }</span>
        </th>
    }
}

pub fn signed(number: i32) -> String {
    let sign = if number > 0 { "+" } else { "" };
    format!("{sign}{}", text::number(number))
}

pub fn standings(evening: &Evening) -> Html {
    let row = |place: Ranking| {
        html! {
            <tr>
                <td>{ place.rank }</td>
                <th scope="row">{ evening_sheet::name(evening, place.entrant) }</th>
                <td>{ place.played() }</td>
                <td>{ place.won }</td>
                <td><b>{ place.score() }</b></td>
                <td>{ signed(place.difference()) }</td>
                <td>{ place.points_for }</td>
            </tr>
        }
    };
    let awaited: usize = evening.rounds.iter().map(|round| round.awaited()).sum();
    let content = html! {
        <>
            <table class="ledger standings">
                <thead>
                    <tr>
                        { heading("#".to_owned(), t!("standings-place")) }
                        <th scope="col">{ evening_sheet::entrant_heading(evening.format) }</th>
                        { heading(t!("standings-played-short"), t!("standings-played")) }
                        { heading(t!("standings-won-short"), t!("standings-won")) }
                        { heading(t!("standings-score-short"), t!("standings-score")) }
                        { heading("+/−".to_owned(), t!("standings-difference")) }
                        { heading(t!("standings-for-short"), t!("standings-for")) }
                    </tr>
                </thead>
                <tbody>{ for real_cards::standings(evening).into_iter().map(row) }</tbody>
            </table>
            { (awaited > 0).then(|| line("debt", t!("evening-awaited", count = awaited))) }
            { evening.is_knockout().then(|| line("fine", t!("knockout-standings"))) }
            { line("fine", t!("standings-about")) }
        </>
    };
    let is_over = evening.is_closed || evening.winner().is_some();
    html! {
        <>
            { is_over.then(|| podium::of_evening(evening)) }
            { section(t!("standings"), content) }
        </>
    }
}
