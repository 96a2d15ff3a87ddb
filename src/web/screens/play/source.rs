//! Which game an address means.

use crate::{
    play::Day,
    rules::Variant,
    store::{DealLink, GameId, GameKind, SavedGame, Slot},
    web::platform::{self, clock, history, place, route::Route, tables},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// The whole game at a variant's table.
    Table(Variant),
    /// Today's deal or, unless `only_today`, one that midnight has interrupted.
    Daily {
        game: Variant,
        only_today: bool,
    },
    Link(DealLink),
    Stored(GameId),
}

pub enum Found {
    Here(Box<SavedGame>),
    Elsewhere(Route),
    Missing,
}

/// Makes this entry of the browser's history mean a single deal, whatever the date and whatever is
/// played later.
pub fn pin(saved: &SavedGame) {
    if saved.is_single_deal() {
        place::keep(&saved.id);
    }
}

impl Source {
    /// Finds the game, or starts it if it is a single deal.
    pub async fn find(self) -> Found {
        let pinned = place::recall::<String>().and_then(|id| id.parse().ok());
        if let Some(id) = pinned
            && let Some(saved) = stored(id).await
        {
            return take_up(saved);
        }
        match self {
            Source::Table(game) => {
                let found = tables::at(Slot::Game(game)).map(|saved| Found::Here(saved.into()));
                found.unwrap_or(Found::Elsewhere(Route::Options { game }))
            }
            Source::Daily { game, only_today } => Found::Here(daily(game, only_today).into()),
            Source::Link(link) => Found::Here(shared(link).into()),
            Source::Stored(id) => stored(id).await.map_or(Found::Missing, take_up),
        }
    }
}

/// A game at its table needs no wait for the database.
async fn stored(id: GameId) -> Option<SavedGame> {
    match tables::all().into_iter().find(|saved| saved.id == id) {
        Some(saved) => Some(saved),
        None => history::game(id).await,
    }
}

fn take_up(saved: SavedGame) -> Found {
    let playing = tables::at(Slot::of(&saved));
    match saved.kind {
        GameKind::Game if Slot::of(&saved) == Slot::Tour && !saved.is_finished() => {
            Found::Here(tables::resume(saved).into())
        }
        GameKind::Game if Slot::of(&saved) == Slot::Tour => Found::Here(saved.into()),
        GameKind::Game if !saved.is_finished() => {
            Found::Elsewhere(Route::table(&tables::resume(saved)))
        }
        GameKind::Game if playing.as_ref() == Some(&saved) => {
            Found::Elsewhere(Route::table(&saved))
        }
        GameKind::Game | GameKind::Friends => Found::Elsewhere(Route::History),
        GameKind::Analysis => Found::Elsewhere(Route::table(&saved)),
        GameKind::Daily(_) | GameKind::Shared | GameKind::Challenge if saved.is_finished() => {
            Found::Here(saved.into())
        }
        GameKind::Daily(_) | GameKind::Shared | GameKind::Challenge => {
            Found::Here(tables::resume(saved).into())
        }
    }
}

fn daily(game: Variant, only_today: bool) -> SavedGame {
    let today: Day = clock::today();
    let interrupted = || tables::interrupted_daily(game).filter(|_| !only_today);
    tables::at(Slot::Daily(today, game))
        .or_else(interrupted)
        .unwrap_or_else(|| {
            let saved = SavedGame::daily(platform::new_game_id(), today, game);
            tables::begin(&saved);
            saved
        })
}

/// The latest try at the link's deal, if it is still at its table.
fn shared(link: DealLink) -> SavedGame {
    let is_its_deal = |saved: &SavedGame| {
        saved.kind == GameKind::Shared
            && saved.game.current().setup == link.setup
            && saved.players == link.players()
    };
    let Some(before) = tables::all().into_iter().rfind(is_its_deal) else {
        return tables::begin_shared(link);
    };
    let after = SavedGame {
        pace: link.pace,
        ..before.clone()
    };
    if tables::advance(&before, &after).is_ok() {
        after
    } else {
        before
    }
}
