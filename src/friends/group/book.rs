//! A group's whole log in memory, with who its members are.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use super::{
    entry::Entry,
    fact::Fact,
    link::GroupLink,
    roster::{MAX_DEVICES, Request, Roster},
};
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
    /// The ids of the removals that this device has settled on. Dates prove nothing, so only having
    /// seen a removal first, or the player's word, tells it from one written to undo it.
    pub upheld: BTreeSet<u64>,
}

impl Book {
    /// From entries that have been checked.
    pub fn new(
        link: &GroupLink,
        entries: impl IntoIterator<Item = Rc<Entry>>,
        upheld: BTreeSet<u64>,
    ) -> Book {
        let id = link.id();
        let own = entries.into_iter().filter(|entry| entry.group() == id);
        let mut book = Book {
            id,
            founder: link.founder,
            entries: own.map(|entry| (entry.stamp(), entry)).collect(),
            roster: Roster::default(),
            upheld,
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
            if !(&self.roster.holding & &self.upheld).is_subset(&roster.holding) {
                // Such as enough newcomers, dated earlier, to leave the remover no room in the group.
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

    /// Whether every removal that holds has been settled on. Until then nobody knows who may read.
    pub fn is_firm(&self) -> bool {
        self.roster.holding.is_subset(&self.upheld)
    }

    pub fn uphold(&mut self, removals: impl IntoIterator<Item = u64>) {
        self.upheld.extend(removals);
        self.roster = self.roster_now();
    }

    /// Removals that undo each other, none of which this device has settled on.
    pub fn dispute(&self) -> Vec<&Entry> {
        let roster = &self.roster;
        if self.is_firm() {
            return Vec::new();
        }
        let removals = self.entries.values().filter(|it| it.removal().is_some());
        let mut writers = BTreeSet::new();
        let mut was_put_out = |entry: &Entry| {
            let author = entry.author();
            let is_doubted = matches!(roster.requests.get(&author), Some((Request::Claim(_), _)));
            (is_doubted || roster.removed.contains(&author)) && writers.insert(author)
        };
        let rivals =
            (removals.clone()).filter(|it| !roster.holding.contains(&it.id()) && was_put_out(it));
        let mut disputed = BTreeSet::new();
        for rival in rivals.take(MAX_DEVICES) {
            let other = self
                .roster_if(&(&self.upheld | &[rival.id()].into()))
                .holding;
            if other.contains(&rival.id()) && !roster.holding.is_subset(&other) {
                disputed.extend(&roster.holding ^ &other);
            }
        }
        let found = removals.filter(|it| disputed.contains(&it.id()));
        found.map(|it| &**it).collect()
    }

    fn roster_now(&self) -> Roster {
        self.roster_if(&self.upheld)
    }

    fn roster_if(&self, upheld: &BTreeSet<u64>) -> Roster {
        Roster::of(self.founder, self.entries.values().map(|it| &**it), upheld)
    }
}
