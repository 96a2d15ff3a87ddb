//! The self-play server that `training/` drives over a pipe: weights in, played deals out.
//!
//! All numbers are little-endian. The server first writes the widths of its three kinds of input
//! (`u32`). A request is the seed (`u64`), the fewest deals and the fewest steps (`u32`), the share
//! of bids made at random (`f32`), the number of threads (`u32`), and the weights' length (`u32`)
//! and bytes. The reply is the number of deals and of steps (`u32`), and those [`Steps`].

mod open_ending;
mod playouts;
mod steps;
mod tables;
mod teacher;

use std::{
    io::{self, Read, Write},
    num::NonZeroUsize,
    thread,
};

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use steps::Steps;
use tables::{random_deal, random_styles};

use crate::{
    bots::{
        Style, clubs_choice, expert,
        network::{self, Decision, Inputs, Network, Pick, Picked, Row},
        sampling,
        search::{equals, is_counted_out, solved_utility},
        solver::Solver,
        utility::{played_to_win, utility},
    },
    cards::{CardSet, PerSeat},
    record::{DealRecord, Observation},
    rules::{Deal, Options, Phase},
};

/// How much more rarely than bids other picks are made at random.
const OTHER_EXPLORATION: f32 = 0.3;
/// The share of settled picks that are kept.
const LEAST_INTEREST: f32 = 0.25;
/// A pick is always kept if the network might choose otherwise this often.
const FULL_DOUBT: f32 = 0.1;
/// How far from Club's the bids are that the network does not make itself, in hundredths of a deal's worth.
const DARING: f32 = 6.0;
const EXAMPLES: usize = 16;

/// Serves the network named by the first argument until standard input ends. With `teacher` as the
/// second argument, the steps are those that the stranger imitates.
/// With a number, every card on offer is also tried in a playout of that many tricks.
/// With `examples`, it prints positions and their inputs instead, for `training/install.py`.
pub fn serve_self_play() -> io::Result<()> {
    let name = std::env::args().nth(1).unwrap_or_default();
    let mut tables = Options::of_each_network();
    let usual = tables.find(|it| it.weights().name == name);
    let usual = usual.ok_or_else(|| io::Error::other(format!("no network is named \"{name}\"")))?;
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mode = std::env::args().nth(2).unwrap_or_default();
    if mode == "examples" {
        return examples(usual).try_for_each(|example| writeln!(output, "{example}"));
    }
    for width in [Inputs::PER_SUIT, Inputs::OF_TABLE, Inputs::HIDDEN_PER_SUIT] {
        output.write_all(&(width as u32).to_le_bytes())?;
    }
    output.flush()?;
    while let Ok(seed) = read(&mut input).map(u64::from_le_bytes) {
        let deals = u64::from(u32::from_le_bytes(read(&mut input)?));
        let least_steps = u64::from(u32::from_le_bytes(read(&mut input)?));
        let exploration = f32::from_le_bytes(read(&mut input)?);
        let threads = u64::from(u32::from_le_bytes(read(&mut input)?));
        let mut weights = vec![0; u32::from_le_bytes(read(&mut input)?) as usize];
        input.read_exact(&mut weights)?;
        let network = Network::from_bytes(&weights).map_err(io::Error::other)?;
        let play_share = |share: u64| -> io::Result<Steps> {
            let (mut solver, mut steps) = (Solver::new(1 << 18), Steps::default());
            while u64::from(steps.deals) * threads < deals
                || u64::from(steps.count) * threads < least_steps
            {
                let mut rng = ChaCha8Rng::seed_from_u64(seed);
                rng.set_stream(u64::from(steps.deals) * threads + share);
                steps.deals += 1;
                let deal = random_deal(usual, &mut rng).state;
                let practice = Practice {
                    exploration,
                    horizon: mode.parse().ok(),
                };
                match mode.as_str() {
                    "teacher" => teacher::play(deal, &network, &mut solver, &mut rng, &mut steps)?,
                    _ => play(deal, &network, &mut solver, practice, &mut rng, &mut steps)?,
                }
            }
            Ok(steps)
        };
        let shares: Vec<Steps> = thread::scope(|scope| {
            let spawn = |share| scope.spawn(move || play_share(share));
            let workers: Vec<_> = (0..threads).map(spawn).collect();
            let failed = |_| Err(io::Error::other("a thread of self-play failed"));
            let ended = workers
                .into_iter()
                .map(|it| it.join().unwrap_or_else(failed));
            ended.collect::<io::Result<_>>()
        })?;
        let count: u32 = shares.iter().map(|steps| steps.count).sum();
        let deals: u32 = shares.iter().map(|steps| steps.deals).sum();
        output.write_all(&deals.to_le_bytes())?;
        output.write_all(&count.to_le_bytes())?;
        for steps in shares {
            output.write_all(&steps.bytes)?;
        }
        output.flush()?;
    }
    Ok(())
}

/// Positions from deals between Club bots in which one pick is the whole of Expert's action.
fn examples(usual: Options) -> impl Iterator<Item = Value> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let attempts = std::iter::repeat_with(move || {
        let mut deal = random_deal(usual, &mut rng);
        for _ in 0..rng.random_range(0..36) {
            deal.apply(clubs_choice(&deal.state.turn_view(), &mut rng))
                .ok()?;
        }
        let view = deal.state.turn_view();
        let is_networks = network::decides(&view.table) && !is_counted_out(&view);
        (is_networks && played_to_win(&view) == view).then_some(())?;
        let decision = Decision::new(&view);
        let choice = |pick: Pick| match decision.pick(pick) {
            Picked::Whole(action) => Some(json!({"action": action, "pick": pick.index()})),
            Picked::More(_) => None,
        };
        let choices = decision
            .picks()
            .into_iter()
            .map(choice)
            .collect::<Option<Vec<_>>>()
            .filter(|all| all.len() > 1)?;
        let (inputs, entries) = (Inputs::of(&decision), |row: &Row| {
            row.entries().collect::<Vec<_>>()
        });
        Some(json!({
            "deal": DealRecord::of(&deal),
            "observation": Observation::of(&deal, view.seat),
            "choices": choices,
            "suits": inputs.suits.each_ref().map(entries),
            "table": entries(&inputs.table),
            "hidden": Inputs::hidden(&view, &deal.state, PerSeat::default()).each_ref().map(entries),
        }))
    });
    attempts.flatten().take(EXAMPLES)
}

fn read<const N: usize>(input: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes).map(|()| bytes)
}

/// The chance that a pick is kept to learn from. Learning costs six times what playing does, and a
/// pick that is all but settled, or one between equal cards, teaches little.
fn interest(decision: &Decision, picks: &[Pick], chances: &[f32]) -> f32 {
    let view = decision.view;
    let favourite = picks[expert::greatest(chances)];
    let alike = match favourite {
        Pick::Card(card) if view.table.phase == Phase::Card => equals(view, card),
        _ => CardSet::EMPTY,
    };
    let differs = |pick| pick != favourite && !matches!(pick, Pick::Card(it) if alike.contains(it));
    let others = picks
        .iter()
        .zip(chances)
        .filter(|&(&pick, _)| differs(pick));
    LEAST_INTEREST + others.map(|(_, chance)| chance).sum::<f32>() / FULL_DOUBT
}

struct Practice {
    /// The share of bids made at random.
    exploration: f32,
    /// The tricks in a playout, if cards are tried.
    horizon: Option<NonZeroUsize>,
}

fn play(
    mut deal: Deal,
    network: &Network,
    solver: &mut Solver,
    Practice {
        exploration,
        horizon,
    }: Practice,
    rng: &mut impl Rng,
    steps: &mut Steps,
) -> io::Result<()> {
    let styles = random_styles(deal.table().layout, network.has_stranger(), rng);
    let first = steps.count;
    while !deal.table().is_over() && !open_ending::has_begun(&deal) {
        let view = deal.turn_view();
        let action = match styles[view.seat] {
            _ if !network::decides(&view.table) && view.table.phase != Phase::Card => {
                sampling::contract::choose(&view, rng.random_range(-DARING / 2.0..DARING), rng)
            }
            _ if !network::decides(&view.table) => clubs_choice(&view, rng),
            Style::Club => clubs_choice(&view, rng),
            Style::Stranger => network.as_stranger(&view, |chances| expert::draw(chances, rng)),
            Style::Network => {
                let bidding = matches!(view.table.phase, Phase::Redeal | Phase::Bid | Phase::Raise);
                let at_random = exploration * if bidding { 1.0 } else { OTHER_EXPLORATION };
                Decision::new(&view).complete(|decision, picks| {
                    let inputs = Inputs::of(decision);
                    let mut chances = network.read(&inputs).policy(picks);
                    if rng.random::<f32>() > interest(decision, picks, &chances) {
                        return expert::draw(&chances, rng);
                    }
                    chances.iter_mut().for_each(|chance| {
                        *chance += at_random * (1.0 / picks.len() as f32 - *chance)
                    });
                    let index = expert::draw(&chances, rng);
                    steps.push(
                        decision,
                        &inputs,
                        &deal,
                        styles,
                        picks,
                        (picks[index], chances[index]),
                    );
                    if let Some(horizon) = horizon.filter(|_| view.table.phase == Phase::Card) {
                        let tried = playouts::utilities(
                            network,
                            solver,
                            (&deal, styles),
                            decision,
                            picks,
                            horizon.get(),
                        );
                        steps.mark_tried(picks, &tried);
                    }
                    index
                })
            }
        };
        deal.apply(action).map_err(io::Error::other)?;
    }
    let unsolved = || io::Error::other("the solver refused an ending");
    let worth = match deal.outcome() {
        Some(outcome) => utility(deal.table(), &outcome),
        None => solved_utility(solver, &deal, u64::MAX).ok_or_else(unsolved)?,
    };
    if steps.count > first {
        steps.end_deal(worth);
    }
    open_ending::play(deal, network, solver, rng, steps).ok_or_else(unsolved)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The sum of the fields of `step_layout` in `training/selfplay.py`. With any other length, the
    /// trainer waits for ever or learns from noise.
    #[test]
    fn a_step_has_the_length_that_the_trainer_reads() {
        let inputs = 4 * (Inputs::PER_SUIT + Inputs::HIDDEN_PER_SUIT) + Inputs::OF_TABLE;
        let length =
            inputs + 40 * network::SLOTS + (1 + 4 + 4) * 5 + (1 + 4 + 1) * Pick::COUNT + 12;
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut solver = Solver::new(1 << 12);
        let mut steps = Steps::default();
        for _ in 0..3 {
            let deal = random_deal(crate::rules::Variant::Tressette.into(), &mut rng).state;
            let practice = Practice {
                exploration: 0.1,
                horizon: None,
            };
            let weights = include_bytes!("../../../static/weights/tressette.bin");
            let network = Network::from_bytes(weights).unwrap();
            play(deal, &network, &mut solver, practice, &mut rng, &mut steps).unwrap();
        }
        assert!(steps.count > 0);
        assert_eq!(steps.bytes.len(), steps.count as usize * length);
    }
}
