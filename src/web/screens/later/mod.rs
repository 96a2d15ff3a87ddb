//! The screens that a first game does not need. A release build moves all that only they reach into
//! a second file of code.

mod analysis;
mod challenge;
mod course;
mod daily;
mod data;
mod friends;
mod games;
mod history;
mod house;
mod improve;
mod paste;
mod puzzles;
mod real_cards;
mod review;
mod statistics;
mod today;
mod tour;

use yew::prelude::*;

use crate::web::{
    platform::{later::Entries, rooms, route::Route, settings::Settings},
    ui::{call_to_table, not_found, records},
};

/// Gives them once the second file has come.
#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(later)]
pub fn later_entries() -> Entries {
    rooms::retire_hosted();
    ENTRIES
}

/// A build for development is one file.
#[cfg(debug_assertions)]
pub async fn later_entries() -> Entries {
    rooms::retire_hosted();
    ENTRIES
}

const ENTRIES: Entries = Entries {
    screen,
    ways_back: records::ways_back,
    call_to_table,
    group: today::group,
    next_step: today::next_step,
    revision: today::revision,
    par: daily::par,
};

fn screen(fragment: &str, settings: Settings) -> Html {
    let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    // What a link says after its first part.
    let rest = fragment.splitn(3, '/').nth(2).unwrap_or_default();
    match Route::of(path) {
        Route::Paste => html! { <paste::PasteScreen /> },
        Route::Host => friends::open_table(fragment),
        Route::Join => friends::join(fragment),
        Route::NewGroup => friends::new_group(fragment),
        Route::GroupLink => friends::follow_group_link(fragment),
        Route::Group { id } => html! { <friends::GroupScreen key={id} {id} /> },
        Route::NewPad => real_cards::new_pad(rest),
        Route::NewChallenge => challenge::start(fragment),
        Route::Rival => challenge::answer(fragment),
        Route::HouseRules => house::house(fragment),
        Route::Analyse if path.matches('/').count() > 1 => analysis::follow(fragment),
        Route::Room { id } => {
            html! { <friends::RoomScreen key={id.clone()} id={id.clone()} {settings} /> }
        }
        Route::Relays => html! { <friends::RelaysScreen /> },
        Route::RealCards => html! { <real_cards::RealCardsScreen /> },
        Route::Pad { id } => real_cards::pad(&id),
        Route::NewEvening => html! { <real_cards::NewEvening /> },
        Route::Evening { id } => real_cards::evening(&id),
        Route::Season { id } => real_cards::season(&id),
        Route::Data => html! { <data::DataScreen /> },
        Route::Improve => html! { <improve::ImproveScreen /> },
        Route::Tour => html! { <tour::TourScreen /> },
        Route::Games => html! { <games::GamesScreen /> },
        Route::Lessons => course::courses(),
        Route::Lesson { topic } => course::lesson(&topic),
        Route::Course { game } => course::course(game),
        Route::CourseStep { game, step } => course::step(game, &step),
        Route::CoursePart { game, step, part } => course::part(game, &step, &part),
        Route::Drills => html! { <course::DrillsScreen /> },
        Route::Daily => html! { <daily::DailyScreen /> },
        Route::Puzzles => puzzles::next_puzzle(),
        Route::Puzzle {
            game,
            difficulty,
            seed,
        } => puzzles::puzzle(game, &difficulty, seed),
        Route::Review { id, deal } => {
            let [retry, at] = ["retry=", "at="].map(|key| query.strip_prefix(key)?.parse().ok());
            html! { <review::ReviewScreen key={path} {id} {deal} {retry} {at} /> }
        }
        Route::Analyse => html! { <analysis::FormScreen /> },
        Route::Analysis { id } => html! { <analysis::StudyScreen key={path} {id} /> },
        Route::Challenge { id } => html! { <challenge::ResultScreen key={path} {id} /> },
        Route::History => html! { <history::HistoryScreen /> },
        Route::Statistics => html! { <statistics::StatisticsScreen /> },
        _ => not_found(),
    }
}
