//! Grades finished deals for the rating, in a worker of its own so that no bot waits for it.

use wasm_bindgen_futures::spawn_local;

use super::{storage, worker};
use crate::{coach::Grades, record::DealRecord, store::SavedGame, worker::Rate};

/// Grades the deals of `saved` in the background.
pub fn note(saved: SavedGame) {
    spawn_local(async move { grade(&saved, &|| {}).await });
}

/// Grades each deal of `saved` that the rating lacks, latest first, and says so after each. One
/// that fails is left for another time.
pub async fn grade(saved: &SavedGame, on_graded: &dyn Fn()) {
    let stored = storage::document::<Grades>;
    for (key @ (_, index), seat) in stored().missing(saved).into_iter().rev() {
        let is_wanted = !stored().is_past(saved.variant(), key);
        let Some(deal) = saved.game.deals().nth(index).filter(|_| is_wanted) else {
            break;
        };
        let record = DealRecord::of(deal);
        if let Ok(grade) = worker::ask_aside(&Rate { record, seat }).await {
            let mut grades = stored();
            grades.add(key, grade);
            storage::save_document(&grades);
            on_graded();
        }
    }
    worker::close_aside();
}
