//! The way to review each deal of a game that has been kept.

use yew::prelude::*;

use crate::{
    store::GameId,
    text::t,
    web::{
        platform::history::use_game,
        ui::{
            line,
            records::{deal_links, score_line},
        },
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameId,
    #[prop_or_default]
    pub has_score: bool,
}

#[component]
pub fn Recap(&Props { game, has_score }: &Props) -> Html {
    let saved = use_game(game.to_string()).flatten();
    html! {
        if let Some(saved) = &saved {
            <div class="recap past">
                { has_score.then(|| line("", score_line(saved))) }
                { line("fine", t!("review-any-deal")) }
                { deal_links(saved) }
            </div>
        }
    }
}
