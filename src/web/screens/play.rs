//! The stored game of one variant, on the table.

use gloo::utils::document;
use yew::prelude::*;

use super::start::begin;
use crate::{
    rules::Variant,
    store::{Pace, SavedGame},
    text,
    web::{
        platform::storage,
        route::{self, Route},
        settings::{Seating, use_settings},
        table::GameTable,
        ui::cards,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Variant,
}

#[component]
pub fn Play(&Props { game }: &Props) -> Html {
    let (settings, redraw) = (use_settings(), use_force_update());
    let stored = use_mut_ref(|| storage::load(game));
    let show = {
        let stored = stored.clone();
        Callback::from(move |saved| {
            stored.replace(saved);
            redraw.force_update();
        })
    };
    let reload = show.reform(move |()| storage::load(game));
    use_effect_with((), {
        let reload = reload.clone();
        move |()| {
            let listener = storage::on_change(move || reload.emit(()));
            move || drop(listener)
        }
    });
    let animated = stored.borrow().as_ref().and_then(|saved| saved.pace).unwrap_or(settings.pace) != Pace::Instant;
    use_effect_with((animated, settings.pack, settings.indices), |&(animated, ..)| {
        if animated {
            cards::preload();
        }
    });

    use_effect_with(text::of("game", game), |title| document().set_title(title));

    let Some(saved) = stored.borrow().clone() else {
        route::replace(&Route::Options { game }.href());
        return Html::default();
    };
    let latest = stored.clone();
    let on_change = move |after: SavedGame| {
        let kept = latest.borrow().as_ref().is_some_and(|before| storage::advance(before, &after).is_ok());
        show.emit(if kept { Some(after) } else { storage::load(game) });
    };
    let on_rematch = move |()| {
        if let Some(last) = storage::load(game).filter(SavedGame::is_finished) {
            let series = last.series_now();
            let seating = Seating { options: last.game.options(), players: last.players, stake: series.stake.clone() };
            begin(&seating, None, Some(series), last.pace);
        }
        reload.emit(());
    };
    html! { <GameTable {saved} {settings} {on_change} {on_rematch} /> }
}
