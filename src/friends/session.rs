//! A table while its page is open: the room, joined to its relays.

use super::{
    SecureRng,
    keys::Unopened,
    letter::Command,
    pool::{Pool, Reach},
    post::Post,
    relay::{Health, Order, SocketEvent},
    room::{Role, Room},
};
use crate::{
    play::{BotRequest, Pace, SeatMove},
    store::SavedGame,
};

/// What the page must do, in this order: nothing is sent that has not been stored.
pub struct Duties {
    /// For the history.
    pub finished: Vec<SavedGame>,
    /// Whether the room must be stored, and drawn again.
    pub has_changed: bool,
    pub orders: Vec<Order>,
}

pub struct Session {
    room: Room,
    pool: Pool,
    post: Post,
    rng: SecureRng,
    /// The device's clock, in milliseconds since 1970.
    clock: u64,
    /// The same, except that it never goes back.
    now: u64,
    has_changed: bool,
}

impl Session {
    pub fn new(mut room: Room, clock: u64, rng: SecureRng) -> Session {
        match &mut room.role {
            Role::Host(host) => host.announce(clock),
            Role::Guest(guest) => guest.ask(clock),
        }
        let post = Post::new(&room.invitation, room.identity.clone());
        let audience = post.audience(room.guests());
        Session {
            pool: Pool::new(room.invitation.relays.len(), audience),
            room,
            post,
            rng,
            clock,
            now: clock,
            has_changed: true,
        }
    }

    pub const fn room(&self) -> &Room {
        &self.room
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

    pub fn hear(&mut self, relay: usize, report: SocketEvent) {
        let Some(event) = self.pool.hear(relay, report, self.now) else {
            return;
        };
        match &mut self.room.role {
            Role::Host(host) => match self.post.open_note(&event) {
                Some(note) => host.receive(event.pubkey, &note, self.now),
                None => return,
            },
            Role::Guest(guest) => match self.post.open_bulletin(&event) {
                Ok((bulletin, update)) => guest.receive(bulletin, update, self.now, &mut self.rng),
                Err(Unopened::Unreadable) => guest.note_unreadable(),
                Err(Unopened::Foreign) => return,
            },
        }
        self.has_changed = true;
    }

    pub fn command(&mut self, command: Command) {
        match &mut self.room.role {
            Role::Host(host) => host.command(command, self.now, &mut self.rng),
            Role::Guest(guest) => guest.command(command, self.now),
        }
        self.has_changed = true;
    }

    /// The move number and what to ask, if this is the host and a bot is on turn.
    pub fn bot_request(&self) -> Option<(u32, BotRequest)> {
        match &self.room.role {
            Role::Host(host) => host.bot_request(),
            Role::Guest(_) => None,
        }
    }

    pub fn take_bot_move(&mut self, sent: SeatMove) {
        if let Role::Host(host) = &mut self.room.role {
            host.take_bot_move(sent, self.now);
            self.has_changed = true;
        }
    }

    /// Call this after anything has happened, and again after [`Session::wait`].
    pub fn duties(&mut self) -> Duties {
        let pace = self.room.state().map(|state| state.plan.pace);
        self.pool.is_sparing = pace != Some(Pace::Instant);
        self.pool.is_waiting = !self.room.is_awaited();
        self.pool.listen_to(self.post.audience(self.room.guests()));
        self.pool.tend(self.now);
        let has_come = |time: Option<u64>| time.is_some_and(|time| time <= self.now);
        let is_due = has_come(self.letter_due());
        if is_due || has_come(self.pool.greeting_at()) {
            self.write(is_due);
        }
        let mut finished = std::mem::take(match &mut self.room.role {
            Role::Host(host) => &mut host.finished,
            Role::Guest(guest) => &mut guest.finished,
        });
        finished.retain(|saved| saved.game.standing().played > 0);
        if self.has_changed {
            self.room.touched = self.clock;
        }
        Duties {
            finished,
            has_changed: std::mem::take(&mut self.has_changed),
            orders: self.pool.take_orders(),
        }
    }

    /// How many milliseconds until there are duties, if nothing happens meanwhile.
    pub fn wait(&self) -> Option<u64> {
        let times = self.letter_due().into_iter().chain(self.pool.next_time());
        times.min().map(|time| time.saturating_sub(self.now))
    }

    /// Whether everybody has confirmed what this device had to say.
    pub fn is_settled(&self) -> bool {
        self.room_due().is_none()
    }

    fn room_due(&self) -> Option<u64> {
        match &self.room.role {
            Role::Host(host) => host.due(),
            Role::Guest(guest) => guest.due(),
        }
    }

    /// A letter waits until some relay can take it.
    fn letter_due(&self) -> Option<u64> {
        Some(self.room_due()?.max(self.pool.free_at()?))
    }

    fn write(&mut self, is_due: bool) {
        let (is_resent, content) = match &mut self.room.role {
            Role::Host(host) => {
                let (bulletin, updates) = host.write(is_due, self.now);
                (
                    bulletin.is_resent,
                    self.post.seal_bulletin(bulletin, &updates, &mut self.rng),
                )
            }
            Role::Guest(guest) => {
                let (is_resent, note) = (guest.is_resending(), guest.write(is_due, self.now));
                (is_resent, self.post.seal_note(&note, &mut self.rng))
            }
        };
        let reach = match (is_due, is_resent) {
            (false, _) => Reach::Newcomers,
            (true, false) => Reach::Usual,
            (true, true) => Reach::Wide,
        };
        let events = self.post.events(content, self.clock, &mut self.rng);
        self.pool.publish(&events, reach, self.now);
        self.has_changed = true;
    }
}
