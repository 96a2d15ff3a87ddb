//! For people who play with real cards: the way in, the score pad and the club's evening.

mod evening;
mod pad;
mod parts;

use yew::prelude::*;

pub use evening::{NewEvening, evening, season};
pub use pad::{new_pad, pad};

use crate::{
    rules::Variant,
    text::{self, t},
    web::{
        platform::{route::Route, settings::use_settings, storage},
        ui::{Icon, entry, page, real_cards::Listed, section},
    },
};

#[component]
pub fn RealCardsScreen() -> Html {
    use_settings();
    storage::use_changes();
    let games = Variant::ALL.map(|game| {
        html! {
            <a class="button" href={Route::NewPad.for_game(game)}>{ text::of("game", game) }</a>
        }
    });
    let pads = html! {
        <><small>{ t!("pad-pitch") }</small><div class="entries">{ for games }</div></>
    };
    let past: Vec<Html> = Listed::all().map(Listed::draw).collect();
    let content = html! {
        <>
            <p class="fine">{ t!("real-cards-pitch") }</p>
            { section(t!("pad"), pads) }
            <div class="tasks">
                { entry("#/analyse".to_owned(), "", Icon::CARDS, t!("real-cards-analyse"),
                    t!("real-cards-analyse-pitch")) }
                { entry(Route::NewEvening.href(), "", Icon::PEOPLE, t!("evening"),
                    t!("evening-pitch")) }
                { evening::latest_season() }
            </div>
            if !past.is_empty() {
                <h2>{ t!("sheets-past") }</h2>
                <>{ for past }</>
            }
        </>
    };
    page(t!("real-cards"), content)
}
