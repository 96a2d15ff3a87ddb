//! What the tuner of the move order learns from.

use rand_chacha::ChaCha8Rng;

use super::order::FEATURES;

/// A card at a sampled node. `merit` is 1 for the cheapest refutation and 0 for a card that fails.
pub struct TriedCard {
    pub features: [u32; FEATURES],
    pub merit: f32,
}

/// Every card at one node.
pub type NodeSample = Vec<TriedCard>;

pub struct NodeSampler {
    pub(super) rng: ChaCha8Rng,
    pub(super) samples: Vec<NodeSample>,
}
