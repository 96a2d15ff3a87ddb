//! Master's search. Each candidate action is tried in the same imagined deals; the network plays on
//! for every seat from that seat's own view, and the critic or the exact solver judges where that
//! leads.

mod candidates;
mod evidence;
mod imagination;
mod playout;
#[cfg(test)]
mod tests;

use candidates::candidates;
pub use candidates::have_same_effect;
#[cfg(feature = "training")]
pub use playout::is_solvable;
#[cfg(not(target_arch = "wasm32"))]
pub use playout::solved_utility;
pub use playout::{Playout, open_position};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub use super::trial::{Candidate, Estimate, Trial, equals};
use super::{
    expert,
    network::{self, Decision, Inputs, Network},
    sampling::{self, Guesses},
    solver::Solver,
    utility::played_to_win,
    worlds::Worlds,
};
use crate::rules::{Action, Deal, Phase, View};
use imagination::{Imagination, Imagined, ROUND};

/// The runs of the network that Master may spend on a move. Counting work, not time, makes choices
/// repeat.
pub const MASTER_BUDGET: u32 = 32_000;
/// The same for Expert, in the last tricks.
const ENDING_BUDGET: u32 = 1500;

/// How much utility it takes to overrule the network, for each e-fold of its preference.
const TRUST: f32 = 0.015;
/// The tricks that a playout lasts, the current one included, when an action is chosen.
const HORIZON: usize = 3;
/// The same when actions are weighed. Those budgets are small, and more deals are worth more than
/// longer ones.
const SHORT_HORIZON: usize = 2;
const MOST_WORLDS: usize = 1200;
/// A candidate this many standard errors behind the leader is dropped.
const HOPELESS: f32 = 2.2;

/// What a search draws on.
pub struct Searcher<'a> {
    pub network: &'a Network,
    pub solver: &'a mut Solver,
    /// Asked now and then; once it says yes, the search settles for what it has.
    pub out_of_time: &'a dyn Fn() -> bool,
}

struct Effort {
    /// In runs of the network.
    budget: u32,
    /// In tricks.
    horizon: usize,
}

impl Trial {
    /// The head start that the network's own liking gives, so that only clear evidence overrules
    /// it.
    fn head_start(&self) -> f32 {
        TRUST * self.candidate.chance.max(1e-4).ln()
    }
}

impl<'a> Searcher<'a> {
    /// The network, unless this decision is one that it leaves to [`sampling`].
    fn network_for(&self, view: &View) -> Option<&'a Network> {
        network::decides(&view.table).then_some(self.network)
    }

    /// Where Tressette's solver cannot, [`sampling`] also solves an ending that holds no secrets.
    fn network_to_search(&self, view: &View) -> Option<&'a Network> {
        let is_left = !view.table.options.is_classic() && view.is_all_known();
        self.network_for(view).filter(|_| !is_left)
    }

    /// Master's action, for `budget` runs of the network.
    pub fn choose(&mut self, view: &View, budget: u32, rng: &mut impl Rng) -> Action {
        let view = &played_to_win(view);
        let Some(network) = self.network_to_search(view) else {
            return sampling::choose(view, budget, self.out_of_time, rng);
        };
        let mut trials = Trial::untried(candidates(network, view));
        if trials.len() > 1 {
            let imagination = Imagination::new(network, view).with_evidence(rng);
            let effort = Effort {
                budget,
                horizon: HORIZON,
            };
            self.run(view, imagination, &mut trials, effort, rng, |trials| {
                tiny_sort::stable::sort_by(trials, |a, b| {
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
            });
        }
        trials
            .first()
            .map_or(Action::PASS, |trial| trial.candidate.action)
    }

    /// Expert's action: the first choice, until the ending is near enough to count out. It never
    /// looks at the clock, so that it plays alike on every device.
    pub fn expert(&mut self, view: &View, rng: &mut impl Rng) -> Action {
        if !is_counted_out(view) {
            return self.first_choice(view, rng);
        }
        let mut unhurried = Searcher {
            network: self.network,
            solver: self.solver,
            out_of_time: &|| false,
        };
        unhurried.choose(view, ENDING_BUDGET, rng)
    }

    /// The network's action or, where it has none, that of a little sampling.
    pub fn first_choice(&self, view: &View, rng: &mut impl Rng) -> Action {
        match self.network_for(view) {
            Some(network) => expert::choose(network, &played_to_win(view)),
            None => sampling::choose(view, sampling::EXPERT_BUDGET, &|| false, rng),
        }
    }

    /// The best action that takes no search: the network's, or else that of the rules of thumb.
    pub fn instinct(&self, view: &View) -> Action {
        match self.network_for(view) {
            Some(network) => expert::choose(network, view),
            None => sampling::by_thumb(view, &mut ChaCha8Rng::seed_from_u64(0)),
        }
    }

    /// The likeliest actions that differ in effect, likeliest first.
    pub fn candidates(&self, view: &View) -> Vec<Candidate> {
        match self.network_for(view) {
            Some(network) => candidates(network, view),
            None => sampling::candidates(view, &mut ChaCha8Rng::seed_from_u64(0)),
        }
    }

    /// A source of ways that the unseen cards might lie.
    pub fn worlds(&self, view: &View) -> Box<dyn Fn(&mut ChaCha8Rng) -> Deal> {
        let Some(network) = self.network_for(view) else {
            let guesses = Guesses::new(view);
            return Box::new(move |rng| guesses.sample(rng));
        };
        let worlds = Worlds::inferred(view, &network.read(&Inputs::of(&Decision::new(view))));
        Box::new(move |rng| worlds.sample(rng))
    }

    /// Tries every one of `candidates`, which must be legal, in the same deals. `budget` counts
    /// runs of the network. Each deal is a fresh draw, so that the trials' errors are true.
    pub fn weigh(
        &mut self,
        view: &View,
        candidates: Vec<Candidate>,
        budget: u32,
        rng: &mut impl Rng,
    ) -> Vec<Trial> {
        let mut trials = Trial::untried(candidates);
        let Some(network) = self.network_to_search(view) else {
            sampling::weigh(view, &mut trials, budget, self.out_of_time, rng);
            return trials;
        };
        let imagination = Imagination::new(network, view);
        let effort = Effort {
            budget,
            horizon: SHORT_HORIZON,
        };
        self.run(view, imagination, &mut trials, effort, rng, |_| true);
        trials
    }

    /// Runs rounds until the budget is spent or `review`, which may reorder and drop trials, says
    /// stop.
    fn run(
        &mut self,
        view: &View,
        mut imagination: Imagination,
        trials: &mut Vec<Trial>,
        Effort { budget, horizon }: Effort,
        rng: &mut impl Rng,
        mut review: impl FnMut(&mut Vec<Trial>) -> bool,
    ) {
        self.solver.clear();
        let is_all_known = view.is_all_known();
        let mut playout = Playout::new(
            imagination.network,
            self.solver,
            view,
            horizon,
            is_all_known,
        );
        if is_all_known {
            try_in(&imagination.one(rng), trials, &mut playout);
            // Exact values leave the network's liking only ties to break.
            tiny_sort::stable::sort_by(trials, |a, b| b.utilities[0].total_cmp(&a.utilities[0]));
            return;
        }
        for _ in 0..MOST_WORLDS / ROUND {
            for imagined in imagination.round(rng) {
                try_in(&imagined, trials, &mut playout);
            }
            let spent = playout.spent() + imagination.spent();
            if !review(trials) || spent >= budget || (self.out_of_time)() {
                return;
            }
        }
    }
}

/// Whether Expert searches: in the last few tricks, or once every card is known.
pub fn is_counted_out(view: &View) -> bool {
    let table = &view.table;
    let to_play = table.layout.tricks() - table.tricks().len();
    let counted = match table.layout.seats {
        ..=3 => 7,
        _ => 5,
    };
    table.phase == Phase::Card && (to_play <= counted || view.is_all_known())
}

fn try_in(imagined: &Imagined, trials: &mut [Trial], playout: &mut Playout) {
    for trial in trials {
        let utility = playout.utility(imagined.world, imagined.styles, trial.candidate.action);
        trial
            .utilities
            .extend(std::iter::repeat_n(utility, imagined.count));
    }
}
