//! The kinds of player. A new kind is a variant of [`Player`] and an [`Agent`].

use std::{fmt, str::FromStr, time::Duration};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::outside::Outside;
use crate::{
    bots::{Brain, Level, sampler, solver::Solver},
    rules::{Action, GameDeal, Variant},
};

/// A player as named on the command line.
#[derive(Clone, Debug)]
pub enum Player {
    Level(Level),
    /// Any legal action, each as likely as the rest.
    Random,
    /// The reference that Master is measured against: see [`sampler`].
    Sampler,
    /// A shell command.
    Outside(String),
}

/// A player at work. Each thread has its own.
pub trait Agent {
    /// A legal action for the seat on turn, chosen from that seat's view alone.
    fn choose(&mut self, deal: &GameDeal, seed: u64) -> Result<Action, String>;
}

/// What a player may need in order to start.
pub struct Equipment<'a> {
    pub variant: Variant,
    pub weights: Option<&'a [u8]>,
    pub timeout: Duration,
}

impl Player {
    pub fn start(&self, equipment: &Equipment) -> Result<Box<dyn Agent>, String> {
        Ok(match (self, equipment.weights) {
            (&Player::Level(level), weights) => {
                let mut brain = Brain::default();
                if let Some(weights) = weights {
                    brain.load(equipment.variant, weights).map_err(|cause| cause.to_string())?;
                }
                Box::new(Bot { level, brain })
            }
            (_, Some(_)) => return Err("--weights needs a level as player A".into()),
            (Player::Sampler, _) => Box::new(Sampler(Solver::new(SAMPLER_BYTES))),
            (Player::Random, _) => Box::new(Random),
            (Player::Outside(command), _) => Box::new(Outside::start(command, equipment.timeout)?),
        })
    }
}

impl FromStr for Player {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Player, &'static str> {
        match text.trim().to_ascii_lowercase().as_str() {
            "" => Err("a player needs a name or a command"),
            "sampler" => Ok(Player::Sampler),
            "random" => Ok(Player::Random),
            name => Ok(name.parse().map_or_else(|_| Player::Outside(text.to_owned()), Player::Level)),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Player::Level(level) => level.id(),
            Player::Random => "random",
            Player::Sampler => "sampler",
            Player::Outside(command) => command,
        })
    }
}

struct Bot {
    level: Level,
    brain: Brain,
}

impl Agent for Bot {
    fn choose(&mut self, deal: &GameDeal, seed: u64) -> Result<Action, String> {
        self.brain.choose(self.level, &deal.state.turn_view(), seed, &|| false).map_err(|cause| cause.to_string())
    }
}

const SAMPLER_BYTES: usize = 8 << 20;

struct Sampler(Solver);

impl Agent for Sampler {
    fn choose(&mut self, deal: &GameDeal, seed: u64) -> Result<Action, String> {
        Ok(sampler::choose(&deal.state.turn_view(), &mut self.0, &mut ChaCha8Rng::seed_from_u64(seed)))
    }
}

struct Random;

impl Agent for Random {
    fn choose(&mut self, deal: &GameDeal, seed: u64) -> Result<Action, String> {
        let actions = deal.state.turn_view().legal_actions();
        let index = seed.checked_rem(actions.len() as u64).ok_or("there is no legal action")?;
        Ok(actions[index as usize])
    }
}
