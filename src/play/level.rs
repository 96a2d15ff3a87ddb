use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::enums::every_variant;

/// How well a bot plays.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Level {
    /// Remembers little and looks no further than the trick.
    Beginner,
    /// Counts cards and follows the conventions.
    #[default]
    Club,
    /// The network alone.
    Expert,
    /// The network, inference and search.
    Master,
}

impl Level {
    pub(crate) const ALL: [Level; Level::VARIANTS.len()] = every_variant();

    /// The name used in links, files and commands.
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// A text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no level called \"{0}\"; the levels are {names}", names = Level::ALL.map(Level::id).join(", "))]
pub struct UnknownLevel(pub(crate) String);

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Level, UnknownLevel> {
        let known = Level::ALL
            .into_iter()
            .find(|level| level.id().eq_ignore_ascii_case(text.trim()));
        known.ok_or_else(|| UnknownLevel(text.chars().take(40).collect()))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
