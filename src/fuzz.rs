//! What the targets in `fuzz/` run: no input may panic, and whatever is accepted must survive being written again.

use std::collections::BTreeMap;

pub use crate::cli::fuzz::requests;
use crate::store::{Archive, DealLink, Link, SavedGame, write_archive};

/// Exports, saved games and single deals.
pub fn file(bytes: &[u8]) {
    let _ = SavedGame::read(&String::from_utf8_lossy(bytes));
    let Ok(archive) = Archive::read(bytes) else { return };
    let history = archive.history.iter().map(SavedGame::write).collect();
    let again = Archive::read(write_archive(&archive.current, &[], history).as_bytes());
    let games = |archive: Archive| {
        archive.current.into_iter().chain(archive.history).map(|saved| (saved.id, saved)).collect::<BTreeMap<_, _>>()
    };
    assert_eq!(again.map(games), Ok(games(archive)));
}

/// Links to a new game and to a shared deal.
pub fn link(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(link) = Link::parse(&text) {
        assert_eq!(Link::parse(&link.to_string()), Ok(link));
    }
    if let Ok(link) = DealLink::parse(&text) {
        assert_eq!(DealLink::parse(&link.to_string()), Ok(link));
    }
}

/// Keeps the targets building, and their seeds on the paths that accept.
#[test]
fn every_target_has_seeds_that_its_parser_accepts() {
    let accepted = |seeds: &str, target: fn(&[u8]), accepts: fn(&str) -> bool| {
        seeds.lines().inspect(|seed| target(seed.as_bytes())).filter(|seed| accepts(seed)).count()
    };
    assert!(accepted(include_str!("../fuzz/seeds/file.txt"), file, |seed| Archive::read(seed.as_bytes()).is_ok()) > 1);
    assert!(accepted(include_str!("../fuzz/seeds/link.txt"), link, |seed| Link::parse(seed).is_ok()) > 1);
    assert!(accepted(include_str!("../fuzz/seeds/link.txt"), link, |seed| DealLink::parse(seed).is_ok()) > 1);
    let is_request = |seed: &str| crate::record::Fields::parse(seed).is_ok();
    assert!(accepted(include_str!("../fuzz/seeds/requests.txt"), requests, is_request) > 1);
}
