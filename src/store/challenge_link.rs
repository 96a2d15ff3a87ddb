//! The link that starts a challenge, and the one that carries an attempt to a friend.

use std::fmt;

use percent_encoding::percent_decode_str;

use super::{
    ChallengeAttempt, ChallengeTerms, Link, LinkError, MAX_LINK_BYTES,
    link::parameter,
    link_alphabet::{read_moves, write_moves},
};
use crate::{
    fingerprint::fingerprint,
    play::{Level, Pace, clip_name},
    rules::{Game, OptionError},
};

/// `#/challenge/<game>?seed=N&deals=4&level=L&pace=P&<option>=<value>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChallengeLink {
    pub link: Link,
    pub deals: Option<usize>,
}

impl ChallengeLink {
    pub const ROUTE: &str = "#/challenge/";
    pub const USUAL_DEALS: usize = 4;
    pub const USUAL_LEVEL: Level = Level::Expert;

    /// Reads the part of an address from `#` on, as leniently as [`Link::parse`].
    pub fn parse(fragment: &str) -> Result<ChallengeLink, LinkError> {
        let rest = fragment
            .strip_prefix(ChallengeLink::ROUTE)
            .unwrap_or(fragment);
        let link = Link::parse(rest)?;
        let refuse = |key, value: &str, known| {
            let value = clip_name(value);
            LinkError::Option(OptionError::Value { key, value, known })
        };
        if let Some(level) = link
            .level
            .filter(|level| !ChallengeTerms::LEVELS.contains(level))
        {
            let known = ChallengeTerms::LEVELS.map(Level::id).join(", ");
            return Err(refuse("level", level.id(), known));
        }
        let count = |text: String| {
            let deals = text.parse().ok();
            deals
                .filter(|deals| (1..=ChallengeTerms::MOST_DEALS).contains(deals))
                .ok_or_else(|| refuse("deals", &text, format!("1–{}", ChallengeTerms::MOST_DEALS)))
        };
        let deals = parameter(rest, "deals").map(count).transpose()?;
        Ok(ChallengeLink { link, deals })
    }

    /// Whether it says enough to begin at once. Otherwise the player is asked.
    pub const fn is_complete(&self) -> bool {
        self.link.seed.is_some() || self.deals.is_some() || self.link.pace.is_some()
    }

    /// `lot` deals the cards if the link has no seed.
    pub fn terms(&self, lot: u64) -> ChallengeTerms {
        ChallengeTerms::new(
            self.link.options,
            self.link.seed.unwrap_or(lot),
            self.link.level.unwrap_or(ChallengeLink::USUAL_LEVEL),
            self.deals.unwrap_or(ChallengeLink::USUAL_DEALS),
        )
    }
}

impl fmt::Display for ChallengeLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = self.link.without_route();
        let joint = if game.contains('?') { '&' } else { '?' };
        write!(f, "{}{game}", ChallengeLink::ROUTE)?;
        self.deals
            .map_or(Ok(()), |deals| write!(f, "{joint}deals={deals}"))
    }
}

/// `#/rival/1/<moves>/<game>?seed=N&level=L&…&bots=V&mark=M&name=<hex>&check=<hash>`. It holds no
/// score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RivalLink {
    pub terms: ChallengeTerms,
    pub attempt: ChallengeAttempt,
    pub pace: Option<Pace>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RivalLinkError {
    TooLong,
    /// It has been changed or cut off.
    Damaged,
    /// It is whole, but of a later format.
    Newer,
    /// It is whole, but its moves are not a challenge played by the rules.
    Illegal,
}

const VERSION: &str = "1/";
const CHECK: &str = "&check=";

impl RivalLink {
    pub const ROUTE: &str = "#/rival/";

    /// Reads the part of an address from `#` on, and replays its moves. What follows the check is
    /// ignored, except for a pace.
    pub fn parse(fragment: &str) -> Result<RivalLink, RivalLinkError> {
        if fragment.len() > MAX_LINK_BYTES {
            return Err(RivalLinkError::TooLong);
        }
        let text = percent_decode_str(fragment).decode_utf8_lossy();
        let text = text.replace("&amp;", "&");
        let (body, tail) = (text.strip_prefix(RivalLink::ROUTE))
            .and_then(|text| text.split_once(CHECK))
            .ok_or(RivalLinkError::Damaged)?;
        if tail.split(|c: char| !c.is_alphanumeric()).next() != Some(&check(body)) {
            return Err(RivalLinkError::Damaged);
        }
        let body = body.strip_prefix(VERSION).ok_or(RivalLinkError::Newer)?;
        let link = replay(body).ok_or(RivalLinkError::Illegal)?;
        let asked = parameter(tail, "pace");
        let pace = Pace::ALL
            .into_iter()
            .find(|pace| Some(pace.id()) == asked.as_deref());
        Ok(RivalLink {
            pace: pace.or(link.pace),
            ..link
        })
    }

    /// The link with this text between its route and its check.
    pub fn sealed(body: &str) -> String {
        format!("{}{body}{CHECK}{}", RivalLink::ROUTE, check(body))
    }
}

fn check(body: &str) -> String {
    format!("{:016x}", fingerprint(body))
}

fn replay(body: &str) -> Option<RivalLink> {
    let (moves, rest) = body.split_once('/')?;
    let link = Link::parse(rest).ok()?;
    let mut game = Game::new(link.options, link.seed?).with_deals_apart();
    for step in read_moves(moves)? {
        game.apply(step).ok()?;
    }
    let name = String::from_utf8(hex::decode(parameter(rest, "name")?).ok()?).ok()?;
    let is_version =
        |text: &String| text.len() <= 16 && text.chars().all(|c| c.is_ascii_alphanumeric());
    Some(RivalLink {
        terms: ChallengeTerms::of_finished(&game, link.level?)?,
        attempt: ChallengeAttempt {
            mark: parameter(rest, "mark")?.parse().ok()?,
            name: clip_name(&name),
            bots: parameter(rest, "bots").filter(is_version)?,
            game,
        },
        pace: link.pace,
    })
}

impl fmt::Display for RivalLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (terms, attempt) = (&self.terms, &self.attempt);
        let link = Link {
            options: terms.options,
            seed: Some(terms.seed),
            level: Some(terms.level),
            pace: self.pace,
        };
        f.write_str(&RivalLink::sealed(&format!(
            "{VERSION}{}/{}&bots={}&mark={}&name={}",
            write_moves(&attempt.game.moves()),
            link.without_route(),
            attempt.bots,
            attempt.mark,
            hex::encode(&attempt.name),
        )))
    }
}
