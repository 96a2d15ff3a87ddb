//! How a score is turned into chances of winning. Written by the `tune` program.

pub const SPREAD: f32 = 4.07;
pub const SPREAD_OF_MANY: f32 = 2.89;
pub const PACE: f32 = 1.81;
pub const OVERSHOOT: f32 = 0.40;
