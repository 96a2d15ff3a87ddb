//! What `strum` leaves to us.

use strum::VariantArray;

/// Every variant of an enum, as an array: `const ALL: [T; T::VARIANTS.len()] = every_variant();`.
pub const fn every_variant<T: VariantArray + Copy, const N: usize>() -> [T; N] {
    *T::VARIANTS
        .first_chunk()
        .expect("N is the number of variants")
}
