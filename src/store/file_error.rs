//! Why a file cannot be imported, and the limits that it may have passed.

use super::FormatError;
use crate::record::MAX_DEPTH;

/// Room for some 300,000 deals as exported.
pub const MAX_FILE_BYTES: usize = 100_000_000;
/// The most text in one game or sheet, or in all that is neither, without the spaces.
pub const MAX_PART_BYTES: usize = 6_000_000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("it is larger than {} MB", MAX_FILE_BYTES / 1_000_000)]
    TooLarge,
    #[error("one game in it, or its settings, take more than {} MB", MAX_PART_BYTES / 1_000_000)]
    PartTooLarge,
    #[error("it is nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("it is empty")]
    Empty,
    #[error("it is not text in UTF-8, nor in UTF-16 with a byte-order mark")]
    NotText,
    #[error("it is neither an export, a saved game nor a deal")]
    Foreign,
    #[error(transparent)]
    Format(#[from] FormatError),
}
