//! The few actions worth searching.

use crate::{
    bots::{
        network::{Decision, Inputs, Network, Picked},
        trial::{Candidate, equals},
    },
    rules::{Action, Phase, Signal, View},
};

/// Unfinished exchanges followed at each pick.
const BEAM: usize = 6;
/// There is no floor on a candidate's chance: much of what search finds, the network had all but
/// ruled out.
const MOST_CANDIDATES: usize = 5;

/// The likeliest actions that differ in effect, likeliest first; at least one for the seat on turn.
pub fn candidates(network: &Network, view: &View) -> Vec<Candidate> {
    let mut actions = likely_actions(network, view);
    tiny_sort::stable::sort_by(&mut actions, |a, b| b.1.total_cmp(&a.1));
    let mut distinct = Vec::new();
    for (action, chance) in actions {
        add(&mut distinct, action, chance, |known| {
            have_same_effect(view, *known, action)
        });
    }
    tiny_sort::stable::sort_by(&mut distinct, |a, b| b.1.total_cmp(&a.1));
    let is_open = view.table.phase == Phase::Card && view.whereabouts().is_settled();
    if !is_open {
        distinct.truncate(MOST_CANDIDATES);
    }
    distinct
        .into_iter()
        .map(|(action, chance)| Candidate { action, chance })
        .collect()
}

/// A beam search over picks. The same cards picked in another order are one action.
fn likely_actions(network: &Network, view: &View) -> Vec<(Action, f32)> {
    let (mut whole, mut unfinished) = (Vec::new(), vec![(Decision::new(view), 1.0)]);
    while !unfinished.is_empty() {
        let mut longer = Vec::new();
        for (decision, so_far) in unfinished {
            let picks = decision.picks();
            let chances = if picks.len() > 1 {
                network.read(&Inputs::of(&decision)).policy(&picks)
            } else {
                vec![1.0]
            };
            for (pick, chance) in picks.into_iter().zip(chances) {
                match decision.pick(pick) {
                    Picked::Whole(action) => whole.push((action, so_far * chance)),
                    Picked::More(next) => add(&mut longer, next, so_far * chance, |known| {
                        known.chosen == next.chosen
                    }),
                }
            }
        }
        tiny_sort::stable::sort_by(&mut longer, |a, b| b.1.total_cmp(&a.1));
        longer.truncate(if view.table.phase == Phase::Card {
            usize::MAX
        } else {
            BEAM
        });
        unfinished = longer;
    }
    whole
}

/// Adds `chance` to the entry that `is_same` finds, or else makes a new one.
fn add<T>(entries: &mut Vec<(T, f32)>, entry: T, chance: f32, is_same: impl Fn(&T) -> bool) {
    match entries.iter_mut().find(|(known, _)| is_same(known)) {
        Some((_, total)) => *total += chance,
        None => entries.push((entry, chance)),
    }
}

/// Equal cards, knocked with or not. Any other word goes with the card.
pub fn have_same_effect(view: &View, a: Action, b: Action) -> bool {
    let (Action::Play(a, said), Action::Play(b, also_said)) = (a, b) else {
        return a == b;
    };
    equals(view, a).contains(b)
        && (said == Some(Signal::Busso)) == (also_said == Some(Signal::Busso))
}
