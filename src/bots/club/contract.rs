//! Everything before the first trick: redeals, bids, calls and exchanges.

use crate::{
    bots::yardstick::strength,
    cards::{Card, CardSet},
    rules::{Action, Bid, Phase, View},
};

pub fn before_play(view: &View) -> Action {
    let (hand, legal) = (view.hand, view.legal_cards());
    match view.table.phase {
        Phase::Redeal if view.check(Action::Redeal).is_ok() => Action::Redeal,
        Phase::Bid | Phase::Raise => {
            let needs = |bid| [0, 200, 160, 210, 250, 340, 380][bid as usize];
            let bids = view.table.legal_bids();
            Action::Bid(bids.iter().copied().rfind(|&bid| strength(hand) >= needs(bid)).unwrap_or(bids[0]))
        }
        Phase::Call { .. } => Action::Call(most_useful(hand, legal)),
        Phase::Give { .. } => Action::Give(least_useful(hand)),
        Phase::Discard { min, max } => {
            let count = if min == max { min } else { 2 };
            Action::Discard((0..count).fold(CardSet::EMPTY, |out, _| out | least_useful(hand - out)))
        }
        Phase::Take { min, max } => {
            let count = min.max(max.min(2) * u8::from(min != max));
            Action::Take((0..count).fold(CardSet::EMPTY, |got, _| got | most_useful(hand | got, legal - got)))
        }
        Phase::Redeal | Phase::Card | Phase::Over(_) => Action::Bid(Bid::Pass),
    }
}

fn most_useful(hand: CardSet, among: CardSet) -> Card {
    among.iter().max_by_key(|&card| (strength(hand | card), card.rank())).unwrap_or_default()
}

fn least_useful(hand: CardSet) -> Card {
    hand.iter().min_by_key(|&card| (-strength(hand - card), card.rank())).unwrap_or_default()
}
