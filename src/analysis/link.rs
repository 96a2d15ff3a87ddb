//! A written deal on its way: in a link, or still in the form.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::{Labels, MAX_TEXT, Story};
use crate::{
    fingerprint::fingerprint,
    rules::{Options, Variant},
    store::{Document, GameId, Link, LinkError, MAX_LINK_BYTES},
};

/// What is in the form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub options: Options,
    pub text: String,
    /// The stored deal that the form last stood for.
    #[serde(default)]
    pub analysed: Option<Analysed>,
}

/// A stored deal, and what was in the form when it was analysed or came back to be changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysed {
    pub id: String,
    pub options: Options,
    pub text: String,
}

impl Default for Draft {
    fn default() -> Draft {
        Draft {
            options: Options::new(Variant::Tressette),
            text: String::new(),
            analysed: None,
        }
    }
}

impl Document for Draft {
    const NAME: &'static str = "analysis";
    const VERSION: u32 = 1;
}

impl Draft {
    /// The same form, standing for the stored deal `id`.
    #[must_use]
    pub fn standing_for(self, id: GameId) -> Draft {
        let analysed = Analysed {
            id: id.to_string(),
            options: self.options,
            text: self.text.clone(),
        };
        Draft {
            analysed: Some(analysed),
            ..self
        }
    }

    /// Whether it is small enough to store beside the saved games.
    pub fn is_worth_keeping(&self) -> bool {
        self.text.len() <= 4 * MAX_TEXT
    }
}

/// `#/analyse/<game>?<option>=<value>&deal=<text>&check=<hash>`. A text that is cut off may still be
/// a deal, so the check is needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisLink(pub Draft);

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ').remove(b':');

impl AnalysisLink {
    pub const ROUTE: &str = "#/analyse/";

    pub fn of(story: &Story, labels: &Labels) -> AnalysisLink {
        AnalysisLink(Draft {
            options: story.options(),
            text: story.write(labels),
            analysed: None,
        })
    }

    /// Reads the part of an address from `#` on.
    pub fn parse(fragment: &str) -> Result<AnalysisLink, LinkError> {
        if fragment.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let rest = fragment
            .strip_prefix(AnalysisLink::ROUTE)
            .unwrap_or(fragment);
        let rest = rest.replace("&amp;", "&");
        let (game, rest) = rest.split_once("deal=").ok_or(LinkError::Cards)?;
        let (text, given) = rest.split_once("&check=").ok_or(LinkError::Cards)?;
        let text = percent_decode_str(&text.replace('+', " "))
            .decode_utf8_lossy()
            .into_owned();
        let options = Link::parse(game)?.options;
        if !options.variant().profile().is_studied {
            return Err(LinkError::NotAnalysed(options.variant()));
        }
        let is_whole = given.starts_with(&check(&text));
        is_whole
            .then_some(AnalysisLink(Draft {
                options,
                text,
                analysed: None,
            }))
            .ok_or(LinkError::Cards)
    }
}

fn check(text: &str) -> String {
    format!("{:04x}", fingerprint(text) & 0xffff)
}

impl fmt::Display for AnalysisLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Draft { options, text, .. } = &self.0;
        let link = Link {
            options: *options,
            seed: None,
            level: None,
            pace: None,
        };
        let game = link.without_route();
        let joint = if game.contains('?') { '&' } else { '?' };
        let escaped = utf8_percent_encode(text, ESCAPED)
            .to_string()
            .replace(' ', "+");
        write!(
            f,
            "{}{game}{joint}deal={escaped}&check={}",
            AnalysisLink::ROUTE,
            check(text)
        )
    }
}
