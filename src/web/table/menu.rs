//! The sheets that open from the table's bar.

use yew::prelude::*;

use super::scores;
use crate::{
    stage::{Cast, Scene},
    store::Saved,
    text::t,
    web::{
        route::Route,
        screens::{card_order, preferences, rules_of, words},
        settings::Settings,
        ui::{Button, Icon, Sheet, link},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Menu,
    Scores,
    Cards,
    Rules,
}

pub fn sheet(
    topic: Topic,
    saved: &Saved,
    scene: &Scene,
    open: &Callback<Option<Topic>>,
    save: &Callback<Saved>,
) -> Html {
    let entry = |action, icon: Icon, label: String, topic| {
        Button::new(action, "button").show(html! { <>{ icon.draw() }{ label }</> }, open.reform(move |_| Some(topic)))
    };
    let (title, content) = match topic {
        Topic::Menu => {
            let now = Settings { pace: saved.pace.unwrap_or(Settings::get().pace), ..Settings::get() };
            let own_pace = Saved { pace: None, ..saved.clone() };
            let content = html! {
                <>
                    <nav class="entries" aria-label={t!("menu")}>
                        { link(Route::Home.href(), "button", Icon::HOME, t!("home")) }
                        { link(Route::Options { game: saved.variant() }.href(), "button", Icon::CARDS, t!("new-game")) }
                        { entry("rules", Icon::BOOK, t!("rules"), Topic::Rules) }
                        { entry("scores", Icon::LIST, t!("score-sheet"), Topic::Scores) }
                    </nav>
                    { preferences(now, save.reform(move |()| own_pace.clone())) }
                </>
            };
            (t!("menu"), content)
        }
        Topic::Scores => (t!("score-sheet"), scores::sheet(saved, scene, &Cast::new(&saved.players))),
        Topic::Cards => (t!("card-order"), card_order()),
        Topic::Rules => (t!("rules"), html! { <>{ rules_of(&saved.game.options()) }{ words() }</> }),
    };
    html! { <Sheet key={topic as usize} {title} on_close={open.reform(|()| None)}>{ content }</Sheet> }
}
