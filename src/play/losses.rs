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
            Variant::Marafone => [1.01, 0.63, 0.00, -0.08],
            Variant::Chiamare => [0.64, 0.37, 0.00, -0.05],
            Variant::Briscola => [2.08, 0.89, 0.00, 0.00],
            Variant::Chiamata => [0.97, 0.63, 0.00, -0.12],
        }
    }
}
