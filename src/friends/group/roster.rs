//! Who is a member, and which devices speak for whom.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    entry::Entry,
    fact::{Fact, MemberId, Removal},
};
use crate::friends::{keys::PublicKey, names::distinct_name};

pub const MAX_MEMBERS: usize = 100;
pub const MAX_DEVICES: usize = 190;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    /// Whether they have left, or been removed. Their games stay in the ledger.
    pub is_former: bool,
}

/// What a device that is not yet trusted asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Join(String),
    Claim(MemberId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// In the order in which they came.
    pub members: Vec<Member>,
    pub devices: BTreeMap<PublicKey, MemberId>,
    /// Each with its time.
    pub requests: BTreeMap<PublicKey, (Request, u64)>,
    /// Requests that were turned down. A confirmation outweighs that, in whichever order they come.
    refused: BTreeMap<PublicKey, Request>,
    /// The devices of those who have left. All that they wrote counts.
    retired: BTreeSet<PublicKey>,
    pub removed: BTreeSet<PublicKey>,
    /// The removals that hold, in order.
    pub removals: Vec<Removal>,
    /// The ids of their entries.
    pub holding: BTreeSet<u64>,
    pub first_removed_at: Option<u64>,
    /// The ids of the entries of removed devices that count.
    kept: BTreeSet<u64>,
}

impl Roster {
    /// `log` is in order. No removal that is dated before one of the `upheld` can undo it.
    pub fn of<'a>(
        founder: PublicKey,
        log: impl Iterator<Item = &'a Entry> + Clone,
        upheld: &BTreeSet<u64>,
    ) -> Roster {
        let about_people = log
            .clone()
            .filter(|it| it.fact.as_ref().is_some_and(Fact::is_about_people));
        let mut entries: Vec<&Entry> = about_people.collect();
        // Somebody who was removed may have written more since, and dated it earlier.
        loop {
            let mut first = Roster::replay(founder, &entries, upheld);
            if first.removals.is_empty() {
                return first;
            }
            first.keep_what_is_vouched_for(log.clone());
            let counts = |it: &Entry| first.counts(it) || upheld.contains(&it.id());
            let is_false = |it: &&&Entry| first.holding.contains(&it.id()) && !counts(it);
            if let Some(author) = entries.iter().rfind(is_false).map(|it| it.author()) {
                entries.retain(|it| it.author() != author || it.removal().is_none() || counts(it));
                continue;
            }
            entries
                .retain(|it| counts(it) || matches!(it.fact, Some(Fact::Join(_) | Fact::Claim(_))));
            return Roster {
                kept: first.kept,
                ..Roster::replay(founder, &entries, upheld)
            };
        }
    }

    fn keep_what_is_vouched_for<'a>(&mut self, log: impl Iterator<Item = &'a Entry>) {
        let chain: BTreeMap<u64, u64> = (log.filter(|it| self.removed.contains(&it.author())))
            .map(|entry| (entry.id(), entry.before()))
            .collect();
        let mut ends: Vec<u64> = self
            .removals
            .iter()
            .flat_map(|it| it.last.clone())
            .collect();
        while let Some(id) = ends.pop() {
            ends.extend(chain.get(&id).filter(|_| self.kept.insert(id)));
        }
    }

    /// Whether an entry's author had the right to write it.
    pub fn counts(&self, entry: &Entry) -> bool {
        let author = entry.author();
        self.devices.contains_key(&author)
            || self.retired.contains(&author)
            || self.kept.contains(&entry.id())
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    fn replay(founder: PublicKey, entries: &[&Entry], upheld: &BTreeSet<u64>) -> Roster {
        let mut roster = Roster::default();
        let is_upheld = |it: &Entry| upheld.contains(&it.id());
        let firm: Vec<&Entry> = entries.iter().copied().filter(|it| is_upheld(it)).collect();
        // The founder comes first, whatever anybody's clock says.
        let is_founding =
            |it: &&&Entry| it.author() == founder && matches!(it.fact, Some(Fact::Join(_)));
        for entry in entries.iter().find(is_founding).into_iter().chain(entries) {
            let mut later = firm.iter().filter(|it| it.stamp() > entry.stamp());
            let undoes = |removal| later.any(|it| roster.evicts(removal, it.author()));
            let is_overruled = entry.removal().is_some_and(undoes) && !is_upheld(entry);
            if let Some(fact) = entry.fact.as_ref().filter(|_| !is_overruled) {
                roster.take(entry, fact);
            }
        }
        roster
    }

    /// Whether a removal would put out `device`, which is now a member's.
    fn evicts(&self, removal: &Removal, device: PublicKey) -> bool {
        let is_staying = removal.staying.contains(&device.0.short());
        (self.devices.get(&device)).is_some_and(|&id| id == removal.member || !is_staying)
    }

    fn take(&mut self, entry: &Entry, fact: &Fact) {
        let (author, time) = (entry.author(), entry.time());
        let Some(&own) = self.devices.get(&author) else {
            let request = match fact {
                _ if self.removed.contains(&author) => return,
                Fact::Join(name) => Request::Join(name.clone()),
                Fact::Claim(member) => Request::Claim(*member),
                _ => return,
            };
            // Until somebody has been removed, the link is all that a newcomer needs.
            let is_free = self.removals.is_empty() && matches!(request, Request::Join(_));
            self.requests.insert(author, (request, time));
            return if is_free {
                self.confirm(author)
            };
        };
        match fact {
            Fact::Confirm(device) => self.confirm(*device),
            Fact::Refuse(device) => {
                let request = self.requests.remove(device);
                self.refused.extend(request.map(|(it, _)| (*device, it)));
            }
            Fact::Add(id, name, device) if self.member(*id).is_none() && self.add(*id, name) => {
                let is_unknown = |key: &PublicKey| {
                    !self.devices.contains_key(key) && !self.removed.contains(key)
                };
                let device = device
                    .filter(is_unknown)
                    .filter(|_| self.devices.len() < MAX_DEVICES);
                self.devices.extend(device.map(|device| (device, *id)));
            }
            Fact::Rename(id, name) => {
                let name = self.free_name(*id, name);
                self.edit(*id, |member| member.name = name);
            }
            Fact::Leave => {
                let devices = self.dismiss(own);
                self.retired.extend(devices);
            }
            Fact::Remove(removal) if removal.member != own => {
                self.holding.insert(entry.id());
                self.remove(removal, time);
            }
            _ => {}
        }
    }

    fn confirm(&mut self, device: PublicKey) {
        let request = self.requests.get(&device).map(|(it, _)| it);
        let id = match request.or(self.refused.get(&device)).cloned() {
            _ if self.devices.len() >= MAX_DEVICES => return,
            Some(Request::Claim(id)) if self.member(id).is_some() => id,
            Some(Request::Join(name)) if self.add(device.0.short(), &name) => device.0.short(),
            _ => return,
        };
        self.edit(id, |member| member.is_former = false);
        self.requests.remove(&device);
        self.refused.remove(&device);
        self.devices.insert(device, id);
    }

    /// Says whether there is now such a member.
    fn add(&mut self, id: MemberId, name: &str) -> bool {
        if self.member(id).is_none() && self.members.len() < MAX_MEMBERS {
            let name = self.free_name(id, name);
            self.members.push(Member {
                id,
                name,
                is_former: false,
            });
        }
        self.member(id).is_some()
    }

    fn remove(&mut self, removal: &Removal, time: u64) {
        let devices = self.dismiss(removal.member);
        self.removed.extend(devices);
        let unseen = self
            .devices
            .extract_if(.., |key, _| !removal.staying.contains(&key.0.short()));
        self.requests
            .extend(unseen.map(|(key, id)| (key, (Request::Claim(id), time))));
        self.removals.push(removal.clone());
        self.first_removed_at.get_or_insert(time);
    }

    /// Gives the devices that the member had.
    fn dismiss(&mut self, id: MemberId) -> Vec<PublicKey> {
        self.edit(id, |member| member.is_former = true);
        let devices = self.devices.extract_if(.., |_, member| *member == id);
        devices.map(|(key, _)| key).collect()
    }

    fn free_name(&self, id: MemberId, name: &str) -> String {
        let others = self.members.iter().filter(|member| member.id != id);
        distinct_name(name, &others.map(|it| it.name.clone()).collect::<Vec<_>>())
    }

    fn edit(&mut self, id: MemberId, edit: impl FnOnce(&mut Member)) {
        self.members.iter_mut().find(|it| it.id == id).map(edit);
    }
}
