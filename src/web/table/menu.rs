//! The sheets that open from the table's bar.

use strum::IntoStaticStr;
use yew::prelude::*;

use super::{playback::Playback, scores};
use crate::{
    cards::Seat,
    play::Pace,
    rules::Variant,
    store::{GameId, Slot},
    text::t,
    web::{
        platform::{people, route::Route, seating::Seating, settings::Settings, tables},
        ui::{
            Button, Icon, Sheet, all, block, button, line, link, preferences, primary,
            rules::{card_order, rules_of, words},
        },
    },
};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
pub enum MenuSheet {
    Menu,
    Scores,
    Cards,
    Rules,
    /// Asks a person whether their move may be taken back.
    Undo(Seat),
}

/// What the sheets offer that depends on the kind of table.
pub struct Extras {
    pub on_pace: Option<Callback<()>>,
    pub on_undo: Callback<MouseEvent>,
    /// Goes under the score sheet.
    pub notes: Html,
}

pub fn sheet(
    sheet: MenuSheet,
    game: GameId,
    playback: &Playback,
    pace: Pace,
    Extras {
        on_pace,
        on_undo,
        notes,
    }: Extras,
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
                        <a class="button" href={new_game.href()}
                            onclick={move |_| offer_this_table(options.variant(), game)}>
                            { Icon::CARDS.draw() }<span>{ t!("new-game") }</span>
                        </a>
                        { entry("rules", Icon::BOOK, t!("rules"), MenuSheet::Rules) }
                        { entry("scores", Icon::LIST, t!("score-sheet"), MenuSheet::Scores) }
                    </nav>
                    { preferences(Settings { pace, ..Settings::get() }, on_pace) }
                </>
            };
            (t!("menu"), content)
        }
        MenuSheet::Scores => (t!("score-sheet"), all(vec![scores::sheet(playback), notes])),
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
        <Sheet key={<&str>::from(sheet)} {title} on_close={open.reform(|()| None)}>{ content }</Sheet>
    }
}

/// Has the options open on the rules being played, unless the player has changed them since.
fn offer_this_table(variant: Variant, game: GameId) {
    let playing = tables::at(Slot::Game(variant)).filter(|saved| saved.id == game);
    if let Some(saved) = playing.filter(|_| Seating::last(variant).set_during != Some(game)) {
        Seating::after(&saved).remember();
    }
}
