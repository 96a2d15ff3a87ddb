//! What the targets in `fuzz/` run: no input may panic, and whatever is accepted must survive being written again.

use std::collections::BTreeMap;

pub use crate::cli::fuzz::requests;
use crate::store::{Archive, Link, Saved, write_archive};

/// Exports, saved games and single deals.
pub fn file(bytes: &[u8]) {
    let _ = Saved::read(&String::from_utf8_lossy(bytes));
    let Ok(archive) = Archive::read(bytes) else { return };
    let history = archive.history.iter().map(Saved::write).collect();
    let again = Archive::read(write_archive(&archive.current, &[], history).as_bytes());
    let games = |archive: Archive| {
        archive.current.into_iter().chain(archive.history).map(|saved| (saved.id, saved)).collect::<BTreeMap<_, _>>()
    };
    assert_eq!(again.map(games), Ok(games(archive)));
}

pub fn link(bytes: &[u8]) {
    if let Ok(link) = Link::parse(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Link::parse(&link.to_string()), Ok(link));
    }
}
