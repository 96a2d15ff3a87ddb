//! Starting a game, which never replaces an unfinished one unasked.

use yew::prelude::*;

use super::{Icon, Sheet, button, link, records::score_line};
use crate::{
    play::{Pace, Series},
    rules::{Game, Variant},
    store::{SavedGame, Slot},
    text::{self, t},
    web::platform::{self, route::Route, seating::Seating, tables},
};

/// A game that is about to be dealt.
#[derive(Clone)]
pub struct NewGame {
    pub seating: Seating,
    pub seed: Option<u64>,
    pub pace: Option<Pace>,
    /// Whether the player has chosen to end the company's series.
    pub ends_series: bool,
}

impl NewGame {
    pub const fn of(seating: Seating) -> NewGame {
        NewGame {
            seating,
            seed: None,
            pace: None,
            ends_series: false,
        }
    }

    /// Stores it in place of the last of its kind.
    pub fn begin(&self) -> SavedGame {
        let Seating {
            options,
            players,
            stake,
            ..
        } = self.seating.clone();
        let game = Game::new(options, self.seed.unwrap_or_else(platform::random_seed));
        let series = if self.ends_series {
            Series::default()
        } else {
            tables::series_of(options.variant(), &players)
        };
        let saved = SavedGame::new(
            platform::new_game_id(),
            game,
            players,
            series.for_stake(&stake),
        );
        let saved = SavedGame {
            pace: self.pace,
            ..saved
        };
        if self.ends_series {
            tables::begin_series(&saved)
        } else {
            tables::begin(&saved)
        }
        saved
    }
}

pub fn unfinished(game: Variant) -> Option<SavedGame> {
    tables::at(Slot::Game(game)).filter(|saved| !saved.is_finished())
}

/// Offers to go back to `saved`, or to put it by.
pub fn replace_or_resume(saved: &SavedGame, replace: &Callback<()>) -> Html {
    let game = text::of("game", saved.variant());
    let question = if saved.is_worth_keeping() {
        t!("replace-question", game = game, score = score_line(saved))
    } else {
        t!("replace-untouched", game = game)
    };
    html! {
        <section class="leaf">
            <p>{ question }</p>
            <div class="entries">
                { link(Route::table(saved).href(), "button primary", Icon::FORWARD, t!("resume")) }
                { button("replace", t!("replace"), replace.reform(drop)) }
            </div>
        </section>
    }
}

/// Starts a game and goes to it. If that needs asking, the second value is the question to draw.
#[hook]
pub fn use_start() -> (Callback<NewGame>, Html) {
    let asking = use_state(|| None::<(SavedGame, NewGame)>);
    let go = |new: &NewGame| Route::table(&new.begin()).go();
    let question = (*asking).clone().map(|(saved, new)| {
        let (replace, asking) = (Callback::from(move |()| go(&new)), asking.clone());
        html! {
            <Sheet title={t!("unfinished")} on_close={move |()| asking.set(None)}>
                { replace_or_resume(&saved, &replace) }
            </Sheet>
        }
    });
    let start = move |new: NewGame| match unfinished(new.seating.options.variant()) {
        Some(saved) => asking.set(Some((saved, new))),
        None => go(&new),
    };
    (start.into(), question.unwrap_or_default())
}
