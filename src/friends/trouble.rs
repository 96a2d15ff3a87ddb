//! What can be wrong with a relay, and how its own words are read.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    Unreachable,
    Forbidden,
    /// It takes events, and does not pass them on.
    Silent,
    /// It has asked us to slow down.
    Busy,
    /// It serves only its members, or not this app.
    Blocked,
    /// It finds our events too old or too new.
    Clock,
    /// It has ended our subscription, and so sends us nothing.
    Unsubscribed,
    /// It refuses an event for some other reason.
    Refused,
}

/// Relays disagree on NIP-01's prefixes: a wrong clock comes as `invalid`, `rejected` or `blocked`.
/// So the words decide, and the first meaning that fits holds.
const WORDINGS: [(Trouble, &[&str]); 3] = [
    (
        Trouble::Clock,
        &[
            "created_at",
            "creation date",
            "timestamp",
            "event expired",
            "too old",
            "too early",
            "too late",
            "future",
            "in the past",
        ],
    ),
    (
        Trouble::Busy,
        &[
            "rate limit",
            "ratelimit",
            "slow down",
            "too fast",
            "too many requests",
            "too many concurrent",
            "too many subscriptions",
        ],
    ),
    (
        Trouble::Blocked,
        &[
            "blocked",
            "restricted",
            "auth required",
            "pow:",
            "not allowed",
            "not admitted",
            "banned",
        ],
    ),
];

impl Trouble {
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// What a relay means by `reason`, where that is known.
    pub(super) fn meant_by(reason: &str) -> Option<Trouble> {
        let reason = reason.to_lowercase().replace('-', " ");
        WORDINGS
            .into_iter()
            .find(|(_, wordings)| wordings.iter().any(|words| reason.contains(words)))
            .map(|(trouble, _)| trouble)
    }
}
