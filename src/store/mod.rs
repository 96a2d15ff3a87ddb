//! What outlives a page: saved games, settings, exported files and links. Each is checked on the way in.
//!
//! Nothing here touches the browser; `web::platform` supplies the storage itself.

mod archive;
mod deal_link;
mod document;
mod format;
mod link;
mod saved;
#[cfg(test)]
mod tests;
mod vault;

pub use archive::{Archive, FileError, MAX_FILE_BYTES, write_archive};
pub use deal_link::DealLink;
pub use document::Document;
pub use format::{FormatError, fingerprint};
pub use link::{Link, LinkError, Pace};
pub use saved::{GameId, MAX_NAME, Player, ReviewSummary, SavedGame};
pub use vault::{Conflict, Refused, Shelf, Vault};
