//! The kinds of player. A new kind is a variant of [`Contestant`] and an [`Agent`].

use std::{fmt, str::FromStr, time::Duration};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use super::{agent::Agent, outside::Outside};
use crate::{
    bots::{Brain, sampler, solver::Solver},
    play::{Level, Mannerism, Regular, Town},
    rules::{Action, GameDeal, Options},
};

/// A player as named on the command line.
#[derive(Clone, Debug)]
pub enum Contestant {
    Level(Level),
    Regular(Regular),
    /// A town's regulars, who share its seats.
    Town(Town),
    /// The network's first choice, with no search: what training is judged by.
    Network,
    /// Any legal action, each as likely as the rest.
    Random,
    /// The reference that Master is measured against: see [`sampler`].
    Sampler,
    /// A shell command.
    Outside(String),
}

/// What a player may need in order to start.
pub struct Equipment<'a> {
    pub options: Options,
    pub weights: Option<&'a [u8]>,
    pub timeout: Duration,
}

impl Equipment<'_> {
    fn brain(&self) -> Result<Brain, String> {
        let mut brain = Brain::default();
        if let Some(weights) = self.weights {
            let loaded = brain.load(self.options, weights);
            loaded.map_err(|cause| cause.to_string())?;
        }
        Ok(brain)
    }
}

impl Contestant {
    fn regulars(&self) -> Vec<Regular> {
        match *self {
            Contestant::Regular(regular) => vec![regular],
            Contestant::Town(town) => town.regulars().collect(),
            _ => Vec::new(),
        }
    }

    pub fn mannerisms(&self) -> Vec<Mannerism> {
        let regulars = self.regulars().into_iter();
        regulars.map(Regular::mannerism).collect()
    }

    pub fn start(&self, equipment: &Equipment) -> Result<Box<dyn Agent>, String> {
        Ok(match (self, equipment.weights) {
            (&Contestant::Level(level), _) => Box::new(BuiltIn {
                level,
                brain: equipment.brain()?,
            }),
            (Contestant::Network, _) => Box::new(Unaided(equipment.brain()?)),
            (_, Some(_)) => return Err("--weights needs a level or the network as player A".into()),
            (Contestant::Regular(_) | Contestant::Town(_), _) => Box::new(Regulars {
                regulars: self.regulars(),
                brain: Brain::default(),
            }),
            (Contestant::Sampler, _) => Box::new(Sampler(Solver::new(SAMPLER_BYTES))),
            (Contestant::Random, _) => Box::new(Random),
            (Contestant::Outside(command), _) => {
                Box::new(Outside::start(command, equipment.timeout)?)
            }
        })
    }
}

impl FromStr for Contestant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Contestant, &'static str> {
        match text.trim().to_ascii_lowercase().as_str() {
            "" => Err("a player needs a name or a command"),
            "sampler" => Ok(Contestant::Sampler),
            "network" => Ok(Contestant::Network),
            "random" => Ok(Contestant::Random),
            name if let Some(&town) = Town::VARIANTS.iter().find(|it| it.id() == name) => {
                Ok(Contestant::Town(town))
            }
            name if let Some(&one) = Regular::VARIANTS.iter().find(|it| it.id() == name) => {
                Ok(Contestant::Regular(one))
            }
            name => Ok(name
                .parse()
                .map_or_else(|_| Contestant::Outside(text.to_owned()), Contestant::Level)),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Contestant::Level(level) => level.id(),
            Contestant::Regular(regular) => regular.id(),
            Contestant::Town(town) => town.id(),
            Contestant::Network => "network",
            Contestant::Random => "random",
            Contestant::Sampler => "sampler",
            Contestant::Outside(command) => command,
        })
    }
}

struct BuiltIn {
    level: Level,
    brain: Brain,
}

impl Agent for BuiltIn {
    fn choose(&mut self, deal: &GameDeal, seed: u64) -> Result<Action, String> {
        self.brain
            .choose(self.level, &deal.state.turn_view(), seed, &|| false)
            .map_err(|cause| cause.to_string())
    }
}

struct Unaided(Brain);

impl Agent for Unaided {
    fn choose(&mut self, deal: &GameDeal, seed: u64) -> Result<Action, String> {
        let view = deal.state.turn_view();
        let searcher = self.0.searcher(view.table.options, &|| false);
        let searcher = searcher.map_err(|cause| cause.to_string())?;
        Ok(searcher.first_choice(&view, &mut ChaCha8Rng::seed_from_u64(seed)))
    }
}

struct Regulars {
    regulars: Vec<Regular>,
    brain: Brain,
}

impl Agent for Regulars {
    fn choose(&mut self, deal: &GameDeal, seed: u64) -> Result<Action, String> {
        let view = deal.state.turn_view();
        // Partners sit two apart.
        let regular = self.regulars[view.seat.index() / 2 % self.regulars.len()];
        let level = regular.level_for(seed as u32);
        self.brain
            .choose_with(regular.mannerism(), level, &view, seed, &|| false)
            .map_err(|cause| cause.to_string())
    }
}

const SAMPLER_BYTES: usize = 8 << 20;

struct Sampler(Solver);

impl Agent for Sampler {
    fn choose(&mut self, deal: &GameDeal, seed: u64) -> Result<Action, String> {
        Ok(sampler::choose(
            &deal.state.turn_view(),
            &mut self.0,
            &mut ChaCha8Rng::seed_from_u64(seed),
        ))
    }
}

struct Random;

impl Agent for Random {
    fn choose(&mut self, deal: &GameDeal, seed: u64) -> Result<Action, String> {
        let actions = deal.state.turn_view().legal_actions();
        let index = seed
            .checked_rem(actions.len() as u64)
            .ok_or("there is no legal action")?;
        Ok(actions[index as usize])
    }
}
