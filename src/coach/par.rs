//! What each level makes of the day's deal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::score;
use crate::{
    bots::Brain,
    cards::Seat,
    play::{Company, DAILY_LEVEL, Day, Host, HostSettings, Level, Player},
    rules::Variant,
    store::Document,
};

/// The [`score`] of each level in the player's seat, against the same bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par(pub [i32; Level::ALL.len()]);

impl Par {
    /// The figure to beat: that of the level which the player meets.
    pub const fn figure(self) -> i32 {
        self.0[DAILY_LEVEL as usize]
    }

    /// No search is cut short, so every device finds the same.
    pub fn of_level(brain: &mut Brain, day: Day, variant: Variant, level: Level) -> Option<i32> {
        let game = day.game(variant);
        let options = game.options();
        let mut players = Company(vec![Player::Bot(DAILY_LEVEL); options.layout().seats]);
        players.0[0] = Player::Bot(level);
        let mut host = Host::new(game, players, HostSettings::default());
        while let Some(request) = host.bot_request() {
            let view = request.observation.view().ok()?;
            let action = brain.choose(request.level, &view, request.seed.into(), &|| false);
            host.apply_on_turn(action.ok()?).ok()?;
        }
        Some(score(&options, &host.game().outcome()?, Seat::default()))
    }
}

/// The pars that this device has worked out lately, since Master takes some seconds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pars(BTreeMap<String, Par>);

impl Document for Pars {
    const NAME: &'static str = "pars";
    const VERSION: u32 = 1;
}

/// Padded, so that the keys sort by date.
fn key(Day(day): Day, variant: Variant) -> String {
    format!("{day:06} {variant}")
}

impl Pars {
    pub fn get(&self, day: Day, variant: Variant) -> Option<Par> {
        self.0.get(&key(day, variant)).copied()
    }

    /// Forgets those from before the day before `day`.
    pub fn add(&mut self, day: Day, variant: Variant, par: Par) {
        let oldest = format!("{:06}", day.0.saturating_sub(1));
        self.0.retain(|key, _| *key >= oldest);
        self.0.insert(key(day, variant), par);
    }
}
