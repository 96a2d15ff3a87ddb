//! How often the review blames Master, and how often it catches a planted blunder. `docs/coach.md`
//! has the method.

use std::time::Instant;

use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::Fallible;
use crate::{
    bots::{
        Brain, expert,
        network::{Decision, Inputs, Network},
        worlds::Worlds,
    },
    cards::Seat,
    coach::{
        DealReview, GradedAction, Scale, audit::played_by, card_point_on_scale, for_points, points,
    },
    play::{Level, is_decision},
    rules::{Action, Deal, GameDeal, Options, Phase, Variant, View},
};

/// The judge's imagined deals for a first look at each card, and for its verdict on one.
const GLANCE: usize = 10;
const VERDICT: usize = 200;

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
    let options = &view.table.options;
    let worlds = Worlds::inferred(&view, &network.read(&Inputs::of(&Decision::new(&view))));
    let deals: Vec<Deal> = (0..deals).map(|_| worlds.sample(rng)).collect();
    let made = |mut deal: Deal, mut action: Action| {
        while deal.apply(action).is_ok() && !deal.table().is_over() {
            action = expert::choose(network, &deal.turn_view());
        }
        let made = deal
            .outcome()
            .map_or(0, |it| points(options, &it, view.seat));
        Scale::of(options).sign() * made
    };
    let unit = card_point_on_scale(&view.table, view.seat) * deals.len() as f32;
    let total = |action| deals.iter().map(|&deal| made(deal, action)).sum::<i32>();
    actions.iter().map(|&it| total(it) as f32 / unit).collect()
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

/// Whether under 2% of Master's decisions were blamed, and at least 90% of the blunders caught.
pub fn measure(variant: Variant, deals: usize) -> Fallible<bool> {
    let seats = Options::new(variant).layout().seats;
    let mut brain = Brain::default();
    let mut rng = ChaCha8Rng::seed_from_u64(deals as u64);
    let mut own = Vec::new();
    let mut times = Vec::new();
    // Whether each was caught, and its cost in card points by the judge and by the review.
    let mut planted = Vec::new();
    for index in 0..deals {
        let seat = Seat::new(index % seats);
        let deal = played_by(
            &mut brain,
            variant,
            seat,
            [Level::Master, Level::Expert],
            &mut rng,
        )?;
        let steps: Vec<(Deal, Action)> = deal.steps().collect();
        let searcher = &mut brain.searcher(variant, &|| false)?;
        let start = Instant::now();
        for at in DealReview::new(&deal, seat).decisions {
            let (before, action) = &steps[at];
            own.push(GradedAction::new(searcher, before, at, *action));
        }
        times.push(start.elapsed());
        if let Some((at, action, cost)) = blunder(searcher.network, &deal, &mut rng) {
            let table = steps[at].0.table();
            let grade = GradedAction::new(searcher, &steps[at].0, at, action).grade;
            let found = grade.lost / card_point_on_scale(table, table.turn);
            planted.push((grade.verdict.is_mistake(), cost, found));
            if !grade.verdict.is_mistake() {
                let verdict = grade.verdict.id();
                println!(
                    "missed: deal {index}, action {at}, {action} costs {cost:.2} but is {verdict}"
                );
            }
        }
    }
    times.sort();
    let share = |part: usize, all: usize| {
        format!(
            "{part} of {all} ({:.1}%)",
            100.0 * part as f32 / all.max(1) as f32
        )
    };
    let blamed = own
        .iter()
        .filter(|it| it.grade.verdict.is_mistake())
        .count();
    let solved = own.iter().filter(|it| it.hindsight.is_solved).count();
    let caught = planted.iter().filter(|it| it.0).count();
    let count = planted.len().max(1) as f32;
    println!("{variant}, {deals} deals");
    println!(
        "Master's decisions called mistakes: {}",
        share(blamed, own.len())
    );
    println!("planted blunders caught: {}", share(caught, planted.len()));
    println!(
        "their mean cost: {:.2} by the judge, {:.2} by the review",
        planted.iter().map(|it| it.1).sum::<f32>() / count,
        planted.iter().map(|it| it.2).sum::<f32>() / count
    );
    println!("open hands solved: {}", share(solved, own.len()));
    println!(
        "a review takes {:.2?} (median), {:.2?} (longest) by the clock",
        times[deals / 2],
        times[deals - 1]
    );
    Ok(50 * blamed < own.len() && caught > 0 && 10 * caught >= 9 * planted.len())
}
