//! Written by `tune rating`.

use crate::rules::Variant;

impl Variant {
    /// The card points that each level gives up in a deal.
    pub(crate) const fn losses(self) -> [f32; 4] {
        match self {
            Variant::Tressette => [1.64, 0.45, 0.00, -0.01],
            Variant::Calabrasella => [2.19, 0.74, 0.00, -0.06],
            Variant::Terziglio => [1.39, 0.66, 0.00, -0.13],
            Variant::Due => [3.80, 1.53, 0.00, -0.05],
            Variant::Traversone => [1.27, 0.49, 0.00, -0.04],
            Variant::Marafone => [0.93, 0.28, 0.03, 0.02],
            Variant::Chiamare => [0.40, 0.18, 0.01, 0.00],
            Variant::Briscola => [1.60, 0.21, 0.10, 0.04],
            Variant::Chiamata => [0.55, 0.35, 0.03, 0.00],
        }
    }
}
