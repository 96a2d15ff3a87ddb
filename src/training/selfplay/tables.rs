//! The deals, scores and company that the network practises with.

use rand::{Rng, RngExt};

use crate::{
    bots::{Style, club::strength, utility::is_won_whole},
    cards::{MAX_SEATS, PerSeat, Seat},
    rules::{Choice, GameDeal, Goal, Layout, Options, Setting, Setup, Sides, Standing, Variant},
};

/// The share of deals with a Club bot at the table, so that the network can play with and against
/// one.
const WITH_CLUB: f64 = 0.3;
/// The share of deals with strangers, where the weights hold one. Club has its share of the rest.
const WITH_STRANGERS: f64 = 0.55;
/// The share of deals that are part of a game, with a score to mind.
const IN_A_GAME: f64 = 0.35;
/// The same where a deal is won whole. Only the coach asks about such a deal outside a game.
const IN_A_GAME_IF_WON_WHOLE: f64 = 0.8;
/// The share of deals with an auction that are the best of many shuffles. Otherwise the highest bids
/// would hardly ever be practised.
const WITH_A_GREAT_HAND: f64 = 0.03;
const SHUFFLES_FOR_A_GREAT_HAND: usize = 200;

/// Any options that the network of the `usual` ones serves, those most often.
fn random_options(usual: Options, rng: &mut impl Rng) -> Options {
    let options = match rng.random_range(0..10) {
        0..3 => usual,
        3..6 => usual
            .with(Setting::Signals, Choice::Off)
            .with(Setting::Declarations, Choice::Off),
        _ => Options::random(usual.variant(), rng),
    };
    let players = match usual.variant() {
        Variant::Briscola => Choice::Number([2, 2, 3, 4, 4][rng.random_range(0..5)]),
        _ if options.weights().name == usual.weights().name => return options,
        _ => usual.get(Setting::Players),
    };
    options.with(Setting::Players, players)
}

pub fn random_deal(usual: Options, rng: &mut impl Rng) -> GameDeal {
    let options = random_options(usual, rng);
    let standing = match is_won_whole(&options) {
        true => rng
            .random_bool(IN_A_GAME_IF_WON_WHOLE)
            .then(|| match rng.random() {
                true => Standing::default(),
                false => random_standing(options, rng),
            }),
        false => rng
            .random_bool(IN_A_GAME)
            .then(|| random_standing(options, rng)),
    };
    let options = if standing.is_some() {
        options
    } else {
        options.with(Setting::CallingOut, Choice::Off)
    };
    let is_great = options.is_classic()
        && !usual.variant().bids().is_empty()
        && rng.random_bool(WITH_A_GREAT_HAND);
    let mut shuffled = || {
        let seed = rng.random::<u64>();
        Setup::shuffled(options, Setup::dealer_by_lot(options, seed), seed, 0)
    };
    let best_hand = |setup: &Setup| setup.hands().iter().copied().map(strength).max();
    let mut setup = shuffled();
    if is_great {
        for _ in 0..SHUFFLES_FOR_A_GREAT_HAND {
            setup = std::cmp::max_by_key(setup, shuffled(), best_hand);
        }
    }
    GameDeal::new(setup, standing)
}

fn random_standing(options: Options, rng: &mut impl Rng) -> Standing {
    let layout = options.layout();
    let mut standing = Standing::default();
    match options.goal() {
        Goal::Deals(deals) => {
            standing.played = rng.random_range(0..deals.into());
            let most = if options.is_on(Setting::Stakes) || layout.sides == Sides::Called {
                3
            } else {
                15
            };
            for _ in 0..standing.played {
                let (soloist, paid) = (
                    Seat::new(rng.random_range(0..layout.seats)),
                    rng.random_range(-most..=most),
                );
                Seat::all(layout.seats).for_each(|s| {
                    standing.scores[s] += if s == soloist {
                        (layout.seats as i32 - 1) * paid
                    } else {
                        -paid
                    }
                });
            }
        }
        Goal::Reach(end) | Goal::Wins(end) | Goal::Avoid(end) => {
            let highest = rng.random_range(0..i32::from(end));
            let (leader, gap) = (
                rng.random_range(0..layout.seats),
                highest.min(8 + highest / 3),
            );
            let teams: [i32; MAX_SEATS] =
                std::array::from_fn(|_| highest - rng.random_range(0..=gap));
            let team = |seat| layout.sides.team(seat);
            let score = |seat| {
                if team(seat) == team(Seat::new(leader)) {
                    highest
                } else {
                    teams[team(seat)]
                }
            };
            standing.scores = PerSeat::from_fn(layout.seats, score);
        }
    }
    standing
}

/// Who sits where. At least one seat is the network's.
pub fn random_styles(layout: Layout, has_stranger: bool, rng: &mut impl Rng) -> PerSeat<Style> {
    let mut styles = PerSeat::default();
    if has_stranger && rng.random_bool(WITH_STRANGERS) {
        // One seat, a whole side, or all seats but one.
        let steps: &[usize] = [&[0][..], &[0, 2], &[0, 2], &[0, 1, 2]][rng.random_range(0..4)];
        let first = Seat::new(rng.random_range(0..layout.seats));
        steps
            .iter()
            .for_each(|&steps| styles[first.after(steps, layout.seats)] = Style::Stranger);
    // Beside partners Club teaches the conventions; elsewhere it is only variety, and rarer.
    } else if rng.random_bool(if layout.sides == Sides::Alone {
        WITH_CLUB / 2.0
    } else {
        WITH_CLUB
    }) {
        (0..layout.seats / 2)
            .for_each(|_| styles[Seat::new(rng.random_range(0..layout.seats))] = Style::Club);
    }
    styles
}
