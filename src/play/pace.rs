use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::enums::every_variant;

/// How quickly cards move and bots play.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Pace {
    pub const ALL: [Pace; Pace::VARIANTS.len()] = every_variant();

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// How long things take, as a percentage of normal. The style sheet has the same figures.
    pub const fn percent(self) -> u32 {
        match self {
            Pace::Slow => 160,
            Pace::Normal => 100,
            Pace::Fast => 60,
            Pace::Instant => 0,
        }
    }
}
