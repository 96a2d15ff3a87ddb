//! Written by `tune rating`.

use crate::rules::Variant;

impl Variant {
    /// The card points that each level gives up in a deal.
    pub(crate) const fn losses(self) -> [f32; 4] {
        match self {
            Variant::Tressette => [1.63, 0.46, -0.01, -0.03],
            Variant::Calabrasella => [2.18, 1.02, 0.04, -0.01],
            Variant::Terziglio => [1.24, 0.76, 0.03, 0.02],
            Variant::Due => [3.91, 1.54, -0.09, 0.01],
            Variant::Traversone => [1.57, 0.35, 0.05, -0.16],
            Variant::Marafone => [1.05, 0.64, -0.05, -0.04],
            Variant::Chiamare => [0.65, 0.36, 0.04, 0.01],
            Variant::Briscola => [2.11, 0.88, 0.02, -0.02],
            Variant::Chiamata => [1.01, 0.63, -0.01, -0.05],
        }
    }
}
