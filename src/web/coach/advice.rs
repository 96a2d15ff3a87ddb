//! The coach at the table: hint, undo, and the way to a review.

use yew::prelude::*;

use super::parts::{BULB, CHART, UNDO, going};
use crate::{
    cards::CardSet,
    coach::{Hint, can_undo},
    rules::{GameDeal, Options},
    store::SavedGame,
    text::{self, t},
    web::{
        platform::{self, Task, worker::ask},
        route::Route,
        ui::Button,
    },
    worker::Advise,
};

/// The hint for the decision that the table awaits. Replacing it cancels the thinking.
#[derive(Default)]
pub enum Advice {
    #[default]
    Unasked,
    Thinking {
        _task: Task,
    },
    Given(Hint),
    Failed,
}

impl Advice {
    pub fn ask(deal: &GameDeal, answer: Callback<Advice>) -> Advice {
        let job = Advise::of(deal);
        let work = async move { answer.emit(ask(&job).await.map_or(Advice::Failed, Advice::Given)) };
        Advice::Thinking { _task: platform::spawn(work) }
    }

    pub const fn hint(&self) -> Option<&Hint> {
        if let Advice::Given(hint) = self { Some(hint) } else { None }
    }

    pub fn cards(&self) -> CardSet {
        self.hint().map_or(CardSet::EMPTY, |hint| hint.action.cards())
    }

    pub fn sentence(&self, options: &Options) -> Option<String> {
        match self {
            Advice::Unasked => None,
            Advice::Thinking { .. } => Some(t!("thinking")),
            Advice::Given(hint) => Some(text::hint(hint, options)),
            Advice::Failed => Some(t!("coach-failed")),
        }
    }
}

pub fn hint_button(enabled: bool, click: Callback<MouseEvent>) -> Html {
    Button::new("hint", "tool").label(t!("hint")).enabled(enabled).show(BULB.draw(), click)
}

pub fn undo_button(saved: &SavedGame, allowed: bool, click: Callback<MouseEvent>) -> Html {
    Button::new("undo", "tool").label(t!("undo")).enabled(allowed && can_undo(saved)).show(UNDO.draw(), click)
}

/// Leads to the review of the game's current deal.
pub fn review_button(saved: &SavedGame) -> Html {
    let route = Route::Review { id: saved.id.to_string(), deal: saved.game.deals().count() - 1 };
    Button::new("review", "button").show(html! { <>{ CHART.draw() }{ t!("review") }</> }, going(route))
}
