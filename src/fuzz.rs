//! What the targets in `fuzz/` run: no input may panic, and whatever is accepted must survive being
//! written again.

use crate::{
    analysis::{AnalysisLink, Labels, Preview, Story, WrittenDeal},
    cards::CardSet,
    friends::group::GroupLink,
    rules::{Options, Variant},
    store::{
        Archive, ArchiveReader, Challenge, ChallengeLink, Comparison, DealLink, ExportWriter,
        FileError, GameId, Link, RivalLink, SavedGame,
    },
};
pub use crate::{cli::fuzz::requests, friends::fuzz::letter};

/// Invitations and groups' links, with their checksum and behind it. Says whether any reader took
/// the input.
pub fn invitation(bytes: &[u8]) -> bool {
    let link = GroupLink::parse(&String::from_utf8_lossy(bytes)).ok();
    for link in link.iter().chain(&GroupLink::read(bytes)) {
        assert_eq!(GroupLink::parse(&link.to_string()).as_ref(), Ok(link));
    }
    crate::friends::fuzz::invitation(bytes) || link.is_some()
}

fn read_file(text: &str) -> Result<Archive, FileError> {
    let mut reader = ArchiveReader::new(&[]);
    reader.feed(text)?;
    reader.finish()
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

/// A deal as people write it, and its link. A seed is one line, so `\n` is read as a line's end.
pub fn deal(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes).replace("\\n", "\n");
    let labels = Labels {
        title: "Title".into(),
        widow: "Widow".into(),
        stock: "Stock".into(),
        dealer: "Dealer".into(),
        play: "Play".into(),
        discard: "discard".into(),
        take: "take".into(),
    };
    if let Ok(link) = AnalysisLink::parse(&text) {
        let _ = Story::read(&link.0.text, link.0.options);
    }
    let games: Vec<Variant> = Variant::studied().collect();
    let options = Options::new(games[bytes.len() % games.len()]);
    let mut written = WrittenDeal::read(&text, options.layout());
    CardSet::PACK
        .lowest()
        .inspect(|&card| written.toggle(0, card));
    written.write(&labels, |_| String::new());
    let options = Preview::other_games(&text, options)
        .first()
        .copied()
        .unwrap_or(options);
    let Ok(story) = Story::read(&text, options) else {
        return false;
    };
    let AnalysisLink(draft) =
        AnalysisLink::parse(&AnalysisLink::of(&story, &labels).to_string()).unwrap();
    let again = Story::read(&draft.text, draft.options).map(|again| again.known);
    assert_eq!(again, Ok(story.known), "{text}\n\n{}", draft.text);
    true
}

/// A challenge's links. The input is also tried under a good check, to reach what lies behind it.
pub fn challenge(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(link) = ChallengeLink::parse(&text) {
        assert_eq!(ChallengeLink::parse(&link.to_string()), Ok(link));
        let saved = SavedGame::of_challenge(GameId::new(1, 1), Challenge::new(link.terms(0)));
        assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
    }
    let body = text
        .trim_start_matches(RivalLink::ROUTE)
        .split("&check=")
        .next();
    let sealed = RivalLink::sealed(body.unwrap_or_default());
    let Ok(link) = RivalLink::parse(&text).or_else(|_| RivalLink::parse(&sealed)) else {
        return false;
    };
    assert_eq!(RivalLink::parse(&link.to_string()).as_ref(), Ok(&link));
    Comparison::new(&link.attempt.game, Some(&link.attempt.game));
    let mut challenge = Challenge::new(link.terms);
    challenge.meet(link.attempt);
    let saved = SavedGame::of_challenge(GameId::new(1, 1), challenge);
    assert_eq!(SavedGame::read(&saved.write()), Ok(saved));
    true
}

/// A short seeded run: each seed with a few pieces cut out, or copied in from any seed.
#[test]
fn damaged_deals_and_challenges_are_refused_or_survive_being_written() {
    use rand::{RngExt, seq::IndexedRandom};

    let rounds: usize = std::env::var("MUTATION_ROUNDS").map_or(1, |it| it.parse().unwrap());
    let mut rng = crate::rules::tests::rng(15);
    for (seeds, target) in [
        (
            include_str!("../fuzz/seeds/deal.txt"),
            deal as fn(&[u8]) -> bool,
        ),
        (include_str!("../fuzz/seeds/challenge.txt"), challenge),
    ] {
        let lines: Vec<&[u8]> = seeds.lines().map(str::as_bytes).collect();
        assert!(lines.iter().filter(|seed| target(seed)).count() + 1 >= lines.len());
        let mut accepted = 0;
        for _ in 0..3_000 * rounds {
            let mut bytes = lines.choose(&mut rng).unwrap().to_vec();
            for _ in 0..rng.random_range(1..4) {
                let (at, from) = (
                    rng.random_range(0..bytes.len()),
                    rng.random_range(0..seeds.len()),
                );
                let piece = seeds.bytes().skip(from).take(rng.random_range(0..8));
                bytes.splice(at..bytes.len().min(at + rng.random_range(0..4)), piece);
            }
            accepted += usize::from(target(&bytes));
        }
        assert!(accepted > 20, "{accepted}");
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
