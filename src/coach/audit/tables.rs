//! Seeded play to check the coach on.

use std::error::Error;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    bots::Brain,
    cards::{PerSeat, Seat},
    play::{Level, is_decision},
    rules::{Action, Game, GameDeal, Move, Options, Phase, Variant, View},
};

/// Who may take a seat for a deal. None plays anything legal, lies included. Master is slow.
const PLAYERS: [Option<Level>; 10] = {
    use Level::*;
    [
        None,
        Some(Beginner),
        Some(Beginner),
        Some(Club),
        Some(Club),
        Some(Club),
        Some(Expert),
        Some(Expert),
        Some(Expert),
        Some(Master),
    ]
};

/// An endless sample of turns from games under random house rules: the deal as it stood, and what
/// its seat then did.
pub struct Turns {
    game: Game,
    players: PerSeat<Option<Level>>,
    brain: Brain,
    rng: ChaCha8Rng,
}

impl Turns {
    pub fn new(variant: Variant, seed: u64) -> Turns {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        Turns {
            game: new_game(variant, &mut rng),
            players: new_players(&mut rng),
            brain: Brain::default(),
            rng,
        }
    }

    fn next_deal(&mut self) {
        self.players = new_players(&mut self.rng);
        if self.rng.random_bool(0.3) || self.game.apply(Move::Next).is_err() {
            self.game = new_game(self.game.options().variant(), &mut self.rng);
        }
    }
}

impl Iterator for Turns {
    type Item = (GameDeal, Action);

    fn next(&mut self) -> Option<(GameDeal, Action)> {
        loop {
            let Some(seat) = self.game.turn() else {
                self.next_deal();
                continue;
            };
            let view = self.game.view(seat);
            let action = match self.players[seat] {
                Some(level) => self
                    .brain
                    .choose(level, &view, self.rng.random(), &|| false)
                    .ok()?,
                None => *view.legal_actions().choose(&mut self.rng)?,
            };
            let deal = self.game.current().clone();
            self.game.apply(Move::Act(action)).ok()?;
            if self.rng.random_bool(interest(&view)) {
                return Some((deal, action));
            }
        }
    }
}

/// The share of such turns that are sampled. A deal has few exchanges, and many forced cards.
fn interest(view: &View) -> f64 {
    match view.table.phase {
        _ if !is_decision(view) => 0.05,
        Phase::Card | Phase::Bid => 0.4,
        _ => 1.0,
    }
}

fn new_game(variant: Variant, rng: &mut ChaCha8Rng) -> Game {
    Game::new(Options::random(variant, rng), rng.random())
}

fn new_players(rng: &mut ChaCha8Rng) -> PerSeat<Option<Level>> {
    PerSeat(std::array::from_fn(|_| {
        PLAYERS[rng.random_range(..PLAYERS.len())]
    }))
}

/// A deal that is not thrown in, with the first of `levels` in `seat` and the second in every other.
pub fn played_by(
    brain: &mut Brain,
    variant: Variant,
    seat: Seat,
    levels: [Level; 2],
    rng: &mut ChaCha8Rng,
) -> Result<GameDeal, Box<dyn Error>> {
    loop {
        let mut deal = Game::new(Options::new(variant), rng.random())
            .current()
            .clone();
        while !deal.state.table().is_over() {
            let view = deal.state.turn_view();
            let level = levels[usize::from(view.seat != seat)];
            deal.apply(brain.choose(level, &view, rng.random(), &|| false)?)?;
        }
        if deal.state.outcome().is_some_and(|outcome| outcome.counts()) {
            return Ok(deal);
        }
    }
}
