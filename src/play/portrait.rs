use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The face that a person has chosen.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Portrait {
    P1,
    P2,
    P3,
    P4,
    P5,
    P6,
    P7,
    P8,
    /// Also stands for a face from a later release.
    #[default]
    #[serde(other)]
    Anybody,
}

impl Portrait {
    pub fn id(self) -> &'static str {
        self.into()
    }
}
