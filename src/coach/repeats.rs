//! Keeps the coach from saying one thing three times running.

use super::{Hint, Reason, why::position_of};
use crate::rules::{Action, Signal, View};

/// A hint as it is to be put into words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Telling {
    pub hint: Hint,
    /// Whether its kind of reason was given in both of the last two.
    pub is_reason_stale: bool,
    /// Likewise, the meaning of its signal.
    pub is_signal_stale: bool,
}

/// A telling with nothing before it.
impl From<Hint> for Telling {
    fn from(hint: Hint) -> Telling {
        Telling {
            hint,
            is_reason_stale: false,
            is_signal_stale: false,
        }
    }
}

/// What has lately been said to one listener.
#[derive(Default)]
pub struct Repeats {
    reason: Run<&'static str>,
    signal: Run<Option<Signal>>,
    last: Option<(u64, Telling)>,
}

#[derive(Default)]
struct Run<T> {
    of: T,
    length: u8,
}

impl<T: PartialEq> Run<T> {
    /// Whether `next` would be the third in a row. It is then left unsaid, which ends the run.
    fn is_stale(&mut self, next: T) -> bool {
        self.length = if self.of == next { self.length + 1 } else { 1 } % 3;
        self.of = next;
        self.length == 0
    }
}

impl Repeats {
    /// Asking again in the same position gives the same words.
    pub fn tell(&mut self, view: &View, hint: Hint) -> Telling {
        let position = position_of(view);
        if let Some((_, told)) = self.last.filter(|it| it.0 == position && it.1.hint == hint) {
            return told;
        }
        let signal = match hint.action {
            Action::Play(_, signal) => signal,
            _ => None,
        };
        let telling = Telling {
            hint,
            is_reason_stale: self.reason.is_stale(hint.why.reason.map_or("", Reason::id)),
            is_signal_stale: self.signal.is_stale(signal),
        };
        self.last = Some((position, telling));
        telling
    }
}
