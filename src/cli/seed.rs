use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A seed that depends on `seed` and on each of `parts`, the same on every machine.
pub fn derive(seed: u64, parts: [u64; 3]) -> u64 {
    let mut key = [0; 32];
    for (bytes, word) in key.chunks_exact_mut(8).zip([seed].into_iter().chain(parts)) {
        bytes.copy_from_slice(&word.to_le_bytes());
    }
    ChaCha8Rng::from_seed(key).next_u64()
}
