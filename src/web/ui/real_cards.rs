//! How score pads and evenings are named and listed.

use yew::prelude::*;

use super::{Icon, block, line, titled};
use crate::{
    real_cards::{Evening, Pad},
    rules::Variant,
    stage::{evening_sheet, pad_sheet},
    store::{GameId, SheetName},
    text::{self, t},
    web::platform::{clock, route::Route, sheets},
};

pub struct Listed {
    id: GameId,
    pub route: Route,
    /// None for an evening.
    pub game: Option<Variant>,
    pub title: String,
    pub about: String,
    pub is_finished: bool,
}

impl Listed {
    /// Every pad and evening that has been read so far, the newest first.
    pub fn all() -> impl Iterator<Item = Listed> {
        let is_listed = |name: &SheetName| name.is_of::<Pad>() || name.is_of::<Evening>();
        sheets::names(is_listed).filter_map(|name| {
            if name.is_of::<Pad>() {
                sheets::get(name.id).map(|pad| Listed::pad(name.id, &pad))
            } else {
                sheets::get(name.id).map(|evening| Listed::evening(name.id, &evening))
            }
        })
    }

    pub fn unfinished() -> impl Iterator<Item = Listed> {
        Listed::all().filter(|it| !it.is_finished)
    }

    fn pad(id: GameId, pad: &Pad) -> Listed {
        let options = pad.setup.options;
        let cast = pad_sheet::cast(&pad.setup);
        Listed {
            id,
            route: Route::Pad { id: id.to_string() },
            game: Some(options.variant()),
            title: t!("pad-of", game = text::of("game", options.variant())),
            about: match pad.dispute() {
                Some(_) => t!("pad-has-dispute"),
                None => cast.score_line(&options.layout(), pad.current.standing.scores),
            },
            is_finished: pad.is_finished() && pad.dispute().is_none(),
        }
    }

    fn evening(id: GameId, evening: &Evening) -> Listed {
        let players = evening.entrants.len() * evening.format.entrant_size();
        let rounds = evening.rounds.len();
        Listed {
            id,
            route: Route::Evening { id: id.to_string() },
            game: None,
            title: evening_sheet::title(evening),
            about: t!("evening-size", players = players, rounds = rounds),
            is_finished: evening.is_closed,
        }
    }

    /// As one of a list of past games.
    pub fn draw(self) -> Html {
        let date = self.id.started().map(clock::date).unwrap_or_default();
        let (action, label) = if self.is_finished {
            ("open", t!("sheet-open"))
        } else {
            ("resume", t!("resume"))
        };
        let link = html! {
            <a class="button" data-action={action} href={self.route.href()}>
                { label }{ Icon::FORWARD.draw() }
            </a>
        };
        let parts = vec![titled(self.title, date), line("", self.about), link];
        block("leaf past sheet-listed", parts)
    }
}
