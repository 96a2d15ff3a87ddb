use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    BotError, beginner, club, expert,
    network::Network,
    search::{MASTER_BUDGET, Searcher},
    solver::Solver,
};
use crate::{
    play::{Bots, Level},
    rules::{Action, Variant, View},
};

/// What the bots keep between moves: networks and working memory. No choice depends on earlier
/// ones.
pub struct Brain {
    solver: Solver,
    networks: [Option<Box<Network>>; Variant::ALL.len()],
}

/// The most memory that the solver's table may take.
const SOLVER_BYTES: usize = 8 << 20;

impl Default for Brain {
    fn default() -> Brain {
        Brain {
            solver: Solver::new(SOLVER_BYTES),
            networks: Default::default(),
        }
    }
}

impl Brain {
    /// Whether [`Brain::load`] must be called before `level` can play `variant`.
    pub fn needs_weights(&self, level: Level, variant: Variant) -> bool {
        level >= Level::Expert
            && self.networks[variant as usize].is_none()
            && built_in(variant).is_none()
    }

    /// Takes the contents of `weights/<variant>.bin`.
    pub fn load(&mut self, variant: Variant, weights: &[u8]) -> Result<(), BotError> {
        self.networks[variant as usize] = Some(Box::new(Network::from_bytes(weights)?));
        Ok(())
    }

    /// A legal action. The same view and seed give the same one, unless `out_of_time` cuts a search
    /// short.
    pub fn choose(
        &mut self,
        level: Level,
        view: &View,
        seed: u64,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<Action, BotError> {
        if !view.is_on_turn() {
            return Err(BotError::NotOnTurn);
        }
        let variant = view.table.options.variant();
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        Ok(match level {
            Level::Beginner => beginner::choose(view, &mut rng),
            Level::Club => club::choose(view, &mut rng),
            Level::Expert => expert::choose(self.searcher(variant, out_of_time)?.network, view),
            Level::Master => {
                self.searcher(variant, out_of_time)?
                    .choose(view, MASTER_BUDGET, &mut rng)
            }
        })
    }

    pub const fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// Master's means of search for `variant`.
    pub fn searcher<'a>(
        &'a mut self,
        variant: Variant,
        out_of_time: &'a dyn Fn() -> bool,
    ) -> Result<Searcher<'a>, BotError> {
        if let (None, Some(weights)) = (&self.networks[variant as usize], built_in(variant)) {
            self.load(variant, weights)?;
        }
        let network = self.networks[variant as usize]
            .as_deref()
            .ok_or(BotError::NoWeights(variant))?;
        Ok(Searcher {
            network,
            solver: &mut self.solver,
            out_of_time,
        })
    }
}

/// The native tool carries its weights; the worker fetches them when they are first needed.
fn built_in(variant: Variant) -> Option<&'static [u8]> {
    match variant.profile().bots {
        Bots::Network(weights) => weights,
        Bots::Sampling => None,
    }
}
