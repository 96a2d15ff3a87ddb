//! Tests of the rules, and helpers that other tests share.

mod games;
mod shuffle;
mod splits;
mod trumps;

use rand::{RngExt, SeedableRng, seq::IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::{Action, Choice, Game, GameDeal, Move, Options, Phase, Setting, Setup, Variant, View};
use crate::cards::{Card, CardSet, Seat};

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

/// The game's defaults, then the defaults with each other value of each option, then the values that
/// bear on each other.
pub fn each_option(variant: Variant) -> impl Iterator<Item = Options> {
    let defaults = Options::new(variant);
    let changed = variant
        .settings()
        .iter()
        .flat_map(move |&(setting, offered)| {
            offered[1..]
                .iter()
                .map(move |&choice| defaults.with(setting, choice))
        });
    let pairs = [
        (Choice::AfterFirstTrick, Setting::Claims, Choice::ByHand),
        (Choice::FirstCard, Setting::Claims, Choice::ByHand),
        (Choice::AlsoDrawn, Setting::FourthCard, Choice::AddsOne),
    ];
    let paired = pairs
        .into_iter()
        .filter_map(move |(timing, setting, choice)| {
            let options = defaults
                .with(Setting::Declarations, timing)
                .with(setting, choice);
            (options.changes().count() == 2).then_some(options)
        });
    let together = [
        [
            (Setting::Players, Choice::Number(4)),
            (Setting::LastHand, Choice::Hidden),
        ],
        [
            (Setting::Players, Choice::Number(4)),
            (Setting::Signals, Choice::On),
        ],
        [
            (Setting::Auction, Choice::Points),
            (Setting::FirstTrick, Choice::Blind),
        ],
    ];
    let together =
        together.map(|[(a, first), (b, second)]| defaults.with(a, first).with(b, second));
    let together = together.into_iter().filter(|it| it.changes().count() == 2);
    [defaults]
        .into_iter()
        .chain(changed)
        .chain(paired)
        .chain(together)
}

/// A shuffled deal with a random dealer, played for its own sake.
pub fn random_deal(options: Options, rng: &mut ChaCha8Rng) -> GameDeal {
    let dealer = Seat::new(rng.random_range(0..options.layout().seats));
    GameDeal::new(
        Setup::shuffled(options, dealer, rng.random::<u64>(), 0),
        None,
    )
}

pub fn random_cards(from: CardSet, count: usize, rng: &mut ChaCha8Rng) -> CardSet {
    from.iter().sample(rng, count).into_iter().collect()
}

/// A legal action. Each size of an exchange is as likely as the rest, so that the small ones turn
/// up.
pub fn random_action(view: &View, rng: &mut ChaCha8Rng) -> Action {
    let mut some = |min: u8, max: u8| {
        random_cards(view.legal_cards(), rng.random_range(min..=max).into(), rng)
    };
    match view.table.phase {
        Phase::Discard { min, max } => Action::Discard(some(min, max)),
        Phase::Take { min, max } => Action::Take(some(min, max)),
        Phase::Card if !view.may_signal() => {
            Action::Play(view.legal_cards().iter().choose(rng).unwrap(), None)
        }
        // Among sixty bids a pass would be too rare for an auction to end low.
        Phase::Bid if view.legal_actions().len() > 4 && rng.random_bool(0.5) => Action::PASS,
        _ => view.legal_actions().into_iter().choose(rng).unwrap(),
    }
}

/// Takes up to `steps` random actions.
pub fn play_randomly(deal: &mut GameDeal, steps: usize, rng: &mut ChaCha8Rng) {
    for _ in 0..steps {
        if !deal.state.table().is_over() {
            deal.apply(random_action(&deal.state.turn_view(), rng))
                .unwrap();
        }
    }
}

/// A legal move of a game that is not over.
pub fn random_move(game: &Game, rng: &mut ChaCha8Rng) -> Move {
    match game.table().phase {
        Phase::Over(_) => Move::Next,
        Phase::Bid if game.current().actions.is_empty() && rng.random_bool(0.2) => Move::Skip,
        _ => Move::Act(random_action(&game.deal().turn_view(), rng)),
    }
}

/// The same actions with two cards dealt in each other's place, if they are still legal.
pub fn swapped(deal: &GameDeal, a: Card, b: Card) -> Option<GameDeal> {
    let swap = |card: Card| {
        if card == a {
            b
        } else if card == b {
            a
        } else {
            card
        }
    };
    let hands: Vec<CardSet> = deal
        .setup
        .hands()
        .iter()
        .map(|hand| hand.iter().map(swap).collect())
        .collect();
    let talon: Vec<Card> = deal.setup.talon().iter().copied().map(swap).collect();
    let mut other = GameDeal::new(
        Setup::new(deal.setup.options(), deal.setup.dealer(), &hands, &talon).unwrap(),
        None,
    );
    deal.actions
        .iter()
        .try_for_each(|&action| other.apply(action))
        .ok()
        .map(|()| other)
}

/// For a property test: the same cases in every run, and no file of failures.
pub fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
