//! What outlives a page: saved games, documents such as settings, exported files and links. Each is
//! checked on the way in. See `docs/data.md`.
//!
//! Nothing here touches the browser; `web::platform` supplies the storage itself.

mod annotation;
mod archive;
mod challenge;
mod challenge_link;
mod comparison;
mod deal_link;
mod document;
mod export;
mod file_error;
mod format;
mod id;
mod import;
mod journal;
mod key_value;
mod link;
mod link_alphabet;
mod log;
mod migration;
mod pasted;
mod retry;
mod rooms;
mod rule_sets;
mod saved;
mod saved_json;
mod saves;
mod seating;
mod series;
mod shelf;
mod splitter;
#[cfg(test)]
pub mod tests;

pub use annotation::Annotation;
pub use archive::{Archive, ArchiveReader, encoding_of};
pub use challenge::{BOTS_VERSION, Challenge, ChallengeAttempt, ChallengeTerms};
pub use challenge_link::{ChallengeLink, RivalLink, RivalLinkError};
pub use comparison::{Comparison, Fork};
pub use deal_link::DealLink;
pub use document::{Document, DocumentCheck};
pub use export::ExportWriter;
pub use file_error::{FileError, MAX_FILE_BYTES, MAX_PART_BYTES};
pub use format::FormatError;
pub use id::GameId;
pub use key_value::{KeyValueStore, Refused};
pub use link::{Link, LinkError, MAX_LINK_BYTES};
pub use log::{Log, Logged, SheetImport, SheetName, Stamp};
pub use pasted::{PasteError, pasted_link};
pub use rooms::RoomRecord;
pub use rule_sets::{NotSaved, RuleSet, RuleSets};
pub use saved::{GameKind, ReviewSummary, SavedGame};
pub use saves::{Conflict, Saves, Slot};
pub use seating::{Seating, Seatings};
pub use shelf::Shelf;
