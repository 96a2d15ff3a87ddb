//! The layers' arithmetic, written once and compiled for each vector instruction set.
//!
//! Dense layers multiply 16-bit integers, which is twice as fast as `f32` and gives the same sums
//! everywhere.

use super::{
    Row, WIDTH,
    lanes::{Pair, Weights, vectorised},
};

/// A row of `N` numbers for each suit.
pub type Suits<const N: usize> = [[f32; N]; 4];

/// A linear layer from [`WIDTH`] inputs to `N` outputs, `N` being a multiple of 16.
pub struct Dense<const N: usize> {
    /// One row for each pair of inputs. Their sums cannot overflow.
    pub weights: Vec<[Weights; N]>,
    pub scale: [f32; N],
    pub bias: [f32; N],
}

impl<const N: usize> Dense<N> {
    /// Adds the layer's output for each row of `input` to `sum`.
    pub fn add<const ROWS: usize>(&self, input: &[[f32; WIDTH]; ROWS], sum: &mut [[f32; N]; ROWS]) {
        vectorised!(|lanes| match ROWS {
            1 => self.add_with::<_, _, { lanes::ROW_TILE }>(lanes::dot, input, sum),
            _ => self.add_with::<_, _, { lanes::TILE }>(lanes::dot, input, sum),
        })
    }

    #[inline(always)]
    fn add_with<const ROWS: usize, const LANES: usize, const TILE: usize>(
        &self,
        dot: impl Fn([i32; LANES], [Weights; LANES], Pair) -> [i32; LANES],
        input: &[[f32; WIDTH]; ROWS],
        sum: &mut [[f32; N]; ROWS],
    ) {
        let (input, unit) = quantise(input);
        let mut totals = [[0; N]; ROWS];
        // A tile of sums for every row stays in registers while the weights stream past.
        let size = const { if TILE < N / LANES { TILE } else { N / LANES } };
        for tile in (0..N / LANES).step_by(size) {
            let mut sums = [[[0; LANES]; TILE]; ROWS];
            for (at, weights) in self.weights[..WIDTH / 2].iter().enumerate() {
                let weights = &weights.as_chunks::<LANES>().0[tile..tile + size];
                for row in 0..ROWS {
                    let pair = input[row].as_chunks().0[at];
                    for vector in 0..size {
                        sums[row][vector] = dot(sums[row][vector], weights[vector], pair);
                    }
                }
            }
            for row in 0..ROWS {
                totals[row].as_chunks_mut().0[tile..tile + size]
                    .copy_from_slice(&sums[row][..size]);
            }
        }
        self.add_totals(&totals, unit, sum);
    }

    #[inline(always)]
    fn add_totals(&self, totals: &[[i32; N]], unit: f32, sum: &mut [[f32; N]]) {
        for (totals, sum) in totals.iter().zip(sum) {
            for at in 0..N {
                sum[at] += totals[at] as f32 * (unit * self.scale[at]) + self.bias[at];
            }
        }
    }
}

impl Dense<WIDTH> {
    /// The same sums as [`Dense::add`], and faster where most inputs are zero.
    pub fn add_skipping_zeros(&self, input: &Suits<WIDTH>, sum: &mut Suits<WIDTH>) {
        vectorised!(
            |lanes| self.add_skipping_zeros_with::<_, { lanes::ROW_TILE }>(lanes::dot, input, sum)
        )
    }

    #[inline(always)]
    fn add_skipping_zeros_with<const LANES: usize, const TILE: usize>(
        &self,
        dot: impl Fn([i32; LANES], [Weights; LANES], Pair) -> [i32; LANES],
        input: &Suits<WIDTH>,
        sum: &mut Suits<WIDTH>,
    ) {
        let (input, unit) = quantise(input);
        let mut totals = [[0; WIDTH]; 4];
        for (row, totals) in input.iter().zip(&mut totals) {
            let pairs = row.as_chunks::<2>().0;
            let bits = pairs.iter().enumerate();
            let used = bits.fold(0, |used, (at, &pair)| {
                used | u64::from(pair != [0; 2]) << at
            });
            let tiles = totals.as_chunks_mut::<LANES>().0.as_chunks_mut::<TILE>().0;
            for (tile, totals) in tiles.iter_mut().enumerate() {
                let (mut sums, mut left) = ([[0; LANES]; TILE], used);
                while left != 0 {
                    let at = left.trailing_zeros() as usize;
                    left &= left - 1;
                    let weights = &self.weights[at].as_chunks().0.as_chunks::<TILE>().0[tile];
                    for vector in 0..TILE {
                        sums[vector] = dot(sums[vector], weights[vector], pairs[at]);
                    }
                }
                *totals = sums;
            }
        }
        self.add_totals(&totals, unit, sum);
    }
}

/// The rows as whole numbers of a unit that makes the largest just fit.
#[inline(always)]
fn quantise<const ROWS: usize>(rows: &[[f32; WIDTH]; ROWS]) -> ([[i16; WIDTH]; ROWS], f32) {
    /// Adding this leaves a number, rounded, in the low bits. Unlike a cast it vectorises.
    const ROUNDER: f32 = 12_582_912.0;
    // Sizes order as their bits do, and integers vectorise.
    let mut largest = 1e-6_f32.to_bits();
    for value in rows.as_flattened() {
        largest = largest.max(value.abs().to_bits());
    }
    let per_unit = 32_000.0 / f32::from_bits(largest);
    let mut whole = [[0; WIDTH]; ROWS];
    for (whole, value) in whole.as_flattened_mut().iter_mut().zip(rows.as_flattened()) {
        *whole = (value * per_unit + ROUNDER).to_bits() as i16;
    }
    (whole, per_unit.recip())
}

/// A linear layer whose inputs are mostly zero.
pub struct Sparse {
    /// One row for each input.
    pub weights: Vec<[f32; WIDTH]>,
    pub bias: [f32; WIDTH],
}

impl Sparse {
    /// Adds the layer's output for each row of `input` to `sum`.
    pub fn add(&self, input: &[Row], sum: &mut [[f32; WIDTH]]) {
        vectorised!(|lanes| {
            for (row, sum) in input.iter().zip(sum) {
                let mut total = self.bias;
                add_scaled(&mut total, 1.0, sum);
                for (at, value) in row.entries() {
                    add_scaled(&mut total, value, &self.weights[at]);
                }
                *sum = total;
            }
        })
    }
}

#[inline(always)]
fn add_scaled(sum: &mut [f32; WIDTH], factor: f32, row: &[f32; WIDTH]) {
    for at in 0..WIDTH {
        sum[at] += factor * row[at];
    }
}

pub fn relu(stream: &mut Suits<WIDTH>) {
    vectorised!(|lanes| {
        for value in stream.as_flattened_mut() {
            *value = if *value < 0.0 { 0.0 } else { *value };
        }
    })
}

pub fn mean<const N: usize>([a, b, c, d]: &Suits<N>) -> [f32; N] {
    std::array::from_fn(|at| 0.25 * (a[at] + b[at] + c[at] + d[at]))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::{bots::network::lanes::narrow, rules::tests::rng};

    #[test]
    fn every_instruction_set_gives_the_plain_sum() {
        let mut rng = rng(1);
        let mut pair = |_| rng.random::<Weights>();
        let weights = (0..WIDTH / 2)
            .map(|_| std::array::from_fn(&mut pair))
            .collect();
        let layer = Dense::<32> {
            weights,
            scale: [0.01; 32],
            bias: [0.5; 32],
        };
        let input: Suits<WIDTH> =
            [(); 4].map(|()| [(); WIDTH].map(|()| rng.random_range(-3.0..3.0)));
        let (mut widest, mut portable) = ([[1.0; 32]; 4], [[1.0; 32]; 4]);
        layer.add(&input, &mut widest);
        layer.add_with::<_, _, { narrow::TILE }>(narrow::dot, &input, &mut portable);
        assert_eq!(widest, portable);
        let [mut widest_row, mut portable_row] = [[[1.0; 32]]; 2];
        layer.add(&[input[0]], &mut widest_row);
        layer.add_with::<_, _, { narrow::ROW_TILE }>(narrow::dot, &[input[0]], &mut portable_row);
        assert_eq!(widest_row, portable_row);
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            use crate::bots::network::lanes::avx2;
            let mut middling = [[1.0; 32]; 4];
            layer.add_with::<_, _, { avx2::TILE }>(avx2::dot, &input, &mut middling);
            assert_eq!(middling, portable);
        }
        for (input, output) in input.iter().zip(widest) {
            for (at, output) in output.into_iter().enumerate() {
                let plain: f32 = (0..WIDTH)
                    .map(|i| input[i] * f32::from(layer.weights[i / 2][at][i % 2]))
                    .sum();
                assert!((output - (1.5 + 0.01 * plain)).abs() < 2e-3);
            }
        }
    }

    #[test]
    fn skipping_zeros_changes_no_sum() {
        let mut rng = rng(2);
        let layer = Dense::<WIDTH> {
            weights: (0..WIDTH / 2).map(|_| rng.random()).collect(),
            scale: [0.01; WIDTH],
            bias: [0.5; WIDTH],
        };
        let input = [0.0, 0.1, 0.5, 1.0].map(|share| {
            [(); WIDTH].map(|()| rng.random::<f32>() * f32::from(rng.random_bool(share)))
        });
        let [mut whole, mut widest, mut portable] = [[[1.0; WIDTH]; 4]; 3];
        layer.add(&input, &mut whole);
        layer.add_skipping_zeros(&input, &mut widest);
        layer.add_skipping_zeros_with::<_, { narrow::ROW_TILE }>(
            narrow::dot,
            &input,
            &mut portable,
        );
        assert_eq!([widest, portable], [whole; 2]);
    }
}
