//! House rules kept under a name, and their link: `#/house/<game>?name=N&<option>=<value>`.

use std::{collections::BTreeMap, fmt};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::{Document, Link, LinkError, MAX_LINK_BYTES};
use crate::{play::clip_name, rules::Options};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleSet {
    /// Empty only in a link that has lost it.
    pub name: String,
    pub options: Options,
}

impl RuleSet {
    pub const ROUTE: &str = "#/house/";

    /// The name is put on one line, trimmed and cut to length.
    pub fn new(name: &str, options: Options) -> RuleSet {
        let words = name.split(|c: char| c.is_whitespace() || c.is_control());
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let name = clip_name(&words.join(" ")).trim_end().to_owned();
        RuleSet { name, options }
    }

    pub fn is_link(fragment: &str) -> bool {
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
        // The name is taken out first, so that nothing in it can pass for an option.
        let is_name = |part: &&str| {
            part.get(..5)
                .is_some_and(|key| key.eq_ignore_ascii_case("name="))
        };
        let (names, others): (Vec<&str>, Vec<&str>) = rest.split(['?', '&']).partition(is_name);
        let name = names
            .first()
            .map(|part| decoded(&part[5..].replace('+', " ")));
        let options = Link::parse(&others.join("&"))?.options;
        Ok(RuleSet::new(&name.unwrap_or_default(), options))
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
            .try_for_each(|(setting, choice)| write!(f, "&{}={choice}", setting.key()))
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
