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
    French,
}

impl Pack {
    pub const ALL: [Pack; Pack::VARIANTS.len()] = every_variant();

    pub fn id(self) -> &'static str {
        self.into()
    }
}
