//! How good an action was, by what its seat could know.

use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use super::{
    Hint, Reason, Why,
    hint::{masters_choice, weigh},
    points::{card_point, expected_points, for_points, is_clear_lead},
};
use crate::{
    bots::{
        search::{Searcher, Trial, equals, have_same_effect},
        utility,
    },
    cards::CardSet,
    rules::{Action, Phase, View},
};

/// Runs of the network for a first look at every alternative.
const SURVEY_BUDGET: u32 = 3600;
/// Runs of the network for a closer look at each of the few that matter.
const CLOSE_BUDGET: u32 = 1800;
/// The survey's leaders that get the closer look, beside Master's action and the player's.
const LEADERS: usize = 2;
/// The most bids that are all weighed.
const FEW: usize = 4;
/// In card points.
const BLUNDER: f32 = 1.0;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// Master's choice or one just like it, or else clearly better.
    Best,
    /// As good as the best, within the noise or a trifle.
    Right,
    /// It gives up points, but not chances of winning the game at this score.
    ForTheGame,
    Mistake,
    /// A mistake that costs a card point or more.
    Blunder,
}

impl Verdict {
    pub const fn is_mistake(self) -> bool {
        matches!(self, Verdict::Mistake | Verdict::Blunder)
    }

    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// One of the actions that were weighed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    pub action: Action,
    /// The action's cards; in play, its card and those in hand that are just like it.
    pub cards: CardSet,
    /// The points to expect from it, never better than the best action's.
    pub expected: f32,
    /// Whether it is as good as the best, within the noise or a trifle.
    pub is_right: bool,
}

/// All points are on the game's [`super::Scale`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub verdict: Verdict,
    /// The expected points given up; zero unless it is a mistake.
    pub lost: f32,
    /// The points to expect after the action taken.
    pub expected: f32,
    pub best: Action,
    /// For a mistake, why the best action beats it. Otherwise only what is plain of the best.
    pub why: Why,
    /// The points to expect after the best action.
    pub best_expected: f32,
    /// Best first. Every card and bid is here, but only the likeliest calls and exchanges.
    pub alternatives: Vec<Alternative>,
}

impl Grade {
    /// Grades `taken`, which must be legal. It is given the view alone, so luck cannot come into
    /// it.
    pub fn new(searcher: &mut Searcher, view: &View, taken: Action) -> Grade {
        let (masters, mut rng) = masters_choice(searcher, view);
        let actions = distinct(
            view,
            [taken, masters]
                .into_iter()
                .chain(other_actions(searcher, view)),
        );
        let masters = usize::from(!have_same_effect(view, taken, masters));
        let trials = investigate(searcher, view, &actions, masters, &mut rng);
        let point = card_point(&view.table, view.seat);
        let is_clear = |lead| is_clear_lead(lead, point);

        // Master's choice stands unless the player chose otherwise and a closer look found clearly
        // better.
        let lead = |at: usize| trials[at].lead_over(&trials[masters]);
        let rivals = (0..trials.len())
            .filter(|&at| masters > 0 && trials[at].utilities.len() == trials[0].utilities.len());
        let better = rivals
            .filter(|&at| is_clear(lead(at)))
            .max_by(|&a, &b| lead(a).mean.total_cmp(&lead(b).mean));
        let best = &trials[better.unwrap_or(masters)];
        let best_action = best.candidate.action;
        let loss = best.lead_over(&trials[0]);
        let verdict = match loss {
            _ if best_action == taken => Verdict::Best,
            loss if !is_clear(loss) => Verdict::Right,
            _ if serves_the_game(searcher, view, taken, best_action, &mut rng) => {
                Verdict::ForTheGame
            }
            loss if loss.mean >= BLUNDER * point => Verdict::Blunder,
            _ => Verdict::Mistake,
        };

        let behind = |trial: &Trial| best.lead_over(trial).mean.max(0.0);
        let expected = |trial: &Trial| expected_points(view, best.utility().mean - behind(trial));
        let mut ranked: Vec<&Trial> = trials.iter().collect();
        tiny_sort::stable::sort_by_key(&mut ranked, |trial| trial.candidate.action != best_action);
        tiny_sort::stable::sort_by(&mut ranked, |a, b| behind(a).total_cmp(&behind(b)));
        let alternative = |trial: &Trial| Alternative {
            action: trial.candidate.action,
            cards: match trial.candidate.action {
                Action::Play(card, _) => equals(view, card),
                action => action.cards(),
            },
            expected: expected(trial),
            is_right: !is_clear(best.lead_over(trial)),
        };
        Grade {
            verdict,
            lost: if verdict.is_mistake() {
                loss.mean * utility::point(&view.table)
            } else {
                0.0
            },
            expected: expected(&trials[0]),
            best: best_action,
            why: match verdict.is_mistake() {
                true => Why::against(searcher, view, best_action, taken),
                false => Why {
                    instead: None,
                    reason: Reason::of(view, best_action),
                },
            },
            best_expected: expected(best),
            alternatives: ranked.into_iter().map(alternative).collect(),
        }
    }

    /// The best action, with what the grade already knows of why.
    pub const fn advice(&self) -> Hint {
        Hint {
            action: self.best,
            why: self.why,
            forecast: None,
        }
    }

    /// The best action with its whole reason, which takes more thought unless there was a mistake.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn as_hint(&self, searcher: &mut Searcher, view: &View) -> Hint {
        let why = match self.verdict.is_mistake() {
            true => self.why,
            false => Why::of(searcher, view, self.best),
        };
        Hint::explained(searcher, view, self.best, why)
    }
}

/// Every card, and every one of a few bids. Of anything more, the likeliest.
fn other_actions(searcher: &Searcher, view: &View) -> Vec<Action> {
    match view.table.phase {
        Phase::Card => view
            .legal_cards()
            .iter()
            .map(|card| Action::Play(card, None))
            .collect(),
        Phase::Redeal | Phase::Bid | Phase::Raise | Phase::Trumps
            if view.legal_actions().len() <= FEW =>
        {
            view.legal_actions()
        }
        _ => searcher
            .candidates(view)
            .into_iter()
            .map(|candidate| candidate.action)
            .collect(),
    }
}

/// The first of each group of `actions` that have the same effect.
fn distinct(view: &View, actions: impl Iterator<Item = Action>) -> Vec<Action> {
    let mut kept = Vec::new();
    for action in actions {
        if !kept
            .iter()
            .any(|&known| have_same_effect(view, known, action))
        {
            kept.push(action);
        }
    }
    kept
}

/// A trial of each action for the deal's points. The player's, which is first, and Master's, which
/// is at `masters`, go on to more deals; if they differ, so do the leaders.
fn investigate(
    searcher: &mut Searcher,
    view: &View,
    actions: &[Action],
    masters: usize,
    rng: &mut ChaCha8Rng,
) -> Vec<Trial> {
    let view = for_points(view);
    let mut trials = weigh(searcher, &view, actions, SURVEY_BUDGET, rng);
    let mut order: Vec<usize> = (0..trials.len()).collect();
    tiny_sort::stable::sort_by(&mut order, |&a, &b| {
        trials[b]
            .utility()
            .mean
            .total_cmp(&trials[a].utility().mean)
    });
    let leaders = order
        .into_iter()
        .take(LEADERS * masters)
        .filter(|&at| at > masters);
    let close: Vec<usize> = (0..=masters).chain(leaders).collect();
    let close_actions: Vec<Action> = close.iter().map(|&at| actions[at]).collect();
    let more = weigh(
        searcher,
        &view,
        &close_actions,
        CLOSE_BUDGET * close.len() as u32,
        rng,
    );
    close
        .into_iter()
        .zip(more)
        .for_each(|(at, more)| trials[at].utilities.extend(more.utilities));
    trials
}

/// Whether `taken` does as much as `best` to win the game, as when it makes sure of the target.
pub(super) fn serves_the_game(
    searcher: &mut Searcher,
    view: &View,
    taken: Action,
    best: Action,
    rng: &mut ChaCha8Rng,
) -> bool {
    view.table.standing.is_some() && {
        let trials = weigh(searcher, view, &[taken, best], 2 * CLOSE_BUDGET, rng);
        trials[0].lead_over(&trials[1]).mean >= 0.0
    }
}
