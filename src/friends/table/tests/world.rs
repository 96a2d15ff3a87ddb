//! Devices on a clock of their own, with players who choose at random.

mod relays;

use std::collections::BTreeMap;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

pub use self::relays::Behaviour;
use super::secure_rng;
use crate::{
    cards::Seat,
    friends::{
        Admission, Command, Plan, PublicKey, Room, RoomView, Session, SocketEvent, Stage,
        TableView,
        nostr::Event,
        table::{letter::Letter, post::Post},
    },
    play::{Player, SeatMove},
    rules::{
        Move,
        tests::{random_action, rng},
    },
    store::SavedGame,
};

pub const NAMES: [&str; 7] = [
    "Annunziata",
    "Bartolomeo",
    "Concettina",
    "Domagoj",
    "Eustachio",
    "Filomena",
    "Gaetano",
];
pub const SECOND: u64 = 1_000;
pub const HOUR: u64 = 3_600 * SECOND;

pub struct Device {
    /// None while its page is away.
    pub session: Option<Session>,
    pub stored: Room,
    /// The latest copy of each game.
    pub history: Vec<SavedGame>,
    /// Whether its player makes moves.
    pub plays: bool,
    /// How far ahead its clock is.
    pub skew: i64,
    /// For each relay, the number of the socket that is open.
    sockets: BTreeMap<usize, u64>,
    moving_at: Option<u64>,
    /// When its session next has duties.
    waking_at: Option<u64>,
}

pub struct Sent {
    pub time: u64,
    pub device: usize,
    pub relay: usize,
    pub frame: String,
}

pub struct World {
    pub now: u64,
    /// The one that opened the table first.
    pub devices: Vec<Device>,
    pub relays: Vec<Behaviour>,
    /// Every event that a device has sent.
    pub sent: Vec<Sent>,
    /// How many sockets have been opened.
    pub opened: usize,
    /// By socket: each subscription's id and filters.
    subscriptions: BTreeMap<u64, Vec<(Value, Vec<Value>)>>,
    /// When each socket sent each of its frames.
    frames: Vec<(u64, u64)>,
    /// The least and the most that a player takes over a move.
    pub thinking: (u64, u64),
    /// How long a frame takes from one device to another through a sound relay.
    pub delay: u64,
    /// By time of arrival: a device, a relay, a socket and what it reports.
    arriving: BTreeMap<(u64, u64), (usize, usize, u64, SocketEvent)>,
    count: u64,
    rng: ChaCha8Rng,
}

impl World {
    pub fn new(plan: Plan, relays: &[Behaviour], seed: u64) -> World {
        let mut world = World {
            now: 1_800_000_000_000,
            devices: Vec::new(),
            relays: relays.to_vec(),
            sent: Vec::new(),
            opened: 0,
            subscriptions: BTreeMap::new(),
            frames: Vec::new(),
            thinking: (300, 900),
            delay: 60,
            arriving: BTreeMap::new(),
            count: seed << 32,
            rng: rng(seed),
        };
        let addresses = (0..relays.len()).map(|at| format!("relay{at}.test").parse().unwrap());
        let rng = &mut secure_rng(world.next_number());
        world.add(&Room::open(
            plan,
            NAMES[0],
            addresses.collect(),
            world.now,
            rng,
        ));
        world
    }

    /// A table at which `guests` are seated, and the first game has been dealt.
    pub fn playing(plan: Plan, relays: &[Behaviour], guests: usize, seed: u64) -> World {
        let mut world = World::new(plan, relays, seed);
        (0..guests).for_each(|_| _ = world.seat_guest());
        world.command(0, Command::Start);
        world.until(|world| world.all(|table| table.game.is_some()));
        world
    }

    pub fn join(&mut self) -> usize {
        self.join_as(NAMES[self.devices.len()])
    }

    pub fn join_as(&mut self, name: &str) -> usize {
        let link = self.devices[0].stored.invitation.to_string();
        let rng = &mut secure_rng(self.next_number());
        self.add(&Room::join(link.try_into().unwrap(), name, self.now, rng))
    }

    pub fn seat_guest(&mut self) -> usize {
        let guest = self.join();
        self.until(|world| world.view(guest).admission == Admission::Seated);
        guest
    }

    /// The room as it comes back from the device's storage.
    pub fn room(&self, device: usize) -> Room {
        serde_json::from_str(&serde_json::to_string(&self.devices[device].stored).unwrap()).unwrap()
    }

    pub fn session(&self, device: usize) -> &Session {
        self.devices[device].session.as_ref().unwrap()
    }

    pub fn view(&self, device: usize) -> RoomView {
        self.session(device).view()
    }

    pub fn table(&self, device: usize) -> TableView {
        self.view(device).table.unwrap()
    }

    pub fn key(&self, device: usize) -> PublicKey {
        self.devices[device].stored.key()
    }

    pub fn seat(&self, device: usize) -> Seat {
        self.table(device).seat.unwrap()
    }

    pub fn number(&self, device: usize) -> u32 {
        self.table(device).game.unwrap().1.number
    }

    /// Whether it holds on every device whose page is open.
    pub fn all(&self, holds: impl Fn(&TableView) -> bool) -> bool {
        let sessions = self.devices.iter().filter_map(|it| it.session.as_ref());
        sessions
            .into_iter()
            .all(|it| it.view().table.is_some_and(|it| holds(&it)))
    }

    pub fn is_on_turn(&self, device: usize) -> bool {
        let room = &self.devices[device].stored;
        room.turn().is_some() && room.bot_request().is_none()
    }

    /// Plays until `device` is on turn with `moves` made, and stops everybody there.
    pub fn pause_at(&mut self, device: usize, moves: u32) {
        self.until(|world| world.is_on_turn(device) && world.number(device) >= moves);
        self.set_playing(false);
        self.pass(2 * SECOND);
    }

    pub fn set_playing(&mut self, plays: bool) {
        self.devices.iter_mut().for_each(|it| it.plays = plays);
    }

    /// What seals and signs as the device does.
    pub fn post(&self, device: usize) -> Post {
        let room = &self.devices[device].stored;
        Post::new(&room.invitation, room.identity.clone())
    }

    /// Hands `device` a letter from the writer that `post` signs for.
    pub fn deliver_letter(&mut self, device: usize, post: &Post, letter: &Letter) {
        let rng = &mut secure_rng(self.next_number());
        for content in post.seal(letter, rng) {
            self.deliver(device, &post.sign(content, self.now, rng));
        }
    }

    pub fn letters_of(&self, device: usize) -> Vec<Letter> {
        let mut post = self.post(device);
        self.events_of(device)
            .filter_map(|event| post.open(&event).ok())
            .collect()
    }

    pub fn events_of(&self, device: usize) -> impl DoubleEndedIterator<Item = Event> {
        let own = self.sent.iter().filter(move |sent| sent.device == device);
        own.map(|sent| {
            serde_json::from_str::<(String, Event)>(&sent.frame)
                .unwrap()
                .1
        })
    }

    pub fn command(&mut self, device: usize, command: Command) {
        self.with_session(device, |session| session.command(command));
    }

    /// Hands a device an event, as its first relay would.
    pub fn deliver(&mut self, device: usize, event: &impl serde::Serialize) {
        let frame = SocketEvent::Frame(json!(["EVENT", "table", event]).to_string());
        self.with_session(device, |session| session.hear(0, frame));
    }

    pub fn close_page(&mut self, device: usize) {
        self.devices[device].session = None;
        self.devices[device].waking_at = None;
        self.devices[device].sockets.clear();
    }

    /// Opens the device's page afresh, from what it has stored.
    pub fn reload(&mut self, device: usize) {
        self.close_page(device);
        let (rng, clock) = (secure_rng(self.next_number()), self.clock(device));
        self.devices[device].session = Some(Session::new(self.room(device), clock, rng));
        self.with_session(device, |_| ());
    }

    /// The device's sockets die without a word.
    pub fn cut_sockets(&mut self, device: usize) {
        self.devices[device].sockets.clear();
    }

    pub fn pass(&mut self, millis: u64) {
        let end = self.now + millis;
        while self.now < end {
            self.step(end);
        }
    }

    pub fn until(&mut self, holds: impl Fn(&World) -> bool) {
        let end = self.now + 12 * HOUR;
        while !holds(self) {
            assert!(
                self.now < end,
                "the table has stalled:\n{}",
                self.describe()
            );
            self.step(end);
        }
    }

    pub fn has_finished(&self, device: usize, games: usize) -> bool {
        let history = self.devices[device].history.iter();
        history.filter(|saved| saved.game.is_over()).count() >= games
    }

    /// Plays until every device has kept `games` games, and checks that they have kept the same.
    pub fn finish(&mut self, games: usize) {
        self.finish_among(&Vec::from_iter(0..self.devices.len()), games);
    }

    pub fn finish_among(&mut self, devices: &[usize], games: usize) {
        self.set_playing(true);
        self.until(|world| devices.iter().all(|&it| world.has_finished(it, games)));
        let first = self.devices[devices[0]].history.last().unwrap();
        for &device in devices {
            let own = self.devices[device].history.last().unwrap();
            assert_eq!(
                (own.id, &own.game, &own.series),
                (first.id, &first.game, &first.series)
            );
            let seat = own.players.only_person().unwrap();
            assert!(
                matches!(&own.players.0[seat.index()], Player::Human(name) if name.starts_with(&self.devices[device].stored.profile.name))
            );
        }
    }

    /// Everybody puts the result away, and the chair deals again.
    pub fn play_again(&mut self) {
        (0..self.devices.len()).for_each(|device| self.command(device, Command::Read));
        (0..self.devices.len()).for_each(|device| self.command(device, Command::Start));
    }

    fn describe(&self) -> String {
        let line = |device: &Device| {
            let state = device.stored.sitting.as_ref().map(|it| {
                let stop = it.progress().map(|it| it.stop.clone());
                (
                    it.terms.keeper(device.stored.key()),
                    it.have(),
                    it.story.id,
                    stop,
                )
            });
            let view = device.session.as_ref().map(|it| {
                (
                    it.view().admission,
                    it.view().table.map(|it| it.stage),
                    it.health(),
                )
            });
            format!("{view:?} {state:?}\n")
        };
        self.devices.iter().map(line).collect()
    }

    pub fn with_session(&mut self, device: usize, act: impl FnOnce(&mut Session)) {
        let clock = self.clock(device);
        let Device {
            session: Some(session),
            stored,
            history,
            waking_at,
            ..
        } = &mut self.devices[device]
        else {
            return;
        };
        session.set_clock(clock);
        act(session);
        let duties = session.duties();
        *waking_at = session.wait().map(|wait| self.now + wait);
        assert_ne!(*waking_at, Some(self.now), "the page would spin");
        for saved in duties.games {
            history.retain(|known| known.id != saved.id);
            history.push(saved);
        }
        if duties.has_changed {
            *stored = session.room().clone();
            self.think(device);
        }
        for order in duties.orders {
            self.carry_out(device, order);
        }
    }

    fn add(&mut self, room: &Room) -> usize {
        self.devices.push(Device {
            session: None,
            stored: room.clone(),
            history: Vec::new(),
            plays: true,
            skew: 0,
            sockets: BTreeMap::new(),
            moving_at: None,
            waking_at: None,
        });
        self.reload(self.devices.len() - 1);
        self.devices.len() - 1
    }

    fn next_number(&mut self) -> u64 {
        self.count += 1;
        self.count
    }

    fn clock(&self, device: usize) -> u64 {
        self.now.saturating_add_signed(self.devices[device].skew)
    }

    /// Goes on to the next thing that happens, or to `end`.
    pub fn step(&mut self, end: u64) {
        let wakings = self.devices.iter().filter_map(|it| it.waking_at);
        let moves = self
            .devices
            .iter()
            .filter(|it| it.plays)
            .filter_map(|it| it.moving_at);
        let arrival = self.arriving.keys().next().map(|&(time, _)| time);
        let times = wakings.chain(moves).chain(arrival);
        self.now = times.fold(end, u64::min).max(self.now);
        if let Some(first) = self
            .arriving
            .first_entry()
            .filter(|it| it.key().0 <= self.now)
        {
            let (device, relay, socket, report) = first.remove();
            if self.devices[device].sockets.get(&relay) == Some(&socket) {
                self.with_session(device, |session| session.hear(relay, report));
            }
        }
        for device in 0..self.devices.len() {
            let (now, plays) = (self.now, self.devices[device].plays);
            if self.devices[device]
                .moving_at
                .take_if(|time| plays && *time <= now)
                .is_some()
            {
                self.make_move(device);
            }
            if self.devices[device]
                .waking_at
                .is_some_and(|time| time <= now)
            {
                self.with_session(device, |_| ());
            }
        }
    }

    fn think(&mut self, device: usize) {
        let room = &self.devices[device].stored;
        if room.turn().is_some() || room.has_unread_deal() {
            let (least, most) = if room.bot_request().is_some() {
                (20, 300)
            } else {
                self.thinking
            };
            let time = self.now + self.rng.random_range(least..=most);
            self.devices[device].moving_at.get_or_insert(time);
        }
    }

    fn make_move(&mut self, device: usize) {
        let Some(session) = &self.devices[device].session else {
            return;
        };
        if let Some((number, request)) = session.bot_request() {
            let action = random_action(&request.observation.view().unwrap(), &mut self.rng);
            let (seat, step) = (request.seat(), Move::Act(action));
            return self.with_session(device, |it| {
                it.take_bot_move(SeatMove { seat, number, step })
            });
        }
        let table = session.view().table.unwrap();
        match (table.stage, table.game) {
            _ if table.is_waiting => {}
            (Stage::Accusing, _) => self.command(device, Command::Read),
            (Stage::Playing, Some((_, update))) => {
                let step = match update.open {
                    Some(_) => Move::Next,
                    None => Move::Act(random_action(
                        &update.observation.view().unwrap(),
                        &mut self.rng,
                    )),
                };
                let (seat, number) = (update.seat(), update.number);
                self.command(device, Command::Move(SeatMove { seat, number, step }));
            }
            _ => {}
        }
    }
}
