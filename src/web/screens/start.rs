//! Starting a game, which never replaces an unfinished one unasked.

use yew::prelude::*;

use crate::{
    rules::{Game, Series, Variant},
    stage::Cast,
    store::{Pace, SavedGame},
    text::{self, t},
    web::{
        platform::{self, storage},
        route::Route,
        settings::Seating,
        ui::{Button, Icon, Sheet, link},
    },
};

pub fn unfinished(game: Variant) -> Option<SavedGame> {
    storage::load(game).filter(|saved| !saved.is_finished())
}

/// The series that a new game would continue: the last one, if the company and the stake are the same.
pub fn series_for(seating: &Seating) -> Option<Series> {
    let same = |saved: &SavedGame| saved.players == seating.players && saved.series.stake == seating.stake;
    storage::load(seating.options.variant()).filter(same).map(|saved| saved.series_now())
}

/// Stores a new game in place of the last of its kind.
pub fn begin(seating: &Seating, seed: Option<u64>, series: Option<Series>, pace: Option<Pace>) {
    let game = Game::new(seating.options, seed.unwrap_or_else(platform::random_seed));
    let series = series.unwrap_or_else(|| Series { stake: seating.stake.clone(), ..Series::default() });
    storage::start(&SavedGame {
        pace,
        ..SavedGame::new(platform::new_game_id(), game, seating.players.clone(), series)
    });
}

/// Offers to go back to `saved`, or to give it up.
pub fn replace_or_resume(saved: &SavedGame, replace: &Callback<()>) -> Html {
    let game = saved.variant();
    html! {
        <section class="leaf">
            <p>{ t!("replace-question", game = text::of("game", game), score = Cast::new(&saved.players).score_line(&saved.game)) }</p>
            <div class="entries">
                { link(Route::Play { game }.href(), "button primary", Icon::FORWARD, t!("resume")) }
                { Button::new("replace", "button").show(t!("replace"), replace.reform(drop)) }
            </div>
        </section>
    }
}

/// Starts a game and goes to it. If that needs asking, the second value is the question to draw.
#[hook]
pub fn use_start() -> (Callback<(Seating, Option<Series>)>, Html) {
    let asking = use_state(|| None::<(SavedGame, Seating, Option<Series>)>);
    let go = |seating: &Seating, series| {
        begin(seating, None, series, None);
        Route::Play { game: seating.options.variant() }.go();
    };
    let question = (*asking).clone().map(|(saved, seating, series)| {
        let (replace, asking) = (Callback::from(move |()| go(&seating, series.clone())), asking.clone());
        html! { <Sheet title={t!("unfinished")} on_close={move |()| asking.set(None)}>{ replace_or_resume(&saved, &replace) }</Sheet> }
    });
    let start = move |(seating, series): (Seating, _)| match unfinished(seating.options.variant()) {
        Some(saved) => asking.set(Some((saved, seating, series))),
        None => go(&seating, series),
    };
    (start.into(), question.unwrap_or_default())
}
