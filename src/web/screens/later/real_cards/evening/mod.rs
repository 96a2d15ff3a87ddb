//! The club's evening.

mod entrants;
mod late_table;
mod name_form;
mod people;
mod podium;
mod result;
mod roster;
mod rounds;
mod season;
mod season_choice;
mod setup;
mod standings;

use serde::{Deserialize, Serialize};
use yew::prelude::*;

pub use season::{latest_season, season};
pub use setup::NewEvening;

use super::parts::{DeleteButton, changing, missing, print_button, screen, trouble, use_kept};
use crate::{
    real_cards::{Evening, EveningEdit, Key},
    stage::evening_sheet,
    store::GameId,
    text::t,
    web::{
        platform::{
            clock,
            settings::use_settings,
            sheets::{self, use_sheet},
            shell,
        },
        ui::{Button, all, block, button, status},
    },
};

pub fn evening(id: &str) -> Html {
    let screen = |id: GameId| html! { <EveningScreen key={id.to_string()} {id} /> };
    id.parse().map_or_else(|_| missing(), screen)
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Tab {
    Tables,
    Standings,
    Players,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Showing {
    tab: Option<Tab>,
    /// None follows the latest.
    round: Option<Key>,
}

#[derive(PartialEq, Properties)]
struct Props {
    id: GameId,
}

#[component]
fn EveningScreen(&Props { id }: &Props) -> Html {
    use_settings();
    let open = use_sheet::<Evening>(id);
    let (showing, show) = use_kept(Showing::default);
    let Some(evening) = open.sheet else {
        return missing();
    };
    let is_closed = evening.is_closed;
    let edit = open.edit;
    let usual = if is_closed {
        Tab::Standings
    } else {
        Tab::Tables
    };
    let current = showing.tab.unwrap_or(usual);
    let tab = |tab: Tab, action: &'static str, label: String| {
        let pick = changing(&showing, &show, move |showing, _| showing.tab = Some(tab));
        (Button::new(action, "key").pressed(tab == current)).show(label, pick)
    };
    let tabs = vec![
        tab(Tab::Tables, "tables", t!("evening-tables")),
        tab(Tab::Standings, "standings", t!("standings")),
        tab(Tab::Players, "players", t!("company")),
    ];
    let print = print_button();
    let stay = changing(&showing, &show, move |showing, ()| {
        showing.tab = Some(current)
    });
    let close = edit.reform(move |_| {
        stay.emit(());
        EveningEdit::Close(!is_closed)
    });
    let ended = is_closed.then(|| {
        let reopen = button("reopen", t!("evening-reopen"), close.clone());
        block(
            "leaf ended unprinted",
            vec![status("", t!("evening-closed")), reopen],
        )
    });
    let body = match current {
        Tab::Tables => {
            let pick = changing(&showing, &show, |showing, round| showing.round = round);
            html! {
                <rounds::Rounds evening={evening.clone()} {edit} round={showing.round} {pick} {print} />
            }
        }
        Tab::Standings => {
            let whole = evening.clone();
            let save = move |_| {
                let name = format!(
                    "tressette-{}.csv",
                    clock::iso_date(id.started().unwrap_or(0))
                );
                shell::save_file(&name, &evening_sheet::standings_csv(&whole));
            };
            let mut actions = vec![print, button("csv", t!("evening-csv"), save.into())];
            actions.extend((!is_closed).then(|| button("finish", t!("evening-finish"), close)));
            all(vec![
                standings::standings(&evening),
                block("entries", actions),
                html! { <season_choice::SeasonChoice {id} season={evening.season.clone()} {edit} /> },
            ])
        }
        Tab::Players => html! {
            <>
                <people::People evening={evening.clone()} {edit} />
                <DeleteButton remove={move |()| sheets::remove::<Evening>(id)} />
            </>
        },
    };
    let content = vec![
        html! { <p class="printed">{ id.started().map(clock::date) }</p> },
        block("sides", tabs),
        trouble(open.is_full.then(|| t!("sheet-full"))),
        ended.unwrap_or_default(),
        body,
    ];
    screen(evening_sheet::title(&evening), all(content))
}
