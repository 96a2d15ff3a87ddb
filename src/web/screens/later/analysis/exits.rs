//! The ways on from an analysis: to the table, the review, the form or a friend.

use yew::prelude::*;

use crate::{
    analysis::{AnalysisLink, Draft, Story},
    cards::Seat,
    fingerprint::fingerprint,
    play::{Company, Host, HostSettings, Level, Player},
    rules::Game,
    store::{DealLink, GameId, SavedGame},
    text::{self, t},
    web::{
        platform::{
            self, bots, people,
            route::{Route, address},
            shell, storage, tables,
        },
        ui::{Button, CopyButton, block, button, level_choice, line, menu, primary, section},
    },
};

pub fn edit_and_share(story: &Story) -> Html {
    let link = AnalysisLink::of(story, &text::deal_labels());
    let whole = AttrValue::from(address(&link.to_string()));
    let story = story.clone();
    let edit = move |_| {
        // The player's own wording stays, if it says the same.
        let typed: Draft = storage::document();
        if Story::read(&typed.text, typed.options).as_ref() != Ok(&story) {
            storage::save_document(&link.0);
        }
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
    let (chosen, level) = (use_state(|| None), use_state(|| Level::Master));
    let (cast, seat) = (
        people::cast(&saved.players),
        chosen.unwrap_or(game.table().turn),
    );
    let seats = game
        .seats()
        .map(|it| (it.to_string(), cast.name(it)))
        .collect();
    let sit = chosen
        .setter()
        .to_callback()
        .reform(|at| Some(Seat::new(at)));
    let (game, against) = (game.clone(), *level);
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

/// Opens the review of the line on show. A review needs a whole deal, so Expert finishes a copy of
/// one that stops short.
#[component]
pub fn Review(Props { saved, game }: &Props) -> Html {
    let finishing = use_state(|| None);
    let (saved, game, set) = (saved.clone(), game.clone(), finishing.setter());
    let note = game
        .turn()
        .map(|_| line("fine", t!("analysis-review-about")));
    let review = move |_| {
        let (saved, game) = (saved.clone(), game.clone());
        set.set(Some(platform::spawn(async move {
            let whole = finished(game).await;
            if whole == saved.game {
                return Route::review(&saved, 0).go();
            }
            let salt = fingerprint(&format!("{} {:?}", saved.id, whole.moves()));
            let copy = SavedGame {
                id: GameId::new(saved.id.started().unwrap_or(0), salt),
                assisted: true,
                ..saved.with_game(&whole)
            };
            tables::keep(&copy);
            Route::review(&copy, 0).go();
        })));
    };
    let label = if finishing.is_some() {
        t!("loading")
    } else {
        t!("analysis-review")
    };
    let button = Button::new("review", "button").enabled(finishing.is_none());
    block(
        "column close",
        vec![button.show(label, review.into()), note.unwrap_or_default()],
    )
}

async fn finished(game: Game) -> Game {
    let experts = Company(game.seats().map(|_| Player::Bot(Level::Expert)).collect());
    let mut host = Host::new(game, experts, HostSettings::default());
    while let Some(request) = host.bot_request()
        && host.apply_on_turn(bots::choose(request).await).is_ok()
    {}
    host.game().clone()
}
