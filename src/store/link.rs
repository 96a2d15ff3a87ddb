//! The link that starts or shares a game: `#/new/<game>?seed=N&level=L&pace=P&<option>=<value>`.

use std::fmt;

use percent_encoding::percent_decode_str;

use crate::{
    fingerprint::fingerprint,
    play::{Level, Pace},
    rules::{OptionError, Options, Variant},
};

/// An invitation with the longest relays is under 2,600, and our other links under 200.
pub const MAX_LINK_BYTES: usize = 4_000;
const ROUTE: &str = "/new/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    /// The game's defaults, except where the link says otherwise.
    pub options: Options,
    pub seed: Option<u64>,
    pub level: Option<Level>,
    pub pace: Option<Pace>,
}

/// Each holds the words at fault, shortened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("the link is longer than {MAX_LINK_BYTES} characters")]
    TooLong,
    #[error("there is no game called \"{0}\"")]
    Game(String),
    #[error("the seed must be a whole number from 0 to {max}, not \"{0}\"", max = u64::MAX)]
    Seed(String),
    #[error("there is no level called \"{0}\"")]
    Level(String),
    #[error("there is no pace called \"{0}\"")]
    Pace(String),
    #[error("the link gives \"{0}\" two different values")]
    Repeated(String),
    #[error("the link's cards are not a whole deal")]
    Cards,
    #[error("the link has been cut short or changed")]
    Damaged,
    #[error("a written deal of {0} cannot be analysed")]
    NotAnalysed(Variant),
    #[error(transparent)]
    Option(#[from] OptionError),
}

impl Link {
    /// Reads the part of an address from `#` on. Whatever chat apps add to a link is ignored:
    /// punctuation at the end, parameters that mean nothing to any game, and another round of
    /// escaping.
    pub fn parse(fragment: &str) -> Result<Link, LinkError> {
        if fragment.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let text = tidied(fragment);
        let text = text.trim_start_matches('#');
        let clipped = |words: &str| words.chars().take(40).collect::<String>();
        let mut parts = text
            .strip_prefix(ROUTE)
            .unwrap_or(text)
            .split(['?', '&', '#'])
            .map(without_punctuation);
        let game = parts.next().unwrap_or_default();
        let variant = game.parse().map_err(|_| LinkError::Game(clipped(game)))?;

        let mut link = Link {
            options: Options::new(variant),
            seed: None,
            level: None,
            pace: None,
        };
        let mut given = Vec::new();
        for (key, value) in parts.map(|part| part.split_once('=').unwrap_or((part, ""))) {
            match key {
                "seed" => {
                    link.seed = Some(value.parse().map_err(|_| LinkError::Seed(clipped(value)))?)
                }
                "level" => {
                    link.level = Some(
                        value
                            .parse()
                            .map_err(|_| LinkError::Level(clipped(value)))?,
                    )
                }
                "pace" => {
                    let pace = Pace::ALL.into_iter().find(|pace| pace.id() == value);
                    link.pace = Some(pace.ok_or_else(|| LinkError::Pace(clipped(value)))?);
                }
                _ if is_option(key) => link.options.set(key, value)?,
                _ => continue,
            }
            if given
                .iter()
                .any(|&(known, earlier)| known == key && earlier != value)
            {
                return Err(LinkError::Repeated(clipped(key)));
            }
            given.push((key, value));
        }
        Ok(link)
    }

    /// The link from the game's name on, for another route to carry.
    pub fn without_route(&self) -> String {
        self.to_string().split_off(ROUTE.len() + 1)
    }
}

fn tidied(fragment: &str) -> String {
    percent_decode_str(fragment)
        .decode_utf8_lossy()
        .to_ascii_lowercase()
        .replace("&amp;", "&")
}

/// The value of a parameter that [`Link::parse`] passes over, read as leniently.
pub(super) fn parameter(fragment: &str, key: &str) -> Option<String> {
    let text = tidied(fragment);
    let mut parts = text
        .split(['?', '&', '#'])
        .filter_map(|part| part.split_once('='));
    let (_, value) = parts.find(|&(known, _)| known == key)?;
    Some(without_punctuation(value).to_owned())
}

/// What a link carries near its start, so that one cut short is not taken for another.
pub(super) fn check_of(contents: &str) -> String {
    format!("{:08x}", fingerprint(contents) >> 32)
}

fn without_punctuation(part: &str) -> &str {
    part.trim_end_matches(|c: char| !c.is_alphanumeric())
}

fn is_option(key: &str) -> bool {
    Variant::ALL
        .iter()
        .flat_map(|variant| variant.settings())
        .any(|(setting, _)| setting.key() == key)
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let changed = self.options.changes();
        let parameters = (self.seed.map(|seed| ("seed", seed.to_string())).into_iter())
            .chain(self.level.map(|level| ("level", level.to_string())))
            .chain(self.pace.map(|pace| ("pace", pace.id().to_owned())))
            .chain(changed.map(|(setting, choice)| (setting.key(), choice.to_string())));
        write!(f, "#{ROUTE}{}", self.options.variant())?;
        parameters
            .enumerate()
            .try_for_each(|(index, (key, value))| {
                write!(f, "{}{key}={value}", if index == 0 { '?' } else { '&' })
            })
    }
}
