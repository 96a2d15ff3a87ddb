//! What the targets in `fuzz/` run: no input may panic, and whatever is accepted must survive being
//! written again.

use crate::store::{Archive, ArchiveReader, DealLink, ExportWriter, FileError, Link, SavedGame};
pub use crate::{
    cli::fuzz::requests,
    friends::fuzz::{invitation, letter},
};

fn read_file(text: &str) -> Result<Archive, FileError> {
    let mut reader = ArchiveReader::default();
    reader.feed(text)?;
    reader.finish(&[])
}

/// Exports, saved games and single deals.
pub fn file(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let _ = SavedGame::read(&text);
    let Ok(archive) = read_file(&text) else {
        return;
    };
    let mut export = ExportWriter::new(&[], Vec::new(), &[]);
    archive
        .games
        .values()
        .for_each(|text| export.add_game(&SavedGame::read(text).unwrap()));
    assert_eq!(
        read_file(&export.finish()).map(|again| again.games),
        Ok(archive.games)
    );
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
        seeds
            .lines()
            .inspect(|seed| target(seed.as_bytes()))
            .filter(|seed| accepts(seed))
            .count()
    };
    assert!(
        accepted(include_str!("../fuzz/seeds/file.txt"), file, |seed| {
            read_file(seed).is_ok()
        }) > 1
    );
    assert!(
        accepted(include_str!("../fuzz/seeds/link.txt"), link, |seed| {
            Link::parse(seed).is_ok()
        }) > 1
    );
    assert!(
        accepted(include_str!("../fuzz/seeds/link.txt"), link, |seed| {
            DealLink::parse(seed).is_ok()
        }) > 1
    );
    let lines = |seeds: &'static str| seeds.lines().map(str::as_bytes);
    let invitations = lines(include_str!("../fuzz/seeds/invitation.txt"));
    assert!(invitations.filter(|seed| invitation(seed)).count() > 1);
    let letters = lines(include_str!("../fuzz/seeds/letter.txt"));
    assert!(letters.filter(|seed| letter(seed)).count() > 5);
    let is_request = |seed: &str| crate::record::Fields::parse(seed).is_ok();
    assert!(
        accepted(
            include_str!("../fuzz/seeds/requests.txt"),
            requests,
            is_request
        ) > 1
    );
}
