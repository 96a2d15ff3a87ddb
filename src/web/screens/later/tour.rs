//! The tour: its towns in order, and the way to a match in each that is open.

use yew::prelude::*;

use crate::{
    cards::{Card, Rank, Suit},
    coach::tour::{Results, Tour},
    play::{Regular, Town},
    store::{SavedGame, Slot},
    text::{self, t},
    web::{
        platform::{self, route::Route, settings::use_settings, storage, tables},
        ui::{
            Icon, Sheet, all, block, button, cards, line, page, portrait, primary,
            start::replace_or_resume, titled,
        },
    },
};

fn unfinished() -> Option<SavedGame> {
    tables::at(Slot::Tour).filter(|saved| !saved.is_finished())
}

fn begin(town: Town) {
    let tour: Tour = storage::document();
    let saved = tour.new_match(town, platform::new_game_id(), platform::random_seed());
    tables::begin(&saved);
    Route::table(&saved).go();
}

#[component]
pub fn TourScreen() -> Html {
    use_settings();
    storage::use_changes();
    let replacing = use_state(|| None::<Town>);
    let tour: Tour = storage::document();
    let playing = unfinished();
    let next = (playing.as_ref())
        .and_then(|saved| saved.players.town())
        .or(tour.next_match());
    let ask = replacing.setter();
    let play = Callback::from(move |town: Town| match unfinished() {
        Some(saved) if saved.players.town() == Some(town) => Route::table(&saved).go(),
        Some(_) => ask.set(Some(town)),
        None => begin(town),
    });
    let question = playing.as_ref().zip(*replacing).map(|(saved, town)| {
        let replacing = replacing.clone();
        html! {
            <Sheet title={t!("unfinished")} on_close={move |()| replacing.set(None)}>
                { replace_or_resume(saved, &Callback::from(move |()| begin(town))) }
            </Sheet>
        }
    });
    let town = next.unwrap_or(Town::Naples);
    let label = match playing {
        Some(_) => t!("tour-resume", town = text::of("town", town.id())),
        None => t!("tour-play", town = text::of("town", town.id())),
    };
    let is_won = |&town: &Town| tour.results(town).won > 0;
    let about = match tour.next_match() {
        Some(_) => t!(
            "tour-about",
            count = Town::ALL.into_iter().filter(is_won).count(),
            all = Town::ALL.len()
        ),
        None => t!("tour-done"),
    };
    let stops = Town::ALL.map(|it| stop(&tour, it, next == Some(it), &play));
    let onward = primary("next-match", label, play.reform(move |_| town));
    let content = vec![
        line("", about),
        html! { <ol class="towns">{ for stops }</ol> },
        block("dock entries", vec![onward]),
        question.unwrap_or_default(),
    ];
    page(t!("tour"), all(content))
}

/// One town. Only the next is unfolded.
fn stop(tour: &Tour, town: Town, is_next: bool, play: &Callback<Town>) -> Html {
    let Results { won, lost } = tour.results(town);
    let options = town.options();
    let is_open = tour.is_open(town);
    let state = match (won, is_open) {
        (1.., _) => "won",
        (0, true) => "open",
        (0, false) => "closed",
    };
    let game = text::of("game", options.variant());
    let level = text::of("level", town.level());
    let pack = town.pack();
    let ace = cards::sample(pack, Card::new(Rank::Ace, Suit::Coins));
    let record = t!("tour-record", won = won, lost = lost);
    html! {
        <li data-town={town.id()} data-state={state} data-won={won.to_string()}
            data-lost={lost.to_string()}>
            <i class="milestone">
                if won > 0 { { Icon::TICK.draw() } } else { { town as usize + 1 } }
            </i>
            <details open={is_next}>
                <summary>
                    { titled(text::of("town", town.id()), format!("{game} · {level}")) }
                    if won + lost > 0 { <small class="record">{ record }</small> }
                </summary>
                { for town.regulars().map(regular) }
                <div class="regular">
                    <i data-pack={pack.id()}><i class="card">{ is_open.then_some(ace) }</i></i>
                    { titled(text::of("pack", pack.id()), text::changes(&options)) }
                </div>
                if !is_open {
                    { line("fine", t!("tour-closed")) }
                } else if !is_next {
                    { button("play-town", t!("tour-play-here"), play.reform(move |_| town)) }
                }
            </details>
        </li>
    }
}

fn regular(regular: Regular) -> Html {
    let habit = text::of("mannerism", regular.mannerism().id());
    html! {
        <div class="regular" data-regular={regular.id()}>
            { portrait(regular.face()) }{ titled(text::regular(regular), habit) }
        </div>
    }
}
