//! The host's side of a table: it seats the guests, holds the game, and tells everybody.

mod game;
mod schedule;

use serde::{Deserialize, Serialize};

use self::{game::HostedGame, schedule::Schedule};
use super::{
    SecureRng,
    fair_pack::{Terms, pledge},
    keys::{Bytes32, PublicKey},
    letter::{Bulletin, Command, Note},
    state::{Person, Phrase, Plan, Presence, RoomState, Stage, clean_name},
    timing::{self, BETWEEN_PHRASES},
};
use crate::{
    cards::Seat,
    play::{BotRequest, Host, SeatMove, Series, Update},
    rules::Move,
    store::SavedGame,
};

/// How many guests who have left the lobby, or were sent away, are remembered.
const REMEMBERED: usize = 8;
const MOST_AT_THE_DOOR: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HostRoom {
    pub state: RoomState,
    hosted: HostedGame,
    serial: u64,
    /// Those who left the lobby, each with their last count, so that an old note cannot seat them.
    departed: Vec<(PublicKey, u64)>,
    #[serde(skip)]
    schedule: Schedule,
    /// Games that have ended, for the history.
    #[serde(skip)]
    pub finished: Vec<SavedGame>,
}

impl HostRoom {
    pub fn new(key: PublicKey, name: &str, mut plan: Plan) -> HostRoom {
        plan.stake = clean_name(&plan.stake);
        HostRoom {
            state: RoomState {
                plan,
                people: vec![Person::new(key, name, Seat::default())],
                stage: Stage::Lobby,
                terms: None,
                reveals: Vec::new(),
                removed: Vec::new(),
                at_the_door: Vec::new(),
            },
            hosted: HostedGame::default(),
            serial: 0,
            departed: Vec::new(),
            schedule: Schedule::default(),
            finished: Vec::new(),
        }
    }

    pub fn seat(&self) -> Seat {
        self.state.people[0].seat
    }

    /// Tells everybody how things stand, as after a reload.
    pub fn announce(&mut self, now: u64) {
        self.schedule.tell_by(now);
    }

    pub fn command(&mut self, command: Command, now: u64, rng: &mut SecureRng) {
        self.change(now, |room| match (command, room.state.stage) {
            (_, Stage::Closed) => {}
            (Command::Move(sent), _) => room.play(0, sent.number, sent.step),
            (Command::Say(phrase), _) => room.say(0, phrase, now),
            (Command::Wear(portrait), _) => room.state.people[0].portrait = portrait,
            (Command::Leave, _) => room.end_game(Stage::Closed),
            (Command::Start, Stage::Lobby | Stage::Over) => room.start(now, rng),
            (Command::Swap(one, other), Stage::Lobby) => room.swap(one, other),
            (Command::Remove(seat), Stage::Lobby) => room.remove(seat),
            (Command::Answer(key, is_welcome), Stage::Lobby) => room.answer_door(key, is_welcome),
            (Command::StandIn(seat, is_on), Stage::Shuffling | Stage::Playing | Stage::Over) => {
                let guests = room.state.people.iter_mut().skip(1);
                for guest in guests.filter(|guest| guest.seat == seat) {
                    guest.has_stand_in = is_on || guest.presence == Presence::Left;
                }
            }
            _ => {}
        });
    }

    /// Takes a guest's note. An old one changes nothing, nor does a move that is not theirs to make.
    pub fn receive(&mut self, key: PublicKey, note: &Note, now: u64) {
        let people = self.state.people.iter().map(|it| (it.key, it.heard));
        let mut counts = people.chain(self.departed.iter().copied());
        if counts.any(|(known, count)| known == key && count >= note.count) {
            return;
        }
        match self.state.person(key) {
            _ if !note.wants_answer => {}
            Some(_) => self.schedule.answer(&self.state),
            None => self.schedule.answer_stranger(&self.state),
        }
        // This much is no news to anybody else.
        let mut heard_before = 0;
        if let Some(guest) = self.state.people.iter_mut().find(|it| it.key == key) {
            guest.is_behind &= !self.schedule.is_latest(note.seen) && !note.has_left;
            (guest.pledge, guest.done) = (Some(note.pledge), note.done);
            heard_before = std::mem::replace(&mut guest.heard, note.count);
        }
        self.change(now, |room| {
            match room.state.people.iter().position(|it| it.key == key) {
                Some(0) => {}
                Some(index) => room.follow(index, note, heard_before, now),
                None => room.admit(key, note),
            }
        });
    }

    /// The move number and what to ask, if a bot is on turn.
    pub fn bot_request(&self) -> Option<(u32, BotRequest)> {
        let host = self.host().filter(|_| self.state.stage == Stage::Playing)?;
        Some((host.number(), host.bot_request()?))
    }

    pub fn take_bot_move(&mut self, sent: SeatMove, now: u64) {
        let is_bots = self.state.players(None).level(sent.seat).is_some();
        if is_bots && self.state.stage == Stage::Playing {
            self.change(now, |room| room.apply(sent));
        }
    }

    pub fn update_for(&self, seat: Seat) -> Option<Update> {
        Some(Update {
            players: self.state.players(Some(seat)),
            ..self.host()?.update_for(seat)
        })
    }

    pub fn due(&self) -> Option<u64> {
        self.schedule.due(&self.state)
    }

    /// The next bulletin, with each guest's update. Unless it `is_due`, it only greets a relay.
    pub fn write(&mut self, is_due: bool, now: u64) -> (Bulletin, Vec<Update>) {
        // The clock keeps serials rising even if the last one could not be stored.
        self.serial = now.max(self.serial.saturating_add(1));
        let bulletin = if is_due {
            self.schedule.bulletin(&mut self.state, self.serial, now)
        } else {
            Bulletin {
                serial: self.serial,
                is_resent: false,
                state: self.state.clone(),
            }
        };
        let guests = self.state.guests().iter();
        let updates = guests.filter_map(|guest| self.update_for(guest.seat));
        (bulletin, updates.collect())
    }

    fn host(&self) -> Option<Host> {
        let (terms, game) = self.state.terms.as_ref().zip(self.hosted.game.clone())?;
        (game.options() == terms.options).then(|| terms.host(game, self.state.players(None)))
    }

    /// Makes an edit and all that follows from it. If that is any change, it is news.
    fn change(&mut self, now: u64, edit: impl FnOnce(&mut HostRoom)) {
        let number = |room: &HostRoom| room.host().map(|host| host.number());
        let before = (self.state.clone(), number(self));
        edit(self);
        self.move_on();
        if before.0 != self.state || before.1 != number(self) {
            let wait = self
                .bot_request()
                .map(|_| timing::batching(self.state.plan.pace));
            self.schedule.tell_by(now + wait.unwrap_or(0));
        }
        // Nobody need hear that a reveal has been dropped.
        let (people, latest) = (&self.state.people, self.state.terms.as_ref());
        self.state.reveals.retain(|reveal| {
            let is_latest = latest.is_some_and(|terms| terms.number == reveal.number);
            let mut waiting = people.iter().skip(1).filter(|it| it.done < reveal.number);
            waiting.any(|guest| is_latest || guest.done + 1 == reveal.number)
        });
    }

    /// Takes every step that waits for nobody, and notes who is awaited then.
    fn move_on(&mut self) {
        if self.state.stage == Stage::Shuffling
            && self.awaited().is_empty()
            && let Some(terms) = &self.state.terms
        {
            self.hosted.shuffle(terms);
            self.state.stage = Stage::Playing;
        }
        if let Some(host) = self.host().filter(|_| self.state.stage == Stage::Playing) {
            for person in self.state.people.iter().filter(|it| it.has_stand_in) {
                if !self.hosted.stood_in.contains(&person.seat) {
                    self.hosted.stood_in.push(person.seat);
                }
            }
            self.hosted.game = Some(host.game().clone());
            if host.game().is_over() {
                self.end_game(Stage::Over);
            } else if host.game().turn().is_none() && self.awaited().is_empty() {
                let (seat, number, step) = (self.seat(), host.number(), Move::Next);
                self.apply(SeatMove { seat, number, step });
                self.unready();
            }
        }
        let awaited = self.awaited();
        for person in &mut self.state.people {
            person.is_awaited = awaited.contains(&person.seat);
        }
    }

    fn awaited(&self) -> Vec<Seat> {
        let turn = self.hosted.game.as_ref().and_then(|game| game.turn());
        let is_awaited = |person: &&Person| match self.state.stage {
            Stage::Shuffling => {
                person.seat != self.seat() && !self.hosted.has_answered(person.seat)
            }
            Stage::Playing => turn.map_or(!person.is_ready, |turn| turn == person.seat),
            Stage::Lobby | Stage::Over | Stage::Closed => false,
        };
        let playing = self.state.people.iter().filter(|it| !it.has_stand_in);
        playing.filter(is_awaited).map(|it| it.seat).collect()
    }

    /// Seats a newcomer, or has them wait at the door.
    fn admit(&mut self, key: PublicKey, note: &Note) {
        let state = &mut self.state;
        if note.has_left {
            state.at_the_door.retain(|it| it.key != key);
            return;
        }
        if state.stage != Stage::Lobby || state.removed.contains(&key) {
            return;
        }
        let newcomer = Person {
            portrait: note.portrait,
            heard: note.count,
            pledge: Some(note.pledge),
            ..Person::new(key, &note.name, Seat::default())
        };
        if state.removed.is_empty() {
            self.seat_newcomer(newcomer);
        } else if state.at_the_door.len() < MOST_AT_THE_DOOR
            && state.at_the_door.iter().all(|it| it.key != key)
        {
            state.at_the_door.push(newcomer);
        }
    }

    fn answer_door(&mut self, key: PublicKey, is_welcome: bool) {
        let waiting = &mut self.state.at_the_door;
        match waiting
            .iter()
            .position(|it| it.key == key)
            .map(|at| waiting.remove(at))
        {
            Some(newcomer) if is_welcome => self.seat_newcomer(newcomer),
            Some(_) => remember(&mut self.state.removed, key),
            None => {}
        }
    }

    /// If there is room: the first as the host's partner, where there are partners.
    fn seat_newcomer(&mut self, newcomer: Person) {
        let state = &mut self.state;
        let sides = state.plan.options.layout().sides;
        let free = state.seats().filter(|&seat| state.at(seat).is_none());
        let seat = free.min_by_key(|&seat| sides.team(seat) != sides.team(state.people[0].seat));
        state
            .people
            .extend(seat.map(|seat| Person { seat, ..newcomer }));
    }

    fn follow(&mut self, index: usize, note: &Note, heard_before: u64, now: u64) {
        let guest = &mut self.state.people[index];
        if note.has_left && self.state.stage == Stage::Lobby {
            remember(&mut self.departed, (guest.key, note.count));
            self.state.people.remove(index);
            return;
        } else if note.has_left {
            (guest.presence, guest.has_stand_in) = (Presence::Left, true);
            return;
        }
        (guest.presence, guest.portrait) = (Presence::Here, note.portrait);
        let seat = guest.seat;
        if let Some((_, phrase)) = note.said.filter(|&(count, _)| count > heard_before) {
            self.say(index, phrase, now);
        }
        if let Some(terms) = &self.state.terms
            && note.game == Some(terms.number)
        {
            self.hosted.take_share(terms, seat, note.share);
            if let Some((number, step)) = note.step {
                self.play(index, number, step);
            }
        }
    }

    /// The next deal waits until everybody has asked for it, so that all can read the result.
    fn play(&mut self, index: usize, number: u32, step: Move) {
        let Some(host) = self.host().filter(|host| host.number() == number) else {
            return;
        };
        let person = &mut self.state.people[index];
        let seat = person.seat;
        if step == Move::Next {
            person.is_ready |= host.game().turn().is_none();
        } else if !person.has_stand_in && self.state.stage == Stage::Playing {
            self.apply(SeatMove { seat, number, step });
        }
    }

    fn apply(&mut self, sent: SeatMove) {
        if let Some(mut host) = self.host()
            && host.apply(sent).is_ok()
        {
            self.hosted.game = Some(host.game().clone());
        }
    }

    fn say(&mut self, index: usize, phrase: Phrase, now: u64) {
        let said = &mut self.state.people[index].said;
        if said.is_none_or(|(time, _)| now.abs_diff(time) >= BETWEEN_PHRASES) {
            *said = Some((now, phrase));
        }
    }

    fn swap(&mut self, one: Seat, other: Seat) {
        if self.state.seats().any(|seat| seat >= one.max(other)) {
            for person in &mut self.state.people {
                match person.seat {
                    seat if seat == one => person.seat = other,
                    seat if seat == other => person.seat = one,
                    _ => {}
                }
            }
        }
    }

    fn remove(&mut self, seat: Seat) {
        if let Some(at) = self.state.guests().iter().position(|it| it.seat == seat) {
            let guest = self.state.people.remove(at + 1);
            remember(&mut self.state.removed, guest.key);
        }
    }

    fn start(&mut self, now: u64, rng: &mut SecureRng) {
        let (state, share) = (&self.state, Bytes32::random(rng));
        if state.guests().is_empty() {
            return;
        }
        let ending = self.hosted.game.as_ref().and_then(|game| game.ending());
        let first = Series::new(state.seats().map(|_| 0).collect(), state.plan.stake.clone());
        let last = state.terms.as_ref();
        let pledges = state
            .guests()
            .iter()
            .filter_map(|it| Some((it.seat, it.pledge?)));
        let terms = Terms {
            number: last.map_or(1, |last| last.number.saturating_add(1)),
            started: now,
            options: state.plan.options,
            skip_dull: state.plan.skip_dull,
            series: last.map_or(first, |last| last.series.after(ending)),
            pledges: [(self.seat(), pledge(share))]
                .into_iter()
                .chain(pledges)
                .collect(),
        };
        self.state.at_the_door.clear();
        self.hosted = HostedGame::new(&terms, share);
        (self.state.terms, self.state.stage) = (Some(terms), Stage::Shuffling);
        self.unready();
    }

    /// Reveals the game in play, won or not.
    fn end_game(&mut self, next: Stage) {
        if std::mem::replace(&mut self.state.stage, next) == Stage::Playing
            && let Some(terms) = &self.state.terms
            && let Some((reveal, game)) = self.hosted.reveal(terms).zip(self.hosted.game.clone())
        {
            self.finished
                .push(self.state.record(terms, &reveal, game, self.seat()));
            self.state.reveals.push(reveal);
        }
    }

    fn unready(&mut self) {
        for person in &mut self.state.people {
            person.is_ready = false;
        }
    }
}

fn remember<T>(latest: &mut Vec<T>, item: T) {
    latest.truncate(REMEMBERED - 1);
    latest.insert(0, item);
}
