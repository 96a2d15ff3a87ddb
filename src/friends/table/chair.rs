//! The chair's decisions: those that its player makes, and those that follow from who has come and
//! who has gone.

use super::{
    people::Person,
    room::{Contact, Room},
    story::Mishap,
    terms::{Plan, Terms},
};
use crate::{cards::Seat, friends::keys::PublicKey, typed::likeness};

impl Room {
    /// The first person with a seat who has not left.
    pub(super) fn chair(&self) -> Option<PublicKey> {
        let mut keys = self.terms()?.people.iter().map(|person| person.key);
        keys.find(|&key| !self.has_left(key))
    }

    /// Whether a newcomer must wait until the chair lets them in.
    pub(super) fn is_at_the_door(&self, key: PublicKey) -> bool {
        self.terms().is_some_and(|terms| {
            !terms.removed.is_empty() && !terms.is_absent(key) && !self.welcome.contains(&key)
        })
    }

    /// Makes new terms, with this device's player in the chair. Any deal in hand is thrown in.
    pub(super) fn decide(&mut self, edit: impl FnOnce(&Room, &mut Terms)) {
        let own = self.key();
        let Some(sitting) = self.sitting.as_ref().filter(|_| self.is_seated(own)) else {
            return;
        };
        let latest = |it: &Person| {
            self.person(it.key, it.seat, it.since)
                .unwrap_or_else(|| it.clone())
        };
        let mut terms = Terms {
            number: sitting.terms.number + 1,
            people: sitting.terms.people.iter().map(latest).collect(),
            story: sitting.story.clone(),
            ..Terms::clone(&sitting.terms)
        };
        let at = terms.keeper(own).unwrap_or(0);
        terms.people[..=at].rotate_right(1);
        edit(self, &mut terms);
        terms.tidy();
        self.announce(terms);
    }

    /// Seats those who wait and frees the seats of those who have left, if this is the chair and no
    /// deal would be lost by it. Says whether it did.
    pub(super) fn tend_seats(&mut self, is_between_deals: bool) -> bool {
        let Some(sitting) = self
            .sitting
            .as_ref()
            .filter(|_| self.chair() == Some(self.key()))
        else {
            return false;
        };
        let terms = &sitting.terms;
        let keys = terms.people.iter().map(|person| person.key);
        let leavers: Vec<PublicKey> = keys.filter(|&key| self.has_left(key)).collect();
        // A leaver whose last letter is still on its way may have handed their cards over in it.
        let is_deserted = sitting.awaited().into_iter().any(|keeper| {
            let key = terms.people[keeper].key;
            leavers.contains(&key) && !self.contact(key).is_some_and(|it| self.lacks_what(it))
        });
        let is_on_show = sitting.progress().is_some_and(|it| it.deal.is_some());
        let is_at_rest =
            is_between_deals || sitting.story.id.is_none() || !is_on_show && self.has_unread_deal();
        let has_newcomer =
            terms.free_seats().next().is_some() && self.newcomers(terms).next().is_some();
        if !(is_deserted || is_at_rest && (has_newcomer || !leavers.is_empty())) {
            return false;
        }
        self.decide(|room, terms| {
            room.unseat(terms, &leavers);
            for key in room.newcomers(terms).map(|it| it.key).collect::<Vec<_>>() {
                room.seat(terms, key, None);
            }
        });
        true
    }

    /// Goes on without some people. A `newcomer` takes the first one's seat.
    pub(super) fn go_on_without(&mut self, gone: &[PublicKey], newcomer: Option<PublicKey>) {
        let own = self.key();
        let gone: Vec<PublicKey> = gone
            .iter()
            .copied()
            .filter(|&it| it != own && self.is_seated(it))
            .collect();
        let Some(&first) = gone.first() else {
            return;
        };
        self.decide(|room, terms| {
            let person = terms.keeper(first).map(|at| terms.people[at].clone());
            let is_accused = terms
                .story
                .accusation()
                .is_some_and(|it| it.person.key == first);
            room.unseat(terms, &gone);
            if let Some(key) = newcomer {
                room.seat(terms, key, person.map(|it| it.seat));
            } else if is_accused {
                terms.absent.retain(|it| it.key != first);
                terms.removed.extend(person);
            }
        });
    }

    /// In the lobby, sends somebody away.
    pub(super) fn remove(&mut self, key: PublicKey) {
        self.decide(|room, terms| {
            let seated = terms
                .keeper(key)
                .filter(|&at| at > 0)
                .map(|at| terms.people.remove(at));
            let visitor = || {
                room.person(key, Seat::default(), 0)
                    .filter(|_| key != room.key())
            };
            terms.absent.retain(|it| it.key != key);
            terms.removed.extend(seated.or_else(visitor));
        });
    }

    /// Lets in somebody who is at the door or, in the lobby, somebody who was sent away.
    pub(super) fn let_in(&mut self, key: PublicKey) {
        if self.terms().is_some_and(|it| it.is_removed(key)) && !self.is_in_play() {
            self.decide(|_, terms| terms.removed.retain(|it| it.key != key));
        }
        self.welcome.retain(|&it| it != key);
        self.welcome.push(key);
    }

    pub(super) fn swap(&mut self, one: Seat, other: Seat) {
        if self
            .terms()
            .is_some_and(|it| it.seats().any(|seat| seat >= one.max(other)))
        {
            self.decide(|_, terms| {
                for person in &mut terms.people {
                    match person.seat {
                        seat if seat == one => person.seat = other,
                        seat if seat == other => person.seat = one,
                        _ => {}
                    }
                }
            });
        }
    }

    /// In a game for fewer, those who came last watch.
    pub(super) fn replan(&mut self, plan: Plan) {
        self.decide(|_, terms| {
            terms.plan = plan;
            let seats = terms.seats().count();
            terms.people.truncate(seats);
            while let Some(at) = terms.people.iter().position(|it| it.seat.index() >= seats) {
                let free = terms.free_seats().next().unwrap_or_default();
                terms.people[at].seat = free;
            }
        });
    }

    fn newcomers<'a>(&'a self, terms: &'a Terms) -> impl Iterator<Item = &'a Contact> {
        self.contacts.iter().filter(|it| {
            it.wants_seat
                && terms.keeper(it.key).is_none()
                && !terms.is_removed(it.key)
                && !self.is_at_the_door(it.key)
        })
    }

    /// A deal in hand is noted as thrown in on the first one's account.
    fn unseat(&self, terms: &mut Terms, keys: &[PublicKey]) {
        let gone: Vec<Person> = terms
            .people
            .extract_if(.., |it| keys.contains(&it.key))
            .collect();
        let progress = self.sitting.as_ref().and_then(|sitting| sitting.progress());
        if let Some(first) = gone
            .first()
            .filter(|_| terms.story.id.is_some() && progress.is_some_and(|it| it.deal.is_some()))
        {
            terms.story.note(first.clone(), Mishap::Gone);
        }
        terms.absent.retain(|it| !keys.contains(&it.key));
        terms.absent.extend(gone);
    }

    /// Without a `wanted` seat, somebody who returns gets their own, even in another browser. The
    /// first to come is the chair's partner, and the seats of the absent are given away last.
    fn seat(&self, terms: &mut Terms, key: PublicKey, wanted: Option<Seat>) {
        let Some(mut person) = self
            .person(key, Seat::default(), terms.number)
            .filter(|_| terms.keeper(key).is_none())
        else {
            return;
        };
        let sides = terms.plan.options.layout().sides;
        let is_theirs = |it: &Person| it.key == key || likeness(&it.name) == likeness(&person.name);
        let cost = |&seat: &Seat| {
            let mut owners = terms.absent.iter().filter(|it| it.seat == seat);
            let is_partners = sides.team(seat) == sides.team(terms.people[0].seat);
            (
                wanted != Some(seat),
                !owners.clone().any(is_theirs),
                owners.next().is_some(),
                !is_partners,
            )
        };
        if let Some(seat) = terms.free_seats().min_by_key(cost) {
            let earlier = terms.absent.iter().find(|it| it.key == key);
            (person.seat, person.since) = (seat, earlier.map_or(person.since, |it| it.since));
            terms.people.push(person);
        }
    }
}
