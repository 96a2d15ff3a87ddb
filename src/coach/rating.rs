//! How well a player decides, from the points that their decisions give up beside Expert's first
//! choice, which takes no search. Each is weighed on what could be known, so the luck of the cards
//! does not come into it.

use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    DealReview, Grade, Habit, Verdict,
    hint::weigh,
    points::{card_point, for_points},
    why::luck_of,
};
use crate::{
    bots::search::{Searcher, have_same_effect},
    cards::Seat,
    play::Level,
    rules::{Action, GameDeal, Variant, View},
};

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

/// A mistake, as the review finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    /// The action's index in its deal.
    pub at: u8,
    pub habit: Habit,
    /// In hundredths of a point, on the game's [`super::Scale`].
    pub cost: u16,
}

/// One seat's play of one deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DealGrade {
    pub game: Variant,
    pub decisions: u8,
    /// The card points given up, in hundredths. Outplaying that first choice makes it negative.
    pub loss: i16,
    pub mistakes: Vec<Slip>,
}

/// Luck for an Expert that samples. It must not choose in the very deals that then judge it.
fn other_luck_of(view: &View) -> ChaCha8Rng {
    let mut rng = luck_of(view);
    rng.set_stream(1);
    rng
}

/// The card points by which `taken` falls short of Expert's first choice.
pub fn shortfall(searcher: &mut Searcher, view: &View, taken: Action) -> f32 {
    let experts = searcher.first_choice(view, &mut other_luck_of(view));
    if have_same_effect(view, experts, taken) {
        return 0.0;
    }
    let liked = searcher.candidates(view);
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
        let mut loss = 0.0;
        let mut mistakes = Vec::new();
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
                mistakes.push(Slip {
                    at: at as u8,
                    habit: Habit::of(&view, grade.why.reason),
                    cost: (100.0 * grade.lost).round() as u16,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub value: i32,
    /// Two standard errors.
    pub margin: i32,
    pub deals: usize,
}

impl Rating {
    /// With fewer deals the margin spans most of the scale, and no number is shown.
    pub const FEWEST_DEALS: usize = 8;

    /// How many more deals it takes to mean something.
    pub const fn deals_wanted(self) -> usize {
        Rating::FEWEST_DEALS.saturating_sub(self.deals)
    }

    /// None without a deal in which there was something to decide.
    pub fn of(variant: Variant, grades: &[&DealGrade]) -> Option<Rating> {
        let losses = grades.iter().filter(|grade| grade.decisions > 0);
        let losses: Vec<f32> = losses.map(|grade| f32::from(grade.loss) / 100.0).collect();
        let count = losses.len() as f32;
        let mean = losses.iter().sum::<f32>() / count;
        let squares: f32 = losses.iter().map(|loss| (loss - mean).powi(2)).sum();
        let usual = variant.losses()[Level::Beginner as usize] / 2.0;
        let variance = (squares + DOUBT * usual * usual) / (count - 1.0 + DOUBT);
        let margin = on_scale(variant, 0.0) - on_scale(variant, 2.0 * (variance / count).sqrt());
        (!losses.is_empty()).then(|| Rating {
            value: on_scale(variant, mean).clamp(LOWEST, HIGHEST).round() as i32,
            margin: (margin / 10.0).round() as i32 * 10,
            deals: losses.len(),
        })
    }

    /// Where a level of bot stands on the scale, to the nearest five. Master wins its matches with
    /// Expert by means that a grade cannot see, so it stands at least that far above.
    pub fn of_level(variant: Variant, level: Level) -> i32 {
        let place = (on_scale(variant, variant.losses()[level as usize]) / 5.0).round() as i32 * 5;
        match level {
            Level::Master => place.max(EXPERT as i32 + 5),
            _ => place,
        }
    }
}

fn on_scale(variant: Variant, loss: f32) -> f32 {
    // Expert counts out the ending, so it does better than its first choice.
    let [beginner, _, expert, _] = variant.losses();
    EXPERT - (EXPERT - BEGINNER) * (loss - expert) / (beginner - expert)
}
