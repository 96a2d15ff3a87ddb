//! A season's podium and table, and its evenings.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    super::parts::{missing, print_button, screen},
    podium::podium,
    standings::{heading, signed},
};
use crate::{
    real_cards::{Evening, ROSTER_EVENINGS, SeasonRanking, season_table},
    stage::evening_sheet,
    store::GameId,
    text::t,
    web::{
        platform::{clock, route::Route, settings::use_settings, sheets, shell, storage},
        ui::{Icon, all, block, button, entry, line, section},
    },
};

/// The season of the evening `id`.
pub fn season(id: &str) -> Html {
    id.parse()
        .map_or_else(|_| missing(), |id: GameId| html! { <SeasonScreen {id} /> })
}

pub fn season_entry(id: GameId, season: &str) -> Html {
    let href = Route::Season { id: id.to_string() }.href();
    entry(
        href,
        "season",
        Icon::FORWARD,
        season.to_owned(),
        t!("season-pitch"),
    )
}

/// The way to the season that is being played.
pub fn latest_season() -> Option<Html> {
    let mut evenings = sheets::all::<Evening>().take(ROSTER_EVENINGS);
    let (id, evening) = evenings.find(|(_, it)| !it.season.is_empty())?;
    Some(season_entry(id, &evening.season))
}

#[derive(PartialEq, Properties)]
struct Props {
    id: GameId,
}

#[component]
fn SeasonScreen(&Props { id }: &Props) -> Html {
    use_settings();
    storage::use_changes();
    let season = sheets::get::<Evening>(id).map(|it| it.season.clone());
    let mut evenings: Vec<(GameId, Rc<Evening>)> = sheets::all().collect();
    // A table of only the evenings read so far would be wrong.
    let Some(season) = season.filter(|it| !it.is_empty() && !sheets::is_loading()) else {
        return missing();
    };
    evenings.retain(|(_, it)| it.is_in_season(&season));
    let table = season_table(evenings.iter().map(|(_, it)| it.as_ref()));
    let places = table.iter().map(|it| (it.rank, it.name.clone())).collect();
    let rows = table.clone();
    let save = move |_| {
        let name = format!("tressette-season-{}.csv", clock::iso_date(clock::now()));
        shell::save_file(&name, &evening_sheet::season_csv(&rows));
    };
    let link = |(id, evening): &(GameId, Rc<Evening>)| {
        let href = Route::Evening { id: id.to_string() }.href();
        let date = id.started().map(clock::date).unwrap_or_default();
        entry(href, "", Icon::PEOPLE, evening_sheet::title(evening), date)
    };
    let content = vec![
        line("printed", clock::date(clock::now())),
        podium(places),
        section(t!("season-after", count = evenings.len()), ledger(&table)),
        block(
            "entries",
            vec![
                print_button(),
                button("csv", t!("evening-csv"), save.into()),
            ],
        ),
        block("tasks unprinted", evenings.iter().map(link).collect()),
    ];
    screen(season, all(content))
}

fn ledger(table: &[SeasonRanking]) -> Html {
    let row = |player: &SeasonRanking| {
        html! {
            <tr>
                <td>{ player.rank }</td>
                <th scope="row">{ &player.name }</th>
                <td>{ player.evenings }</td>
                <td>{ player.played }</td>
                <td>{ player.won }</td>
                <td><b>{ player.score }</b></td>
                <td>{ signed(player.difference) }</td>
            </tr>
        }
    };
    html! {
        <>
            <table class="ledger standings">
                <thead>
                    <tr>
                        { heading("#".to_owned(), t!("standings-place")) }
                        <th scope="col">{ t!("name") }</th>
                        { heading(t!("season-evenings-short"), t!("season-evenings")) }
                        { heading(t!("standings-played-short"), t!("standings-played")) }
                        { heading(t!("standings-won-short"), t!("standings-won")) }
                        { heading(t!("standings-score-short"), t!("standings-score")) }
                        { heading("+/−".to_owned(), t!("standings-difference")) }
                    </tr>
                </thead>
                <tbody>{ for table.iter().map(row) }</tbody>
            </table>
            { line("fine", t!("season-about")) }
        </>
    }
}
