//! The self-play server that `training/` drives over a pipe: weights in, played deals out.
//!
//! All numbers are little-endian. The server first writes the widths of its three kinds of input (`u32`).
//! A request is the seed (`u64`), the number of deals (`u32`), the share of bids made at random (`f32`),
//! and the weights' length (`u32`) and bytes. The reply is a count (`u32`) and that many steps, laid out as
//! `STEP` in `training/selfplay.py`.

use std::io::{self, Read, Write};

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{
    club,
    network::{Decision, Inputs, Network, Pick, Picked, Row, Slots},
    worth::{banked, swing, worth},
};
use crate::{
    cards::{CardSet, MAX_SEATS, PerSeat, Seat},
    record::{Observation, Script},
    rules::{Choice, Deal, GameDeal, Goal, OUT, Options, Phase, Setting, Setup, Sides, Standing, Variant},
};

/// The share of deals with a Club bot at the table, so that the network can play with and against one.
const WITH_CLUB: f64 = 0.3;
/// The share of deals that are part of a game, with a score to mind.
const IN_A_GAME: f64 = 0.35;
/// How much more rarely than bids other picks are made at random.
const OTHER_EXPLORATION: f32 = 0.3;
const EXAMPLES: usize = 16;

/// Serves the game named by the first argument until standard input ends. With `examples` as the second
/// argument, prints positions and their inputs instead, for `training/install.py`.
pub fn serve_self_play() -> io::Result<()> {
    let variant = std::env::args().nth(1).unwrap_or_default().parse().map_err(io::Error::other)?;
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    if std::env::args().nth(2).is_some_and(|mode| mode == "examples") {
        return examples(variant).try_for_each(|example| writeln!(output, "{example}"));
    }
    for width in [Inputs::PER_SUIT, Inputs::OF_TABLE, Inputs::HIDDEN_PER_SUIT] {
        output.write_all(&(width as u32).to_le_bytes())?;
    }
    output.flush()?;
    while let Ok(seed) = read(&mut input).map(u64::from_le_bytes) {
        let (deals, exploration) = (u32::from_le_bytes(read(&mut input)?), f32::from_le_bytes(read(&mut input)?));
        let mut weights = vec![0; u32::from_le_bytes(read(&mut input)?) as usize];
        input.read_exact(&mut weights)?;
        let network = Network::from_bytes(&weights).map_err(io::Error::other)?;
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut steps = Steps::default();
        for _ in 0..deals {
            play(random_deal(variant, &mut rng).state, &network, exploration, &mut rng, &mut steps)?;
        }
        output.write_all(&steps.count.to_le_bytes())?;
        output.write_all(&steps.bytes)?;
        output.flush()?;
    }
    Ok(())
}

/// Positions from deals between Club bots in which one pick is a whole action.
fn examples(variant: Variant) -> impl Iterator<Item = Value> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let attempts = std::iter::repeat_with(move || {
        let mut deal = random_deal(variant, &mut rng);
        for _ in 0..rng.random_range(0..36) {
            deal.apply(club::choose(&deal.state.turn_view(), &mut rng)).ok()?;
        }
        let view = deal.state.turn_view();
        let decision = Decision::new(&view);
        let choice = |pick: Pick| match decision.pick(pick) {
            Picked::Whole(action) => Some(json!({"action": action, "pick": pick.index()})),
            Picked::More(_) => None,
        };
        let choices =
            decision.picks().into_iter().map(choice).collect::<Option<Vec<_>>>().filter(|all| all.len() > 1)?;
        let (inputs, entries) = (Inputs::of(&decision), |row: &Row| row.entries().collect::<Vec<_>>());
        Some(json!({
            "deal": Script::of(&deal),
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

/// A deal under any options, the usual ones most often.
fn random_deal(variant: Variant, rng: &mut impl Rng) -> GameDeal {
    let options = match rng.random_range(0..10) {
        0..3 => Options::new(variant),
        3..6 => Options::new(variant).with(Setting::Signals, Choice::Off).with(Setting::Declarations, Choice::Off),
        _ => Options::random(variant, rng),
    };
    let standing = rng.random_bool(IN_A_GAME).then(|| random_standing(options, rng));
    let options = if standing.is_some() { options } else { options.with(Setting::CallingOut, Choice::Off) };
    let seed = rng.random();
    GameDeal::new(Setup::shuffled(options, Setup::dealer_by_lot(options, seed), seed, 0), standing)
}

fn random_standing(options: Options, rng: &mut impl Rng) -> Standing {
    let layout = options.layout();
    let mut standing = Standing::default();
    match options.goal() {
        Goal::Deals(deals) => {
            standing.played = rng.random_range(0..deals.into());
            let most = if options.is_on(Setting::Stakes) { 3 } else { 15 };
            for _ in 0..standing.played {
                let (soloist, paid) = (Seat::new(rng.random_range(0..layout.seats)), rng.random_range(-most..=most));
                Seat::all(layout.seats).for_each(|s| standing.scores[s] += if s == soloist { 2 * paid } else { -paid });
            }
        }
        Goal::Reach(end) | Goal::Avoid(end) => {
            let highest = rng.random_range(0..i32::from(end));
            let (leader, gap) = (rng.random_range(0..layout.seats), highest.min(8 + highest / 3));
            let teams: [i32; MAX_SEATS] = std::array::from_fn(|_| highest - rng.random_range(0..=gap));
            let team = |seat| layout.sides.team(seat);
            let score = |seat| if team(seat) == team(Seat::new(leader)) { highest } else { teams[team(seat)] };
            standing.scores = PerSeat::from_fn(layout.seats, score);
        }
    }
    standing
}

fn play(mut deal: Deal, network: &Network, exploration: f32, rng: &mut impl Rng, steps: &mut Steps) -> io::Result<()> {
    let layout = deal.table().layout;
    let mut plain = PerSeat::<bool>::default();
    // Beside partners Club teaches the conventions; elsewhere it is only variety, and rarer.
    if rng.random_bool(if layout.sides == Sides::Alone { WITH_CLUB / 2.0 } else { WITH_CLUB }) {
        (0..layout.seats / 2).for_each(|_| plain[Seat::new(rng.random_range(0..layout.seats))] = true);
    }
    let first = steps.count;
    while !deal.table().is_over() {
        let view = deal.turn_view();
        let action = if plain[view.seat] {
            club::choose(&view, rng)
        } else {
            let bidding = matches!(view.table.phase, Phase::Redeal | Phase::Bid | Phase::Raise);
            let at_random = exploration * if bidding { 1.0 } else { OTHER_EXPLORATION };
            Decision::new(&view).complete(|decision, picks| {
                let inputs = Inputs::of(decision);
                let mut chances = network.read(&inputs).policy(picks);
                chances.iter_mut().for_each(|chance| *chance += at_random * (1.0 / picks.len() as f32 - *chance));
                let index = super::expert::draw(&chances, rng);
                steps.push(decision, &inputs, &deal, plain, picks, (picks[index], chances[index]));
                index
            })
        };
        deal.apply(action).map_err(io::Error::other)?;
    }
    if let Some(outcome) = deal.outcome().filter(|_| steps.count > first) {
        steps.end_deal(worth(deal.table(), &outcome));
    }
    Ok(())
}

#[derive(Default)]
struct Steps {
    count: u32,
    bytes: Vec<u8>,
}

impl Steps {
    /// A step ends with whether it is its deal's last and, if so, the deal's worth to each seat.
    const ENDING: usize = 1 + 4 * MAX_SEATS;

    fn row(&mut self, row: &Row, width: usize) {
        let start = self.bytes.len();
        self.bytes.resize(start + width, 0);
        row.parts().for_each(|(at, parts)| self.bytes[start + at] = parts.cast_unsigned());
    }

    fn numbers(&mut self, numbers: &[f32]) {
        self.bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
    }

    fn push(
        &mut self,
        decision: &Decision,
        inputs: &Inputs,
        deal: &Deal,
        plain: PerSeat<bool>,
        picks: &[Pick],
        (pick, chance): (Pick, f32),
    ) {
        let view = decision.view;
        let (slots, whereabouts) = (Slots::of(view), view.whereabouts());
        self.count += 1;
        inputs.suits.iter().for_each(|row| self.row(row, Inputs::PER_SUIT));
        self.row(&inputs.table, Inputs::OF_TABLE);
        Inputs::hidden(view, deal, plain).iter().for_each(|row| self.row(row, Inputs::HIDDEN_PER_SUIT));
        for place in slots.0[1..].iter().map(|seat| seat.map(Seat::index)).chain([Some(OUT)]) {
            let possible = place.map_or(CardSet::EMPTY, |place| whereabouts.possible[place]);
            self.bytes.extend(CardSet::PACK.iter().map(|card| u8::from(possible.contains(card))));
        }
        let mut offered = [0; Pick::COUNT];
        picks.iter().for_each(|pick| offered[pick.index()] = 1);
        self.bytes.extend(offered);
        self.bytes.push(pick.index() as u8);
        // Empty slots take the seat numbers that the table does not use.
        let mut spare = view.table.layout.seats..;
        self.bytes.extend(slots.0.map(|seat| seat.map(Seat::index).or_else(|| spare.next()).unwrap_or(0) as u8));
        self.numbers(&[chance, swing(&view.table)]);
        self.numbers(&banked(&view.table).0);
        self.bytes.extend([0; Steps::ENDING]);
    }

    fn end_deal(&mut self, worth: PerSeat<f32>) {
        self.bytes.truncate(self.bytes.len() - Steps::ENDING);
        self.bytes.push(1);
        self.numbers(&worth.0);
    }
}
