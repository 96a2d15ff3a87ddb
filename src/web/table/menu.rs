//! The sheets that open from the table's bar.

use yew::prelude::*;

use super::{playback::Playback, scores};
use crate::{
    cards::Seat,
    play::Pace,
    text::t,
    web::{
        platform::{people, route::Route, settings::Settings},
        ui::{
            Button, Icon, Sheet, all, block, button, line, link, preferences, primary,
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
    /// Asks a person whether their move may be taken back.
    Undo(Seat),
}

pub fn sheet(
    sheet: MenuSheet,
    playback: &Playback,
    pace: Pace,
    on_pace: Option<Callback<()>>,
    on_undo: Callback<MouseEvent>,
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
        MenuSheet::Cards => (t!("card-order"), card_order(options.variant())),
        MenuSheet::Rules => (
            t!("rules"),
            html! { <>{ rules_of(&options) }{ words() }</> },
        ),
        MenuSheet::Undo(seat) => {
            let name = people::cast(&playback.client.update().players).name(seat);
            let answers = vec![
                button("refuse-undo", t!("undo-refuse"), open.reform(|_| None)),
                primary("allow-undo", t!("undo-allow"), on_undo),
            ];
            let question = line("", t!("undo-question", name = name));
            (t!("undo"), all(vec![question, block("entries", answers)]))
        }
    };
    html! {
        <Sheet key={title.clone()} title={title.clone()} on_close={open.reform(|()| None)}>{ content }</Sheet>
    }
}
