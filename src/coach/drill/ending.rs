//! The last two or three tricks, searched in full. That is little enough for the page.

use crate::{
    cards::{Card, Seat},
    rules::{Action, Deal},
};

/// An ace in Tressette, so that no rounding hides the difference.
const CLEAR_MARGIN: u8 = 3;

/// The lead that is clearly best, with the worth that it brings the side from here on and the most
/// that any other does.
pub(super) fn best_lead(deal: &Deal) -> Option<(Card, [u8; 2])> {
    let table = deal.table();
    let taken = table.rules.ranking.worth_of(table.side_pile(table.turn));
    let results = sequels(deal).map(|(card, next)| (sure_worth(&next, table.turn) - taken, card));
    let mut results: Vec<(u8, Card)> = results.collect();
    results.sort_unstable();
    let (most, best) = results.pop()?;
    let (second, _) = results.pop()?;
    (most - second >= CLEAR_MARGIN).then_some((best, [most, second]))
}

fn sequels(deal: &Deal) -> impl Iterator<Item = (Card, Deal)> {
    deal.turn_view().legal_cards().iter().filter_map(|card| {
        let mut next = *deal;
        next.apply(Action::Play(card, None)).ok()?;
        Some((card, next))
    })
}

/// What the side of `seat` ends with, if everybody plays their best.
fn sure_worth(deal: &Deal, seat: Seat) -> u8 {
    let table = deal.table();
    let is_ours = table.side(table.turn) == table.side(seat);
    let worth = |cards| table.rules.ranking.worth_of(cards);
    let results = || sequels(deal).map(|(_, next)| sure_worth(&next, seat));
    match (table.is_over(), is_ours) {
        (true, true) => worth(table.side_pile(seat) | deal.aside()) + table.rules.last_trick,
        (true, false) => worth(table.side_pile(seat)),
        (false, true) => results().max().unwrap_or(0),
        (false, false) => results().min().unwrap_or(0),
    }
}
