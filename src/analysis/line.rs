//! The play on show: the one remembered, or another that is being tried.

use serde::{Deserialize, Serialize};

use crate::rules::{Action, Game, Move};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// From the start of the deal.
    pub actions: Vec<Action>,
    /// How many of them have been taken in the position on show.
    pub done: usize,
}

impl Line {
    /// This line, or the play of `remembered` if this is only its beginning or is illegal there.
    #[must_use]
    pub fn fitted_to(&self, remembered: &Game) -> Line {
        let own = &remembered.current().actions;
        let is_legal = self.end(remembered).moves().len() == self.actions.len();
        let actions = if own.starts_with(&self.actions) || !is_legal {
            own
        } else {
            &self.actions
        };
        Line {
            actions: actions.clone(),
            done: self.done.min(actions.len()),
        }
    }

    pub fn position(&self, deal: &Game) -> Game {
        let mut game = deal.restarted();
        let mut taken = self.actions.iter().take(self.done);
        let _ = taken.try_for_each(|&action| game.apply(Move::Act(action)));
        game
    }

    pub fn end(&self, deal: &Game) -> Game {
        self.at(self.actions.len()).position(deal)
    }

    pub fn next(&self) -> Option<Action> {
        self.actions.get(self.done).copied()
    }

    #[must_use]
    pub fn at(&self, done: usize) -> Line {
        Line {
            done,
            ..self.clone()
        }
    }

    /// One step on. An action other than the next leaves the rest behind.
    #[must_use]
    pub fn taking(&self, action: Action) -> Line {
        let is_next = self.next() == Some(action);
        let line = if is_next {
            self.clone()
        } else {
            self.followed_by(&[action])
        };
        line.at(self.done + 1)
    }

    /// The same position, with `rest` to come.
    #[must_use]
    pub fn followed_by(&self, rest: &[Action]) -> Line {
        let actions = self
            .actions
            .iter()
            .take(self.done)
            .chain(rest)
            .copied()
            .collect();
        Line {
            actions,
            done: self.done,
        }
    }

    /// The play of `remembered`, at the point where this line left it.
    #[must_use]
    pub fn rejoining(&self, remembered: &Game) -> Line {
        let actions = remembered.current().actions.clone();
        let pairs = actions.iter().zip(&self.actions);
        let done = pairs.take_while(|(own, tried)| own == tried).count();
        Line { actions, done }
    }
}
