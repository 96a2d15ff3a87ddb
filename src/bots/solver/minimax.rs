//! The solver's slow twin: plain minimax over every legal card, sharing no code with it.

use super::PositionDraft;
use crate::cards::{Card, CardSet, Seat};

fn turn(setup: &PositionDraft) -> Seat {
    setup.leader.after(setup.trick.len(), setup.seats)
}

pub fn legal(setup: &PositionDraft) -> CardSet {
    let hand = setup.hands[turn(setup)];
    match setup.trick.first() {
        Some(led) if !hand.in_suit(led.suit()).is_empty() => hand.in_suit(led.suit()),
        _ => hand,
    }
}

/// The position after `card`, and the thirds that the side has just taken.
pub fn play(setup: &PositionDraft, card: Card) -> (PositionDraft, u8) {
    let mut next = setup.clone();
    next.hands[turn(setup)] -= card;
    next.trick.push(card);
    if next.trick.len() < next.seats {
        return (next, 0);
    }
    let trick = std::mem::take(&mut next.trick);
    let best = (1..trick.len()).fold(0, |best, step| {
        if trick[step].beats(trick[best]) {
            step
        } else {
            best
        }
    });
    next.leader = setup.leader.after(best, setup.seats);
    let bonus = if next.hands[next.leader].is_empty() {
        next.last_trick
    } else {
        0
    };
    let thirds = trick.iter().map(|card| card.thirds()).sum::<u8>() + bonus;
    let taken = if next.side[next.leader] { thirds } else { 0 };
    (next, taken)
}

pub fn value_after(setup: &PositionDraft, card: Card) -> u8 {
    let (next, taken) = play(setup, card);
    taken + value(&next)
}

pub fn value(setup: &PositionDraft) -> u8 {
    let values = legal(setup).iter().map(|card| value_after(setup, card));
    if setup.side[turn(setup)] {
        values.max()
    } else {
        values.min()
    }
    .unwrap_or(0)
}
