//! A stored game of any kind, on the table.

mod hosted;
mod loan;
mod par;
mod source;

pub use source::Source;
use yew::prelude::*;

use self::{hosted::Hosted, source::Found};
use crate::{
    text::t,
    web::{
        platform::{self, Task, place, settings::Settings},
        ui::problem,
    },
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub source: Source,
    pub settings: Settings,
}

/// Finds the game that its address means, and then hosts it.
pub struct PlayScreen {
    found: Option<Found>,
    _finding: Task,
}

impl Component for PlayScreen {
    type Message = Found;
    type Properties = Props;

    fn create(context: &Context<PlayScreen>) -> PlayScreen {
        let (source, link) = (context.props().source, context.link().clone());
        let finding = platform::spawn(async move { link.send_message(source.find().await) });
        PlayScreen {
            found: None,
            _finding: finding,
        }
    }

    fn update(&mut self, _: &Context<PlayScreen>, found: Found) -> bool {
        if let Found::Elsewhere(route) = &found {
            place::replace(&route.href());
        }
        self.found = Some(found);
        true
    }

    fn view(&self, context: &Context<PlayScreen>) -> Html {
        let settings = context.props().settings;
        match &self.found {
            Some(Found::Here(saved)) => html! { <Hosted first={(**saved).clone()} {settings} /> },
            Some(Found::Missing) => problem(t!("not-found"), &t!("game-missing")),
            Some(Found::Elsewhere(_)) | None => Html::default(),
        }
    }
}
