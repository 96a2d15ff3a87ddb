//! What one device keeps of a group beside its log, and the entries that it writes.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    batch::{Keyring, id_of},
    book::Book,
    calendar::Weekly,
    call::Call,
    entry::{Entry, LATEST_TIME},
    fact::{Fact, GameResult, MemberId, Removal},
    ledger::Debt,
    link::GroupLink,
    mirror::Bookmark,
    view::{AT_TABLE_FOR, GroupView, Summary},
};
use crate::{
    friends::{
        SecureRng,
        address::RelayAddress,
        invitation::Invitation,
        keys::{Bytes32, Cipher, Identity, PublicKey},
        names::clean_name,
        table::{Person, Plan, Room},
    },
    store::{GameId, RoomRecord},
};

/// How many branches of a removed member's entries a removal vouches for.
const MOST_LAST_ENTRIES: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GroupCommand {
    Join(String),
    Claim(MemberId),
    Confirm(PublicKey),
    Refuse(PublicKey),
    /// Adds somebody by name, with the device that they already have, if any.
    Add(String, Option<PublicKey>),
    Rename(String),
    Leave,
    Remove(MemberId),
    /// Of removals that undo each other, the one with this id is the true one.
    Uphold(u64),
    Usual(Plan),
    Date(Option<Weekly>),
    Call(Option<Call>),
    Relay(RelayAddress),
    /// The player has sat down at a table, or has left it.
    Table(Option<Invitation>),
    /// Reports a game after so many milliseconds, unless the log has it by then.
    Report(GameResult, u64),
    /// Puts a score pad's game in the log as it now stands.
    Correct(GameResult),
    Strike(GameId, bool),
    Pay(Debt),
    /// Whether a score pad's games count in the group.
    Pad(GameId, bool),
}

/// It holds the device's key, and so stays out of exports.
#[derive(Clone, Serialize, Deserialize)]
pub struct Membership {
    pub link: GroupLink,
    pub(super) identity: Identity,
    pub(super) keyring: Keyring,
    /// See [`Book::upheld`].
    pub(super) upheld: BTreeSet<u64>,
    pub summary: Summary,
    /// This device's entries that the stored log may not have yet.
    pub unfiled: Vec<Rc<Entry>>,
    /// Games to report, each with the time from which to.
    pub(super) unreported: Vec<(u64, GameResult)>,
    /// By relay.
    pub(super) bookmarks: BTreeMap<String, Bookmark>,
    /// How long the log was when the bookmarks were made. An import, or a loss, changes it.
    pub(super) length: usize,
    /// The score pads whose games count in the group.
    pub pads: Vec<GameId>,
}

impl RoomRecord for Membership {
    const VERSION: u32 = 1;
    const PREFIX: &'static str = "tressette.group.";
}

impl Membership {
    /// A device that has the link, and is nobody yet.
    pub fn visit(link: GroupLink, rng: &mut SecureRng) -> Membership {
        Membership::new(link, Identity::random(rng))
    }

    /// A device at a table that has been made a group. Its key there is a member's already.
    pub fn invited(link: GroupLink, room: &Room) -> Membership {
        Membership::new(link, room.identity.clone())
    }

    pub fn found(
        name: &str,
        founder: &str,
        usual: Plan,
        relays: Vec<RelayAddress>,
        clock: u64,
        rng: &mut SecureRng,
    ) -> Membership {
        let first = vec![
            GroupCommand::Join(founder.to_owned()),
            GroupCommand::Usual(usual),
        ];
        Membership::begin(name, Identity::random(rng), relays, first, clock, rng)
    }

    /// A group of the people at a table, with its last game. None unless this device has a seat.
    pub fn of_table(
        name: &str,
        room: &Room,
        name_of: impl Fn(&Person) -> String,
        clock: u64,
        rng: &mut SecureRng,
    ) -> Option<Membership> {
        let mut people = room.people();
        let own = people.extract_if(.., |it| it.key == room.key()).next()?;
        let mut first = vec![
            GroupCommand::Join(name_of(&own)),
            GroupCommand::Usual(room.plan()?.clone()),
        ];
        first.extend(
            people
                .iter()
                .map(|it| GroupCommand::Add(name_of(it), Some(it.key))),
        );
        first.extend(
            room.finished_game()
                .as_ref()
                .and_then(GameResult::of_table)
                .map(GroupCommand::Correct),
        );
        let relays = room.invitation.relays.clone();
        Some(Membership::begin(
            name,
            room.identity.clone(),
            relays,
            first,
            clock,
            rng,
        ))
    }

    fn new(link: GroupLink, identity: Identity) -> Membership {
        Membership {
            summary: Summary {
                relays: link.relays.clone(),
                ..Summary::default()
            },
            link,
            identity,
            keyring: Keyring::default(),
            upheld: BTreeSet::new(),
            unfiled: Vec::new(),
            unreported: Vec::new(),
            bookmarks: BTreeMap::new(),
            length: 0,
            pads: Vec::new(),
        }
    }

    fn begin(
        name: &str,
        identity: Identity,
        relays: Vec<RelayAddress>,
        first: Vec<GroupCommand>,
        clock: u64,
        rng: &mut SecureRng,
    ) -> Membership {
        let link = GroupLink {
            secret: rng.random(),
            founder: identity.public(),
            name: clean_name(name),
            relays,
        };
        let mut book = Book::new(&link, [], BTreeSet::new());
        let mut membership = Membership::new(link, identity);
        for command in first {
            membership.obey(command, &mut book, clock, rng);
        }
        membership.summary =
            GroupView::of(&membership.link, &book, membership.key(), clock).summary;
        membership
    }

    pub(super) fn key(&self) -> PublicKey {
        self.identity.public()
    }

    /// Writes what a command calls for. One that is not this device's to give changes nothing.
    pub(super) fn obey(
        &mut self,
        command: GroupCommand,
        book: &mut Book,
        clock: u64,
        rng: &mut SecureRng,
    ) {
        let own = book.roster.devices.get(&self.key()).copied();
        let fact = match (command, own) {
            (GroupCommand::Join(name), None) => Fact::Join(clean_name(&name)),
            (GroupCommand::Claim(member), None) => Fact::Claim(member),
            (GroupCommand::Report(result, wait), _) => {
                self.unreported.retain(|(_, known)| known.id != result.id);
                return self.unreported.push((clock + wait, result));
            }
            (GroupCommand::Uphold(removal), _) => return book.uphold([removal]),
            (GroupCommand::Pad(pad, counts), _) => {
                self.pads.retain(|&it| it != pad);
                return self.pads.extend(counts.then_some(pad));
            }
            (GroupCommand::Join(_) | GroupCommand::Claim(_), _) | (_, None) => return,
            (GroupCommand::Confirm(device), _) => Fact::Confirm(device),
            (GroupCommand::Refuse(device), _) => Fact::Refuse(device),
            (GroupCommand::Add(name, device), _) => {
                let id = device
                    .map_or_else(|| Bytes32::random(rng), |key| key.0)
                    .short();
                Fact::Add(id, clean_name(&name), device)
            }
            (GroupCommand::Rename(name), Some(own)) => Fact::Rename(own, clean_name(&name)),
            (GroupCommand::Leave, _) => Fact::Leave,
            (GroupCommand::Remove(member), own) if own == Some(member) => return,
            (GroupCommand::Remove(member), _) => Fact::Remove(self.removal(member, book, rng)),
            (GroupCommand::Usual(plan), _) => Fact::Usual(plan),
            (GroupCommand::Date(date), _) => Fact::Date(date),
            (GroupCommand::Call(call), _) => Fact::Call(call),
            (GroupCommand::Relay(relay), _) => Fact::Relay(relay),
            (GroupCommand::Table(table), _)
                if self.is_known_to_be_at(table.as_ref(), book, clock) =>
            {
                return;
            }
            (GroupCommand::Table(table), _) => Fact::Table(table.map(|it| (it, clock))),
            (GroupCommand::Correct(result), _) => Fact::Result(result),
            (GroupCommand::Strike(game, is_struck), _) => Fact::Strike(game, is_struck),
            (GroupCommand::Pay(debt), _) => {
                Fact::Paid([debt.debtor, debt.creditor], debt.stake, debt.until)
            }
        };
        let needs_grants = fact.is_about_people();
        self.write(&fact, book, clock, rng);
        if needs_grants {
            self.grant_secrets(book, clock, rng);
        }
    }

    /// Seals each secret to every member's device that nobody has sealed it to.
    pub(super) fn grant_secrets(&mut self, book: &mut Book, clock: u64, rng: &mut SecureRng) {
        let roster = &book.roster;
        let ids = roster.removals.iter().map(|removal| removal.secret);
        let mut owed: Vec<(u64, PublicKey)> = ids
            .flat_map(|id| roster.devices.keys().map(move |&key| (id, key)))
            .collect();
        owed.retain(|&(_, device)| {
            device != self.key() && roster.devices.contains_key(&self.key()) && book.is_firm()
        });
        for (entry, fact) in book
            .facts()
            .take(if owed.is_empty() { 0 } else { usize::MAX })
        {
            if let Fact::Grant(id, device, _) = fact {
                owed.retain(|it| *it != (*id, *device) && *it != (*id, entry.author()));
            }
        }
        for (id, device) in owed {
            if let Some((secret, cipher)) = self.keyring.0.get(&id).zip(self.cipher_with(device)) {
                self.write(
                    &Fact::Grant(id, device, cipher.seal(secret, rng)),
                    book,
                    clock,
                    rng,
                );
            }
        }
    }

    /// Takes any secret that an entry seals to this device, and says whether it was new. A secret
    /// proves itself by its id, so the writer need not be trusted.
    pub(super) fn take_grant(&mut self, entry: &Entry) -> bool {
        let Some(Fact::Grant(id, device, sealed)) = &entry.fact else {
            return false;
        };
        let is_wanted = *device == self.key() && !self.keyring.0.contains_key(id);
        let cipher = is_wanted
            .then(|| self.cipher_with(entry.author()))
            .flatten();
        let secret = cipher
            .and_then(|it| it.open(sealed).ok())
            .filter(|&it| id_of(it) == *id);
        secret
            .map(|secret| self.keyring.0.insert(*id, secret))
            .is_some()
    }

    pub(super) fn write(&mut self, fact: &Fact, book: &mut Book, clock: u64, rng: &mut SecureRng) {
        let latest = book
            .entries
            .values()
            .next_back()
            .map_or(0, |it| it.time() + 1);
        let before = book.entries.values().rfind(|it| it.author() == self.key());
        let (time, before) = (
            clock.max(latest).min(LATEST_TIME),
            before.map_or(0, |it| it.id()),
        );
        let text = serde_json::to_string(fact).unwrap_or_default();
        let entry = Entry::new(self.link.id(), &self.identity, time, before, text, rng);
        let own_removal = entry.removal().map(|_| entry.id());
        self.unfiled.extend(book.merge(vec![entry.into()]).0);
        book.upheld.extend(own_removal);
    }

    /// Whether the log says so already, as it does after a reload.
    fn is_known_to_be_at(&self, table: Option<&Invitation>, book: &Book, clock: u64) -> bool {
        let own = book
            .facts()
            .rev()
            .filter(|(entry, _)| entry.author() == self.key());
        let mut said = own.filter_map(|(_, fact)| {
            if let Fact::Table(it) = fact {
                Some(it)
            } else {
                None
            }
        });
        let latest = said.next().and_then(Option::as_ref);
        let fresh = latest.filter(|(_, time)| clock.abs_diff(*time) < AT_TABLE_FOR / 2);
        fresh.map(|(it, _)| it.secret) == table.map(|it| it.secret)
    }

    fn removal(&mut self, member: MemberId, book: &Book, rng: &mut SecureRng) -> Removal {
        let devices = &book.roster.devices;
        let theirs =
            (book.entries.values().rev()).filter(|it| devices.get(&it.author()) == Some(&member));
        let mut earlier = BTreeSet::new();
        let is_last = |entry: &&Rc<Entry>| {
            earlier.insert(entry.before());
            !earlier.contains(&entry.id())
        };
        let secret = Bytes32::random(rng);
        self.keyring.0.insert(id_of(secret), secret);
        let staying = devices.iter().filter(|&(_, &it)| it != member);
        Removal {
            member,
            secret: id_of(secret),
            staying: staying.map(|(key, _)| key.0.short()).collect(),
            last: theirs
                .filter(is_last)
                .map(|it| it.id())
                .take(MOST_LAST_ENTRIES)
                .collect(),
        }
    }

    fn cipher_with(&self, device: PublicKey) -> Option<Cipher> {
        let shared = self.identity.shared_with(device)?;
        Some(Cipher(Bytes32::derive(&[&shared.0], "grant")))
    }
}
