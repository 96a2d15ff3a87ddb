//! Master's search. Each candidate action is tried in the same imagined deals; the network plays on
//! for every seat from that seat's own view, and the critic or the exact solver judges where that
//! leads.

mod candidates;
mod playout;
#[cfg(test)]
mod tests;

pub use candidates::{Candidate, candidates, equals, have_same_effect};
#[cfg(not(target_arch = "wasm32"))]
pub use playout::solved_utility;
pub use playout::{Playout, open_position};
use rand::{Rng, RngExt};

use super::{
    Style,
    network::{Decision, Inputs, Network, Slots},
    solver::Solver,
    worlds::Worlds,
};
use crate::{
    cards::{MAX_SEATS, PerSeat},
    rules::{Action, Variant, View},
};

/// The runs of the network that Master may spend on a decision. Counting work, not time, makes
/// choices repeat.
const fn master_budget(variant: Variant) -> u32 {
    if matches!(variant, Variant::Tressette) {
        8000
    } else {
        4000
    }
}

/// How much utility it takes to overrule the network, for each e-fold of its preference.
const TRUST: f32 = 0.015;
/// Deals imagined between looks at the evidence.
const ROUND: usize = 12;
const MOST_WORLDS: usize = 600;
/// A candidate this many standard errors behind the leader is dropped.
const HOPELESS: f32 = 2.2;

/// What a search draws on.
pub struct Searcher<'a> {
    pub network: &'a Network,
    pub solver: &'a mut Solver,
    /// Asked now and then; once it says yes, the search settles for what it has.
    pub out_of_time: &'a dyn Fn() -> bool,
}

/// An action with its utility to the acting seat in each imagined deal.
#[derive(Clone, Debug)]
pub struct Trial {
    pub candidate: Candidate,
    pub utilities: Vec<f32>,
}

/// A mean and its standard error.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub mean: f32,
    pub error: f32,
}

impl Estimate {
    pub fn of(values: impl Iterator<Item = f32> + Clone) -> Estimate {
        let count = values.clone().count().max(1) as f32;
        let mean = values.clone().sum::<f32>() / count;
        let variance =
            values.map(|value| (value - mean).powi(2)).sum::<f32>() / (count - 1.0).max(1.0);
        Estimate {
            mean,
            error: (variance / count).sqrt(),
        }
    }
}

impl Trial {
    pub fn utility(&self) -> Estimate {
        Estimate::of(self.utilities.iter().copied())
    }

    /// How much better this action did than `other`, over the deals in which both were tried.
    pub fn lead_over(&self, other: &Trial) -> Estimate {
        Estimate::of(
            self.utilities
                .iter()
                .zip(&other.utilities)
                .map(|(own, other)| own - other),
        )
    }

    /// The head start that the network's own liking gives, so that only clear evidence overrules
    /// it.
    fn head_start(&self) -> f32 {
        TRUST * self.candidate.chance.max(1e-4).ln()
    }
}

impl Searcher<'_> {
    /// Master's action.
    pub fn choose(&mut self, view: &View, rng: &mut impl Rng) -> Action {
        let mut trials = untried(candidates(self.network, view));
        if trials.len() > 1 {
            self.run(
                view,
                &mut trials,
                master_budget(view.table.options.variant()),
                rng,
                |trials| {
                    trials.sort_by(|a, b| {
                        (b.utility().mean + b.head_start())
                            .total_cmp(&(a.utility().mean + a.head_start()))
                    });
                    let leader = trials[0].clone();
                    trials.retain(|trial| {
                        let lead = leader.lead_over(trial);
                        // The spread of a few deals can be zero by luck, so it is never taken to be
                        // tiny.
                        let doubt = lead.error + 1.0 / trial.utilities.len() as f32;
                        lead.mean + leader.head_start() - trial.head_start() <= HOPELESS * doubt
                    });
                    trials.len() > 1
                },
            );
        }
        trials
            .first()
            .map_or(Action::PASS, |trial| trial.candidate.action)
    }

    /// The ways that the unseen cards might lie, as the network reads the play.
    pub fn worlds<'v>(&self, view: &'v View) -> Worlds<'v> {
        Worlds::inferred(view, &self.network.read(&Inputs::of(&Decision::new(view))))
    }

    /// Tries every one of `candidates`, which must be legal, in the same deals. `budget` counts
    /// runs of the network; Master's own is [`master_budget`].
    pub fn weigh(
        &mut self,
        view: &View,
        candidates: Vec<Candidate>,
        budget: u32,
        rng: &mut impl Rng,
    ) -> Vec<Trial> {
        let mut trials = untried(candidates);
        self.run(view, &mut trials, budget, rng, |_| true);
        trials
    }

    /// Runs rounds until the budget is spent or `review`, which may reorder and drop trials, says
    /// stop.
    fn run(
        &mut self,
        view: &View,
        trials: &mut Vec<Trial>,
        budget: u32,
        rng: &mut impl Rng,
        mut review: impl FnMut(&mut Vec<Trial>) -> bool,
    ) {
        self.solver.clear();
        let reading = self.network.read(&Inputs::of(&Decision::new(view)));
        let worlds = Worlds::inferred(view, &reading);
        let strangers = self.network.has_stranger().then(|| reading.strangers());
        let is_all_known = view.is_all_known();
        let mut playout = Playout::new(self.network, self.solver, view, is_all_known);
        for _ in 0..MOST_WORLDS / ROUND {
            for _ in 0..if is_all_known { 1 } else { ROUND } {
                let world = worlds.sample(rng);
                let styles = strangers
                    .map(|chances| imagine_styles(view, chances, rng))
                    .unwrap_or_default();
                for trial in trials.iter_mut() {
                    trial
                        .utilities
                        .push(playout.utility(world, styles, trial.candidate.action));
                }
            }
            if is_all_known {
                // Exact values leave the network's liking only ties to break.
                trials.sort_by(|a, b| b.utilities[0].total_cmp(&a.utilities[0]));
                return;
            }
            if !review(trials) || playout.spent() >= budget || (self.out_of_time)() {
                return;
            }
        }
    }
}

/// One draw serves every seat, since strangers mostly come together.
fn imagine_styles(
    view: &View,
    strangers: [f32; MAX_SEATS - 1],
    rng: &mut impl Rng,
) -> PerSeat<Style> {
    let (mut styles, draw) = (PerSeat::default(), rng.random::<f32>());
    for (seat, chance) in Slots::of(view).0[1..].iter().zip(strangers) {
        if let Some(seat) = seat.filter(|_| draw < chance) {
            styles[seat] = Style::Stranger;
        }
    }
    styles
}

fn untried(candidates: Vec<Candidate>) -> Vec<Trial> {
    candidates
        .into_iter()
        .map(|candidate| Trial {
            candidate,
            utilities: Vec::new(),
        })
        .collect()
}
