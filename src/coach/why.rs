//! Why one action beats another: the reason that bears most on the difference between them.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    Continuation, Reason, Tactic,
    reason::{contrast, guard},
    sequel::Sequels,
};
use crate::{
    bots::search::{Searcher, equals},
    fingerprint::fingerprint,
    rules::{Action, View},
};

/// A tendency worth this many thirds comes before a contrast, and one worth twice that before a
/// plain reason, which is easier to learn from.
const TELLING: f32 = 0.55;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Why {
    /// What the action is compared with; none if there is no other that the reason tells against.
    pub instead: Option<Action>,
    /// If there is none, the expected points are all that can honestly be said.
    pub reason: Option<Reason>,
}

impl Why {
    /// `action` beside what a player would be tempted to do. The same view always gets the same
    /// answer.
    pub fn of(searcher: &mut Searcher, view: &View, action: Action) -> Why {
        let rivals = tempting(searcher, view, action);
        if view.table.has_tactics() {
            let told = rivals
                .iter()
                .map(|&other| Why::by_tactic(view, action, other));
            let mut told = told.take(2).collect::<Vec<_>>().into_iter();
            let first = told.clone().next().unwrap_or(Why {
                instead: None,
                reason: Reason::of(view, action),
            });
            return told.find(|why| why.reason.is_some()).unwrap_or(first);
        }
        let explained = |&other: &Action| {
            let reason = match action {
                Action::Bid(_) => None,
                _ => guard(view, action, other).or_else(|| apart(view, action, other)),
            };
            Some((
                other,
                reason.or_else(|| compare(searcher, view, action, other))?,
            ))
        };
        if let Some((other, reason)) = rivals.iter().take(2).find_map(explained) {
            return Why {
                instead: Some(other),
                reason: Some(reason),
            };
        }
        let reason = Reason::of(view, action);
        let fits = |&other: &Action| reason.is_none_or(|it| it.tells_against(view, action, other));
        Why {
            instead: rivals.into_iter().find(fits),
            reason,
        }
    }

    /// `action` beside the `other` that was taken.
    pub fn against(searcher: &mut Searcher, view: &View, action: Action, other: Action) -> Why {
        if view.table.has_tactics() {
            return Why::by_tactic(view, action, other);
        }
        Why {
            instead: Some(other),
            reason: guard(view, action, other).or_else(|| compare(searcher, view, action, other)),
        }
    }

    fn by_tactic(view: &View, action: Action, other: Action) -> Why {
        Why {
            instead: Some(other),
            reason: Tactic::against(view, action, other).map(Reason::Tactic),
        }
    }
}

/// A typical line after each of two legal actions, in one imagined deal that shows `reason` if any
/// does.
pub fn typical_lines(
    searcher: &mut Searcher,
    view: &View,
    actions: [Action; 2],
    reason: Option<Reason>,
) -> Option<[Continuation; 2]> {
    let sequels = Sequels::imagine(searcher, view, actions, &mut luck_of(view));
    let event = reason.and_then(Reason::event);
    sequels.typical(view, |[one, other]| {
        event.is_none_or(|it| it.happened(view, one) && !it.happened(view, other))
    })
}

/// A generator that is fixed by the view.
pub(super) fn luck_of(view: &View) -> ChaCha8Rng {
    let position = format!("{}/{}/{}", view.dealt, view.hand, view.table.played());
    ChaCha8Rng::seed_from_u64(fingerprint(&position))
}

/// The other choices, likeliest first: Club's, and then the network's.
fn tempting(searcher: &Searcher, view: &View, action: Action) -> Vec<Action> {
    let liked = searcher.candidates(view).into_iter();
    let by_custom = searcher.club(view, &mut luck_of(view));
    let any_card = view
        .legal_cards()
        .iter()
        .map(|card| Action::Play(card, None));
    let any_card = any_card.filter(|&card| view.check(card).is_ok());
    let is_alike = |one: Action, other: Action| match (one, other) {
        (Action::Play(card, _), Action::Play(also, _)) => equals(view, card).contains(also),
        _ => one == other,
    };
    let mut rivals = vec![action];
    for other in [by_custom]
        .into_iter()
        .chain(liked.map(|it| it.action))
        .chain(any_card)
    {
        if !rivals.iter().any(|&known| is_alike(known, other)) {
            rivals.push(match other {
                Action::Play(card, _) => Action::Play(card, None),
                other => other,
            });
        }
    }
    rivals.split_off(1)
}

/// The plain reason for `action`, unless as much could be said of `other`.
fn apart(view: &View, action: Action, other: Action) -> Option<Reason> {
    Reason::of(view, action).filter(|reason| reason.tells_against(view, action, other))
}

fn compare(searcher: &mut Searcher, view: &View, action: Action, other: Action) -> Option<Reason> {
    let mut rng = luck_of(view);
    let mut imagine = || Sequels::imagine(searcher, view, [action, other], &mut rng);
    let mut sequels = imagine();
    let plain = apart(view, action, other);
    if matches!(action, Action::Bid(_) | Action::Redeal) {
        // A bid's deals are the longest, and so the fewest.
        sequels.0.extend(imagine().0);
        return sequels.odds(view, [action, other]).or(plain);
    }
    let certain = plain.or_else(|| contrast(view, action, other));
    let least = match (plain, certain) {
        (Some(_), _) => 2.0 * TELLING,
        (None, Some(_)) => TELLING,
        (None, None) => 0.0,
    };
    let tendency = sequels.tendency(view, action);
    let telling = tendency.filter(|&(_, thirds)| thirds >= least);
    telling
        .and_then(|(reason, _)| sequels.confirm(view, reason, imagine()))
        .or(certain)
}
