//! What an analysed deal has beside its cards and its play.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    record::{Field, Fields},
    rules::Action,
};

/// More actions than any deal has.
const MOST_TRIED: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annotation {
    pub title: String,
    /// When the deal was last corrected, in milliseconds since 1970; 0 if that is unknown.
    pub corrected: u64,
    /// A line that was tapped in, from the start of the deal, and is not yet saved as its play.
    pub tried: Vec<Action>,
}

impl Annotation {
    /// The most characters in a title.
    pub const MAX_TITLE: usize = 80;

    pub fn is_empty(&self) -> bool {
        *self == Annotation::default()
    }
}

impl Field for Annotation {
    fn read(value: &Value) -> Result<Annotation, String> {
        Fields::read(value)?;
        let mut read = Annotation::deserialize(value).map_err(|cause| format!(": {cause}"))?;
        read.title = read.title.chars().take(Annotation::MAX_TITLE).collect();
        read.tried.truncate(MOST_TRIED);
        Ok(read)
    }
}
