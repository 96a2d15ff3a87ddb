//! When a device writes, and what.
//!
//! Each entry is sent once, and nothing is confirmed. Every header says how much its writer has, so
//! whoever sees that they lack something asks for it. So does whoever has waited a while, which also
//! shows who is away. Anybody at the table can answer: first the entry's writer, then the others.

use std::collections::BTreeMap;

use super::{
    letter::{Have, Header, Letter, Snapshot},
    people::{Phrase, Wish},
    room::Room,
    timing::{self, BATCHING, BETWEEN_PHRASES, WARINESS},
};
use crate::{
    friends::{deal::Slot, keys::PublicKey},
    play::Pace,
};

/// The weight of entries that fits one event beside a header.
const MOST_WEIGHT: usize = 2_300;

#[derive(Clone, Copy)]
struct Queued {
    due: u64,
    is_repair: bool,
}

/// Since somebody was first asked in vain.
#[derive(Clone, Copy)]
struct Silence {
    since: u64,
    asked: u32,
    is_away: bool,
}

#[derive(Default)]
pub struct Courier {
    outbox: BTreeMap<Slot, Queued>,
    snapshot: Option<Queued>,
    header_due: Option<u64>,
    /// The version of the profile that was last sent.
    profile_sent: u32,
    pub said: Option<(u64, Phrase)>,
    is_parting: bool,
    /// When the table last moved, and whether by this device.
    moved_at: u64,
    has_moved_last: bool,
    /// When this device, and when any, last asked.
    own_question_at: u64,
    question_at: u64,
    /// Since when it has known that it lacks something, and how often it has asked for that.
    lacking: Option<(u64, u32)>,
    wary_until: u64,
    silences: BTreeMap<PublicKey, Silence>,
    /// The people without a seat who have been heard since the page opened, and have not gone.
    pub visitors: Vec<PublicKey>,
    /// When one of them was last answered, and how many were just before.
    visitor_served: (u64, u32),
}

fn pace(room: &Room) -> Pace {
    room.terms()
        .map(|terms| terms.plan.pace)
        .unwrap_or_default()
}

fn bring_forward(due: &mut Option<u64>, time: u64) {
    *due = Some(due.map_or(time, |due| due.min(time)));
}

impl Courier {
    pub fn new(room: &Room, now: u64) -> Courier {
        Courier {
            profile_sent: room.profile.version,
            moved_at: now,
            ..Courier::default()
        }
    }

    pub fn is_away(&self, key: PublicKey) -> bool {
        self.silences.get(&key).is_some_and(|it| it.is_away)
    }

    /// Whether a newcomer has asked for a while, and nobody has answered.
    pub fn is_unanswered(&self) -> bool {
        self.lacking.is_some_and(|(_, times)| times > 3)
    }

    /// This device is cut off, so silence says nothing of the others.
    pub fn forget_silences(&mut self) -> bool {
        !std::mem::take(&mut self.silences).is_empty()
    }

    pub fn say(&mut self, phrase: Phrase, clock: u64, now: u64) {
        if self
            .said
            .is_none_or(|(time, _)| clock.abs_diff(time) >= BETWEEN_PHRASES)
        {
            self.said = Some((clock, phrase));
            bring_forward(&mut self.header_due, now);
        }
    }

    pub fn set_parting(&mut self, is_parting: bool, now: u64) {
        if std::mem::replace(&mut self.is_parting, is_parting) != is_parting {
            bring_forward(&mut self.header_due, now);
        }
    }

    /// Queues what the room has just done.
    pub fn collect(&mut self, room: &mut Room, now: u64) {
        let fresh = Queued {
            due: now,
            is_repair: false,
        };
        if std::mem::take(&mut room.news.has_new_terms) {
            (self.outbox, self.snapshot) = (BTreeMap::new(), None);
            self.note_move(false, now);
            self.silences.retain(|&key, _| room.is_seated(key));
        }
        if std::mem::take(&mut room.news.must_announce) {
            self.snapshot = Some(fresh);
            self.note_move(true, now);
        }
        for slot in room
            .sitting
            .iter_mut()
            .flat_map(|it| std::mem::take(&mut it.written))
        {
            self.outbox.insert(slot, fresh);
            self.note_move(true, now);
        }
        if room.profile.version != self.profile_sent {
            bring_forward(&mut self.header_due, now);
        }
        let is_lacking =
            room.sitting.is_none() || room.contacts.iter().any(|it| room.lacks_what(it));
        self.lacking = is_lacking.then(|| self.lacking.unwrap_or((now, 0)));
    }

    /// Takes note of a letter that the room has read. It `is_news` if it moved the table, and its
    /// `header` is given if that was not old.
    pub fn hear(
        &mut self,
        room: &Room,
        sender: PublicKey,
        letter: &Letter,
        header: Option<&Header>,
        is_news: bool,
        now: u64,
    ) {
        if is_news {
            self.note_move(false, now);
            self.silences.remove(&sender);
            self.wary_until = if letter.is_repair {
                now + WARINESS
            } else {
                self.wary_until
            };
        }
        let own_terms = room.terms().map(|terms| terms.id);
        if room.is_seated(sender) && own_terms.is_some_and(|id| id.short() == letter.terms) {
            self.outbox.retain(|slot, it| {
                !it.is_repair || letter.entries.iter().all(|sent| sent.slot != *slot)
            });
            self.snapshot
                .take_if(|it| it.is_repair && letter.snapshot.is_some());
        }
        let Some(header) = header else {
            return;
        };
        self.silences.remove(&sender);
        self.visitors
            .retain(|&key| key != sender && room.contact(key).is_some());
        if header.is_parting && room.is_seated(sender) {
            self.note_question([sender], pace(room), now);
        } else if !header.is_parting && header.profile.wish != Wish::Leave {
            self.visitors.push(sender);
        }
        if room.contact(sender).is_some_and(|it| room.lacks_what(it)) {
            self.lacking = Some(self.lacking.filter(|it| it.1 == 0).unwrap_or((now, 0)));
        }
        if let Some(asked) = &header.asks {
            self.answer(room, sender, header.have.as_ref(), asked, now);
        }
    }

    /// When the next letter should go. While `is_thrifty`, it waits for a bot of this device.
    pub fn due(&self, room: &Room, is_thrifty: bool) -> Option<u64> {
        let hold = if is_thrifty && room.bot_request().is_some() {
            BATCHING
        } else {
            0
        };
        let entries = self.outbox.values().map(|it| it.due + hold);
        let others = [
            self.snapshot.map(|it| it.due),
            self.header_due,
            self.question_due(room),
        ];
        entries.chain(others.into_iter().flatten()).min()
    }

    pub fn has_nothing_to_send(&self) -> bool {
        self.outbox.values().all(|it| it.is_repair)
            && self.snapshot.is_none()
            && self.header_due.is_none()
    }

    /// The next letter, and whether it is one that was needed before. A `greeting` is a relay's first.
    pub fn write(&mut self, room: &mut Room, is_greeting: bool, now: u64) -> (Letter, bool) {
        let mut letter = Letter {
            terms: room.terms().map_or(0, |terms| terms.id.short()),
            ..Letter::default()
        };
        if is_greeting {
            letter.header = Some(self.header(room, Some(Vec::new()), now));
            return (letter, false);
        }
        let weight = self.fill(room, &mut letter, now);
        let has_more = self.outbox.values().any(|it| it.due <= now);
        let mut is_repeated = letter.is_repair;
        if weight <= MOST_WEIGHT && !has_more {
            let asked = self
                .question_due(room)
                .filter(|&due| due <= now)
                .map(|_| self.asked(room));
            if let Some(asked) = &asked {
                is_repeated |= asked.iter().any(|key| self.silences.contains_key(key));
                self.lacking = self.lacking.map(|(since, times)| (since, times + 1));
                self.own_question_at = now;
                self.note_question(asked.iter().copied(), pace(room), now);
            }
            let asks = asked.map(|keys| keys.iter().map(|key| key.0.short()).collect());
            letter.header = Some(self.header(room, asks, now));
            (self.header_due, self.profile_sent) = (None, room.profile.version);
        }
        (letter, is_repeated)
    }

    /// Puts in the terms or else the entries that are due, and gives the entries' weight.
    fn fill(&mut self, room: &Room, letter: &mut Letter, now: u64) -> usize {
        let Some(sitting) = &room.sitting else {
            return 0;
        };
        if let Some(queued) = self.snapshot.take_if(|it| it.due <= now) {
            letter.snapshot = Some(Snapshot {
                terms: sitting.terms.clone(),
                recap: (sitting.round > 0).then(|| (sitting.round, sitting.story.clone())),
            });
            letter.is_repair = queued.is_repair;
            return 0;
        }
        let mut weight = 0;
        while let Some((&slot, &queued)) = self.outbox.iter().find(|(_, it)| it.due <= now) {
            let entry = sitting.entry(slot);
            let more = entry.map_or(0, |entry| entry.weight());
            if weight > 0 && weight + more > MOST_WEIGHT {
                break;
            }
            self.outbox.remove(&slot);
            letter.entries.extend(entry.cloned());
            letter.is_repair |= queued.is_repair;
            weight += more;
        }
        weight
    }

    fn header(&self, room: &mut Room, asks: Option<Vec<u64>>, now: u64) -> Header {
        // The clock keeps serials rising even if the last one could not be stored.
        room.serial = now.max(room.serial.saturating_add(1));
        Header {
            serial: room.serial,
            profile: room.profile.clone(),
            said: self.said,
            have: room.sitting.as_ref().map(|sitting| sitting.have()),
            heard: room
                .contacts
                .iter()
                .map(|it| (it.key.0.short(), it.profile.version))
                .collect(),
            asks,
            is_parting: self.is_parting,
        }
    }

    fn note_move(&mut self, is_own: bool, now: u64) {
        (self.moved_at, self.has_moved_last) = (now, is_own);
        self.lacking = None;
    }

    fn note_question(&mut self, asked: impl IntoIterator<Item = PublicKey>, pace: Pace, now: u64) {
        self.question_at = now;
        for key in asked {
            let silence = self.silences.entry(key).or_insert(Silence {
                since: now,
                asked: 0,
                is_away: false,
            });
            silence.asked = silence.asked.saturating_add(1);
            silence.is_away = timing::is_away(pace, silence.asked, now - silence.since);
        }
    }

    /// Those with seats from whom this device wants to hear.
    pub fn asked(&self, room: &Room) -> Vec<PublicKey> {
        let Some(sitting) = room
            .sitting
            .as_ref()
            .filter(|it| !it.terms.is_removed(room.key()))
        else {
            return Vec::new();
        };
        let is_seated = room.is_seated(room.key());
        let is_playing = is_seated && !room.has_left(room.key());
        let awaited = sitting.awaited();
        let is_wanted = |&(keeper, key): &(usize, PublicKey)| {
            let has_not_heard = room
                .contact(key)
                .is_none_or(|it| it.heard < room.profile.version);
            let is_awaited =
                awaited.contains(&keeper) || !room.is_in_play() || self.silences.contains_key(&key);
            key != room.key()
                && !room.has_left(key)
                && (is_playing && is_awaited
                    || has_not_heard && (is_seated || room.chair() == Some(key)))
        };
        let people = sitting
            .terms
            .people
            .iter()
            .map(|person| person.key)
            .enumerate();
        people.filter(is_wanted).map(|(_, key)| key).collect()
    }

    fn question_due(&self, room: &Room) -> Option<u64> {
        let (pace, beat) = (pace(room), timing::beat(pace(room)));
        let for_lack =
            self.lacking
                .filter(|_| room.is_current())
                .map(|(since, times)| match times {
                    0 => since + 2 * beat,
                    _ => self.own_question_at + timing::pause(pace, times),
                });
        // One device asks for all: the last to have moved or, failing that, each in its turn.
        let place = room
            .terms()
            .and_then(|it| it.keeper(room.key()))
            .unwrap_or(5) as u64;
        let is_first = if self.question_at > self.moved_at {
            self.own_question_at == self.question_at
        } else {
            self.has_moved_last
        };
        let delay = if is_first { 0 } else { (place + 2) * beat };
        let last = self.question_at.max(self.moved_at);
        let is_wary =
            last < self.wary_until || !room.is_seated(room.key()) || room.has_left(room.key());
        let for_silence = self
            .asked(room)
            .into_iter()
            .map(|key| match self.silences.get(&key) {
                Some(silence) => self.question_at + timing::pause(pace, silence.asked),
                None => last + timing::quiet(pace, is_wary, last - self.moved_at),
            });
        for_silence.map(|due| due + delay).chain(for_lack).min()
    }

    fn answer(
        &mut self,
        room: &Room,
        sender: PublicKey,
        have: Option<&Have>,
        asked: &[u64],
        now: u64,
    ) {
        let Some((sitting, own)) = room
            .sitting
            .as_ref()
            .and_then(|it| Some((it, it.terms.keeper(room.key())?)))
        else {
            return;
        };
        let beat = timing::beat(pace(room));
        let soonest = if room.is_seated(sender) {
            let people = sitting.terms.people.iter().map(|person| person.key);
            let others = people.filter(|&key| key != room.key() && asked.contains(&key.0.short()));
            if !asked.is_empty() {
                self.note_question(others, pace(room), now);
            }
            now
        } else {
            self.visitors_turn(2 * beat, now)
        };
        let repair = |is_first: bool| Queued {
            due: soonest + if is_first { 0 } else { (own as u64 + 2) * beat },
            is_repair: true,
        };
        if asked.contains(&room.key().0.short()) {
            bring_forward(&mut self.header_due, soonest);
        }
        let rank = sitting.terms.rank();
        if have.is_some_and(|it| it.rank > rank) {
            return;
        }
        let have = have.filter(|it| it.rank == rank && it.round.saturating_add(1) >= sitting.round);
        if have.is_none() {
            let queued = repair(own == 0);
            self.snapshot = Some(
                self.snapshot
                    .filter(|it| it.due < queued.due)
                    .unwrap_or(queued),
            );
        }
        let is_lacked = |slot: &Slot| have.map_or(slot.0 >= sitting.round, |it| !it.has(*slot));
        let slots = sitting.entries().map(|entry| entry.slot);
        for slot in slots
            .filter(is_lacked)
            .filter(|_| !sitting.terms.is_removed(sender))
        {
            let queued = repair(sitting.speaker(slot.1) == own);
            let known = self.outbox.entry(slot).or_insert(queued);
            known.due = known.due.min(queued.due);
        }
    }

    /// Anybody with the link can ask, and the events that a relay allows are for those who play. So
    /// the more visitors ask, the longer each waits.
    fn visitors_turn(&mut self, least: u64, now: u64) -> u64 {
        let (last, count) = self.visitor_served;
        if last <= now {
            let count = if now - last > 2 * WARINESS {
                0
            } else {
                count.min(8) + 1
            };
            self.visitor_served = ((now + least).max(last + ((least / 4) << count)), count);
        }
        self.visitor_served.0
    }
}
