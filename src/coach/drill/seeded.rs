//! From a seed to its question.

use std::fmt;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use strum::VariantArray;

use super::{Question, Skill, asking::ask};
use crate::{
    bots::clubs_choice,
    cards::Seat,
    fingerprint::fingerprint,
    play::is_dull,
    rules::{Choice, Deal, Options, Phase, Setting, Setup, Variant, shuffle},
};

/// Far more deals than any question needs; it only bounds the search.
const MOST_DEALS: u64 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill {
    pub game: Variant,
    pub skill: Skill,
    pub seed: u32,
}

impl Drill {
    /// None for a skill that the game has no use for.
    pub fn question(self) -> Option<Question> {
        let options = Options::new(self.game).with(Setting::Sweeps, Choice::Off);
        let seed = fingerprint(&self.to_string());
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        (0..MOST_DEALS).find_map(|index| {
            let dealer = Seat::new(index as usize % options.layout().seats);
            let setup = Some(Setup::shuffled(options, dealer, seed, index));
            let setup = setup.filter(|setup| !is_dull(setup))?;
            let mut moments = moments(Deal::new(&setup, None), self.skill, &mut rng);
            shuffle(&mut moments, &mut rng);
            moments.iter().find_map(|it| ask(self.skill, it, &mut rng))
        })
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn read(text: &str) -> Option<Drill> {
        let mut words = text.split(' ');
        let game = words.next()?.parse().ok()?;
        let skill = words.next()?;
        Some(Drill {
            game,
            skill: *Skill::VARIANTS.iter().find(|it| it.id() == skill)?,
            seed: words.next()?.parse().ok()?,
        })
    }
}

impl fmt::Display for Drill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.game, self.skill.id(), self.seed)
    }
}

/// The deal before each card, as far as `skill` can use it.
fn moments(mut deal: Deal, skill: Skill, rng: &mut ChaCha8Rng) -> Vec<Deal> {
    let most = match skill {
        Skill::Declare => 1,
        Skill::Name | Skill::Winner | Skill::Take | Skill::Busso => 13,
        Skill::Left | Skill::Top | Skill::Word => 17,
        Skill::Follow | Skill::Pile => 25,
        Skill::Ending => 40,
    };
    let mut moments = Vec::new();
    while !deal.table().is_over() && moments.len() < most {
        let view = deal.turn_view();
        moments.extend((view.table.phase == Phase::Card).then_some(deal));
        let action = clubs_choice(&view, rng);
        if deal.apply(action).is_err() {
            break;
        }
    }
    moments
}
