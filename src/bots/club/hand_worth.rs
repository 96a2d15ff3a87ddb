//! Club's measure of a hand. Written by the `tune` program.

use crate::play::hand_strength::Measure;

#[rustfmt::skip]
pub const WORTH: Measure = Measure {
    suit: [
        [  3,   2,   1,   3,   6,  13,  23,  34], // none
        [  4,   5,   3,  13,  23,  35,  45,  62], // A
        [ 16,  18,  19,  21,  25,  37,  52,  71], // 2
        [ 24,  28,  39,  53,  67,  76,  91, 106], // 2 A
        [ 42,  41,  43,  40,  40,  51,  79, 100], // 3
        [ 59,  55,  53,  58,  72,  84,  83, 100], // 3 A
        [ 62,  62,  60,  65,  83, 105, 128, 141], // 3 2
        [ 80,  82,  88, 103, 121, 136, 138, 145], // 3 2 A
    ],
    king: [1, 6, 8, 1],
};
