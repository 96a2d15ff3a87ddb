//! What all stored formats share: JSON with a version, and errors in plain words.

use serde_json::Value;

use crate::record::{Field, Fields, ReadError, RecordError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it was written by a newer release (format {0})")]
    Newer(u32),
    #[error("{0}")]
    Damaged(String),
}

impl FormatError {
    /// The same error, saying which `part` of a larger whole is damaged.
    pub(super) fn within(self, part: &str) -> FormatError {
        match self {
            FormatError::Damaged(cause) => FormatError::Damaged(format!("{part}: {cause}")),
            newer @ FormatError::Newer(_) => newer,
        }
    }
}

impl From<ReadError> for FormatError {
    fn from(error: ReadError) -> FormatError {
        FormatError::Damaged(error.to_string())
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

pub(super) fn parse(text: &str) -> Result<Value, FormatError> {
    serde_json::from_str(text).map_err(|error| {
        if error.is_eof() {
            return FormatError::Damaged("it is cut short".to_owned());
        }
        let line = text
            .lines()
            .nth(error.line().saturating_sub(1))
            .unwrap_or_default();
        let from = line.floor_char_boundary(error.column().saturating_sub(20));
        let near: String = line[from..].chars().take(30).collect();
        FormatError::Damaged(format!("it is not valid JSON near {near}"))
    })
}

/// The keys of a JSON object.
pub(super) fn fields(value: &Value) -> Result<Fields, FormatError> {
    Fields::read(value).map_err(|fault| FormatError::Damaged(format!("it{fault}")))
}

/// The `version`, if it is at most `newest`. Read it first: a later one may differ in every other
/// way.
pub(super) fn version(fields: &Fields, newest: u32) -> Result<u32, FormatError> {
    match fields.required("version")? {
        version if version > newest => Err(FormatError::Newer(version)),
        version => Ok(version),
    }
}

/// Writes one of our formats. They hold only strings, numbers and maps with such keys, which cannot
/// fail.
pub(super) fn write(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
