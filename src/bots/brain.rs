use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{
    BotError, beginner, club,
    network::Network,
    sampling,
    search::{MASTER_BUDGET, Searcher},
    solver::Solver,
};
use crate::{
    play::Level,
    rules::{Action, Options, View},
};

/// What the bots keep between moves: networks and working memory. No choice depends on earlier
/// ones.
pub struct Brain {
    solver: Solver,
    /// By the names of their weights.
    networks: Vec<(&'static str, Box<Network>)>,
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

/// Club's action at any table, for a seat that is on turn.
pub fn clubs_choice(view: &View, rng: &mut impl Rng) -> Action {
    match view.table.options.is_classic() {
        true => club::choose(view, rng),
        false => sampling::club(view, rng),
    }
}

impl Brain {
    /// Whether [`Brain::load`] must be called before `level` can play at this table.
    pub fn needs_weights(&self, level: Level, options: Options) -> bool {
        let is_at_hand = self.place_of(options).is_some() || options.weights().built_in.is_some();
        level >= Level::Expert && !is_at_hand
    }

    /// Where the table's network is among those loaded.
    fn place_of(&self, options: Options) -> Option<usize> {
        let name = options.weights().name;
        self.networks.iter().position(|it| it.0 == name)
    }

    /// Takes the contents of the file of weights for this table.
    pub fn load(&mut self, options: Options, weights: &[u8]) -> Result<(), BotError> {
        let network = Box::new(Network::from_bytes(weights)?);
        self.networks.insert(0, (options.weights().name, network));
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
        Ok(match level {
            Level::Beginner => beginner::choose(view, &mut rng),
            Level::Club => clubs_choice(view, &mut rng),
            Level::Expert => self.searcher(options, out_of_time)?.expert(view, &mut rng),
            Level::Master => {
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
        if let (None, Some(built_in)) = (self.place_of(options), options.weights().built_in) {
            self.load(options, built_in)?;
        }
        let place = self.place_of(options);
        Ok(Searcher {
            network: &self.networks[place.ok_or(BotError::NoWeights(options.variant()))?].1,
            solver: &mut self.solver,
            out_of_time,
        })
    }
}
