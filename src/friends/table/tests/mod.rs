mod absence;
mod forgery;
mod formats;
mod games;
mod links;
mod lobby;
mod relays;
mod secrecy;
mod storm;
mod world;

use rand::SeedableRng;

use crate::{
    friends::{Plan, SecureRng},
    play::{Level, Pace},
    rules::{Options, Variant},
};

pub fn secure_rng(seed: u64) -> SecureRng {
    SecureRng::seed_from_u64(seed)
}

fn plan(options: Options) -> Plan {
    Plan {
        options,
        level: Level::Beginner,
        pace: Pace::Normal,
        skip_dull: true,
        stake: "un caffè".into(),
    }
}

/// A game with its numbers, such as its target, as `pick` chooses them.
fn with_numbers(variant: Variant, pick: fn(u8, u8) -> u8) -> Options {
    use crate::rules::Choice::Number;
    let mut options = Options::new(variant);
    for &(setting, offered) in variant.settings() {
        for &choice in offered {
            if let (Number(one), Number(other)) = (options.get(setting), choice) {
                options = options.with(setting, Number(pick(one, other)));
            }
        }
    }
    options
}

pub fn shortest(variant: Variant) -> Plan {
    plan(with_numbers(variant, u8::min))
}
