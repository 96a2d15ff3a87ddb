//! Checks that what the coach says is true of its position. The tests run a few hundred hints
//! through it, and `tune measure hints` thousands.

mod claims;
mod frequencies;
mod position;
mod tables;
mod tactics;

use std::{collections::BTreeMap, error::Error};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub use self::tables::played_by;
use self::{
    claims::{Advice, Claim},
    frequencies::Frequency,
    position::Position,
    tables::Turns,
};
use super::{Hint, Reason, Why};
use crate::{
    bots::{
        Brain,
        search::{Searcher, have_same_effect},
    },
    record::Observation,
    rules::{Action, Deal, GameDeal, Melds, Variant},
};

/// Whether a reason is true of `action` beside `other`. None for one that says how often.
#[cfg(test)]
pub fn is_fact(deal: Deal, action: Action, other: Option<Action>, reason: Reason) -> Option<bool> {
    let position = &Position::new(deal);
    let advice = Advice {
        position,
        action,
        other,
    };
    match advice.claim(reason) {
        Claim::Fact(is_true) => Some(is_true && advice.is_sound()),
        Claim::Often(_) => None,
    }
}

/// Whether all that `hint` says is true in `deal`. `rng` must not be the coach's own.
pub fn is_true(searcher: &mut Searcher, deal: Deal, hint: &Hint, rng: &mut ChaCha8Rng) -> bool {
    let position = &Position::new(deal);
    let action = hint.action;
    let other = hint.why.instead;
    let advice = Advice {
        position,
        action,
        other,
    };
    let reason = hint.why.reason.map(|reason| advice.claim(reason));
    let forecast = hint.forecast.map(|it| Claim::Often(Frequency::Points(it)));
    // Imagined deals are played for their tricks alone.
    let actions = [action, other.unwrap_or(action)].map(|action| match action {
        Action::Declare(_) => Action::Declare(Melds::default()),
        action => action,
    });
    advice.is_sound()
        && reason.into_iter().chain(forecast).all(|claim| match claim {
            Claim::Fact(is_true) => is_true,
            Claim::Often(frequency) => frequency.holds(searcher, position, actions, rng),
        })
}

/// Whether what a hint says of the signal in its `action` is true.
pub fn is_signal_true(deal: Deal, action: Action) -> bool {
    let advice = Advice {
        position: &Position::new(deal),
        action,
        other: None,
    };
    advice.is_signal_true()
}

/// What was found in one game.
#[derive(Default)]
pub struct Audit {
    /// How many hints gave each reason, by its id. The empty id is for points in place of a reason.
    pub hints: BTreeMap<&'static str, usize>,
    /// The same for what a review says of the actions that were really taken.
    pub reviews: BTreeMap<&'static str, usize>,
    /// Each with the deal as it stood.
    pub untrue: Vec<(GameDeal, Hint)>,
}

impl Audit {
    /// Checks `count` hints, each from what its seat had seen, as the page asks for them. Where the
    /// seat did otherwise, it also checks what a review says against that, or else for it.
    pub fn of(variant: Variant, count: usize, seed: u64) -> Result<Audit, Box<dyn Error>> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut audit = Audit::default();
        let mut brain = Brain::default();
        for (deal, taken) in Turns::new(variant, rng.random()).take(count) {
            let seen = Observation::of(&deal, deal.state.table().turn);
            let view = seen.view()?;
            let searcher = &mut brain.searcher(view.table.options, &|| false)?;
            let hint = Hint::new(searcher, &view);
            *audit.hints.entry(kind(&hint)).or_default() += 1;
            if !is_signal_true(deal.state, hint.action) {
                audit.untrue.push((deal.clone(), hint));
            }
            let mut said = vec![hint];
            if !have_same_effect(&view, hint.action, taken) && !matches!(taken, Action::Declare(_))
            {
                let (action, why) = match rng.random() {
                    true => (
                        hint.action,
                        Why::against(searcher, &view, hint.action, taken),
                    ),
                    false => (taken, Why::of(searcher, &view, taken)),
                };
                let review = Hint {
                    action,
                    why,
                    forecast: None,
                };
                *audit.reviews.entry(kind(&review)).or_default() += 1;
                said.push(review);
            }
            let mut fresh = ChaCha8Rng::seed_from_u64(rng.random());
            said.retain(|it| !is_true(searcher, deal.state, it, &mut fresh));
            audit
                .untrue
                .extend(said.into_iter().map(|it| (deal.clone(), it)));
        }
        Ok(audit)
    }
}

fn kind(hint: &Hint) -> &'static str {
    hint.why.reason.map_or("", Reason::id)
}
