use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::enums::every_variant;

/// A pack of cards, which decides both their pictures and their names.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Pack {
    #[default]
    Neapolitan,
    Sicilian,
    Piacentine,
    Triestine,
    French,
}

impl Pack {
    pub const ALL: [Pack; Pack::VARIANTS.len()] = every_variant();

    /// A card's height over its width.
    pub const fn aspect(self) -> f32 {
        match self {
            Pack::Neapolitan | Pack::Sicilian | Pack::French => 82.0 / 51.0,
            Pack::Piacentine => 94.0 / 50.0,
            Pack::Triestine => 98.0 / 53.0,
        }
    }

    /// Whether it has a back of its own, and is fetched only once it is chosen.
    pub const fn is_extra(self) -> bool {
        matches!(self, Pack::Sicilian | Pack::Piacentine | Pack::Triestine)
    }

    pub fn id(self) -> &'static str {
        self.into()
    }
}
