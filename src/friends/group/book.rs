//! A group's whole log in memory, with who its members are.

use std::{collections::BTreeMap, rc::Rc};

use super::{entry::Entry, fact::Fact, link::GroupLink, roster::Roster};
use crate::{friends::keys::PublicKey, store::GameId};

/// Room for 20,000 games that are each reported twice, with the evenings around them.
pub const MAX_ENTRIES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// It is forged, damaged or too long, or undoes a removal.
    Unsound,
    Full,
}

#[derive(Clone)]
pub struct Book {
    id: u64,
    founder: PublicKey,
    pub entries: BTreeMap<GameId, Rc<Entry>>,
    pub roster: Roster,
}

impl Book {
    /// From entries that have been checked.
    pub fn new(link: &GroupLink, entries: impl IntoIterator<Item = Rc<Entry>>) -> Book {
        let id = link.id();
        let own = entries.into_iter().filter(|entry| entry.group() == id);
        let mut book = Book {
            id,
            founder: link.founder,
            entries: own.map(|entry| (entry.stamp(), entry)).collect(),
            roster: Roster::default(),
        };
        book.roster = book.roster_now();
        book
    }

    /// Adds the entries that are new and sound, and gives them with what was wrong with any other.
    pub fn merge(&mut self, entries: Vec<Rc<Entry>>) -> (Vec<Rc<Entry>>, Option<Rejection>) {
        let mut added = Vec::new();
        let mut rejection = None;
        for entry in entries {
            if self.entries.contains_key(&entry.stamp()) {
                continue;
            } else if self.entries.len() >= MAX_ENTRIES {
                rejection = Some(Rejection::Full);
            } else if entry.group() != self.id || !entry.is_genuine() {
                rejection = Some(Rejection::Unsound);
            } else {
                self.entries.insert(entry.stamp(), entry.clone());
                added.push(entry);
            }
        }
        let is_about_people = |it: &Rc<Entry>| it.fact.as_ref().is_some_and(Fact::is_about_people);
        if added
            .iter()
            .any(|it| is_about_people(it) || self.roster.removed.contains(&it.author()))
        {
            let mut roster = self.roster_now();
            let mut removals = self.roster.removals.iter();
            if !removals.all(|it| roster.removals.contains(it)) {
                // Somebody who was removed may date an entry earlier, to remove their remover first.
                let is_trusted = |it: &Entry| self.roster.devices.contains_key(&it.author());
                for entry in added.extract_if(.., |it| is_about_people(it) && !is_trusted(it)) {
                    self.entries.remove(&entry.stamp());
                    rejection = Some(Rejection::Unsound);
                }
                roster = self.roster_now();
            }
            self.roster = roster;
        }
        (added, rejection)
    }

    /// The facts that count, in order, each with its entry.
    pub fn facts(&self) -> impl DoubleEndedIterator<Item = (&Entry, &Fact)> {
        let counted = self.entries.values().filter(|it| self.roster.counts(it));
        counted.filter_map(|entry| Some((&**entry, entry.fact.as_ref()?)))
    }

    /// Whether a member has written something that this release does not know.
    pub fn has_newer(&self) -> bool {
        (self.entries.values()).any(|it| it.fact.is_none() && self.roster.counts(it))
    }

    fn roster_now(&self) -> Roster {
        Roster::of(self.founder, self.entries.values().map(|entry| &**entry))
    }
}
