//! The play on show: the one remembered, or another that is being tried.

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Action, Game, Move},
    store::SavedGame,
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variation {
    /// From the start of the deal.
    pub actions: Vec<Action>,
    /// How many of them have been taken in the position on show.
    pub done: usize,
    /// Whether the solver gave some of them. Such a line is never stored, shared or graded.
    #[serde(default)]
    pub is_suggested: bool,
}

/// The deal of `game` after `actions`, if they are legal.
pub(super) fn replayed(game: &Game, actions: &[Action]) -> Option<Game> {
    let mut game = game.restarted();
    (actions.iter())
        .try_for_each(|&action| game.apply(Move::Act(action)))
        .ok()?;
    Some(game)
}

/// The line that was last tapped in, or else the play.
fn entered(saved: &SavedGame) -> &[Action] {
    let tried = &saved.annotation.tried;
    match replayed(&saved.game, tried) {
        Some(_) if !tried.is_empty() => tried,
        _ => &saved.game.current().actions,
    }
}

impl Variation {
    fn of(actions: &[Action], done: usize) -> Variation {
        Variation {
            actions: actions.to_vec(),
            done: done.min(actions.len()),
            is_suggested: false,
        }
    }

    /// Where a deal opens: at its start, or where the tapping stopped.
    pub fn opening(saved: &SavedGame) -> Variation {
        Variation::of(entered(saved), saved.annotation.tried.len())
    }

    /// This line, or the stored one that it is only the beginning of, or that stands in for it if
    /// it is illegal.
    #[must_use]
    pub fn fitted_to(&self, saved: &SavedGame) -> Variation {
        let mut stored = [entered(saved), &saved.game.current().actions].into_iter();
        match stored.find(|line| line.starts_with(&self.actions)) {
            Some(line) => Variation::of(line, self.done),
            None if replayed(&saved.game, &self.actions).is_none() => Variation::opening(saved),
            None => self.at(self.done.min(self.actions.len())),
        }
    }

    pub fn position(&self, deal: &Game) -> Game {
        let taken = &self.actions[..self.done.min(self.actions.len())];
        replayed(deal, taken).unwrap_or_else(|| deal.restarted())
    }

    pub fn end(&self, deal: &Game) -> Game {
        self.at(self.actions.len()).position(deal)
    }

    pub fn next(&self) -> Option<Action> {
        self.actions.get(self.done).copied()
    }

    #[must_use]
    pub fn at(&self, done: usize) -> Variation {
        Variation {
            done,
            ..self.clone()
        }
    }

    /// One step on. An action other than the next leaves the rest behind.
    #[must_use]
    pub fn taking(&self, action: Action) -> Variation {
        let mut line = self.at(self.done + 1);
        if self.next() != Some(action) {
            line.actions.truncate(self.done);
            line.actions.push(action);
        }
        line
    }

    /// The same position, with the solver's `rest` to come.
    #[must_use]
    pub fn followed_by(&self, rest: &[Action]) -> Variation {
        let taken = self.actions.iter().take(self.done);
        Variation {
            actions: taken.chain(rest).copied().collect(),
            done: self.done,
            is_suggested: true,
        }
    }

    /// The line that this one left, at the point where it did: the tapped one if this is the
    /// solver's, and otherwise the play.
    #[must_use]
    pub fn rejoining(&self, saved: &SavedGame) -> Variation {
        let actions = match self.is_suggested {
            true => entered(saved),
            false => &saved.game.current().actions,
        };
        let pairs = actions.iter().zip(&self.actions);
        Variation::of(
            actions,
            pairs.take_while(|(own, tried)| own == tried).count(),
        )
    }
}
