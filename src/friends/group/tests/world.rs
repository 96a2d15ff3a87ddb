//! The devices, the relays and the clock.

use super::*;

pub const NAMES: [&str; 5] = ["Anna", "Bruno", "Carla", "Dario", "Elsa"];
pub const MINUTE: u64 = 60_000;
pub const WEEK: u64 = 7 * 24 * 60 * MINUTE;
/// The most events that a relay gives for one filter, whatever is asked.
const MOST_GIVEN: usize = 50;

pub struct Device {
    pub session: Option<GroupSession>,
    membership: String,
    pub log: Vec<Entry>,
    /// By relay and id.
    subscriptions: BTreeMap<(usize, String), Vec<Value>>,
    inbox: Vec<(usize, SocketEvent)>,
    pub received: usize,
    /// How far behind its clock is.
    pub lag: u64,
}

pub struct World {
    pub now: u64,
    pub devices: Vec<Device>,
    /// None for one that is down.
    pub relays: Vec<Option<Vec<Value>>>,
    /// The time, the device and the relay of each event sent.
    pub sent: Vec<(u64, usize, usize)>,
    count: u64,
}

fn matches(filter: &Value, event: &Value) -> bool {
    let time = event["created_at"].as_u64();
    filter["ids"]
        .as_array()
        .is_none_or(|ids| ids.contains(&event["id"]))
        && filter["since"].as_u64() <= time
        && filter["until"]
            .as_u64()
            .is_none_or(|until| time <= Some(until))
}

impl World {
    /// The first `people` of the names are members, and have the group open.
    pub fn new(people: usize, relays: usize) -> World {
        let mut world = World {
            now: 1_800_000_000_000,
            devices: Vec::new(),
            relays: vec![Some(Vec::new()); relays],
            sent: Vec::new(),
            count: 0,
        };
        let addresses = (0..relays).map(|at| format!("relay{at}.test").parse().unwrap());
        let usual = shortest(Variant::Tressette);
        world.add(&Membership::found(
            "I soliti",
            NAMES[0],
            usual,
            addresses.collect(),
            world.now,
            &mut secure_rng(0),
        ));
        for name in &NAMES[1..people] {
            let device = world.visit();
            world.command(device, GroupCommand::Join((*name).into()));
        }
        world
    }

    pub fn visit(&mut self) -> usize {
        let link = GroupLink::parse(&self.membership(0).link.to_string()).unwrap();
        self.add(&Membership::visit(
            link,
            &mut secure_rng(1_000 + self.devices.len() as u64),
        ))
    }

    fn add(&mut self, membership: &Membership) -> usize {
        self.devices.push(Device {
            session: None,
            membership: serde_json::to_string(membership).unwrap(),
            log: Vec::new(),
            subscriptions: BTreeMap::new(),
            inbox: Vec::new(),
            received: 0,
            lag: 0,
        });
        self.open(self.devices.len() - 1);
        self.devices.len() - 1
    }

    pub fn membership(&self, device: usize) -> Membership {
        serde_json::from_str(&self.devices[device].membership).unwrap()
    }

    pub fn open(&mut self, device: usize) {
        self.close(device);
        self.count += 1;
        let (log, clock) = (
            self.devices[device].log.clone(),
            self.now - self.devices[device].lag,
        );
        let session = GroupSession::new(
            self.membership(device),
            log,
            false,
            clock,
            secure_rng(self.count),
        );
        self.devices[device].session = Some(session);
        self.settle();
    }

    pub fn close(&mut self, device: usize) {
        let device = &mut self.devices[device];
        (device.session, device.received) = (None, 0);
        device.subscriptions.clear();
    }

    pub fn close_all(&mut self) {
        (0..self.devices.len()).for_each(|device| self.close(device));
    }

    pub fn session(&self, device: usize) -> &GroupSession {
        self.devices[device].session.as_ref().unwrap()
    }

    pub fn view(&self, device: usize) -> GroupView {
        self.session(device).view()
    }

    pub fn id(&self, device: usize) -> MemberId {
        self.membership(device).summary.own().unwrap()
    }

    /// Each member's games and wins.
    pub fn figures(&self, device: usize) -> Vec<(String, u32, u32)> {
        let members = self.view(device).summary.members.into_iter();
        members
            .map(|(member, it)| (member.name, it.games, it.won))
            .collect()
    }

    pub fn command(&mut self, device: usize, command: GroupCommand) {
        self.devices[device]
            .session
            .as_mut()
            .unwrap()
            .command(command);
        self.settle();
    }

    /// A game of Tressette among those devices' members, in which the first and the third win.
    pub fn game(&mut self, seats: [usize; 4], stake: &str) -> GameResult {
        self.now += MINUTE;
        let seat = |(at, device): (usize, usize)| {
            (
                Some(Who(Some(self.id(device)), NAMES[device].into())),
                21,
                at % 2 == 0,
            )
        };
        GameResult {
            id: GameId::new(self.now, 7),
            game: Variant::Tressette,
            seats: seats.into_iter().enumerate().map(seat).collect(),
            worth: 1,
            is_sweep: false,
            stake: stake.into(),
        }
    }

    pub fn play(&mut self, reporter: usize, seats: [usize; 4]) -> GameResult {
        let game = self.game(seats, "un caffè");
        self.command(reporter, GroupCommand::Report(game.clone(), 0));
        game
    }

    /// Runs until every open device has sent all that it has.
    pub fn settle(&mut self) {
        let end = self.now + 3 * 60 * MINUTE;
        loop {
            (0..self.devices.len()).for_each(|device| self.step(device));
            let sessions = self.devices.iter().filter_map(|it| it.session.as_ref());
            if self.devices.iter().all(|it| it.inbox.is_empty()) {
                if sessions.clone().all(GroupSession::is_settled) {
                    return;
                }
                self.now += sessions.filter_map(GroupSession::wait).min().unwrap();
            }
            self.now += 1;
            assert!(self.now < end, "the group never settles");
        }
    }

    fn step(&mut self, at: usize) {
        let device = &mut self.devices[at];
        let inbox = std::mem::take(&mut device.inbox);
        let Some(session) = &mut device.session else {
            return;
        };
        session.set_clock(self.now - device.lag);
        inbox
            .into_iter()
            .for_each(|(relay, report)| session.hear(relay, report));
        let duties = session.duties();
        device
            .log
            .extend(duties.entries.iter().map(|it| Entry::clone(it)));
        session.mark_filed(&duties.entries);
        device.membership = serde_json::to_string(session.membership()).unwrap();
        let relays = Vec::from_iter(
            session
                .health()
                .into_iter()
                .map(|(it, _)| it.short()[5..6].parse::<usize>().unwrap()),
        );
        assert!(relays.iter().copied().eq(0..relays.len()));
        duties
            .orders
            .into_iter()
            .for_each(|order| self.carry_out(at, order));
    }

    fn carry_out(&mut self, at: usize, order: Order) {
        let say = |device: &mut Device, relay, words: Value| {
            device.received += usize::from(words[0] == "EVENT");
            device
                .inbox
                .push((relay, SocketEvent::Frame(words.to_string())));
        };
        let (relay, frame) = match order {
            Order::Open(relay) => {
                let report = if self.relays[relay].is_some() {
                    SocketEvent::Opened
                } else {
                    SocketEvent::Closed
                };
                return self.devices[at].inbox.push((relay, report));
            }
            Order::Close(relay) => {
                return self.devices[at]
                    .subscriptions
                    .retain(|key, _| key.0 != relay);
            }
            Order::Send(relay, frame) => {
                (relay, serde_json::from_str::<Vec<Value>>(&frame).unwrap())
            }
        };
        let Some(events) = &mut self.relays[relay] else {
            return;
        };
        let key = (relay, frame[1].as_str().unwrap_or_default().to_owned());
        if frame[0] == "CLOSE" {
            self.devices[at].subscriptions.remove(&key);
        } else if frame[0] == "REQ" {
            events.sort_by_key(|event| event["created_at"].as_u64());
            for filter in &frame[2..] {
                for event in events
                    .iter()
                    .rev()
                    .filter(|it| matches(filter, it))
                    .take(MOST_GIVEN)
                {
                    say(&mut self.devices[at], relay, json!(["EVENT", key.1, event]));
                }
            }
            say(&mut self.devices[at], relay, json!(["EOSE", key.1]));
            self.devices[at]
                .subscriptions
                .insert(key, frame[2..].to_vec());
        } else {
            assert!(frame[1]["content"].as_str().unwrap().len() <= 4_096);
            self.sent.push((self.now, at, relay));
            events.push(frame[1].clone());
            for device in &mut self.devices {
                let wanting = device.subscriptions.iter().filter(|(key, filters)| {
                    key.0 == relay && filters.iter().any(|it| matches(it, &frame[1]))
                });
                for id in Vec::from_iter(wanting.map(|(key, _)| key.1.clone())) {
                    say(device, relay, json!(["EVENT", id, frame[1]]));
                }
            }
        }
    }

    /// An entry by a device, which its own session knows nothing of.
    pub fn forge(&self, device: usize, time: u64, fact: &impl serde::Serialize) -> Rc<Entry> {
        let Membership { link, identity, .. } = self.membership(device);
        Entry::new(
            link.id(),
            &identity,
            time,
            0,
            json!(fact).to_string(),
            &mut secure_rng(1),
        )
        .into()
    }

    /// Puts entries on the first relay, sealed as anybody with the link can.
    pub fn post(&mut self, entries: &impl serde::Serialize) {
        let (link, rng) = (
            self.membership(0).link,
            &mut secure_rng(self.sent.len() as u64),
        );
        let cipher = Cipher(Bytes32::derive(&[&link.derive("log").0], "batch"));
        let content = cipher.seal(&json!({"entries": entries, "total": 0}), rng);
        let event = Event::stored(&Identity::random(rng), "", content, self.now, rng);
        self.carry_out(0, Order::Send(0, event.frame()));
        self.settle();
    }
}
