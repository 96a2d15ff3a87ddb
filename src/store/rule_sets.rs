//! House rules and a stake kept under a name, and their link:
//! `#/house/<game>?name=N&<option>=<value>&stake=S`. One that is sent begins with `check=C`.

use std::{collections::BTreeMap, fmt};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::{
    Document, Link, LinkError, MAX_LINK_BYTES,
    link::{check_of, parameter},
};
use crate::{play::clip_name, rules::Options};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    /// Empty only in a link that has lost it.
    pub name: String,
    pub options: Options,
    /// Empty if they are played for nothing.
    pub stake: String,
}

/// Trimmed and cut to length.
fn on_one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    clip_name(&words.join(" ")).trim_end().to_owned()
}

impl RuleSet {
    const ROUTE: &str = "#/house/";

    pub fn new(name: &str, options: Options, stake: &str) -> RuleSet {
        RuleSet {
            name: on_one_line(name),
            options,
            stake: on_one_line(stake),
        }
    }

    /// The link to send.
    pub fn checked_link(&self) -> String {
        let link = self.to_string();
        link.replacen('?', &format!("?check={}&", check_of(&link)), 1)
    }

    fn is_link(fragment: &str) -> bool {
        let start = fragment.get(..RuleSet::ROUTE.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(RuleSet::ROUTE))
    }

    /// Reads the part of an address from `#` on, as leniently as [`Link::parse`].
    pub fn parse(fragment: &str) -> Result<RuleSet, LinkError> {
        if fragment.len() > MAX_LINK_BYTES {
            return Err(LinkError::TooLong);
        }
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let rest = match RuleSet::is_link(fragment) {
            true => &fragment[RuleSet::ROUTE.len()..],
            false => fragment,
        };
        // A link with no `=` left has been escaped once more on its way.
        let rest = if rest.contains('=') {
            rest.to_owned()
        } else {
            decoded(rest)
        };
        let rest = rest.replace("&amp;", "&");
        // A name's own punctuation is escaped, so what is not belongs to the sentence around the link.
        let rest = rest.trim_end_matches(|c: char| !c.is_alphanumeric());
        // People's own words are taken out first, so that nothing in them can pass for an option.
        let mut parts: Vec<&str> = rest.split(['?', '&']).collect();
        let mut take = |key: &str| {
            let is_wanted = |part: &mut &str| {
                part.get(..key.len())
                    .is_some_and(|it| it.eq_ignore_ascii_case(key))
            };
            let taken: Vec<&str> = parts.extract_if(.., is_wanted).collect();
            taken
                .first()
                .map(|part| decoded(&part[key.len()..].replace('+', " ")))
                .unwrap_or_default()
        };
        let name = take("name=");
        let stake = take("stake=");
        let others = parts.join("&");
        let set = Link::parse(&others).map(|link| RuleSet::new(&name, link.options, &stake));
        match (set, parameter(&others, "check")) {
            (Ok(set), Some(check)) if check == check_of(&set.to_string()) => Ok(set),
            (_, Some(_)) => Err(LinkError::Damaged),
            // Nothing but a game is left, and that may be the start of another's name.
            (Ok(_), None) if !rest.contains('=') => Err(LinkError::Damaged),
            (set, None) => set,
        }
    }

    /// Whether the two are for one game under one name, in any letter case.
    pub fn is_namesake(&self, other: &RuleSet) -> bool {
        self.options.variant() == other.options.variant()
            && self.name.to_lowercase() == other.name.to_lowercase()
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = utf8_percent_encode(&self.name, NON_ALPHANUMERIC);
        write!(
            f,
            "{}{}?name={name}",
            RuleSet::ROUTE,
            self.options.variant()
        )?;
        self.options
            .changes()
            .try_for_each(|(setting, choice)| write!(f, "&{}={choice}", setting.key()))?;
        match self.stake.as_str() {
            "" => Ok(()),
            stake => write!(f, "&stake={}", utf8_percent_encode(stake, NON_ALPHANUMERIC)),
        }
    }
}

/// Why a set of rules was not saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotSaved {
    Unnamed,
    TooMany,
}

/// The saved sets. Each is a key, its own link, so that an import adds whole sets and never mixes
/// two. One with a rule from a later release is kept, but not listed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleSets(BTreeMap<String, bool>);

impl Document for RuleSets {
    const NAME: &'static str = "rule-sets";
    const VERSION: u32 = 1;
}

impl RuleSets {
    pub const MOST: usize = 30;

    /// By game, and then by name.
    pub fn all(&self) -> Vec<RuleSet> {
        let whole = |link: &String| {
            RuleSet::parse(link)
                .ok()
                .filter(|set| set.to_string() == *link)
        };
        let mut sets: Vec<RuleSet> = self.0.keys().filter_map(whole).collect();
        sets.sort_by_cached_key(|set| (set.options.variant(), set.name.to_lowercase()));
        sets
    }

    /// Saves `set` in place of any namesake.
    pub fn save(&mut self, set: &RuleSet) -> Result<(), NotSaved> {
        let (replaced, others): (Vec<_>, Vec<_>) =
            self.all().into_iter().partition(|it| it.is_namesake(set));
        if set.name.is_empty() {
            return Err(NotSaved::Unnamed);
        } else if replaced.is_empty() && others.len() >= RuleSets::MOST {
            return Err(NotSaved::TooMany);
        }
        replaced.iter().for_each(|old| self.delete(old));
        self.restore(set);
        Ok(())
    }

    pub fn delete(&mut self, set: &RuleSet) {
        self.0.remove(&set.to_string());
    }

    /// Takes back a deletion.
    pub fn restore(&mut self, set: &RuleSet) {
        self.0.insert(set.to_string(), true);
    }
}
