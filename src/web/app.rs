//! The root component: it picks the screen for the address.

use gloo::utils::window;
use yew::prelude::*;

use super::{
    coach,
    platform::storage,
    route::{Route, use_fragment},
    screens,
    settings::{Settings, use_settings},
    ui::{Notices, focus},
};
use crate::store::Link;

#[component]
pub fn App() -> Html {
    let (fragment, settings) = (use_fragment(), use_settings());
    use_effect_with((), |()| {
        let listener = storage::on_change(Settings::load);
        move || drop(listener)
    });
    use_effect_with(fragment.clone(), |_| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        focus::first_of(&[".page h1"]);
    });
    html! { <><Notices />{ screen(&fragment, settings) }</> }
}

fn screen(fragment: &str, settings: Settings) -> Html {
    if fragment.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("#/new")) {
        return html! { <screens::FollowLink key={fragment} link={Link::parse(fragment)} /> };
    }
    if fragment.starts_with("#/deal/") {
        return coach::shared_deal(fragment, settings);
    }
    match Route::of(fragment) {
        Route::Home => html! { <screens::Home /> },
        Route::Play { game } => html! { <screens::Play key={game.id()} {game} /> },
        Route::Options { game } => html! { <screens::TableOptions key={game.id()} {game} /> },
        Route::Rules { game } => screens::rules(game),
        Route::Glossary => screens::glossary(),
        Route::Data => html! { <screens::Data /> },
        Route::Settings => screens::settings(settings),
        Route::Lessons => coach::lessons(),
        Route::Lesson { topic } => coach::lesson(&topic),
        Route::Daily => coach::daily(),
        Route::DailyDeal { game } => coach::daily_deal(game, settings),
        Route::Puzzles => coach::puzzles(),
        Route::Puzzle { game, difficulty, seed } => coach::puzzle(game, &difficulty, seed),
        Route::Review { id, deal } => html! { <coach::Review key={fragment} {id} {deal} /> },
        Route::History => html! { <coach::History /> },
        Route::Statistics => html! { <coach::StatisticsScreen /> },
        Route::NotFound => screens::not_found(),
    }
}
