//! A table as one device stores it, and what that device knows of the others.

use std::rc::Rc;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    letter::{Have, Header, Snapshot},
    people::{Line, Person, Phrase, Profile, Wish, tell_apart},
    sitting::Sitting,
    story::{FinishedGame, Story},
    terms::{Decision, Plan, Terms},
};
use crate::{
    cards::Seat,
    friends::{
        SecureRng,
        address::RelayAddress,
        invitation::Invitation,
        keys::{Identity, PublicKey},
        names::{clean_name, clean_stake},
    },
    play::Portrait,
    rules::Variant,
    store::{MAX_LINK_BYTES, RoomRecord, SavedGame},
};

const DAY: u64 = 24 * 60 * 60 * 1000;
/// How many people without a seat are remembered.
const MOST_VISITORS: usize = 12;

/// Another device, as its latest letter showed it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contact {
    pub key: PublicKey,
    serial: u64,
    pub profile: Profile,
    pub said: Option<(u64, Phrase)>,
    /// Whether it has asked for a seat since it last had one.
    pub wants_seat: bool,
    /// The version of our own profile that it has.
    pub heard: u32,
    #[serde(skip)]
    pub have: Option<Have>,
}

/// What has happened since the session last looked.
#[derive(Clone, Default)]
pub struct News {
    /// For the history.
    pub games: Vec<SavedGame>,
    pub has_new_terms: bool,
    /// Whether the others must be told the terms.
    pub must_announce: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub invitation: Invitation,
    pub(in crate::friends) identity: Identity,
    /// The id of the group that its games count in.
    #[serde(default)]
    pub group: Option<u64>,
    /// When it last changed, in milliseconds since 1970.
    pub touched: u64,
    pub(super) profile: Profile,
    /// The game and the pause that the player has last read.
    pub(super) bookmark: (u32, u32),
    /// Whether the terms changed after this device had finished a deal, but before it could check it.
    has_unchecked_deal: bool,
    pub(super) contacts: Vec<Contact>,
    /// Newcomers whom this device's player has let in.
    pub(super) welcome: Vec<PublicKey>,
    /// None until some device has answered.
    pub(super) sitting: Option<Sitting>,
    /// That of this device's last letter.
    pub(super) serial: u64,
    /// The short ids of terms that were turned down, so that they are not asked for again.
    #[serde(skip)]
    refused: Vec<u64>,
    #[serde(skip)]
    pub(super) news: News,
}

impl RoomRecord for Room {
    const VERSION: u32 = 2;

    fn is_sound(&self) -> bool {
        self.sitting
            .as_ref()
            .is_none_or(|it| it.terms.fits(&it.story))
    }
}

impl Room {
    /// A new table, with this device's player in the chair.
    pub fn open(
        plan: Plan,
        name: &str,
        relays: Vec<RelayAddress>,
        now: u64,
        rng: &mut SecureRng,
    ) -> Room {
        let invitation = Invitation {
            secret: rng.random(),
            game: plan.options.variant(),
            sender: clean_name(name),
            stake: clean_stake(&plan.stake),
            relays,
        };
        let mut room = Room::join(invitation, name, now, rng);
        let chair = room.person(room.key(), Seat::default(), 0);
        room.sitting = chair.map(|it| Sitting::new(Decision::new(Terms::first(plan, it)).into()));
        room
    }

    /// Somebody else's table, at which this device will ask for a seat.
    pub fn join(invitation: Invitation, name: &str, now: u64, rng: &mut SecureRng) -> Room {
        Room {
            invitation,
            identity: Identity::random(rng),
            group: None,
            touched: now,
            profile: Profile {
                version: 1,
                name: clean_name(name),
                portrait: Portrait::default(),
                wish: Wish::Play,
                read: 0,
                member: None,
                offer: None,
                line: None,
            },
            bookmark: (0, 0),
            has_unchecked_deal: false,
            contacts: Vec::new(),
            welcome: Vec::new(),
            sitting: None,
            serial: 0,
            refused: Vec::new(),
            news: News::default(),
        }
    }

    /// The same table, as a member of a group sits at it.
    #[must_use]
    pub fn in_group(mut self, group: u64, member: u64) -> Room {
        self.group = Some(group);
        self.profile.member = Some(member);
        if self.sitting.is_some() {
            self.decide(|_, _| {});
        }
        self
    }

    /// The table's last game, until the next has a deal.
    pub fn finished_game(&self) -> Option<FinishedGame> {
        self.terms()?.last.as_ref()?.finished()
    }

    /// This device's place among those with seats.
    pub fn place(&self) -> Option<usize> {
        self.terms()?.keeper(self.key())
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.terms().map(|terms| &terms.plan)
    }

    /// Whether to offer the way back to it: until the player leaves, or is sent away.
    pub fn is_current(&self) -> bool {
        self.profile.wish != Wish::Leave
            && !self.terms().is_some_and(|it| it.is_removed(self.key()))
    }

    /// Whether it may be deleted. Until then, its invitation still gets a plain answer.
    pub fn is_forgotten(&self, now: u64) -> bool {
        !self.is_current() && now > self.touched.saturating_add(30 * DAY)
    }

    pub fn game(&self) -> Variant {
        (self.terms()).map_or(self.invitation.game, |terms| terms.plan.options.variant())
    }

    pub fn is_in_play(&self) -> bool {
        self.sitting
            .as_ref()
            .is_some_and(|it| it.story.id.is_some())
    }

    /// Those who have seats, each with their latest name and face.
    pub fn people(&self) -> Vec<Person> {
        let seated = self.terms().into_iter().flat_map(|terms| &terms.people);
        let latest = |it: &Person| {
            self.person(it.key, it.seat, it.since)
                .unwrap_or_else(|| it.clone())
        };
        let mut people: Vec<Person> = seated.map(latest).collect();
        tell_apart(&mut people);
        people
    }

    pub(in crate::friends) fn key(&self) -> PublicKey {
        self.identity.public()
    }

    pub(super) fn terms(&self) -> Option<&Decision> {
        self.sitting.as_ref().map(|sitting| &*sitting.terms)
    }

    pub(super) fn is_seated(&self, key: PublicKey) -> bool {
        self.terms()
            .is_some_and(|terms| terms.keeper(key).is_some())
    }

    pub(super) fn contact(&self, key: PublicKey) -> Option<&Contact> {
        self.contacts.iter().find(|contact| contact.key == key)
    }

    pub(super) fn profile_of(&self, key: PublicKey) -> Option<&Profile> {
        let own = (key == self.key()).then_some(&self.profile);
        own.or_else(|| self.contact(key).map(|contact| &contact.profile))
    }

    /// None for a device that has not been heard from.
    pub(super) fn person(&self, key: PublicKey, seat: Seat, since: u32) -> Option<Person> {
        self.profile_of(key).map(|profile| Person {
            key,
            name: profile.name.clone(),
            portrait: profile.portrait,
            seat,
            since,
            member: profile.member,
        })
    }

    /// Whether somebody with a seat no longer wants it.
    pub(super) fn has_left(&self, key: PublicKey) -> bool {
        self.profile_of(key).is_some_and(|it| it.wish != Wish::Play)
    }

    /// The finished game whose result is still on that device's screen.
    pub(super) fn game_being_read(&self, key: PublicKey) -> Option<&Story> {
        let read = self.profile_of(key)?.read;
        self.terms()?
            .last
            .as_ref()
            .filter(|last| read < last.number)
    }

    /// Whether the player has yet to read what the last deal came to.
    pub(super) fn has_unread_deal(&self) -> bool {
        let mut story = self.sitting.iter().map(|sitting| &sitting.story);
        story.any(|it| it.is_paused() && self.bookmark != (it.number, it.pauses))
    }

    /// The pause between deals that the table is in. None while there are cards to talk about.
    pub(super) fn pause(&self) -> Option<(u32, u32)> {
        let sitting = self.sitting.as_ref()?;
        let is_dealt = sitting.progress().is_some_and(|it| it.deal.is_some());
        let is_paused = sitting.story.id.is_none() || !is_dealt;
        is_paused.then_some((sitting.story.number, sitting.story.pauses))
    }

    pub(super) fn edit_profile(&mut self, edit: impl FnOnce(&mut Profile)) {
        let before = self.profile.clone();
        edit(&mut self.profile);
        self.profile.version = before
            .version
            .saturating_add((self.profile != before).into());
    }

    /// Whether a device that this one would believe has more of the table.
    pub(super) fn lacks_what(&self, contact: &Contact) -> bool {
        let Some(theirs) = contact
            .have
            .as_ref()
            .filter(|it| !self.refused.contains(&it.rank.3))
        else {
            return false;
        };
        self.sitting.as_ref().is_none_or(|sitting| {
            let is_member = self.is_seated(contact.key) || sitting.terms.is_absent(contact.key);
            is_member && theirs.has_more_than(&sitting.have())
        })
    }

    /// Takes what a device says of itself. False if it is old.
    pub(super) fn take_header(&mut self, key: PublicKey, header: &Header) -> bool {
        if self
            .contact(key)
            .is_some_and(|known| known.serial >= header.serial)
        {
            return false;
        }
        let own = self.key().0.short();
        let heard = header.heard.iter().find(|&&(short, _)| short == own);
        // It must know that it has no seat, or it would refuse the deals that were played without it.
        let rank = self.terms().map(Decision::rank);
        let is_up_to_date = header.have.as_ref().is_none_or(|it| Some(it.rank) >= rank);
        self.contacts.retain(|known| known.key != key);
        self.contacts.push(Contact {
            key,
            serial: header.serial,
            profile: Profile {
                name: clean_name(&header.profile.name),
                offer: (header.profile.offer.clone()).filter(|it| it.len() <= MAX_LINK_BYTES),
                line: (header.profile.line.as_ref()).and_then(|it| Line::new(it.pause, &it.words)),
                ..header.profile.clone()
            },
            said: header.said,
            wants_seat: header.profile.wish == Wish::Play && !header.is_parting && is_up_to_date,
            heard: heard.map_or(0, |&(_, version)| version),
            have: header.have.clone(),
        });
        let visitors: Vec<usize> = (0..self.contacts.len())
            .filter(|&at| !self.is_seated(self.contacts[at].key))
            .collect();
        if visitors.len() > MOST_VISITORS {
            self.contacts.remove(visitors[0]);
        }
        true
    }

    /// Takes the terms and the recap that `sender` offers, where they are theirs to give. Says
    /// whether anything changed.
    pub(super) fn take_snapshot(
        &mut self,
        sender: PublicKey,
        Snapshot { terms, recap }: &Snapshot,
    ) -> bool {
        let before = self.sitting.as_ref().map(|it| (it.terms.id, it.round));
        self.weigh_terms(sender, terms);
        let may_recap = self.is_seated(sender) && !self.is_seated(self.key());
        if let Some((sitting, (round, story))) = self.sitting.as_mut().zip(recap.as_ref())
            && may_recap
            && sitting.terms.id == terms.id
            && (sitting.round + 1..u32::MAX / 2).contains(round)
            && terms.fits(story)
        {
            sitting.move_on(*round, story.clone());
        }
        before != self.sitting.as_ref().map(|it| (it.terms.id, it.round))
    }

    fn weigh_terms(&mut self, sender: PublicKey, offered: &Rc<Decision>) {
        let Some(sitting) = &self.sitting else {
            if offered.keeper(sender).is_some() {
                self.edit_profile(|it| it.read = offered.story.number.saturating_sub(1));
                self.adopt(offered.clone());
            }
            return;
        };
        let (ours, story) = (sitting.terms.clone(), sitting.story.clone());
        let stays_seated = self.is_seated(self.key()) && offered.keeper(self.key()).is_some();
        let weight = |it: &Decision| (it.people.len(), it.rank());
        if ours.is_absent(sender) && offered.rank() > ours.rank() {
            // Each half of the table has gone on without the other, and the larger half holds.
            if weight(offered) < weight(&ours) && offered.keeper(sender).is_some()
                || stays_seated && !self.is_true(offered)
            {
                self.news.must_announce |= !self.refused.contains(&offered.id.short());
                return self.refuse(offered);
            }
        } else if ours.is_absent(sender) && offered.keeper(sender).is_some() && !stays_seated {
            if weight(offered) > weight(&ours) && offered.is_absent(self.key()) {
                self.adopt(offered.clone());
            }
            return;
        } else if !self.is_seated(sender) || offered.rank() <= ours.rank() {
            return;
        }
        if stays_seated && offered.story.progress() < story.progress() {
            // Their writer lacked a deal that this device has checked.
            let number = offered.number + 1;
            let mut terms = Terms {
                number,
                story,
                ..Terms::clone(offered)
            };
            terms.tidy();
            if offered.fits(&terms.story) {
                return self.announce(terms);
            }
        } else if !stays_seated || self.is_true(offered) {
            return self.adopt(offered.clone());
        }
        self.refuse(offered);
    }

    /// Whether some terms tell of the deals that this device has played, and of no others.
    fn is_true(&self, offered: &Terms) -> bool {
        let Some(sitting) = &self.sitting else {
            return true;
        };
        let ours = &sitting.story;
        let mut stories = [&offered.story].into_iter().chain(&offered.last);
        let has_revealed =
            (sitting.terms.keeper(self.key())).is_some_and(|it| sitting.has_revealed(it));
        let most = ours.deals().count() + usize::from(has_revealed || self.has_unchecked_deal);
        stories
            .find(|it| it.number == ours.number)
            .is_some_and(|theirs| {
                (ours.deals().count()..=most).contains(&theirs.deals().count())
                    && ours
                        .deals()
                        .zip(theirs.deals())
                        .all(|(one, other)| one == other)
                    && (ours.game.is_none() || ours.id == theirs.id)
                    && (theirs.number == offered.story.number || offered.story.game.is_none())
            })
    }

    fn refuse(&mut self, offered: &Decision) {
        self.refused.truncate(MOST_VISITORS);
        self.refused.insert(0, offered.id.short());
    }

    /// Makes terms the table's, and has the others told.
    pub(super) fn announce(&mut self, terms: Terms) {
        self.adopt(Decision::new(terms).into());
        self.news.must_announce = true;
    }

    pub(super) fn adopt(&mut self, terms: Rc<Decision>) {
        let own = self.key();
        if let Some(old) = &self.sitting {
            let has_revealed = old.terms.keeper(own).is_some_and(|it| old.has_revealed(it));
            self.has_unchecked_deal = (self.has_unchecked_deal || has_revealed)
                && terms.story.progress() == old.story.progress();
            for contact in self
                .contacts
                .iter_mut()
                .filter(|it| old.terms.keeper(it.key).is_some())
            {
                contact.wants_seat = false;
            }
        }
        let known = self.sitting.as_ref().map(|it| it.story.progress());
        let stories = terms
            .last
            .iter()
            .chain([&terms.story])
            .filter(|it| Some(it.progress()) > known);
        self.news
            .games
            .extend(stories.filter_map(|story| story.saved(own)));
        if terms.keeper(own).is_none() && self.profile.wish == Wish::Play {
            self.profile.version = self.profile.version.saturating_add(1);
        }
        self.welcome.retain(|&key| terms.keeper(key).is_none());
        self.sitting = Some(Sitting::new(terms));
        self.news.has_new_terms = true;
    }
}
