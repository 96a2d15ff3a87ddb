//! How well a player decides, from the points that their decisions give up beside Expert's. Each
//! is weighed on what could be known, so the luck of the cards does not come into it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    DealReview, Grade, Habit, Verdict,
    hint::weigh,
    points::{card_point, for_points},
    why::luck_of,
};
use crate::{
    bots::{
        expert,
        search::{Searcher, candidates, have_same_effect},
        utility,
    },
    cards::Seat,
    play::Level,
    rules::{Action, GameDeal, Variant, View},
    store::{Document, GameId, GameKind, SavedGame},
};

/// A rating looks back over this many deals.
pub const RATED_DEALS: usize = 40;
/// How many grades of each game are kept, for the plot.
const KEPT: usize = 200;
const EXPERT: f32 = 1800.0;
const BEGINNER: f32 = 1000.0;
const LOWEST: f32 = 400.0;
const HIGHEST: f32 = 2400.0;
/// Runs of the network to weigh a decision against Expert's.
const BUDGET: u32 = 2400;
/// The network's dislike of an action is evidence of its own, with none of the imagined deals'
/// noise. It counts this many card points for each e-fold, up to so many e-folds.
const DISLIKE: (f32, f32) = (0.03, 5.0);
/// One decision moves a deal's loss by at most this many card points.
const MOST_AT_ONCE: f32 = 2.0;
/// From this loss a decision gets a whole review, to see whether it was a mistake.
const DOUBTFUL: f32 = 0.25;
/// A few deals may agree by chance, so the spread starts as if there were this many more, each off by
/// half of Beginner's loss.
const DOUBT: f32 = 3.0;

/// The card points that each level gives up in a deal, from `measure_rating`.
const fn losses(variant: Variant) -> [f32; Level::ALL.len()] {
    match variant {
        Variant::Tressette => [1.64, 0.45, 0.0, -0.01],
        Variant::Calabrasella => [2.19, 0.74, 0.0, -0.06],
        Variant::Terziglio => [1.39, 0.66, 0.0, -0.13],
        Variant::Due => [3.80, 1.53, 0.0, -0.05],
        Variant::Traversone => [1.27, 0.49, 0.0, -0.04],
    }
}

/// Points are card points, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// The action's index in its deal.
    pub at: u8,
    pub habit: Habit,
    pub cost: u16,
}

/// One seat's play of one deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealGrade {
    pub game: Variant,
    pub decisions: u8,
    /// The card points given up, in hundredths. Outplaying Expert makes it negative.
    pub loss: i16,
    pub mistakes: Vec<Slip>,
}

/// The card points by which `taken` falls short of what Expert would do.
pub(super) fn shortfall(searcher: &mut Searcher, view: &View, taken: Action) -> f32 {
    let experts = expert::choose(searcher.network, view);
    if have_same_effect(view, experts, taken) {
        return 0.0;
    }
    let liked = candidates(searcher.network, view);
    let chance = |action| {
        let found = liked
            .iter()
            .find(|it| have_same_effect(view, it.action, action));
        found.map_or(0.0, |it| it.chance).max(f32::MIN_POSITIVE)
    };
    let dislike = (chance(experts) / chance(taken)).ln().clamp(0.0, DISLIKE.1);
    let trials = weigh(
        searcher,
        &for_points(view),
        &[experts, taken],
        BUDGET,
        &mut luck_of(view),
    );
    let lead = trials[0].lead_over(&trials[1]).mean / card_point(&view.table, view.seat);
    (lead + DISLIKE.0 * dislike).clamp(-MOST_AT_ONCE, MOST_AT_ONCE)
}

impl DealGrade {
    pub fn new(searcher: &mut Searcher, deal: &GameDeal, seat: Seat) -> DealGrade {
        let decisions = DealReview::new(deal, seat).decisions;
        let (mut loss, mut mistakes) = (0.0, Vec::new());
        let steps = deal.steps().enumerate();
        for (at, (before, action)) in steps.filter(|(at, _)| decisions.contains(at)) {
            let view = before.turn_view();
            let short = shortfall(searcher, &view, action);
            let grade = (short >= DOUBTFUL).then(|| Grade::new(searcher, &view, action));
            if grade
                .as_ref()
                .is_none_or(|it| it.verdict != Verdict::ForTheGame)
            {
                loss += short;
            }
            if let Some(grade) = grade.filter(|it| it.verdict.is_mistake()) {
                let point = card_point(&view.table, seat) * utility::point(&view.table);
                mistakes.push(Slip {
                    at: at as u8,
                    habit: Habit::of(&view, grade.why.reason),
                    cost: (100.0 * grade.lost / point).round() as u16,
                });
            }
        }
        DealGrade {
            game: deal.setup.options().variant(),
            decisions: decisions.len() as u8,
            loss: (100.0 * loss).round() as i16,
            mistakes,
        }
    }
}

/// A deal of a stored game, by its index.
pub type DealKey = (GameId, usize);

/// The grades of the player's latest deals, by game id and deal, so that they merge on import.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grades(BTreeMap<String, DealGrade>);

impl Document for Grades {
    const NAME: &'static str = "grades";
    const VERSION: u32 = 1;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: i32,
    /// Two standard errors.
    pub margin: i32,
    pub deals: usize,
}

impl Rating {
    /// None without a deal in which there was something to decide.
    pub fn of(variant: Variant, grades: &[&DealGrade]) -> Option<Rating> {
        let losses = grades.iter().filter(|grade| grade.decisions > 0);
        let losses: Vec<f32> = losses.map(|grade| f32::from(grade.loss) / 100.0).collect();
        let count = losses.len() as f32;
        let mean = losses.iter().sum::<f32>() / count;
        let squares: f32 = losses.iter().map(|loss| (loss - mean).powi(2)).sum();
        let usual = self::losses(variant)[Level::Beginner as usize] / 2.0;
        let variance = (squares + DOUBT * usual * usual) / (count - 1.0 + DOUBT);
        let margin = EXPERT - on_scale(variant, 2.0 * (variance / count).sqrt());
        (!losses.is_empty()).then(|| Rating {
            value: on_scale(variant, mean).clamp(LOWEST, HIGHEST).round() as i32,
            margin: (margin / 10.0).round() as i32 * 10,
            deals: losses.len(),
        })
    }

    /// Where a level of bot stands on the scale, to the nearest five: Master can be that near Expert.
    pub fn of_level(variant: Variant, level: Level) -> i32 {
        (on_scale(variant, losses(variant)[level as usize]) / 5.0).round() as i32 * 5
    }
}

fn on_scale(variant: Variant, loss: f32) -> f32 {
    EXPERT - (EXPERT - BEGINNER) * loss / losses(variant)[Level::Beginner as usize]
}

/// Padded, so that the keys sort by time.
fn key((id, deal): DealKey) -> String {
    format!("{id} {deal:04}")
}

impl Grades {
    /// The played deals of `saved` that count and have no grade yet, with the player's seat. Those
    /// played with help do not count, nor does a shared or analysed deal, whose cards may be known.
    pub fn missing(&self, saved: &SavedGame) -> Vec<(DealKey, Seat)> {
        let counts =
            !saved.assisted && !matches!(saved.kind, GameKind::Shared | GameKind::Analysis);
        let Some(seat) = saved.players.only_person().filter(|_| counts) else {
            return Vec::new();
        };
        let is_played = |deal: &GameDeal| deal.state.outcome().is_some_and(|it| it.counts());
        let played = saved
            .game
            .deals()
            .enumerate()
            .filter(|(_, it)| is_played(it));
        let keys = played.map(|(deal, _)| (saved.id, deal));
        let missing = keys.filter(|&deal| !self.0.contains_key(&key(deal)));
        missing.map(|deal| (deal, seat)).collect()
    }

    /// Whether the rating already has enough deals that are later than `deal`.
    pub fn is_past(&self, variant: Variant, deal: DealKey) -> bool {
        let later = self
            .0
            .range(key(deal)..)
            .filter(|(_, it)| it.game == variant);
        later.count() >= RATED_DEALS
    }

    pub fn add(&mut self, deal: DealKey, grade: DealGrade) {
        let variant = grade.game;
        self.0.insert(key(deal), grade);
        let mut surplus = self.of(variant).len().saturating_sub(KEPT);
        self.0.retain(|_, grade| {
            let goes = grade.game == variant && surplus > 0;
            surplus -= usize::from(goes);
            !goes
        });
    }

    /// Oldest first.
    fn of(&self, variant: Variant) -> Vec<(DealKey, &DealGrade)> {
        let read = |key: &str| {
            let (id, deal) = key.split_once(' ')?;
            Some((id.parse().ok()?, deal.parse().ok()?))
        };
        let own = self.0.iter().filter(|(_, grade)| grade.game == variant);
        own.filter_map(|(key, grade)| Some((read(key)?, grade)))
            .collect()
    }

    /// The rating as it stood after each game, oldest first.
    pub fn history(&self, variant: Variant) -> Vec<(GameId, Rating)> {
        let (keys, grades): (Vec<DealKey>, Vec<&DealGrade>) = self.of(variant).into_iter().unzip();
        let ends_game = |&at: &usize| keys.get(at + 1).is_none_or(|next| next.0 != keys[at].0);
        let rated = |at: usize| {
            let latest = &grades[(at + 1).saturating_sub(RATED_DEALS)..=at];
            Some((keys[at].0, Rating::of(variant, latest)?))
        };
        (0..keys.len())
            .filter(ends_game)
            .filter_map(rated)
            .collect()
    }

    /// The habits of the rated deals, costliest first, each with its mistakes in the same order.
    pub fn habits(&self, variant: Variant) -> Vec<(Habit, Vec<(DealKey, Slip)>)> {
        let mut habits = BTreeMap::<Habit, Vec<(DealKey, Slip)>>::new();
        for (deal, grade) in self.of(variant).into_iter().rev().take(RATED_DEALS) {
            for &slip in &grade.mistakes {
                habits.entry(slip.habit).or_default().push((deal, slip));
            }
        }
        let mut habits: Vec<_> = habits.into_iter().collect();
        for (_, slips) in &mut habits {
            slips.sort_by_key(|(_, slip)| std::cmp::Reverse(slip.cost));
        }
        let cost =
            |slips: &[(DealKey, Slip)]| slips.iter().map(|it| i32::from(it.1.cost)).sum::<i32>();
        habits.sort_by_key(|(_, slips)| -cost(slips));
        habits
    }
}
