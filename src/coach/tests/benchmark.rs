//! How often the review blames Master, and how often it catches a planted blunder. `docs/coach.md`
//! has the method.
//!
//! ```text
//! GAME=tressette DEALS=200 cargo test --release --lib measure_review -- --ignored --nocapture
//! ```

use std::time::{Duration, Instant};

use rand::{RngExt, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::after;
use crate::{
    bots::{
        Brain, expert,
        network::{Decision, Inputs, Network},
        utility,
        worlds::Worlds,
    },
    cards::Seat,
    coach::{
        DealReview, Scale,
        points::{card_point, for_points, points},
    },
    play::{Level, is_decision},
    rules::{Action, Deal, Game, GameDeal, Options, Phase, Variant, View, tests::rng},
    worker::{Assess, Job},
};

/// The judge's imagined deals for a first look at each card, and for its verdict on one.
const GLANCE: usize = 10;
const VERDICT: usize = 200;

/// A game's first deal that is not thrown in, with Master in `seat` and Expert in the others.
fn masters_deal(brain: &mut Brain, options: Options, seat: Seat, rng: &mut ChaCha8Rng) -> GameDeal {
    loop {
        let mut deal = Game::new(options, rng.random()).current().clone();
        while !deal.state.table().is_over() {
            let view = deal.state.turn_view();
            let level = if view.seat == seat {
                Level::Master
            } else {
                Level::Expert
            };
            deal.apply(brain.choose(level, &view, rng.random(), &|| false).unwrap())
                .unwrap();
        }
        if deal.state.outcome().is_some_and(|outcome| outcome.counts()) {
            return deal;
        }
    }
}

/// The judge: the card points that each of `actions` makes on average over deals of its own
/// imagining, when Expert plays every seat to the last card. It uses neither the critic nor the
/// solver.
fn judge(
    network: &Network,
    view: &View,
    actions: &[Action],
    deals: usize,
    rng: &mut ChaCha8Rng,
) -> Vec<f32> {
    let view = for_points(view);
    let (table, worlds) = (
        &view.table,
        Worlds::inferred(&view, &network.read(&Inputs::of(&Decision::new(&view)))),
    );
    let deals: Vec<Deal> = (0..deals).map(|_| worlds.sample(rng)).collect();
    let made = |mut deal: Deal| {
        while !deal.table().is_over() {
            deal = after(deal, expert::choose(network, &deal.turn_view()));
        }
        Scale::of(&table.options).sign()
            * points(&table.options, &deal.outcome().unwrap(), view.seat)
    };
    let unit = card_point(table, view.seat) * utility::point(table) * deals.len() as f32;
    actions
        .iter()
        .map(|&action| {
            deals
                .iter()
                .map(|&deal| made(after(deal, action)))
                .sum::<i32>() as f32
                / unit
        })
        .collect()
}

/// The first card, in a random order of decisions and cards, that the judge finds a point worse
/// than the one played.
fn blunder(
    network: &Network,
    deal: &GameDeal,
    rng: &mut ChaCha8Rng,
) -> Option<(usize, Action, f32)> {
    let mut steps: Vec<_> = deal
        .steps()
        .map(|(before, played)| (before.turn_view(), played))
        .enumerate()
        .collect();
    steps.retain(|(_, (view, _))| view.table.phase == Phase::Card && is_decision(view));
    steps.shuffle(rng);
    steps.into_iter().find_map(|(at, (view, played))| {
        let mut actions: Vec<_> = (view.legal_cards() - played.cards())
            .iter()
            .map(|c| Action::Play(c, None))
            .collect();
        actions.shuffle(rng);
        actions.insert(0, played);
        let glance = judge(network, &view, &actions, GLANCE, rng);
        let suspect = actions[glance.iter().position(|made| glance[0] - made >= 1.0)?];
        let verdict = judge(network, &view, &[played, suspect], VERDICT, rng);
        Some((at, suspect, verdict[0] - verdict[1])).filter(|&(.., cost)| cost >= 1.0)
    })
}

#[test]
#[ignore = "a benchmark: about five minutes"]
fn measure_review() {
    let variant = std::env::var("GAME").map_or(Variant::Tressette, |game| game.parse().unwrap());
    let deals: usize = std::env::var("DEALS").map_or(200, |deals| deals.parse().unwrap());
    let (options, mut brain, mut rng) =
        (Options::new(variant), Brain::default(), rng(deals as u64));
    let [
        mut decisions,
        mut blamed,
        mut solved,
        mut planted,
        mut caught,
    ] = [0u32; 5];
    let (mut costs, mut found, mut times) = (0.0, 0.0, Vec::<Duration>::new());
    for index in 0..deals {
        let seat = Seat::new(index % options.layout().seats);
        let deal = masters_deal(&mut brain, options, seat, &mut rng);
        let start = Instant::now();
        for at in DealReview::new(&deal, seat).decisions {
            let moment = Assess::of(&deal, at).run(&mut brain, &|| false).unwrap();
            decisions += 1;
            blamed += u32::from(moment.grade.verdict.is_mistake());
            solved += u32::from(moment.hindsight.is_solved);
        }
        times.push(start.elapsed());
        if let Some((at, action, cost)) = blunder(
            brain.searcher(variant, &|| false).unwrap().network,
            &deal,
            &mut rng,
        ) {
            let grade = Assess::retry(&deal, at, action)
                .run(&mut brain, &|| false)
                .unwrap()
                .grade;
            let table = *deal.steps().nth(at).unwrap().0.table();
            planted += 1;
            caught += u32::from(grade.verdict.is_mistake());
            costs += cost;
            found += grade.lost / card_point(&table, table.turn) / utility::point(&table);
            if !grade.verdict.is_mistake() {
                println!(
                    "missed: deal {index}, action {at}, {action} costs {cost:.2} but is {:?}",
                    grade.verdict
                );
            }
        }
    }
    times.sort();
    let share = |part: u32, all: u32| {
        format!(
            "{part} of {all} ({:.1}%)",
            100.0 * f64::from(part) / f64::from(all)
        )
    };
    println!("{variant}, {deals} deals");
    println!(
        "Master's decisions called mistakes: {}",
        share(blamed, decisions)
    );
    println!("planted blunders caught: {}", share(caught, planted));
    println!(
        "their mean cost: {:.2} by the judge, {:.2} by the review",
        costs / planted as f32,
        found / planted as f32
    );
    println!("open hands solved: {}", share(solved, decisions));
    println!(
        "a review takes {:.2?} (median), {:.2?} (longest) by the clock",
        times[deals / 2],
        times[deals - 1]
    );
    assert!(50 * blamed < decisions && planted > 0 && 10 * caught >= 9 * planted);
}
