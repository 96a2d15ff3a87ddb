//! Whether the coach's sentences are true, and how often it has a reason.

use std::collections::{BTreeMap, BTreeSet};

use super::Fallible;
use crate::{coach::audit::Audit, record::DealRecord, rules::Variant};

/// Whether every sentence was true.
pub fn measure(games: &[Variant], count: usize, seed: u64) -> Fallible<bool> {
    let mut kinds = BTreeSet::new();
    let mut untrue = 0;
    for &game in games {
        let audit = Audit::of(game, count, seed)?;
        for (deal, hint) in &audit.untrue {
            let record = serde_json::to_string(&DealRecord::of(deal))?;
            println!("false: {hint:?} in {record}");
        }
        println!(
            "{game}: hints: {}; explanations in a review: {}; false: {}",
            summary(&audit.hints),
            summary(&audit.reviews),
            audit.untrue.len()
        );
        kinds.extend(audit.hints.into_keys().chain(audit.reviews.into_keys()));
        untrue += audit.untrue.len();
    }
    kinds.remove("");
    let hints = count * games.len();
    println!(
        "{hints} hints, {} kinds of reason, {untrue} false",
        kinds.len()
    );
    Ok(untrue == 0)
}

fn summary(given: &BTreeMap<&str, usize>) -> String {
    let all: usize = given.values().sum();
    let percent = |count: usize| 100.0 * count as f32 / all.max(1) as f32;
    let reasons = given.iter().filter(|(id, _)| !id.is_empty());
    let explained = percent(reasons.clone().map(|(_, count)| count).sum());
    let (commonest, &most) = reasons.max_by_key(|it| it.1).unwrap_or((&"none", &0));
    format!(
        "{all}, {explained:.1}% with a reason, {:.0}% {commonest}",
        percent(most)
    )
}
