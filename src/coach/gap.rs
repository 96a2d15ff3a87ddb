//! Where the difference between a player's result and Master's came from.

use super::{DealReview, GradedAction, Scale};
use crate::rules::Options;

/// In tenths of a point, each above zero where it favours Master. The three parts add up to the
/// whole exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    pub whole: i32,
    /// What the mistakes were expected to cost.
    pub mistakes: i32,
    /// The same for the choices that were too close to be called mistakes, or were for the game.
    pub close_calls: i32,
    /// The rest: how the unseen cards lay, and what the others did with them.
    pub luck: i32,
}

impl Gap {
    /// Between the player's `own` [`super::score`] and `masters`. None until the review is complete.
    pub fn of(review: &DealReview, options: &Options, own: i32, masters: i32) -> Option<Gap> {
        let given_up = |is_mistake: bool| {
            let costs = review.moments.iter().map(|GradedAction { grade, .. }| {
                match (grade.verdict.is_mistake(), is_mistake) {
                    (true, true) => grade.lost,
                    (false, false) => (grade.best_expected - grade.expected).abs(),
                    _ => 0.0,
                }
            });
            (10.0 * costs.sum::<f32>()).round() as i32
        };
        let whole = 10 * Scale::of(options).sign() * (masters - own);
        let mistakes = given_up(true);
        let close_calls = given_up(false);
        review.pending().is_none().then_some(Gap {
            whole,
            mistakes,
            close_calls,
            luck: whole - mistakes - close_calls,
        })
    }
}
