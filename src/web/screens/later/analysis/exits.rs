//! The ways on from an analysis: to the table, the review, the form or a friend.

use yew::prelude::*;

use super::storing::change;
use crate::{
    analysis::{AnalysisLink, Draft, Story, corrected},
    cards::Seat,
    play::Level,
    rules::Game,
    store::{DealLink, GameId, SavedGame},
    text::{self, t},
    web::{
        platform::{
            self, clock, people,
            route::{Route, address},
            shell, storage, tables,
        },
        ui::{CopyButton, button, level_choice, menu, primary, section},
    },
};

/// `stored` is the record that a change in the form is to correct.
pub fn edit_and_share(story: &Story, stored: Option<GameId>) -> Html {
    let link = AnalysisLink::of(story, &text::deal_labels());
    let whole = AttrValue::from(address(&link.to_string()));
    let story = story.clone();
    let edit = move |_| {
        // The player's own wording stays, if it says the same.
        let typed: Draft = storage::document();
        let is_same = Story::read(&typed.text, typed.options).as_ref() == Ok(&story);
        let mut draft = if is_same { typed } else { link.0.clone() };
        if let Some(id) = stored {
            draft = draft.standing_for(id);
        }
        storage::save_document(&draft);
        Route::Analyse.go();
    };
    let share = shell::can_share().then(|| {
        let whole = whole.clone();
        let send = move |_| shell::share(&t!("analysis"), &whole);
        button("share-deal", t!("send-link"), send.into())
    });
    html! {
        <div class="entries" data-deal-link={whole.clone()}>
            { button("edit", t!("analysis-edit"), edit.into()) }
            { share }
            <CopyButton action="copy-link" label={t!("copy-invite")} text={whole} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub saved: SavedGame,
    /// The deal as far as it is to be taken.
    pub game: Game,
}

/// Takes the position to the table, as a deal of its own against bots.
#[component]
pub fn PlayOn(Props { saved, game }: &Props) -> Html {
    let chosen = use_state(|| None);
    let level = use_state(|| Level::Master);
    let cast = people::cast(&saved.players);
    let seat = chosen.unwrap_or(game.table().turn);
    let seats = game
        .seats()
        .map(|it| (it.to_string(), cast.name(it)))
        .collect();
    let sit = chosen
        .setter()
        .to_callback()
        .reform(|at| Some(Seat::new(at)));
    let game = game.clone();
    let against = *level;
    let play = move |_| {
        if let Some(saved) = from_here(&game, seat, against) {
            tables::begin(&saved);
            Route::table(&saved).go();
        }
    };
    let content = html! {
        <>
            <div key={seat.index()}>{ menu("seat", t!("analysis-seat"), seats, seat.index(), &sit) }</div>
            { level_choice("level", t!("level"), against, &level.setter().to_callback()) }
            { primary("play-on", t!("analysis-play-on"), play.into()) }
        </>
    };
    section(t!("analysis-try-it"), content)
}

/// It counts as helped, since the player has seen every card.
fn from_here(game: &Game, seat: Seat, level: Level) -> Option<SavedGame> {
    let setup = DealLink::from_seat(&game.current().setup, seat, level)?.setup;
    let mut saved = SavedGame::shared(platform::new_game_id(), setup, level);
    game.moves()
        .into_iter()
        .try_for_each(|step| saved.game.apply(step))
        .ok()?;
    saved.assisted = true;
    Some(saved)
}

/// Opens the review of the cards that were really played, if there are any. Those that `entered`
/// adds to them are saved first, as its button says.
pub fn review(saved: &SavedGame, entered: &Game) -> Html {
    let played = &saved.game.current().actions;
    let adds = *entered != saved.game && entered.current().actions.starts_with(played);
    let label = match adds {
        true => t!("analysis-keep-and-review"),
        false if played.is_empty() => return Html::default(),
        false => t!("analysis-review"),
    };
    let saved = saved.clone();
    let entered = entered.clone();
    let open = move |_| {
        if adds {
            change(&saved, |saved| corrected(saved, &entered, clock::now()));
        }
        Route::review(&saved, 0).go();
    };
    button("review", label, open.into())
}
