//! Tunes the rules of thumb of the tables that are not classic, by self-play from nothing.

use std::fmt::Write;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use strum::{EnumCount, VariantNames};

use crate::{
    bots::{
        expert::draw,
        public::Kind,
        sampling::{
            Playout,
            contract::{HAND_FEATURES, HandWeights, Plan, plans},
            motives::{Appeals, Motive, OCCASIONS, Outlook, Weights},
        },
    },
    cards::{Card, Seat, Suit},
    rules::{Action, Bid, Choice, Deal, Options, Phase, Setting, Setup, Standing, Variant, View},
};

const STEPS: usize = 500;
const DEALS_A_STEP: usize = 160;
/// The share of decisions at which every card is played out.
const TRIED: f64 = 0.4;
/// The utility that one e-fold of appeal stands for. It keeps appeals from growing without end.
const TEMPERATURE: f32 = 0.03;
const RATE: f32 = 0.25;
/// The hands' weights are in hundredths of the deal's worth.
const HAND_RATE: f32 = 0.25;

/// A table of each [`Kind`], in its order.
fn tables() -> [Options; Kind::COUNT] {
    let seating = |game, seats| Options::new(game).with(Setting::Players, Choice::Number(seats));
    [
        seating(Variant::Briscola, 2),
        seating(Variant::Briscola, 3),
        seating(Variant::Briscola, 4),
        Options::new(Variant::Chiamata),
        Options::new(Variant::Marafone).with(Setting::Opening, Choice::Lot),
        Options::new(Variant::Chiamare),
        seating(Variant::Traversone, 5),
    ]
}

/// The text of `src/bots/sampling/weights.txt`.
pub fn tune() -> String {
    let mut text = format!(
        "# Written by `tune sampling`. Motives: {}\n",
        Motive::VARIANTS.join(" ")
    );
    for options in tables() {
        let mut tuner = Tuner::new(options);
        (0..STEPS).for_each(|step| tuner.step(1.0 - step as f32 / STEPS as f32));
        let _ = writeln!(
            text,
            "# {}, for {}",
            options.variant(),
            options.layout().seats
        );
        let cards = tuner.cards.iter().map(|row| row.as_slice());
        for row in cards.chain(tuner.hands.iter().map(|row| row.as_slice())) {
            let numbers: Vec<_> = row
                .iter()
                .map(|it| ((100.0 * it).round() as i16).to_string())
                .collect();
            let _ = writeln!(text, "{}", numbers.join(" "));
        }
    }
    text
}

/// Adam's two running means for each weight.
struct Climber(Vec<[f32; 2]>);

impl Climber {
    fn climb(&mut self, weights: &mut [f32], slopes: &[f32], rate: f32) {
        self.0.resize(weights.len(), [0.0; 2]);
        for ((weight, &slope), [mean, square]) in weights.iter_mut().zip(slopes).zip(&mut self.0) {
            *mean += 0.2 * (slope - *mean);
            *square += 0.05 * (slope * slope - *square);
            *weight += rate * *mean / (square.sqrt() + 0.02);
        }
    }
}

struct Tuner {
    options: Options,
    cards: Weights,
    hands: [HandWeights; 2],
    climbers: [Climber; 2],
    rng: ChaCha8Rng,
}

impl Tuner {
    fn new(options: Options) -> Tuner {
        Tuner {
            options,
            cards: [[0.0; Motive::COUNT]; OCCASIONS],
            hands: [[0.0; HAND_FEATURES]; 2],
            climbers: [Climber(Vec::new()), Climber(Vec::new())],
            rng: ChaCha8Rng::seed_from_u64(1),
        }
    }

    /// `pace` falls from 1 to 0 as the tuning goes on.
    fn step(&mut self, pace: f32) {
        let mut cards = [[0.0; Motive::COUNT]; OCCASIONS];
        let mut hands = [[0.0; HAND_FEATURES]; 2];
        for _ in 0..DEALS_A_STEP {
            let (deal, bidder) = self.contracted();
            let start = Playout::of(&deal);
            self.try_cards(start, &mut cards);
            if let Some((view, plan)) = bidder {
                let taken = start
                    .finished_by(&self.cards)
                    .outcome()
                    .tally(view.seat)
                    .worth;
                let share = 100.0 * f32::from(taken) / f32::from(view.table.rules.deal_worth());
                let error = share - self.share(plan, &view);
                let slopes = &mut hands[usize::from(plan.is_alone)];
                for (slope, feature) in slopes.iter_mut().zip(plan.features(&view)) {
                    *slope += error * feature;
                }
            }
        }
        let [for_cards, for_hands] = &mut self.climbers;
        for_cards.climb(
            self.cards.as_flattened_mut(),
            cards.as_flattened(),
            RATE * pace,
        );
        for_hands.climb(
            self.hands.as_flattened_mut(),
            hands.as_flattened(),
            HAND_RATE * pace,
        );
    }

    /// Plays a deal, and adds to `slopes` how the weights should move to favour what did best.
    fn try_cards(&mut self, mut playout: Playout, slopes: &mut Weights) {
        while !playout.legal().is_empty() {
            let public = playout.public;
            let appeals = Appeals::new(&self.cards, &public, playout.hand(), playout.legal());
            let chances = appeals.chances(1.0);
            if chances.len() > 1 && self.rng.random_bool(TRIED) {
                let merit = |&(card, chance): &(Card, f32)| {
                    let mut next = playout;
                    next.play(card);
                    let utility = next.finished_by(&self.cards).utility(public.turn);
                    utility - TEMPERATURE * chance.max(1e-9).ln()
                };
                let merits: Vec<f32> = chances.iter().map(merit).collect();
                let mean: f32 = chances
                    .iter()
                    .zip(&merits)
                    .map(|(it, merit)| it.1 * merit)
                    .sum();
                let outlook = Outlook::new(&public, playout.hand());
                for (&(card, chance), merit) in chances.iter().zip(merits) {
                    let motives = outlook.motives(card);
                    for (slope, motive) in slopes[outlook.occasion()].iter_mut().zip(motives) {
                        *slope += chance * (merit - mean) * motive;
                    }
                }
            }
            let odds: Vec<f32> = chances.iter().map(|it| it.1).collect();
            playout.play(chances[draw(&odds, &mut self.rng)].0);
        }
    }

    fn share(&self, plan: Plan, view: &View) -> f32 {
        let weights = self.hands[usize::from(plan.is_alone)];
        plan.features(view)
            .iter()
            .zip(weights)
            .map(|(it, weight)| it * weight)
            .sum()
    }

    /// A deal at its first card. Where somebody has chosen how it is played, their view then and
    /// their plan come too. A lone hand is rare, so that is the best of many deals.
    fn contracted(&mut self) -> (Deal, Option<(View, Plan)>) {
        let is_alone = !self.options.bids().is_empty() && self.rng.random_bool(0.15);
        // Half the hands are any at all, so that a poor one is known for what it is.
        let noise = if self.rng.random() { 8.0 } else { 1000.0 };
        let mut choices = Vec::new();
        for _ in 0..if is_alone { 12 } else { 1 } {
            let setup = Setup::shuffled(self.options, Seat::new(0), self.rng.random::<u64>(), 0);
            let deal = Deal::new(&setup, Some(Standing::default()));
            if deal.table().phase == Phase::Card {
                return (deal, None);
            }
            let bid = self.any_bid(is_alone);
            for seat in deal.table().seats() {
                let view = deal.view(seat);
                let plans = match bid {
                    Some(bid) => plans(&view, bid),
                    None if view.is_on_turn() => {
                        Suit::ALL.map(|it| Plan::of_suit(it, false)).into()
                    }
                    None => Vec::new(),
                };
                for plan in plans.into_iter().filter(|it| it.is_alone == is_alone) {
                    let appeal = self.share(plan, &view) + self.rng.random_range(0.0..noise);
                    choices.push((appeal, deal, seat, bid, plan));
                }
            }
        }
        let best = choices.into_iter().max_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, mut deal, seat, bid, plan)) = best else {
            return self.contracted();
        };
        let view = deal.view(seat);
        while let Some(action) = match deal.table().phase {
            Phase::Bid => bid
                .filter(|_| deal.table().turn == seat)
                .or(Some(Bid::Pass))
                .map(Action::Bid),
            Phase::Trumps => Some(Action::Trumps(plan.suit)),
            Phase::Partner { .. } => plan.called.map(Action::Call),
            _ => None,
        } {
            deal.apply(action).expect("a plan is legal");
        }
        (deal, Some((view, plan)))
    }

    /// A bid that may open an auction.
    fn any_bid(&mut self, is_alone: bool) -> Option<Bid> {
        let opens = |bid: &&Bid| {
            !matches!(bid, Bid::Points(_)) && self.options.has_partner_at(**bid) != Some(is_alone)
        };
        let bids: Vec<Bid> = self.options.bids().iter().filter(opens).copied().collect();
        bids.choose(&mut self.rng).copied()
    }
}
