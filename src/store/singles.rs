//! The document in which the first release kept its daily and shared deals. It is only ever read.

use serde::{Deserialize, Serialize};

use super::{Document, FormatError, SavedGame};

/// A name and a saved game's text, which is empty for a deal that was to be started again.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Singles(Vec<(String, String)>);

impl Document for Singles {
    const NAME: &'static str = "singles";
    const VERSION: u32 = 1;
}

impl Singles {
    pub fn games(&self) -> Result<Vec<SavedGame>, FormatError> {
        self.0
            .iter()
            .filter(|(_, text)| !text.is_empty())
            .map(|(_, text)| SavedGame::read(text))
            .collect()
    }
}
