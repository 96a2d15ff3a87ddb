//! Going back in a game.

use crate::rules::{Game, Move, Phase, View};

/// Whether the seat is on turn with a real choice. What to say with an only card is not one,
/// and nor is a turn to declare.
pub fn is_decision(view: &View) -> bool {
    match view.table.phase {
        Phase::Card => view.legal_cards().len() > 1,
        Phase::Discard { min, max } | Phase::Take { min, max } => {
            view.is_on_turn() && max > 0 && usize::from(min) < view.legal_cards().len()
        }
        Phase::Declare => false,
        _ => view.legal_actions().len() > 1,
    }
}

/// The game as it stood after `actions` actions of deal number `deal`, an index in [`Game::deals`].
pub fn rewound(game: &Game, deal: usize, actions: usize) -> Option<Game> {
    game.deals()
        .nth(deal)
        .filter(|deal| actions <= deal.actions.len())?;
    let earlier: usize = game
        .deals()
        .take(deal)
        .map(|deal| deal.actions.len() + 1)
        .sum();
    let mut past = game.restarted();
    let moves: Vec<Move> = game.moves();
    moves
        .into_iter()
        .take(earlier + actions)
        .try_for_each(|step| past.apply(step))
        .ok()?;
    Some(past)
}
