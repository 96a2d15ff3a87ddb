//! The product of weights and inputs in each vector instruction set, and the choice among them.

/// The numbers for two neighbouring inputs.
pub type Pair = [i16; 2];
/// Their weights. Kept as bytes, a whole network stays in the processor's cache.
pub type Weights = [i8; 2];

/// Runs `$body` with the widest vectors at hand, whose `dot` it finds in the module `$lanes`.
macro_rules! vectorised {
    (@if $($feature:tt)and+, $module:ident as $lanes:ident, $body:expr) => {
        #[cfg(target_arch = "x86_64")]
        if $(is_x86_feature_detected!($feature))&&+ {
            #[allow(unused_imports)]
            use $crate::bots::network::lanes::$module as $lanes;
            $(#[target_feature(enable = $feature)])+
            fn wide<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: the processor has just been seen to have these features.
            return unsafe {
                wide(
                    #[inline(always)]
                    || $body,
                )
            };
        }
    };
    (|$lanes:ident| $body:expr) => {{
        vectorised!(@if "avx512vnni" and "avx512bw", avx512 as $lanes, $body);
        vectorised!(@if "avx2", avx2 as $lanes, $body);
        #[allow(unused_imports)]
        use $crate::bots::network::lanes::narrow as $lanes;
        #[cfg_attr(
            all(target_arch = "wasm32", feature = "simd"),
            target_feature(enable = "simd128")
        )]
        fn usual<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        usual(
            #[inline(always)]
            || $body,
        )
    }};
}

pub(super) use vectorised;

#[cfg(target_arch = "x86_64")]
pub mod avx512 {
    use std::{
        arch::x86_64::{__m256i, __m512i, _mm512_cvtepi8_epi16, _mm512_dpwssd_epi32},
        mem::transmute,
    };

    use super::{Pair, Weights};

    pub const ROW_TILE: usize = 6;
    pub const TILE: usize = 6;

    /// As [`super::narrow::dot`]. The caller must have checked for AVX-512.
    #[inline(always)]
    pub fn dot(sums: [i32; 16], weights: [Weights; 16], input: Pair) -> [i32; 16] {
        // SAFETY: see above; and the arrays and vectors are plain integers of one size.
        unsafe {
            transmute(_mm512_dpwssd_epi32(
                transmute::<[i32; 16], __m512i>(sums),
                _mm512_cvtepi8_epi16(transmute::<[Weights; 16], __m256i>(weights)),
                transmute::<[Pair; 16], __m512i>([input; 16]),
            ))
        }
    }
}

#[cfg(target_arch = "x86_64")]
pub mod avx2 {
    use std::{
        arch::x86_64::{
            __m128i, __m256i, _mm256_add_epi32, _mm256_cvtepi8_epi16, _mm256_madd_epi16,
        },
        mem::transmute,
    };

    use super::{Pair, Weights};

    pub const ROW_TILE: usize = 12;
    pub const TILE: usize = 2;

    /// As [`super::narrow::dot`]. The caller must have checked for AVX2.
    #[inline(always)]
    pub fn dot(sums: [i32; 8], weights: [Weights; 8], input: Pair) -> [i32; 8] {
        // SAFETY: see above; and the arrays and vectors are plain integers of one size.
        unsafe {
            let weights = _mm256_cvtepi8_epi16(transmute::<[Weights; 8], __m128i>(weights));
            let input = transmute::<[Pair; 8], __m256i>([input; 8]);
            transmute(_mm256_add_epi32(
                transmute::<[i32; 8], __m256i>(sums),
                _mm256_madd_epi16(weights, input),
            ))
        }
    }
}

pub mod narrow {
    use super::{Pair, Weights};

    /// How many vectors of sums stay in registers: for one row, and for each of four.
    pub const ROW_TILE: usize = 12;
    pub const TILE: usize = 2;

    /// Adds to each sum the product of its pair of weights and the input.
    #[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
    #[inline(always)]
    pub fn dot(sums: [i32; 4], weights: [Weights; 4], input: Pair) -> [i32; 4] {
        let product =
            |lane: usize, half: usize| i32::from(weights[lane][half]) * i32::from(input[half]);
        std::array::from_fn(|lane| sums[lane] + product(lane, 0) + product(lane, 1))
    }

    #[cfg(all(target_arch = "wasm32", feature = "simd"))]
    #[inline(always)]
    pub fn dot(sums: [i32; 4], weights: [Weights; 4], input: Pair) -> [i32; 4] {
        use std::{
            arch::wasm32::{i16x8_load_extend_i8x8, i32x4_add, i32x4_dot_i16x8, i32x4_splat, v128},
            mem::transmute,
        };
        // SAFETY: the weights are eight bytes, and the rest are plain integers of one size.
        unsafe {
            let input = i32x4_splat(transmute::<Pair, i32>(input));
            let products = i32x4_dot_i16x8(i16x8_load_extend_i8x8(weights.as_ptr().cast()), input);
            transmute(i32x4_add(transmute::<[i32; 4], v128>(sums), products))
        }
    }
}
