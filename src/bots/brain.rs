use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::{
    BotError, beginner, club,
    network::Network,
    sampling,
    search::{MASTER_BUDGET, Searcher},
    solver::Solver,
};
use crate::{
    play::{Bots, Level},
    rules::{Action, Options, Variant, View},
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
    /// Whether [`Brain::load`] must be called before `level` can play at this table.
    pub fn needs_weights(&self, level: Level, options: Options) -> bool {
        let variant = options.variant();
        level >= Level::Expert
            && options.has_network()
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
        let options = view.table.options;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        Ok(match (level, options.has_network()) {
            (Level::Beginner, true) => beginner::choose(view, &mut rng),
            (Level::Beginner, false) => sampling::beginner(view, &mut rng),
            (Level::Club, true) => club::choose(view, &mut rng),
            (Level::Club, false) => sampling::club(view, &mut rng),
            (Level::Expert, _) => self.searcher(options, out_of_time)?.expert(view, &mut rng),
            (Level::Master, _) => {
                self.searcher(options, out_of_time)?
                    .choose(view, MASTER_BUDGET, &mut rng)
            }
        })
    }

    pub const fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// Master's means of search at a table.
    pub fn searcher<'a>(
        &'a mut self,
        options: impl Into<Options>,
        out_of_time: &'a dyn Fn() -> bool,
    ) -> Result<Searcher<'a>, BotError> {
        let options = options.into();
        let variant = options.variant();
        let mut network = None;
        if options.has_network() {
            if let (None, Some(weights)) = (&self.networks[variant as usize], built_in(variant)) {
                self.load(variant, weights)?;
            }
            let loaded = self.networks[variant as usize].as_deref();
            network = Some(loaded.ok_or(BotError::NoWeights(variant))?);
        }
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
