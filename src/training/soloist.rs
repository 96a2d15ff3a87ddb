//! Deals in which the first to speak holds a strong hand and bids as told, and the others pass.
//! Club does the rest.

use rand::{Rng, RngExt};

use crate::{
    bots::club,
    cards::{CardSet, Seat},
    play::hand_strength::FIXED,
    rules::{Action, Bid, Deal, Options, Phase, Setup, Tally},
};

/// A deal in which the seat on turn has the best of `shuffles` hands.
pub fn strong_deal(options: Options, shuffles: usize, rng: &mut impl Rng) -> Deal {
    let mut shuffled = || {
        let setup = Setup::shuffled(options, Seat::default(), rng.random::<u64>(), 0);
        Deal::new(&setup, None)
    };
    let first = shuffled();
    (1..shuffles).fold(first, |best, _| {
        std::cmp::max_by_key(best, shuffled(), |deal| FIXED.of(hand_on_turn(deal)))
    })
}

pub fn hand_on_turn(deal: &Deal) -> CardSet {
    deal.hands()[deal.table().turn]
}

/// How the deal ends for the seat on turn, if it stops at `bid`. `overrule` may replace any of
/// Club's actions.
pub fn play_bid(
    mut deal: Deal,
    bid: Bid,
    overrule: impl Fn(Phase) -> Option<Action>,
    rng: &mut impl Rng,
) -> Tally {
    let seat = deal.table().turn;
    loop {
        if let Some(outcome) = deal.outcome() {
            return outcome.tally(seat);
        }
        let view = deal.turn_view();
        let action = match view.table.phase {
            Phase::Bid if view.seat == seat => Action::Bid(bid.min(Bid::Solissimo)),
            Phase::Bid => Action::PASS,
            Phase::Raise => Action::Bid(bid),
            phase => overrule(phase).unwrap_or_else(|| club::choose(&view, rng)),
        };
        deal.apply(action).unwrap();
    }
}
