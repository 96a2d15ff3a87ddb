//! Entries as relays hold them: sealed in batches, under keys that a removed member lacks.
//!
//! A batch's content is the ids of the secrets that seal it, each followed by a full stop, and then
//! the sealed text. With none it is sealed by the link alone.

use std::{collections::BTreeMap, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{book::Book, entry::Entry, fact::Fact, link::GroupLink};
use crate::friends::{
    SecureRng,
    keys::{Bytes32, Cipher, Unopened},
};

/// As many characters as every relay takes.
const MOST_CHARACTERS: usize = 4_096;
const MOST_WEIGHT: usize = 3_000;
/// Two members may each remove somebody at once, so a key takes in the last few secrets.
const MOST_SECRETS: usize = 4;

#[derive(Serialize, Deserialize)]
pub struct Batch {
    pub entries: Vec<Rc<Entry>>,
    /// How many entries its sender had, which shows a reader that it has missed some.
    pub total: usize,
}

/// The secrets of the removals, by id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Keyring(pub BTreeMap<u64, Bytes32>);

pub fn id_of(secret: Bytes32) -> u64 {
    Bytes32::derive(&[&secret.0], "secret").short()
}

impl Keyring {
    /// Seals as many of the first `entries` as go together. None if it lacks a key.
    pub fn seal<'a>(
        &self,
        link: &GroupLink,
        book: &Book,
        entries: impl Iterator<Item = &'a Rc<Entry>>,
        rng: &mut SecureRng,
    ) -> Option<String> {
        let mut entries = entries
            .map(|entry| (secrets_for(book, entry), entry))
            .peekable();
        let secrets = entries.peek()?.0.clone();
        let mut weight = 0;
        let fellows = entries
            .filter(|it| it.0 == secrets)
            .map(|(_, entry)| entry.clone());
        let fits = |entry: &Rc<Entry>| {
            weight += entry.weight();
            weight <= MOST_WEIGHT
        };
        let mut batch = Batch {
            entries: fellows.take_while(fits).collect(),
            total: book.entries.len(),
        };
        let head: String = secrets.iter().map(|id| format!("{id}.")).collect();
        loop {
            let content = format!("{head}{}", self.cipher(link, &secrets)?.seal(&batch, rng));
            if content.len() <= MOST_CHARACTERS || batch.entries.len() == 1 {
                return Some(content);
            }
            batch.entries.truncate(batch.entries.len() * 9 / 10);
        }
    }

    /// Gives none for a batch whose secrets this device lacks.
    pub fn open(&self, link: &GroupLink, content: &str) -> Result<Option<Batch>, Unopened> {
        let (head, sealed) = content.rsplit_once('.').unwrap_or(("", content));
        let ids = head
            .split_terminator('.')
            .take(MOST_SECRETS)
            .map(str::parse);
        let secrets: Vec<u64> = ids.collect::<Result<_, _>>().or(Err(Unopened::Foreign))?;
        self.cipher(link, &secrets)
            .map(|it| it.open(sealed))
            .transpose()
    }

    /// Whether it has every secret that new entries are sealed with.
    pub fn is_whole(&self, book: &Book) -> bool {
        book.roster
            .removals
            .iter()
            .all(|it| self.0.contains_key(&it.secret))
    }

    fn cipher(&self, link: &GroupLink, secrets: &[u64]) -> Option<Cipher> {
        let mut material = link.derive("log").0.to_vec();
        for id in secrets {
            material.extend(self.0.get(id)?.0);
        }
        Some(Cipher(Bytes32::derive(&[&material], "batch")))
    }
}

/// A newcomer must be able to ask, to find their name, and to get the secrets. Whoever is removed
/// reads that, and nothing later.
fn secrets_for(book: &Book, entry: &Entry) -> Vec<u64> {
    let all = book.roster.removals.iter().map(|removal| removal.secret);
    let mut secrets: Vec<u64> = match &entry.fact {
        Some(Fact::Join(_) | Fact::Claim(_) | Fact::Grant(..)) => Vec::new(),
        Some(Fact::Remove(own)) => all.take_while(|&secret| secret != own.secret).collect(),
        _ => {
            let first = book.roster.first_removed_at;
            let is_old_news = entry.fact.as_ref().is_some_and(Fact::is_about_people)
                && Some(entry.time()) < first;
            all.filter(|_| !is_old_news).collect()
        }
    };
    secrets.drain(..secrets.len().saturating_sub(MOST_SECRETS));
    secrets
}
