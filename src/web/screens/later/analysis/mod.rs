//! Last night's deal: the form, and what is made of it.

mod advice;
mod exits;
mod form;
mod hands;
mod moves;
mod own_hand;
mod picker;
mod reading;
mod storing;
mod study;

use yew::prelude::*;

pub use self::form::FormScreen;
use self::{own_hand::OwnHandScreen, study::DealStudy};
use crate::{
    analysis::{AnalysisLink, Known, Preview, Story},
    store::GameKind,
    text::{self, t},
    web::{
        platform::{self, history, place, route::Route},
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
            title,
            names,
            known: Known::Hand(own),
        }) => html! { <OwnHandScreen key={fragment} {title} {names} {own} /> },
        Ok(story) => html! { <Save key={fragment} {story} /> },
        Err(cause) => problem(t!("analysis-bad-link"), &cause),
    }
}

#[derive(PartialEq, Properties)]
struct SaveProps {
    story: Story,
}

/// Stores a whole deal, and opens it.
#[component]
fn Save(SaveProps { story }: &SaveProps) -> Html {
    use_effect_with(story.clone(), |story| {
        let read = Preview::of_story(Ok(story.clone()));
        let task = platform::spawn(async move {
            if let Some(saved) = storing::store(&read, None).await {
                place::replace(&Route::table(&saved).href());
            }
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
        Some(Some(saved)) if saved.kind == GameKind::Analysis => html! { <DealStudy {saved} /> },
        Some(_) => problem(t!("not-found"), &t!("game-missing")),
    }
}
