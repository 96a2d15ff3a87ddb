//! The sheets that open from the table's bar.

use yew::prelude::*;

use super::{playback::Playback, scores};
use crate::{
    play::Pace,
    text::t,
    web::{
        platform::{route::Route, settings::Settings},
        ui::{
            Button, Icon, Sheet, link, preferences,
            rules::{card_order, rules_of, words},
        },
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
    sheet: MenuSheet,
    playback: &Playback,
    pace: Pace,
    on_pace: Option<Callback<()>>,
    open: &Callback<Option<MenuSheet>>,
) -> Html {
    let entry = |action, icon: Icon, label: String, sheet| {
        Button::new(action, "button").show(
            html! { <>{ icon.draw() }{ label }</> },
            open.reform(move |_| Some(sheet)),
        )
    };
    let options = playback.scene.table().options;
    let (title, content) = match sheet {
        MenuSheet::Menu => {
            let new_game = Route::Options {
                game: options.variant(),
            };
            let content = html! {
                <>
                    <nav class="entries" aria-label={t!("menu")}>
                        { link(Route::Home.href(), "button", Icon::HOME, t!("home")) }
                        { link(new_game.href(), "button", Icon::CARDS, t!("new-game")) }
                        { entry("rules", Icon::BOOK, t!("rules"), MenuSheet::Rules) }
                        { entry("scores", Icon::LIST, t!("score-sheet"), MenuSheet::Scores) }
                    </nav>
                    { preferences(Settings { pace, ..Settings::get() }, on_pace) }
                </>
            };
            (t!("menu"), content)
        }
        MenuSheet::Scores => (t!("score-sheet"), scores::sheet(playback)),
        MenuSheet::Cards => (t!("card-order"), card_order()),
        MenuSheet::Rules => (
            t!("rules"),
            html! { <>{ rules_of(&options) }{ words() }</> },
        ),
    };
    html! {
        <Sheet key={sheet as usize} {title} on_close={open.reform(|()| None)}>{ content }</Sheet>
    }
}
