//! A table while its page is open: the room, joined to its relays.

use std::collections::VecDeque;

use super::{
    command::Command, courier::Courier, letter::Letter, post::Post, room::Room, timing,
    view::RoomView,
};
use crate::{
    friends::{
        SecureRng,
        keys::{PublicKey, Unopened},
        pool::{Pool, Reach},
        relay::{Health, Order, SocketEvent},
    },
    play::{BotRequest, Pace, SeatMove},
    store::SavedGame,
};

/// What the page must do, in this order: nothing is sent that has not been stored.
pub struct Duties {
    /// For the history: each game in which a deal has been played.
    pub games: Vec<SavedGame>,
    /// Whether the room must be stored, and drawn again.
    pub has_changed: bool,
    pub orders: Vec<Order>,
}

pub struct Session {
    pub(super) room: Room,
    courier: Courier,
    pool: Pool,
    post: Post,
    /// The events of a letter that the relays have yet to take.
    unsent: VecDeque<(String, Reach)>,
    /// When to shuffle a pack that is not needed yet.
    chore_at: Option<u64>,
    /// Somebody at the table whose letters mean nothing to this release.
    unreadable: Option<PublicKey>,
    rng: SecureRng,
    /// The device's clock, in milliseconds since 1970.
    clock: u64,
    /// The same, except that it never goes back.
    now: u64,
    has_changed: bool,
}

impl Session {
    pub fn new(room: Room, clock: u64, rng: SecureRng) -> Session {
        let post = Post::new(&room.invitation, room.identity.clone());
        let mut session = Session {
            pool: Pool::new(
                room.invitation.relays.len(),
                post.audience(std::iter::empty()),
            ),
            courier: Courier::new(&room, clock),
            room,
            post,
            unsent: VecDeque::new(),
            chore_at: None,
            unreadable: None,
            rng,
            clock,
            now: clock,
            has_changed: true,
        };
        session.advance();
        session
    }

    pub const fn room(&self) -> &Room {
        &self.room
    }

    pub fn view(&self) -> RoomView {
        RoomView::of(&self.room, &self.courier, self.unreadable.is_some())
    }

    /// Of each relay, in the invitation's order.
    pub fn health(&self) -> Vec<Health> {
        self.pool.health()
    }

    /// Call this before anything else that happens at that time.
    pub const fn set_clock(&mut self, clock: u64) {
        self.now += clock.saturating_sub(self.clock);
        self.clock = clock;
    }

    /// The page has been away, the network has changed, or the player has asked to try again.
    pub fn wake(&mut self) {
        self.pool.wake(self.now);
    }

    /// Tells the others that the page is closing, so that they soon show the player as away, or
    /// that it is back.
    pub fn set_parting(&mut self, is_parting: bool) {
        self.courier.set_parting(is_parting, self.now);
    }

    pub fn hear(&mut self, relay: usize, report: SocketEvent) {
        let Some(event) = self.pool.hear(relay, report, self.now) else {
            return;
        };
        match self.post.open(&event) {
            Ok(letter) => self.read(event.pubkey, &letter),
            Err(Unopened::Unreadable) if self.room.is_seated(event.pubkey) => {
                (self.unreadable, self.has_changed) = (Some(event.pubkey), true);
            }
            Err(_) => {}
        }
    }

    pub fn command(&mut self, command: Command) {
        match command {
            Command::Say(phrase) => self.courier.say(phrase, self.clock, self.now),
            command => self.room.command(command, self.clock, &mut self.rng),
        }
        self.advance();
    }

    /// What to ask, if a bot that this device runs is on turn. Its move must quote the number.
    pub fn bot_request(&self) -> Option<(u32, BotRequest)> {
        self.room.bot_request()
    }

    pub fn take_bot_move(&mut self, sent: SeatMove) {
        self.room.take_bot_move(sent, &mut self.rng);
        self.advance();
    }

    /// Call this after anything has happened, and again after [`Session::wait`].
    pub fn duties(&mut self) -> Duties {
        let seated = self
            .room
            .terms()
            .into_iter()
            .flat_map(|terms| &terms.people);
        self.pool
            .listen_to(self.post.audience(seated.map(|person| person.key)));
        self.pool.is_sparing = self.pace() != Pace::Instant;
        self.pool.is_waiting = self.room.turn().is_none();
        self.pool.tend(self.now);
        if !self.pool.health().contains(&Health::Live) {
            self.has_changed |= self.courier.forget_silences();
        }
        self.do_chore();
        self.post_letters();
        self.chore_at = self.chore_at.map(|time| time.max(self.now + 1));
        if self.has_changed {
            self.room.touched = self.clock;
        }
        Duties {
            games: std::mem::take(&mut self.room.news.games),
            has_changed: std::mem::take(&mut self.has_changed),
            orders: self.pool.take_orders(),
        }
    }

    /// How many milliseconds until there are duties, if nothing happens meanwhile.
    pub fn wait(&self) -> Option<u64> {
        let times = [self.letter_due(), self.chore_due(), self.pool.next_time()];
        times
            .into_iter()
            .flatten()
            .min()
            .map(|time| time.saturating_sub(self.now))
    }

    /// Whether the page may close: all has been sent and, if the player has left, heard.
    pub fn is_settled(&self) -> bool {
        let must_be_heard = !self.room.is_current() && !self.courier.asked(&self.room).is_empty();
        self.unsent.is_empty() && self.courier.has_nothing_to_send() && !must_be_heard
    }

    pub(super) fn read(&mut self, sender: PublicKey, letter: &Letter) {
        self.unreadable.take_if(|key| *key == sender);
        let room = &mut self.room;
        let mut is_news = letter
            .snapshot
            .as_ref()
            .is_some_and(|it| room.take_snapshot(sender, it));
        if let Some(sitting) = room
            .sitting
            .as_mut()
            .filter(|it| it.terms.id.short() == letter.terms)
        {
            is_news |= sitting.accept(&letter.entries);
        }
        let header = letter
            .header
            .as_ref()
            .filter(|it| room.take_header(sender, it));
        if is_news || header.is_some() {
            self.advance();
        }
        self.courier
            .hear(&self.room, sender, letter, header, is_news, self.now);
        self.courier.collect(&mut self.room, self.now);
    }

    pub(super) fn advance(&mut self) {
        self.room.advance(&mut self.rng);
        self.courier.collect(&mut self.room, self.now);
        let later = self.now + timing::beat(self.pace());
        self.chore_at = self
            .room
            .has_chores()
            .then(|| self.chore_at.unwrap_or(later));
        self.has_changed = true;
    }

    fn pace(&self) -> Pace {
        self.room
            .terms()
            .map(|terms| terms.plan.pace)
            .unwrap_or_default()
    }

    /// A letter waits until some relay can take it.
    fn letter_due(&self) -> Option<u64> {
        let is_thrifty = !self.pool.can_spare(self.now);
        let due = (!self.unsent.is_empty())
            .then_some(0)
            .or_else(|| self.courier.due(&self.room, is_thrifty));
        Some(due?.max(self.pool.free_at()?))
    }

    /// A chore never holds up a move.
    fn chore_due(&self) -> Option<u64> {
        let is_idle = self.unsent.is_empty() && self.courier.has_nothing_to_send();
        Some(self.chore_at.filter(|_| is_idle)?.max(self.pool.free_at()?))
    }

    fn do_chore(&mut self) {
        if self.chore_due().is_some_and(|time| time <= self.now) {
            self.chore_at = None;
            self.room.do_chore(&mut self.rng);
            self.advance();
        }
    }

    fn post_letters(&mut self) {
        let now = self.now;
        let has_come = |time: Option<u64>| time.is_some_and(|time| time <= now);
        while has_come(self.letter_due()) || has_come(self.pool.greeting_at()) {
            let is_greeting = has_come(self.pool.greeting_at());
            if is_greeting || self.unsent.is_empty() {
                let (letter, is_repeated) = self.courier.write(&mut self.room, is_greeting, now);
                let reach = match (is_greeting, is_repeated) {
                    (true, _) => Reach::Newcomers,
                    (false, false) => Reach::Usual,
                    (false, true) => Reach::Wide,
                };
                let contents = self.post.seal(&letter, &mut self.rng).into_iter().rev();
                contents.for_each(|content| self.unsent.push_front((content, reach)));
                self.has_changed = true;
            }
            if let Some((content, reach)) = self.unsent.pop_front() {
                let event = self.post.sign(content, self.clock, &mut self.rng);
                self.pool.publish(&event, reach, now);
            }
        }
    }
}
