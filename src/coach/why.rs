//! Why one action beats another: the reason that bears most on the difference between them.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    Continuation, Reason, Tactic,
    reason::{ace_at_risk, ambush, contrast, guard},
    sequel::Sequels,
};
use crate::{
    bots::{
        clubs_choice,
        search::{Searcher, equals},
    },
    fingerprint::fingerprint,
    rules::{Action, Variant, View},
};

/// A tendency worth this many thirds comes before a certain reason that does not lead to it. Where
/// the points are level, it takes twice that to displace a plain one.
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
        let explained = |&other: &Action| {
            let reason = compare(searcher, view, action, other, false)?;
            Some((other, reason))
        };
        if let Some((other, reason)) = rivals.iter().take(2).find_map(explained) {
            return Why {
                instead: Some(other),
                reason: Some(reason),
            };
        }
        let reason = Reason::of(view, action).filter(|it| !it.is_convention());
        if view.table.has_tactics() {
            let instead = rivals.first().copied();
            let reason = reason.filter(|_| instead.is_none());
            return Why { instead, reason };
        }
        let fits = |&other: &Action| reason.is_none_or(|it| it.tells_against(view, action, other));
        Why {
            instead: rivals.into_iter().find(fits),
            reason,
        }
    }

    /// `action` beside the `other` that was taken, and that cost points.
    pub fn against(searcher: &mut Searcher, view: &View, action: Action, other: Action) -> Why {
        Why {
            instead: Some(other),
            reason: compare(searcher, view, action, other, true),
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

/// Tells one position from another.
pub(super) fn position_of(view: &View) -> u64 {
    fingerprint(&format!(
        "{}/{}/{}",
        view.dealt,
        view.hand,
        view.table.played()
    ))
}

/// A generator that is fixed by the view.
pub(super) fn luck_of(view: &View) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(position_of(view))
}

/// The other choices, likeliest first: Club's, and then the network's.
fn tempting(searcher: &Searcher, view: &View, action: Action) -> Vec<Action> {
    let liked = searcher.candidates(view).into_iter();
    let by_custom = clubs_choice(view, &mut luck_of(view));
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

/// The reason that accounts for the difference in points. A certain one is easier to learn from, so
/// it is given if it leads to what the imagined deals show, or if they show little.
fn compare(
    searcher: &mut Searcher,
    view: &View,
    action: Action,
    other: Action,
    is_costly: bool,
) -> Option<Reason> {
    if view.table.has_tactics() {
        return compare_tactics(searcher, view, [action, other], is_costly);
    }
    let mut rng = luck_of(view);
    let mut imagine = || Sequels::imagine(searcher, view, [action, other], &mut rng);
    let mut sequels = imagine();
    let plain = apart(view, action, other);
    if matches!(action, Action::Bid(_) | Action::Redeal) {
        // A bid's deals are the longest, and so the fewest.
        sequels.0.extend(imagine().0);
        return sequels.odds(view, [action, other]).or(plain);
    }
    let is_level = !is_costly && sequels.are_level(view);
    let is_fitting = |reason: &Reason| is_level || !reason.is_convention();
    let at_risk = ace_at_risk(view, action, other);
    let plain = [
        plain.filter(|it| it.is_about_points()),
        at_risk.filter(|_| !view.trick().is_empty()),
        guard(view, action, other),
        plain,
    ];
    let plain = plain.into_iter().flatten().filter(is_fitting);
    let contrast = contrast(view, action, other).filter(is_fitting);
    let certain = plain.clone().chain(contrast).chain(at_risk);
    let first = certain.clone().next();
    let is_close = !is_costly && sequels.are_close(view);
    if is_close && first.is_none_or(Reason::is_slight) {
        return Some(Reason::CloseCall);
    }
    let tendency = sequels.tendency(view, [action, other]);
    let Some((tendency, thirds)) = tendency.filter(|_| !is_close) else {
        return first;
    };
    let is_its_cause = |reason: &Reason| {
        let event = tendency.event();
        event.is_some_and(|event| reason.leads_to(event, action, other))
    };
    let least = match (plain.count(), first) {
        (1.., _) if is_level => 2.0 * TELLING,
        (_, Some(_)) => TELLING,
        (_, None) => 0.0,
    };
    match certain
        .chain(ambush(view, action, other))
        .find(is_its_cause)
    {
        None if thirds >= least => sequels.confirm(view, tendency, imagine()).or(first),
        cause => cause.or(first),
    }
}

/// As [`compare`], with trumps or a secret partner. Only Briscola's imagined deals are looked into.
fn compare_tactics(
    searcher: &mut Searcher,
    view: &View,
    [action, other]: [Action; 2],
    is_costly: bool,
) -> Option<Reason> {
    let tactic = Tactic::against(view, action, other);
    let certain = tactic.map(Reason::Tactic);
    if view.table.options.variant() != Variant::Briscola
        || tactic.is_some_and(Tactic::is_about_points)
    {
        return certain;
    }
    let mut rng = luck_of(view);
    let mut imagine = || Sequels::imagine(searcher, view, [action, other], &mut rng);
    let sequels = imagine();
    if !is_costly && sequels.are_close(view) {
        return certain.or(Some(Reason::CloseCall));
    }
    // Whatever a trump catches later, the point is to have kept it.
    if matches!(tactic, Some(Tactic::SaveTrump { .. })) && view.table.talon > 0 {
        return certain;
    }
    let least = certain.map_or(0.0, |_| TELLING);
    let tendency = sequels
        .tendency(view, [action, other])
        .filter(|it| it.1 >= least);
    tendency
        .and_then(|(reason, _)| sequels.confirm(view, reason, imagine()))
        .or(certain)
}
