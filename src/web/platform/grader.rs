//! Grades finished deals for the rating, in a worker of its own so that no bot waits for it.

use wasm_bindgen_futures::spawn_local;

use super::{clock, storage, worker};
use crate::{
    coach::Grades,
    record::DealRecord,
    store::{GameId, SavedGame},
    worker::Rate,
};

const FORTNIGHT_MILLISECONDS: u64 = 14 * 24 * 60 * 60 * 1000;

/// The mistakes of an older game do not come back, so that grading a history leaves no backlog.
fn is_recent(saved: &SavedGame) -> bool {
    let age = |started: u64| clock::now().saturating_sub(started);
    saved
        .id
        .started()
        .is_some_and(|it| age(it) < FORTNIGHT_MILLISECONDS)
}

/// Grades the deals of `saved` in the background.
pub fn note(saved: SavedGame) {
    spawn_local(async move { grade(&saved, &|| {}).await });
}

/// Grades each deal of `saved` that the rating lacks, latest first, and says so after each. One
/// that fails is left for another time.
pub async fn grade(saved: &SavedGame, on_graded: &dyn Fn()) {
    let stored = storage::document::<Grades>;
    for (key, seat) in stored().missing(saved).into_iter().rev() {
        let is_wanted = !stored().is_past(saved.variant(), key);
        let Some(deal) = saved.game.deals().nth(key.deal).filter(|_| is_wanted) else {
            break;
        };
        let record = DealRecord::of(deal);
        if let Ok(grade) = worker::ask_aside(&Rate { record, seat }).await {
            let costliest = grade.mistakes.iter().max_by_key(|slip| slip.cost);
            if let Some(slip) = costliest.filter(|_| is_recent(saved)) {
                let at = slip.at.into();
                storage::note_progress(|it| {
                    it.miss_in_play(saved.id, key.deal, at, clock::today())
                });
            }
            let mut grades = stored();
            grades.add(key, grade);
            storage::save_document(&grades);
            on_graded();
        }
    }
    worker::close_aside();
}

/// Drops the stored grades that `saved` no longer bears out.
pub fn follow(saved: &SavedGame) {
    edit(|grades| grades.follow(saved));
}

/// Drops the stored grades of games that are gone. `games` are all that there are, in order.
pub fn keep_only(games: &[GameId]) {
    edit(|grades| grades.keep_only(games));
}

fn edit(has_changed: impl FnOnce(&mut Grades) -> bool) {
    let mut grades = storage::document();
    if has_changed(&mut grades) {
        storage::save_document(&grades);
    }
}
