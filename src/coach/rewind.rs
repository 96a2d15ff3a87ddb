//! Going back in a game.

use crate::{
    rules::{Game, Move, Phase, View},
    store::{Player, SavedGame},
};

/// Whether the seat is on turn with a real choice. What to say with an only card is not one.
pub fn is_decision(view: &View) -> bool {
    match view.table.phase {
        Phase::Card => view.legal_cards().len() > 1,
        Phase::Discard { min, max } | Phase::Take { min, max } => {
            view.is_on_turn() && max > 0 && usize::from(min) < view.legal_cards().len()
        }
        _ => view.legal_actions().len() > 1,
    }
}

/// The game as it stood after `actions` actions of deal number `deal`, an index in [`Game::deals`].
pub fn rewound(game: &Game, deal: usize, actions: usize) -> Option<Game> {
    game.deals().nth(deal).filter(|deal| actions <= deal.actions.len())?;
    let earlier: usize = game.deals().take(deal).map(|deal| deal.actions.len() + 1).sum();
    let mut past = match game.arrangement() {
        Some(first) => Game::arranged(first, game.seed()),
        None => Game::new(game.options(), game.seed()),
    };
    let moves: Vec<Move> = game.moves();
    moves.into_iter().take(earlier + actions).try_for_each(|step| past.apply(step)).ok()?;
    Some(past)
}

/// The index of a person's last decision in the current deal, unless the game is over and counted.
fn last_decision(saved: &SavedGame) -> Option<usize> {
    let is_human = |view: &View| matches!(saved.players.get(view.seat.index()), Some(Player::Human(_)));
    let views = saved.game.current().steps().map(|(before, _)| before.turn_view()).enumerate();
    let (at, _) = views.filter(|(_, view)| is_human(view) && is_decision(view)).last()?;
    (!saved.is_finished()).then_some(at)
}

pub fn can_undo(saved: &SavedGame) -> bool {
    last_decision(saved).is_some()
}

/// The game back at a person's last decision in the current deal, marked as assisted. None if there has been no
/// such decision, or the game is over and counted.
pub fn undo(saved: &SavedGame) -> Option<SavedGame> {
    let (game, at) = (&saved.game, last_decision(saved)?);
    let deal = game.deals().count() - 1;
    let mut undone = SavedGame { game: rewound(game, deal, at)?, assisted: true, ..saved.clone() };
    undone.reviews.remove(&deal);
    Some(undone)
}
