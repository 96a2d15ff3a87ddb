//! Expert's and Master's search: each candidate is tried in the same imagined deals, which Club's
//! rules play out.

use rand::Rng;

use super::{Guesses, Playout, alpha_beta::is_solvable, appeals, by_thumb, contract};
use crate::{
    bots::{
        manners::with_trumps::with_its_signal,
        trial::{Candidate, Trial, equals},
        utility::utility,
    },
    rules::{Action, Deal, Phase, View},
};

/// Budgets are in runs of the network, as Master's is. This many cards are played out for one.
const CARDS_PER_RUN: usize = 2;
pub const EXPERT_BUDGET: u32 = 1600;
const MOST_CANDIDATES: usize = 5;
/// Deals imagined between looks at the results.
const ROUND: usize = 12;
const MOST_WORLDS: usize = 2400;
/// Club's liking counts as so much utility in all, for each e-fold. It decides while deals are few.
const TRUST: f32 = 3.0;
/// A candidate this many standard errors behind the leader is dropped.
const HOPELESS: f32 = 2.6;
/// Hundredths of the deal's worth that make one e-fold of liking for a bid or a call.
const SHARE_PER_FOLD: f32 = 2.0;
/// No bid is tried on a hand that is further short of it, even if others would surely outbid it.
const MOST_SHORT: f32 = 4.0;

/// The likeliest actions that differ in effect, likeliest first; at least one for the seat on turn.
pub fn candidates(view: &View, rng: &mut impl Rng) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    if view.table.phase == Phase::Card {
        let mut chances = appeals(view).chances(1.0);
        tiny_sort::stable::sort_by(&mut chances, |a, b| b.1.total_cmp(&a.1));
        for (card, chance) in chances {
            let alike = equals(view, card);
            if !found.iter().any(|it| it.action.cards().is_subset(alike)) {
                let action = with_its_signal(view, card);
                found.push(Candidate { action, chance });
            }
        }
    } else {
        let mut ranked = contract::ranked(view, 0.0);
        if view.table.phase == Phase::Bid {
            ranked.retain(|&(_, appeal)| appeal > -MOST_SHORT);
        }
        found.extend(ranked.iter().map(|&(action, appeal)| Candidate {
            action,
            chance: ((appeal - ranked[0].1) / SHARE_PER_FOLD).exp(),
        }));
    }
    if found.is_empty() {
        let action = by_thumb(view, rng);
        found.push(Candidate {
            action,
            chance: 1.0,
        });
    }
    found.truncate(MOST_CANDIDATES);
    found
}

/// The best action found within `budget`. Beyond Expert's, it also reads the others' play.
pub fn choose(
    view: &View,
    budget: u32,
    out_of_time: &dyn Fn() -> bool,
    rng: &mut impl Rng,
) -> Action {
    // Even a deal on its own is played to be won.
    let mut view = *view;
    view.table.standing.get_or_insert_default();
    let mut trials = Trial::untried(candidates(&view, rng));
    let mut search = Search::new(&view, budget, out_of_time);
    search.reads_the_play = budget > EXPERT_BUDGET;
    let merit = |trial: &Trial| {
        let liking = TRUST * trial.candidate.chance.max(1e-4).ln();
        trial.utility().mean
            + liking * f32::from(!view.is_all_known()) / trial.utilities.len() as f32
    };
    while trials.len() > 1 {
        let may_go_on = search.round(&mut trials, rng);
        let merits: Vec<f32> = trials.iter().map(merit).collect();
        let best = merits.iter().copied().fold(f32::MIN, f32::max);
        let leader = merits.iter().position(|&it| it == best).unwrap_or(0);
        if !may_go_on {
            return trials[leader].candidate.action;
        }
        let hopes: Vec<bool> = (trials.iter().zip(&merits))
            .map(|(trial, merit)| {
                // The spread of a few deals can be zero by luck.
                let doubt =
                    trials[leader].lead_over(trial).error + 2.0 / trial.utilities.len() as f32;
                best - merit <= HOPELESS * doubt
            })
            .collect();
        let mut hopes = hopes.into_iter();
        trials.retain(|_| hopes.next() == Some(true));
    }
    trials
        .first()
        .map_or(Action::PASS, |trial| trial.candidate.action)
}

/// Tries every one of `trials` in the same deals, each a fresh draw.
pub fn weigh(
    view: &View,
    trials: &mut [Trial],
    budget: u32,
    out_of_time: &dyn Fn() -> bool,
    rng: &mut impl Rng,
) {
    // A loss is stated to tenths of a point, and a playout is rougher than a network's forecast.
    let mut search = Search::new(view, 4 * budget, out_of_time);
    while search.round(trials, rng) {}
}

struct Search<'a> {
    view: &'a View,
    guesses: Guesses,
    reads_the_play: bool,
    is_all_known: bool,
    cards_left: usize,
    worlds: usize,
    out_of_time: &'a dyn Fn() -> bool,
}

impl<'a> Search<'a> {
    fn new(view: &'a View, budget: u32, out_of_time: &'a dyn Fn() -> bool) -> Search<'a> {
        Search {
            view,
            guesses: Guesses::new(view),
            reads_the_play: false,
            is_all_known: view.is_all_known(),
            cards_left: budget as usize * CARDS_PER_RUN,
            worlds: 0,
            out_of_time,
        }
    }

    /// Tries each in some more deals, and says whether there may be another round.
    fn round(&mut self, trials: &mut [Trial], rng: &mut impl Rng) -> bool {
        // Later rounds are longer, since looking at the results takes time too.
        let size = match self.is_all_known {
            true => 1,
            false => ROUND.max(self.worlds / 4),
        };
        for _ in 0..size {
            let (world, replayed) = match self.reads_the_play {
                true => self.guesses.sample_by_the_play(rng),
                false => (self.guesses.sample(rng), 0),
            };
            for trial in trials.iter_mut() {
                let utility = self.utility(world, trial.candidate.action, rng);
                trial.utilities.push(utility);
            }
            let played = trials.len() * self.view.unplayed().len();
            self.cards_left = self.cards_left.saturating_sub(replayed + played);
        }
        self.worlds += size;
        let has_means = self.cards_left > 0 && self.worlds < MOST_WORLDS;
        has_means && !self.is_all_known && !(self.out_of_time)()
    }

    /// What `action` comes to in one imagined deal.
    fn utility(&self, mut deal: Deal, mut action: Action, rng: &mut impl Rng) -> f32 {
        let seat = self.view.seat;
        // The rules themselves see to everything up to the first card, and to a blind trick.
        loop {
            if deal.apply(action).is_err() {
                return 0.0;
            }
            let table = deal.table();
            if let Some(outcome) = deal.outcome() {
                return utility(table, &outcome)[seat];
            }
            if table.phase == Phase::Card && !table.plays.is_empty() && !table.is_blind {
                break;
            }
            action = by_thumb(&deal.turn_view(), rng);
        }
        let playout = Playout::of(&deal);
        match self.is_all_known && is_solvable(&deal) {
            true => playout.solved_for(seat).utility(seat),
            false => playout.finished().utility(seat),
        }
    }
}
