//! The page's addresses. They live in the fragment, so that any static host serves them all.

use gloo::utils::window;
use yew::prelude::*;
use yew_router::Routable;

use super::use_watched;
use crate::{
    coach::{Course, Part, Step, Topic},
    friends::Invitation,
    rules::Variant,
    store::{GameKind, SavedGame},
};

#[derive(Clone, Debug, PartialEq, Eq, Routable)]
pub enum Route {
    #[at("/")]
    Home,
    #[at("/play/:game")]
    Play { game: Variant },
    /// Takes up a game from wherever it is stored.
    #[at("/game/:id")]
    Resume { id: String },
    /// A table of friends that this device has opened or joined.
    #[at("/table/:id")]
    Room { id: String },
    /// A group that this device has.
    #[at("/groups/:id")]
    Group { id: u64 },
    /// Takes a pasted link.
    #[at("/friends")]
    Paste,
    // The links that people send. What follows the first part of one is its screen's to read.
    #[at("/new")]
    NewGame,
    #[at("/deal")]
    SharedDeal,
    #[at("/house")]
    HouseRules,
    #[at("/host")]
    Host,
    #[at("/join")]
    Join,
    #[at("/new-group")]
    NewGroup,
    #[at("/group")]
    GroupLink,
    #[at("/challenge")]
    NewChallenge,
    #[at("/rival")]
    Rival,
    #[at("/pad")]
    NewPad,
    #[at("/relays")]
    Relays,
    #[at("/real-cards")]
    RealCards,
    /// A score pad that has been begun.
    #[at("/score-pad/:id")]
    Pad { id: String },
    #[at("/evening")]
    NewEvening,
    #[at("/evening/:id")]
    Evening { id: String },
    /// The season that an evening counts for.
    #[at("/season/:id")]
    Season { id: String },
    #[at("/options/:game")]
    Options { game: Variant },
    #[at("/rules/:game")]
    Rules { game: Variant },
    #[at("/glossary")]
    Glossary,
    #[at("/settings")]
    Settings,
    #[at("/data")]
    Data,
    #[at("/improve")]
    Improve,
    #[at("/games")]
    Games,
    #[at("/course/:game")]
    Course { game: Variant },
    /// Goes on with a step from wherever it was left.
    #[at("/course/:game/:step")]
    CourseStep { game: Variant, step: String },
    #[at("/course/:game/:step/:part")]
    CoursePart {
        game: Variant,
        step: String,
        part: String,
    },
    #[at("/drills")]
    Drills,
    #[at("/lessons")]
    Lessons,
    #[at("/lessons/:topic")]
    Lesson { topic: String },
    #[at("/tour")]
    Tour,
    #[at("/daily")]
    Daily,
    #[at("/daily/:game")]
    DailyDeal { game: Variant },
    #[at("/puzzles")]
    Puzzles,
    #[at("/puzzles/:game/:difficulty/:seed")]
    Puzzle {
        game: Variant,
        difficulty: String,
        seed: u32,
    },
    #[at("/review/:id/:deal")]
    Review { id: String, deal: usize },
    #[at("/analyse")]
    Analyse,
    #[at("/analysis/:id")]
    Analysis { id: String },
    /// A finished challenge.
    #[at("/challenges/:id")]
    Challenge { id: String },
    #[at("/history")]
    History,
    #[at("/statistics")]
    Statistics,
    #[not_found]
    #[at("/not-found")]
    NotFound,
}

impl Route {
    /// The screen for an address from `#` on.
    pub fn of(fragment: &str) -> Route {
        let path = fragment
            .trim_start_matches('#')
            .split('?')
            .next()
            .unwrap_or_default();
        let Some(first) = path.split('/').find(|part| !part.is_empty()) else {
            return Route::Home;
        };
        let link = Route::recognize(&format!("/{}", first.to_lowercase()));
        let route = link
            .filter(Route::is_link)
            .or_else(|| Route::recognize(path));
        route.unwrap_or(Route::NotFound)
    }

    const fn is_link(&self) -> bool {
        matches!(
            self,
            Route::NewGame
                | Route::SharedDeal
                | Route::HouseRules
                | Route::Host
                | Route::Join
                | Route::NewGroup
                | Route::GroupLink
                | Route::NewChallenge
                | Route::Rival
                | Route::NewPad
                | Route::Analyse
        )
    }

    /// The address of a link that names only its game.
    pub fn for_game(&self, game: Variant) -> String {
        format!("{}/{game}", self.href())
    }

    pub fn href(&self) -> String {
        format!("#{}", self.to_path())
    }

    pub fn go(&self) {
        go_to(&self.href());
    }

    /// Goes there on a click.
    pub fn on_click(self) -> Callback<MouseEvent> {
        Callback::from(move |_| self.go())
    }

    pub fn lesson(topic: Topic) -> Route {
        Route::Lesson {
            topic: topic.id().to_owned(),
        }
    }

    pub fn course_step(game: Variant, step: &str) -> Route {
        let step = step.to_owned();
        Route::CourseStep { game, step }
    }

    pub fn course_part(course: Course, step: &Step, part: Part) -> Route {
        Route::CoursePart {
            game: course.game,
            step: step.id.to_owned(),
            part: part.id(),
        }
    }

    pub fn review(saved: &SavedGame, deal: usize) -> Route {
        Route::Review {
            id: saved.id.to_string(),
            deal,
        }
    }

    pub fn room(invitation: &Invitation) -> Route {
        Route::Room {
            id: invitation.table_id(),
        }
    }

    /// The way to a challenge or an analysis, wherever it is stored.
    pub fn opening(saved: &SavedGame) -> Route {
        match saved.kind {
            GameKind::Challenge if saved.is_finished() => Route::Challenge {
                id: saved.id.to_string(),
            },
            _ => Route::table(saved),
        }
    }

    /// The way to a game that is at its table.
    pub fn table(saved: &SavedGame) -> Route {
        match saved.kind {
            GameKind::Game if saved.players.town().is_none() => Route::Play {
                game: saved.variant(),
            },
            GameKind::Analysis => Route::Analysis {
                id: saved.id.to_string(),
            },
            GameKind::Game
            | GameKind::Daily(_)
            | GameKind::Shared
            | GameKind::Friends
            | GameKind::Challenge => Route::Resume {
                id: saved.id.to_string(),
            },
        }
    }
}

/// The whole address of `fragment`, to send to somebody.
pub fn address(fragment: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!(
        "{}{fragment}",
        here.split(['#', '?']).next().unwrap_or_default()
    )
}

pub fn go_to(href: &str) {
    let _ = window().location().set_hash(href);
}

/// The address from `#` on, drawing the component again when it changes.
#[hook]
pub fn use_fragment() -> String {
    use_watched("hashchange", || {
        window().location().hash().unwrap_or_default()
    })
}
