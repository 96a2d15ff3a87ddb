//! Matrix arithmetic, written once over fixed-size arrays and compiled for each vector instruction set.

use super::{Row, WIDTH};

/// A row of `N` numbers for each suit.
pub type Suits<const N: usize> = [[f32; N]; 4];

/// A linear layer with `N` outputs.
pub struct Dense<const N: usize> {
    /// One row for each input.
    pub weights: Vec<[f32; N]>,
    pub bias: [f32; N],
}

/// Runs `$body` with the widest vectors at hand. `$fused` says whether a multiply-add is one instruction,
/// and `$tile` is as many outputs as fit in registers for four suits at once.
macro_rules! vectorised {
    (|$fused:ident, $tile:ident| $body:expr) => {{
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma") {
            #[target_feature(enable = "avx2,fma")]
            fn wide<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            const $fused: bool = true;
            const $tile: usize = 16;
            // SAFETY: the processor has just been seen to have both features.
            return unsafe {
                wide(
                    #[inline(always)]
                    || $body,
                )
            };
        }
        #[cfg_attr(all(target_arch = "wasm32", feature = "simd"), target_feature(enable = "simd128"))]
        fn narrow<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        const $fused: bool = cfg!(target_arch = "aarch64");
        const $tile: usize = 8;
        narrow(
            #[inline(always)]
            || $body,
        )
    }};
}

impl<const N: usize> Dense<N> {
    /// Adds the layer's output for each suit of `input` to `sum`.
    pub fn add(&self, input: &Suits<WIDTH>, sum: &mut Suits<N>) {
        vectorised!(|FUSED, TILE| self.add_tiled::<FUSED, TILE>(input, sum))
    }

    pub fn add_sparse(&self, input: &[Row; 4], sum: &mut Suits<N>) {
        for (row, sum) in input.iter().zip(sum) {
            sum.iter_mut().zip(self.apply_to_row(row.entries())).for_each(|(sum, output)| *sum += output);
        }
    }

    /// The layer's output for one row, given as the place and value of each input that is not zero.
    pub fn apply_to_row(&self, input: impl Iterator<Item = (usize, f32)>) -> [f32; N] {
        vectorised!(|FUSED, _TILE| {
            let mut sum = self.bias;
            for (at, value) in input {
                multiply_add::<FUSED, N>(&mut sum, value, &self.weights[at]);
            }
            sum
        })
    }

    #[inline(always)]
    fn add_tiled<const FUSED: bool, const TILE: usize>(&self, input: &Suits<WIDTH>, sum: &mut Suits<N>) {
        for (tile, &bias) in self.bias.as_chunks::<TILE>().0.iter().enumerate() {
            let mut totals = [bias; 4];
            for (at, weights) in self.weights[..WIDTH].iter().enumerate() {
                let weights = &weights.as_chunks::<TILE>().0[tile];
                for suit in 0..4 {
                    multiply_add::<FUSED, TILE>(&mut totals[suit], input[suit][at], weights);
                }
            }
            for suit in 0..4 {
                multiply_add::<FUSED, TILE>(&mut sum[suit].as_chunks_mut::<TILE>().0[tile], 1.0, &totals[suit]);
            }
        }
    }
}

#[inline(always)]
fn multiply_add<const FUSED: bool, const N: usize>(sum: &mut [f32; N], factor: f32, row: &[f32; N]) {
    for at in 0..N {
        sum[at] = if FUSED { factor.mul_add(row[at], sum[at]) } else { factor * row[at] + sum[at] };
    }
}

pub fn relu(stream: &mut Suits<WIDTH>) {
    stream.as_flattened_mut().iter_mut().for_each(|value| *value = if *value < 0.0 { 0.0 } else { *value });
}

pub fn mean<const N: usize>([a, b, c, d]: &Suits<N>) -> [f32; N] {
    std::array::from_fn(|at| 0.25 * (a[at] + b[at] + c[at] + d[at]))
}
