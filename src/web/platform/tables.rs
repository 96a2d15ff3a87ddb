//! The games being played, of every kind. A move is saved before it is drawn, and the history
//! follows.

use gloo::{
    events::EventListener,
    utils::{document, window},
};

use super::{
    clock, history, new_game_id, shell,
    storage::{self, with_saves},
};
use crate::{
    coach::{is_in_time, tour::Tour},
    play::{Company, Day, Series},
    rules::Variant,
    store::{Conflict, DealLink, GameKind, SavedGame, Saves, Slot},
};

/// Brings what is stored up to date, and files what a closed page left unfiled.
pub(super) fn start() {
    with_saves(Saves::migrate);
    let games = all();
    shell::remember_record(
        &games
            .iter()
            .map(SavedGame::write)
            .collect::<Vec<_>>()
            .join("\n"),
    );
    history::file(games.into_iter().filter(has_just_played_a_deal).collect());
    // iOS may shut the database while the page is away.
    EventListener::new(&document(), "visibilitychange", |_| {
        history::file(Vec::new())
    })
    .forget();
}

/// The game at a table, finished or not.
pub fn at(slot: Slot) -> Option<SavedGame> {
    with_saves(|saves| saves.at(slot))
}

pub fn all() -> Vec<SavedGame> {
    with_saves(Saves::at_tables)
}

/// The game of the latest whole game outside the tour, or else of anything that was played.
pub fn usual_game() -> Variant {
    let games = all().into_iter();
    let latest = games.max_by_key(|saved| (matches!(Slot::of(saved), Slot::Game(_)), saved.id));
    latest.map_or(Variant::Tressette, |saved| saved.variant())
}

/// Yesterday's deal, if it was begun shortly before midnight and today's has not been.
pub fn interrupted_daily(variant: Variant) -> Option<SavedGame> {
    let today = clock::today();
    let yesterdays = at(Slot::Daily(Day(today.0.saturating_sub(1)), variant));
    let in_play =
        yesterdays.filter(|saved| !saved.is_finished() && is_in_time(saved, today, clock::now()));
    in_play.filter(|_| at(Slot::Daily(today, variant)).is_none())
}

/// The series that a new game among `players` would continue.
pub fn series_of(variant: Variant, players: &Company) -> Series {
    with_saves(|saves| saves.series_of(variant, players))
}

/// Puts a new game at its table. One that it replaces goes to the history.
pub fn begin(saved: &SavedGame) {
    with_saves(|saves| saves.start(saved));
    seated(saved);
}

/// Begins a new try at a link's deal.
pub fn begin_shared(link: DealLink) -> SavedGame {
    let saved = SavedGame {
        pace: link.pace,
        players: link.players(),
        ..SavedGame::shared(new_game_id(), link.setup, link.level)
    };
    begin(&saved);
    saved
}

/// As [`begin`], ending the series of the game's company.
pub fn begin_series(saved: &SavedGame) {
    with_saves(|saves| saves.start_series(saved));
    seated(saved);
}

/// Brings a game back to its table, and gives it as it stands there.
pub fn resume(saved: SavedGame) -> SavedGame {
    let saved = with_saves(|saves| saves.resume(saved));
    seated(&saved);
    saved
}

fn seated(saved: &SavedGame) {
    shell::remember_record(&saved.write());
    history::file(Vec::new());
}

/// Saves a change to a game, unless another tab has changed it since `before`.
pub fn advance(before: &SavedGame, after: &SavedGame) -> Result<(), Conflict> {
    with_saves(|saves| saves.advance(before, after))?;
    shell::remember_record(&after.write());
    if matches!(after.kind, GameKind::Daily(_)) && after.is_finished() {
        storage::note_progress(|progress| progress.note_daily(after, clock::today(), clock::now()));
    }
    if Slot::of(after) == Slot::Tour && after.is_finished() {
        let mut tour: Tour = storage::document();
        tour.note(after);
        storage::save_document(&tour);
    }
    if after.kind == GameKind::Shared && after.is_finished() {
        storage::note_progress(|progress| progress.note_course_deal(after));
    }
    if after.kind == GameKind::Challenge {
        storage::announce();
    }
    let is_undone = has_just_played_a_deal(before) && before.is_further_than(after);
    if has_just_played_a_deal(after) || is_undone {
        history::file(vec![after.clone()]);
        shell::keep_storage();
    }
    Ok(())
}

/// Saves a game that was changed away from the table, leaving it wherever it is stored.
pub fn keep(saved: &SavedGame) {
    match at(Slot::of(saved)) {
        Some(before) => drop(advance(&before, &saved.clone().superseding(&before))),
        None => with_saves(|saves| saves.file(saved)),
    }
    history::file(vec![saved.clone()]);
    let _ = web_sys::Event::new(history::KEPT).map(|event| window().dispatch_event(&event));
}

fn has_just_played_a_deal(saved: &SavedGame) -> bool {
    saved.game.outcome().is_some_and(|outcome| outcome.counts())
}
