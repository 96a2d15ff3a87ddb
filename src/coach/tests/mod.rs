//! Tests of the coach. Only the audit of hints, and Master's check of the lessons' advice, depend
//! on how well the networks play.

mod course;
mod days;
mod drills;
mod games;
mod hints;
mod lessons;
mod puzzles;
mod rating;
mod reasons;
mod review;
mod statistics;
mod teaching;
mod tour;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::{
    bots::Brain,
    cards::Seat,
    play::{BotRequest, Company, Host, HostSettings, Level, Player, Series},
    record::Observation,
    rules::{
        Action, Deal, Game, GameDeal, Move, Options, Phase, Variant,
        tests::{random_action, random_deal},
    },
    store::{GameId, SavedGame},
    worker::{Advise, Job},
};

const ME: Seat = Seat::new(0);

fn action(text: &str) -> Action {
    text.parse().unwrap()
}

/// A deal played to its last trick, mostly by Club. Bids are random, so that every contract turns
/// up.
fn played_deal(options: Options, rng: &mut ChaCha8Rng) -> GameDeal {
    let (mut brain, mut deal) = (Brain::default(), random_deal(options, rng));
    while deal.state.outcome().is_none_or(|outcome| !outcome.counts()) {
        let view = deal.state.turn_view();
        match view.table.phase {
            Phase::Over(_) => deal = random_deal(options, rng),
            phase if phase != Phase::Card || rng.random_bool(0.2) => {
                deal.apply(random_action(&view, rng)).unwrap()
            }
            _ => deal
                .apply(
                    brain
                        .choose(Level::Club, &view, rng.random(), &|| false)
                        .unwrap(),
                )
                .unwrap(),
        }
    }
    deal
}

/// `deal` after its first `actions` actions.
fn cut(deal: &GameDeal, actions: usize) -> GameDeal {
    let mut earlier = GameDeal::new(deal.setup, deal.state.table().standing);
    deal.actions[..actions]
        .iter()
        .for_each(|&action| earlier.apply(action).unwrap());
    earlier
}

fn after(mut deal: Deal, action: Action) -> Deal {
    deal.apply(action).unwrap();
    deal
}

/// Runs a job as the worker does: through JSON both ways.
fn run<J: Job>(job: &J, brain: &mut Brain) -> Result<J::Output, String> {
    let job: J = serde_json::from_str(&serde_json::to_string(job).unwrap()).unwrap();
    let output = job.run(brain, &|| false)?;
    Ok(serde_json::from_str(&serde_json::to_string(&output).unwrap()).unwrap())
}

/// The job that asks for a hint for the seat on turn.
fn advise(deal: &GameDeal) -> Advise {
    Advise(Observation::of(deal, deal.state.table().turn))
}

/// What Club answers to `request`, whichever level it asks for.
fn club_action(request: BotRequest, brain: &mut Brain) -> Action {
    BotRequest {
        level: Level::Club,
        ..request
    }
    .run(brain, &|| false)
    .unwrap()
}

/// `game` with a person in seat 0, against bots of `level`.
fn seated(game: Game, level: Level) -> SavedGame {
    let players = Company::against(level, game.options().layout().seats, ME);
    SavedGame::new(
        GameId::new(game.seed().number().unwrap() + 1, 0),
        game,
        players,
        Series::default(),
    )
}

/// A game after up to `moves` moves, made for every seat by Club as the table would ask for them.
fn club_game(variant: Variant, seed: u64, moves: usize) -> SavedGame {
    let (mut brain, mut game) = (Brain::default(), Game::new(Options::new(variant), seed));
    for _ in 0..moves {
        let step = match game.table().phase {
            _ if game.ending().is_some() => break,
            Phase::Over(_) => Move::Next,
            _ => {
                let bots = Company(vec![
                    Player::Bot(Level::Club);
                    game.options().layout().seats
                ]);
                let host = Host::new(game.clone(), bots, HostSettings::default());
                Move::Act(club_action(host.bot_request().unwrap(), &mut brain))
            }
        };
        game.apply(step).unwrap();
    }
    seated(game, Level::Club)
}
