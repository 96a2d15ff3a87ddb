//! What all stored formats share: a version that is read before anything else.

use serde::{Deserialize, de::DeserializeOwned};

use crate::record::RecordError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it was written by a newer release (format {0})")]
    Newer(u32),
    #[error("{0}")]
    Damaged(String),
}

impl From<serde_json::Error> for FormatError {
    fn from(error: serde_json::Error) -> FormatError {
        // The message may quote the input, which can be megabytes long.
        FormatError::Damaged(error.to_string().chars().take(200).collect())
    }
}

impl From<RecordError> for FormatError {
    fn from(error: RecordError) -> FormatError {
        match (&error, error.at()) {
            (RecordError::Newer(version), _) => FormatError::Newer(*version),
            (_, Some(at)) => FormatError::Damaged(format!("move {}: {error}", at + 1)),
            (_, None) => FormatError::Damaged(error.to_string()),
        }
    }
}

/// Reads a JSON object whose `version` is at most `newest`. A later one may differ in every other way.
pub(super) fn read_versioned<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T, FormatError> {
    check_version(text, newest)?;
    Ok(serde_json::from_str(text)?)
}

fn check_version(text: &str, newest: u32) -> Result<(), FormatError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let Versioned { version } = serde_json::from_str(text)?;
    if version > newest { Err(FormatError::Newer(version)) } else { Ok(()) }
}

/// Writes one of our formats. They hold only strings, numbers and maps with such keys, which cannot fail.
pub(super) fn write(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// A hash that is the same in every release (FNV-1a), for naming a text after its contents.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}
