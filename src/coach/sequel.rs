//! What two actions lead to: the same imagined deals, each played to the end after one and after
//! the other. They are made from a seat's view alone.

use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Serialize};

use super::{
    Scale, points,
    points::{card_point_on_scale, for_points, is_clear_lead},
    proof::solved_points,
};
use crate::{
    bots::search::{Estimate, Searcher},
    cards::Seat,
    rules::{Action, Deal, Play, View},
};

/// Cards played in all, over both actions.
const BUDGET: usize = 5000;
const FEWEST_DEALS: usize = 24;
const MOST_DEALS: usize = 160;
/// In card points.
const CLOSE: f32 = 0.3;
const MOST_NODES: u64 = 400_000;

/// Finished deals in pairs, in the order of the two actions.
pub(super) struct Sequels(pub Vec<[Deal; 2]>);

/// One way that the rest of a deal could go.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Continuation {
    /// From the trick that was being played: its cards, then who took it.
    pub tricks: Vec<(Vec<(Seat, Action)>, Seat)>,
    /// What the seat makes of the deal, on the game's [`Scale`].
    pub points: i32,
}

impl Sequels {
    /// Both actions must be legal. Every seat then plays by instinct: see [`Searcher::instinct`].
    pub fn imagine(
        searcher: &mut Searcher,
        view: &View,
        actions: [Action; 2],
        rng: &mut ChaCha8Rng,
    ) -> Sequels {
        let is_known = view.is_all_known();
        let view = for_points(view);
        let worlds = searcher.worlds(&view);
        let wanted = match is_known {
            true => 1,
            false => (BUDGET / (2 * view.unplayed().len())).min(MOST_DEALS),
        };
        let mut pairs = Vec::new();
        while pairs.len() < wanted && (pairs.len() < FEWEST_DEALS || !(searcher.out_of_time)()) {
            let world = worlds(rng);
            pairs.push(actions.map(|action| play_out(searcher, world, action, is_known)));
        }
        Sequels(pairs)
    }

    /// How far the first action is ahead of the second, in card points.
    fn lead(&self, view: &View) -> Estimate {
        let sign = Scale::of(&view.table.options).sign() as f32;
        let point = card_point_on_scale(&view.table, view.seat);
        let gain = |[one, other]: &[Deal; 2]| made(one, view.seat) - made(other, view.seat);
        Estimate::of(self.0.iter().map(|pair| sign * gain(pair) as f32 / point))
    }

    /// Whether it is less than a mistake ahead, or not clearly so.
    pub fn are_level(&self, view: &View) -> bool {
        !is_clear_lead(self.lead(view), 1.0)
    }

    /// Whether the two are known to come to much the same.
    pub fn are_close(&self, view: &View) -> bool {
        let lead = self.lead(view);
        lead.mean.abs() + 2.0 * lead.error <= CLOSE
    }

    /// Among the pairs that `show` the point, the one whose difference is nearest the average.
    pub fn typical(
        &self,
        view: &View,
        shows: impl Fn(&[Deal; 2]) -> bool,
    ) -> Option<[Continuation; 2]> {
        let lead =
            |[one, other]: &[Deal; 2]| (made(one, view.seat) - made(other, view.seat)) as f32;
        let average = self.0.iter().map(lead).sum::<f32>() / self.0.len() as f32;
        let sign = Scale::of(&view.table.options).sign() as f32;
        let oddness = |pair: &[Deal; 2]| {
            let gain = sign * lead(pair);
            let distance = (100.0 * (lead(pair) - average).abs()) as u32;
            (!shows(pair), gain < 0.0, gain == 0.0, distance)
        };
        let pair = self.0.iter().min_by_key(|pair| oddness(pair))?;
        Some(pair.map(|deal| continuation(&deal, view)))
    }
}

/// What `seat` made of a finished deal.
pub(super) fn made(deal: &Deal, seat: Seat) -> i32 {
    let of = |outcome| points(&deal.table().options, &outcome, seat);
    deal.outcome().map_or(0, of)
}

fn continuation(deal: &Deal, view: &View) -> Continuation {
    let said = |play: &Play| (play.seat, Action::Play(play.card, play.signal));
    let tricks = deal.table().tricks().skip(view.table.tricks().len());
    let tricks = tricks.filter_map(|it| Some((it.0.iter().map(said).collect(), it.best()?.seat)));
    Continuation {
        tricks: tricks.collect(),
        points: made(deal, view.seat),
    }
}

/// Where every card `is_known`, the play is perfect, as Master's is.
fn play_out(searcher: &mut Searcher, mut deal: Deal, mut action: Action, is_known: bool) -> Deal {
    while deal.apply(action).is_ok() && !deal.table().is_over() {
        let view = deal.turn_view();
        let solved = is_known.then(|| solved_points(searcher.solver, &deal, MOST_NODES));
        let best = solved.flatten().and_then(|cards| {
            let by_worth = cards.into_iter();
            by_worth.max_by_key(|&(card, points)| (points, std::cmp::Reverse(card.rank())))
        });
        action = match best {
            Some((card, _)) => Action::Play(card, None),
            None => searcher.instinct(&view),
        };
    }
    deal
}
