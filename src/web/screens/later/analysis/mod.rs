//! Last night's deal: the form, and what is made of it.

mod advice;
mod choice;
mod exits;
mod form;
mod hands;
mod own_hand;
mod picker;
mod study;

use yew::prelude::*;

pub use self::form::FormScreen;
use self::{own_hand::OwnHandScreen, study::Study};
use crate::{
    analysis::{AnalysisLink, Known, Story},
    store::{GameKind, SavedGame},
    text::{self, t},
    web::{
        platform::{self, clock, history, place, route::Route, tables},
        ui::problem,
    },
};

/// The screen of an `#/analyse/` link.
pub fn follow(fragment: &str) -> Html {
    let story = AnalysisLink::parse(fragment)
        .map_err(|error| text::link_problem(&error))
        .and_then(|AnalysisLink(draft)| {
            Story::read(&draft.text, draft.options).map_err(|fault| text::deal_problem(&fault))
        });
    match story {
        Ok(Story {
            names,
            known: Known::Hand(own),
        }) => html! { <OwnHandScreen key={fragment} {names} {own} /> },
        Ok(story) => html! { <Save key={fragment} {story} /> },
        Err(cause) => problem(t!("analysis-bad-link"), &cause),
    }
}

#[derive(PartialEq, Properties)]
struct SaveProps {
    story: Story,
}

/// Stores a whole deal, in place of a copy that has only the start of its play, and opens it.
#[component]
fn Save(SaveProps { story }: &SaveProps) -> Html {
    use_effect_with(story.clone(), |story| {
        let task = story.saved(clock::now()).map(|mut saved| {
            platform::spawn(async move {
                let alike = history::latest(&|id| id.salt() == saved.id.salt()).await;
                let is_its_start = |old: &&SavedGame| {
                    old.kind == GameKind::Analysis
                        && old.game.current().setup == saved.game.current().setup
                        && saved.game.moves().starts_with(&old.game.moves())
                };
                saved.id = alike
                    .iter()
                    .find(is_its_start)
                    .map_or(saved.id, |old| old.id);
                tables::begin(&saved);
                place::replace(&Route::table(&saved).href());
            })
        });
        move || drop(task)
    });
    Html::default()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: String,
}

#[component]
pub fn StudyScreen(Props { id }: &Props) -> Html {
    match history::use_game(id.clone()) {
        None => Html::default(),
        Some(Some(saved)) if saved.kind == GameKind::Analysis => html! { <Study {saved} /> },
        Some(_) => problem(t!("not-found"), &t!("game-missing")),
    }
}
