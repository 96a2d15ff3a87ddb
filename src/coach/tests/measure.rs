//! How often the coach has a reason, whether its reasons hold, and where each level stands on the
//! rating's scale. `docs/coach.md` has the method.
//!
//! ```text
//! GAME=tressette DEALS=200 cargo test --release --lib measure_coach -- --ignored --nocapture
//! cargo test --release --lib measure_rating -- --ignored --nocapture
//! ```

use std::collections::BTreeMap;

use rand::{RngExt, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::reasons::is_borne_out;
use crate::{
    bots::{
        Brain,
        search::{Estimate, Searcher},
    },
    cards::{Pack, Seat},
    coach::{
        DealGrade, DealReview, Grade, Hint, Rating, Reason, Why, rating::shortfall, sequel::Sequels,
    },
    play::Level,
    rules::{Action, Deal, Game, GameDeal, Options, Variant, tests::rng},
    text::{self, Language},
};

/// A played deal with `level` in `seat`, and Club in the others.
pub(super) fn deal_of(
    brain: &mut Brain,
    variant: Variant,
    level: Level,
    seat: Seat,
    rng: &mut ChaCha8Rng,
) -> GameDeal {
    loop {
        let mut deal = Game::new(Options::new(variant), rng.random())
            .current()
            .clone();
        while !deal.state.table().is_over() {
            let view = deal.state.turn_view();
            let level = if view.seat == seat {
                level
            } else {
                Level::Club
            };
            deal.apply(brain.choose(level, &view, rng.random(), &|| false).unwrap())
                .unwrap();
        }
        if deal.state.outcome().unwrap().counts() {
            return deal;
        }
    }
}

#[derive(Default)]
pub(super) struct Audit {
    /// By id; the empty one counts those with no reason.
    given: BTreeMap<&'static str, usize>,
    /// For each "usually", the share of fresh deals in which it held.
    pub usually: Vec<f32>,
    /// For each "more often", by how much it was so in fresh deals.
    pub likelier: Vec<f32>,
}

impl Audit {
    /// Fails on a certain claim that is false.
    pub fn check(&mut self, searcher: &mut Searcher, deal: Deal, action: Action, why: Why) {
        *self
            .given
            .entry(why.reason.map_or("", Reason::id))
            .or_default() += 1;
        let (view, Some(reason)) = (deal.turn_view(), why.reason) else {
            return;
        };
        let (Reason::Usually(event) | Reason::Likelier(event, ..)) = reason else {
            assert!(
                is_borne_out(deal, action, why.instead, reason),
                "{why:?} for {action} in {deal:?}"
            );
            return;
        };
        let mut fresh = rng(self.usually.len() as u64 * 1000 + self.likelier.len() as u64);
        let fresh = Sequels::imagine(searcher, &view, [action, why.instead.unwrap()], &mut fresh);
        let [with, without] = [0, 1].map(|at| fresh.share(|pair| event.happened(&view, &pair[at])));
        match reason {
            Reason::Usually(_) => self.usually.push(with.min(1.0 - without)),
            _ => self.likelier.push(with - without),
        }
    }

    fn report(&self, what: &str) {
        let all: usize = self.given.values().sum();
        let percent = |count: usize| 100.0 * count as f32 / all as f32;
        let (top, most) = self
            .given
            .iter()
            .filter(|it| !it.0.is_empty())
            .max_by_key(|it| it.1)
            .unwrap();
        println!(
            "{what}: {all}, {:.1}% with a reason; commonest {top}, {:.1}%; {} of {} \"usually\" held in 70% of fresh deals; {} of {} \"more often\" held",
            100.0 - percent(self.given.get("").copied().unwrap_or(0)),
            percent(*most),
            self.usually.iter().filter(|&&share| share >= 0.7).count(),
            self.usually.len(),
            self.likelier.iter().filter(|&&gain| gain > 0.0).count(),
            self.likelier.len(),
        );
    }
}

/// A line to read as a player would, in each language in turn.
fn show(kind: &str, deal: &Deal, hint: &Hint, count: usize) {
    text::choose(Language::ALL[count % 3], Pack::default());
    let (view, table) = (deal.turn_view(), deal.table());
    let plays: Vec<String> = table
        .trick()
        .0
        .iter()
        .map(|play| play.card.to_string())
        .collect();
    let says = text::hint(hint, &table.options);
    let instead = hint.why.instead.map(String::from).unwrap_or_default();
    println!(
        "{kind} [{}] on [{}] gone [{}] not {instead}: {says}",
        view.hand,
        plays.join(" "),
        table.played()
    );
}

#[test]
#[ignore = "takes about ten minutes a game"]
fn measure_coach() {
    let setting = |name: &str| std::env::var(name).ok();
    let variant: Variant = setting("GAME").map_or(Variant::Tressette, |it| it.parse().unwrap());
    let deals: usize = setting("DEALS").map_or(200, |it| it.parse().unwrap());
    let seed = setting("SEED").map_or(2027, |it| it.parse().unwrap());
    let (mut brain, mut rng) = (Brain::default(), rng(seed));
    let (mut hints, mut mistakes) = (Audit::default(), Audit::default());
    for number in 0..deals {
        // Master is slow, and makes few mistakes.
        let level = Level::ALL[if number % 10 == 9 { 3 } else { number % 10 % 3 }];
        let seat = Seat::new(rng.random_range(0..Options::new(variant).layout().seats));
        let deal = deal_of(&mut brain, variant, level, seat, &mut rng);
        let decisions = DealReview::new(&deal, seat).decisions;
        let searcher = &mut brain.searcher(variant, &|| false).unwrap();
        for (at, (before, taken)) in deal
            .steps()
            .enumerate()
            .filter(|(at, _)| decisions.contains(at))
        {
            let view = before.turn_view();
            let grade = Grade::new(searcher, &view, taken);
            let hint = Hint {
                action: grade.best,
                why: Why::of(searcher, &view, grade.best),
                expected: grade.best_expected,
            };
            hints.check(searcher, before, hint.action, hint.why);
            show("hint", &before, &hint, at);
            if grade.verdict.is_mistake() {
                mistakes.check(searcher, before, grade.best, grade.why);
                show("mistake", &before, &grade.as_hint(searcher, &view), at);
            }
        }
    }
    hints.report(&format!("= {variant} hints"));
    mistakes.report(&format!("= {variant} mistakes"));
}

#[test]
#[ignore = "takes about a minute a game"]
fn measure_rating() {
    let (mut brain, mut rng) = (Brain::default(), rng(2028));
    let only = std::env::var("GAME").map(|it| it.parse::<Variant>().unwrap());
    let masters_deals = std::env::var("DEALS").map_or(30, |it| it.parse().unwrap());
    for game in only.map_or(Variant::ALL.to_vec(), |game| vec![game]) {
        let grades = Level::ALL.map(|level| {
            let grade = |_| {
                let seat = Seat::new(rng.random_range(0..Options::new(game).layout().seats));
                let deal = deal_of(&mut brain, game, level, seat, &mut rng);
                let decided = DealReview::new(&deal, seat).decisions;
                let searcher = &mut brain.searcher(game, &|| false).unwrap();
                let steps = deal
                    .steps()
                    .enumerate()
                    .filter(|(at, _)| decided.contains(at));
                let loss: f32 = steps
                    .map(|(_, (before, taken))| shortfall(searcher, &before.turn_view(), taken))
                    .sum();
                let (decisions, loss) = (decided.len() as u8, (100.0 * loss).round() as i16);
                DealGrade {
                    game,
                    decisions,
                    loss,
                    mistakes: Vec::new(),
                }
            };
            let grades: Vec<DealGrade> = (0..if level == Level::Master {
                masters_deals
            } else {
                100
            })
                .map(grade)
                .collect();
            let loss = Estimate::of(grades.iter().map(|grade| f32::from(grade.loss) / 100.0));
            println!(
                "= {game}: {level} gives up {:.2} ± {:.2}",
                loss.mean, loss.error
            );
            grades
        });
        let mut rated = |level: usize| {
            let drawn: Vec<&DealGrade> = (0..20)
                .map(|_| grades[level].choose(&mut rng).unwrap())
                .collect();
            Rating::of(game, &drawn).unwrap().value
        };
        let is_ordered = |_: &usize| {
            [0, 1, 2]
                .map(&mut rated)
                .is_sorted_by(|low, high| low < high)
        };
        println!(
            "= {game}: in order in {} of 1000 trials of 20 deals each",
            (0..1000).filter(is_ordered).count()
        );
    }
}
