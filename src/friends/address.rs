//! The addresses of relays, as people type them and as invitations carry them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// The most relays that one table uses.
pub const MAX_RELAYS: usize = 8;
const MAX_ADDRESS: usize = 200;

/// A `ws://` or `wss://` address with no user name in it, so that it reads as where it leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RelayAddress(String);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    /// Holds the words at fault, shortened.
    #[error("\"{0}\" is not a relay's address")]
    Unreadable(String),
    #[error("there are more than {0} relays")]
    TooMany(usize),
}

impl RelayAddress {
    /// Reads at most `most` addresses, parted by spaces, commas or lines. `#` begins a comment, and
    /// a repeat counts once.
    pub fn list(text: &str, most: usize) -> Result<Vec<RelayAddress>, AddressError> {
        let words = text
            .split(['\n', '\r'])
            .filter_map(|line| line.split('#').next())
            .flat_map(|line| line.split(|c: char| c.is_whitespace() || ",;\u{feff}".contains(c)));
        let mut list = Vec::new();
        for word in words.filter(|word| !word.is_empty()) {
            let address = word.parse()?;
            if !list.contains(&address) {
                list.push(address);
            }
            if list.len() > most {
                return Err(AddressError::TooMany(most));
            }
        }
        Ok(list)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The address without the usual `wss://`. It reads back the same.
    pub fn short(&self) -> &str {
        self.0.strip_prefix("wss://").unwrap_or(&self.0)
    }
}

impl FromStr for RelayAddress {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<RelayAddress, AddressError> {
        let unreadable = || AddressError::Unreadable(text.chars().take(60).collect());
        let (scheme, rest) = text.split_once("://").unwrap_or(("wss", text));
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "wss" | "https" => "wss",
            "ws" | "http" => "ws",
            _ => return Err(unreadable()),
        };
        // A second scheme would be taken for the first in an invitation, which leaves out `wss://`.
        if rest.contains("://") {
            return Err(unreadable());
        }
        let rest = rest.trim_end_matches('/');
        let (host, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        let is_made_of = |part: &str, marks: &str| {
            part.chars()
                .all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
        };
        let is_sound = host.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '[')
            && is_made_of(host, "-.:[]")
            && is_made_of(path, "-._~/?=&%")
            && rest.len() <= MAX_ADDRESS;
        is_sound
            .then(|| RelayAddress(format!("{scheme}://{}{path}", host.to_ascii_lowercase())))
            .ok_or_else(unreadable)
    }
}

impl TryFrom<String> for RelayAddress {
    type Error = AddressError;

    fn try_from(text: String) -> Result<RelayAddress, AddressError> {
        text.parse()
    }
}

impl fmt::Display for RelayAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
