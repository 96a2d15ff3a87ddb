//! The sheets that open from the table's bar.

use yew::prelude::*;

use super::scores;
use crate::{
    stage::{Cast, Scene},
    store::SavedGame,
    text::t,
    web::{
        route::Route,
        screens::{card_order, preferences, rules_of, words},
        settings::Settings,
        ui::{Button, Icon, Sheet, link},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MenuSheet {
    Menu,
    Scores,
    Cards,
    Rules,
}

pub fn sheet(
    topic: MenuSheet,
    saved: &SavedGame,
    scene: &Scene,
    open: &Callback<Option<MenuSheet>>,
    save: &Callback<SavedGame>,
) -> Html {
    let entry = |action, icon: Icon, label: String, topic| {
        Button::new(action, "button").show(html! { <>{ icon.draw() }{ label }</> }, open.reform(move |_| Some(topic)))
    };
    let (title, content) = match topic {
        MenuSheet::Menu => {
            let now = Settings { pace: saved.pace.unwrap_or(Settings::get().pace), ..Settings::get() };
            let own_pace = SavedGame { pace: None, ..saved.clone() };
            let content = html! {
                <>
                    <nav class="entries" aria-label={t!("menu")}>
                        { link(Route::Home.href(), "button", Icon::HOME, t!("home")) }
                        { link(Route::Options { game: saved.variant() }.href(), "button", Icon::CARDS, t!("new-game")) }
                        { entry("rules", Icon::BOOK, t!("rules"), MenuSheet::Rules) }
                        { entry("scores", Icon::LIST, t!("score-sheet"), MenuSheet::Scores) }
                    </nav>
                    { preferences(now, save.reform(move |()| own_pace.clone())) }
                </>
            };
            (t!("menu"), content)
        }
        MenuSheet::Scores => (t!("score-sheet"), scores::sheet(saved, scene, &Cast::new(&saved.players))),
        MenuSheet::Cards => (t!("card-order"), card_order()),
        MenuSheet::Rules => (t!("rules"), html! { <>{ rules_of(&saved.game.options()) }{ words() }</> }),
    };
    html! { <Sheet key={topic as usize} {title} on_close={open.reform(|()| None)}>{ content }</Sheet> }
}
