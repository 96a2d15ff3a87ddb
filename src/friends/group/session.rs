//! A group while its page is open: the log, joined to its relays.

use std::{collections::BTreeSet, rc::Rc};

use super::{
    book::{Book, Rejection},
    entry::Entry,
    fact::Fact,
    membership::{GroupCommand, Membership},
    mirror::Mirror,
    view::{Fault, GroupView},
};
use crate::friends::{
    SecureRng,
    address::RelayAddress,
    keys::Unopened,
    nostr::Event,
    relay::{Health, Order, SocketEvent},
};

/// How many batches are kept until their secret comes.
const MOST_LOCKED: usize = 5_000;
/// How long a game waits to be reported while the relays are being read.
const REPORT_PATIENCE: u64 = 10_000;
/// An event is dated at most this far ahead of the device's clock.
const SLOWEST_CLOCK: u64 = 24 * 60 * 60 * 1_000;

/// What the page must do, in this order.
pub struct GroupDuties {
    /// Whether the membership must be stored, and the page drawn again.
    pub has_changed: bool,
    /// To add to the stored log. Then call [`GroupSession::mark_filed`].
    pub entries: Vec<Rc<Entry>>,
    /// The relays' addresses, if there is a new one.
    pub relays: Option<Vec<RelayAddress>>,
    pub orders: Vec<Order>,
}

pub struct GroupSession {
    membership: Membership,
    pub(super) book: Book,
    view: GroupView,
    /// A relay's index is its place here, so the list only grows.
    relays: Vec<RelayAddress>,
    mirrors: Vec<Mirror>,
    /// Batches that this device cannot open yet, each with its relay.
    locked: Vec<(usize, String)>,
    /// The longest log that a batch has told of, until the relays have been read whole for it.
    longest_heard: Option<usize>,
    faults: BTreeSet<Fault>,
    unstored: Vec<Rc<Entry>>,
    orders: Vec<Order>,
    rng: SecureRng,
    /// The device's clock, in milliseconds since 1970.
    clock: u64,
    /// The same, except that it never goes back.
    now: u64,
    has_changed: bool,
    is_view_stale: bool,
}

impl GroupSession {
    /// `stored` is the log that the device has, and `is_damaged` if a page of it could not be read.
    pub fn new(
        mut membership: Membership,
        stored: Vec<Entry>,
        is_damaged: bool,
        clock: u64,
        rng: SecureRng,
    ) -> GroupSession {
        let entries = stored
            .into_iter()
            .map(Rc::new)
            .chain(membership.unfiled.clone());
        let book = Book::new(&membership.link, entries, membership.upheld.clone());
        if book.entries.len() != membership.length {
            membership.bookmarks.clear();
        }
        book.entries
            .values()
            .for_each(|entry| _ = membership.take_grant(entry));
        GroupSession {
            view: GroupView::default(),
            unstored: membership.unfiled.clone(),
            membership,
            book,
            relays: Vec::new(),
            mirrors: Vec::new(),
            locked: Vec::new(),
            longest_heard: Some(0),
            faults: BTreeSet::from_iter(is_damaged.then_some(Fault::Damaged)),
            orders: Vec::new(),
            rng,
            clock,
            now: clock,
            has_changed: true,
            is_view_stale: true,
        }
    }

    /// As of the last [`GroupSession::duties`].
    pub const fn membership(&self) -> &Membership {
        &self.membership
    }

    pub fn view(&self) -> GroupView {
        let mut view = self.view.clone();
        view.faults.extend(&self.faults);
        view.faults.dedup();
        view
    }

    pub fn health(&self) -> Vec<(RelayAddress, Health)> {
        let health = self.mirrors.iter().map(|mirror| mirror.health);
        self.relays.iter().cloned().zip(health).collect()
    }

    /// Call this before anything else that happens at that time.
    pub const fn set_clock(&mut self, clock: u64) {
        self.now += clock.saturating_sub(self.clock);
        self.clock = clock;
    }

    /// The page has been away, the network has changed, or the player has asked to try again.
    pub fn wake(&mut self) {
        self.mirrors.iter_mut().for_each(|it| it.hurry(false));
        (self.has_changed, self.is_view_stale) = (true, true);
    }

    pub fn hear(&mut self, relay: usize, report: SocketEvent) {
        let Some(mirror) = self.mirrors.get_mut(relay) else {
            return;
        };
        let before = (mirror.is_read(), mirror.health);
        let event = mirror.hear(report, self.now, self.clock / 1000, &mut self.orders);
        let has_moved_on = before != (mirror.is_read(), mirror.health);
        self.has_changed |= has_moved_on;
        self.is_view_stale |= has_moved_on && !self.book.is_firm();
        self.note_forgetting();
        if let Some(event) = event {
            self.read(relay, event.content);
        }
    }

    pub fn command(&mut self, command: GroupCommand) {
        self.write(|membership, book, clock, rng| membership.obey(command, book, clock, rng));
        (self.has_changed, self.is_view_stale) = (true, true);
    }

    /// The stored log now has these entries.
    pub fn mark_filed(&mut self, entries: &[Rc<Entry>]) {
        let before = self.membership.unfiled.len();
        self.membership.unfiled.retain(|it| !entries.contains(it));
        self.has_changed |= before != self.membership.unfiled.len();
    }

    /// Call this after anything has happened, and again after [`GroupSession::wait`].
    pub fn duties(&mut self) -> GroupDuties {
        if self.is_read() && std::mem::take(&mut self.is_view_stale) {
            if !self.book.is_firm() && self.book.dispute().is_empty() {
                self.book.uphold(self.book.roster.holding.clone());
                self.has_changed = true;
            }
            self.write(Membership::grant_secrets);
            self.is_view_stale = true;
        }
        self.report_games();
        if std::mem::take(&mut self.is_view_stale) {
            let Membership { link, identity, .. } = &self.membership;
            self.view = GroupView::of(link, &self.book, identity.public(), self.clock);
            self.membership.summary = self.view.summary.clone();
        }
        let relays = self.add_relays().then(|| self.relays.clone());
        self.look_for_gaps();
        for mirror in &mut self.mirrors {
            mirror.tend(self.now, &mut self.orders);
        }
        self.note_forgetting();
        self.put_back();
        if self.has_changed {
            self.keep_bookmarks();
        }
        GroupDuties {
            has_changed: std::mem::take(&mut self.has_changed),
            entries: std::mem::take(&mut self.unstored),
            relays,
            orders: std::mem::take(&mut self.orders),
        }
    }

    /// How many milliseconds until there are duties, if nothing happens meanwhile.
    pub fn wait(&self) -> Option<u64> {
        let sending = self
            .mirrors
            .iter()
            .filter(|it| self.next_for(it).is_some())
            .filter_map(Mirror::free_at);
        let times = self.mirrors.iter().map(Mirror::next_time).chain(sending);
        let reports = self
            .reports_due()
            .map(|time| time.saturating_sub(self.clock));
        times
            .map(|time| time.saturating_sub(self.now))
            .chain(reports)
            .min()
    }

    /// Whether the page may close: every relay that works has all that this device has.
    pub fn is_settled(&self) -> bool {
        let is_done = |it: &Mirror| {
            matches!(it.health, Health::Troubled(_)) || it.is_read() && self.next_for(it).is_none()
        };
        self.reports_due().next().is_none() && self.mirrors.iter().all(is_done)
    }

    /// Whether some relay has been read to its end, and no other is being read.
    fn is_read(&self) -> bool {
        let is_done = |it: &Mirror| it.is_read() || matches!(it.health, Health::Troubled(_));
        self.mirrors.iter().any(Mirror::is_read) && self.mirrors.iter().all(is_done)
    }

    fn read(&mut self, relay: usize, content: String) {
        let Membership { link, keyring, .. } = &self.membership;
        let batch = match keyring.open(link, &content) {
            Ok(Some(batch)) => batch,
            Ok(None) => {
                return self
                    .locked
                    .extend((self.locked.len() < MOST_LOCKED).then_some((relay, content)));
            }
            Err(Unopened::Foreign) => return,
            Err(Unopened::Unreadable) => return self.note(Fault::Unsound),
        };
        let stamps: Vec<_> = batch.entries.iter().map(|entry| entry.stamp()).collect();
        let (added, rejection) = self.book.merge(batch.entries);
        match rejection {
            Some(Rejection::Unsound) => self.note(Fault::Unsound),
            Some(Rejection::Full) => self.note(Fault::Full),
            None => self.longest_heard = self.longest_heard.map(|it| it.max(batch.total)),
        }
        let secrets = added
            .iter()
            .filter(|it| self.membership.take_grant(it))
            .count();
        self.note_new(added);
        stamps
            .iter()
            .for_each(|it| _ = self.mirrors[relay].bookmark.lacks.remove(it));
        self.has_changed = true;
        for (relay, content) in if secrets > 0 {
            std::mem::take(&mut self.locked)
        } else {
            Vec::new()
        } {
            self.read(relay, content);
        }
    }

    fn note(&mut self, fault: Fault) {
        self.has_changed |= self.faults.insert(fault);
    }

    fn note_new(&mut self, entries: Vec<Rc<Entry>>) {
        for mirror in &mut self.mirrors {
            mirror
                .bookmark
                .lacks
                .extend(entries.iter().map(|entry| entry.stamp()));
        }
        self.is_view_stale |= !entries.is_empty();
        self.has_changed |= !entries.is_empty();
        self.unstored.extend(entries);
    }

    fn note_forgetting(&mut self) {
        for mirror in &mut self.mirrors {
            if std::mem::take(&mut mirror.is_forgotten) {
                mirror.bookmark.lacks = self.book.entries.keys().copied().collect();
            }
        }
    }

    fn write(&mut self, write: impl FnOnce(&mut Membership, &mut Book, u64, &mut SecureRng)) {
        let before = self.membership.unfiled.len();
        write(
            &mut self.membership,
            &mut self.book,
            self.clock,
            &mut self.rng,
        );
        self.note_new(self.membership.unfiled[before..].to_vec());
    }

    fn reports_due(&self) -> impl Iterator<Item = u64> {
        let is_member = self
            .book
            .roster
            .devices
            .contains_key(&self.membership.key());
        let patience = if self.is_read() { 0 } else { REPORT_PATIENCE };
        let waiting = self.membership.unreported.iter().filter(move |_| is_member);
        waiting.map(move |(time, _)| time + patience)
    }

    /// Everybody at a table reports its game, each a little after the last. So it is mostly written once.
    fn report_games(&mut self) {
        while let Some(at) = { self.reports_due().position(|time| time <= self.clock) } {
            let (_, result) = self.membership.unreported.remove(at);
            let is_known = (self.book.facts().rev())
                .any(|(_, it)| matches!(it, Fact::Result(known) if known.id == result.id));
            if !is_known {
                self.write(|membership, book, clock, rng| {
                    membership.write(&Fact::Result(result), book, clock, rng)
                });
            }
            self.has_changed = true;
        }
    }

    /// Says whether there was a new one.
    fn add_relays(&mut self) -> bool {
        let before = self.relays.len();
        for relay in &self.membership.summary.relays {
            if !self.relays.contains(relay) {
                let topic = self.topic();
                let bookmark = self.membership.bookmarks.get(relay.as_str()).cloned();
                self.mirrors.push(Mirror::new(
                    self.relays.len(),
                    topic,
                    bookmark.unwrap_or_default(),
                ));
                self.relays.push(relay.clone());
            }
        }
        self.relays.len() > before
    }

    fn topic(&self) -> String {
        hex::encode(&self.membership.link.derive("topic").0[..16])
    }

    /// Two members may have written at once, one of them before the time that this device reads from.
    fn look_for_gaps(&mut self) {
        let length = self.book.entries.len();
        if self.is_read()
            && self.locked.is_empty()
            && self.longest_heard.take_if(|it| *it > length).is_some()
        {
            self.mirrors.iter_mut().for_each(|it| it.hurry(true));
        }
    }

    /// What to send a relay next, if anything: who the members are, and then the newest. Only a
    /// member passes on more than its own requests.
    fn next_for<'a>(&'a self, mirror: &'a Mirror) -> Option<impl Iterator<Item = &'a Rc<Entry>>> {
        let (own, roster) = (self.membership.key(), &self.book.roster);
        let is_member = roster.devices.contains_key(&own)
            && self.book.is_firm()
            && self.membership.keyring.is_whole(&self.book);
        let may_send = move |it: &&Rc<Entry>| {
            is_member
                || it.author() == own
                    && matches!(it.fact, Some(Fact::Join(_) | Fact::Claim(_) | Fact::Leave))
        };
        let lacked = (mirror.bookmark.lacks.iter().rev())
            .filter_map(|it| self.book.entries.get(it))
            .filter(may_send);
        let is_urgent = |it: &&Rc<Entry>| {
            it.fact
                .as_ref()
                .is_some_and(|it| it.is_about_people() || matches!(it, Fact::Grant(..)))
        };
        lacked.clone().next()?;
        Some(
            lacked
                .clone()
                .filter(is_urgent)
                .chain(lacked.filter(move |it| !is_urgent(it))),
        )
    }

    fn put_back(&mut self) {
        for at in 0..self.mirrors.len() {
            if self.mirrors[at]
                .free_at()
                .is_none_or(|time| time > self.now)
            {
                continue;
            }
            let Membership {
                link,
                keyring,
                identity,
                ..
            } = &self.membership;
            let mut rng = rand::SeedableRng::from_rng(&mut self.rng);
            let Some(entries) = self.next_for(&self.mirrors[at]) else {
                continue;
            };
            match keyring.seal(link, &self.book, entries, &mut rng) {
                Some(content) => {
                    let earliest = self.mirrors[at].after_newest().saturating_mul(1_000);
                    let time = earliest.clamp(self.clock, self.clock + SLOWEST_CLOCK);
                    let event = Event::stored(identity, &self.topic(), content, time, &mut rng);
                    self.mirrors[at].send(&event, self.now, &mut self.orders);
                }
                None => self.mirrors[at].bookmark.lacks.clear(),
            }
        }
    }

    /// While batches are locked to this device, it must come back for them.
    fn keep_bookmarks(&mut self) {
        let is_reader =
            self.membership.summary.own().is_some() && self.membership.keyring.is_whole(&self.book);
        let kept = self
            .relays
            .iter()
            .map(ToString::to_string)
            .zip(self.mirrors.iter().map(Mirror::kept));
        self.membership.bookmarks = kept
            .filter(|_| is_reader || self.locked.is_empty())
            .collect();
        self.membership.upheld.clone_from(&self.book.upheld);
        self.membership.length = self.book.entries.len();
    }
}
