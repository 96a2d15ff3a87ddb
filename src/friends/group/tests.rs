//! Groups on devices that are joined by relays that store, on a clock of their own.

use std::{collections::BTreeMap, rc::Rc};

use rand::{RngExt, seq::SliceRandom};
use serde_json::{Value, json};

use super::{
    batch::Batch,
    book::Book,
    entry::MAX_FACT_BYTES,
    fact::{Fact, Removal},
    roster::{MAX_DEVICES, MAX_MEMBERS},
    *,
};
use crate::{
    friends::{
        Health, InvitationError, Order, SocketEvent,
        keys::{Bytes32, Cipher, Identity},
        nostr::Event,
        table::tests::{secure_rng, shortest},
    },
    rules::{Variant, tests::rng},
    store::{DocumentCheck, GameId, Log, SheetImport},
};

const NAMES: [&str; 5] = ["Anna", "Bruno", "Carla", "Dario", "Elsa"];
const MINUTE: u64 = 60_000;
const WEEK: u64 = 7 * 24 * 60 * MINUTE;
/// The most events that a relay gives for one filter, whatever is asked.
const MOST_GIVEN: usize = 50;

struct Device {
    session: Option<GroupSession>,
    membership: String,
    log: Vec<Entry>,
    /// By relay and id.
    subscriptions: BTreeMap<(usize, String), Vec<Value>>,
    inbox: Vec<(usize, SocketEvent)>,
    received: usize,
    /// How far behind its clock is.
    lag: u64,
}

struct World {
    now: u64,
    devices: Vec<Device>,
    /// None for one that is down.
    relays: Vec<Option<Vec<Value>>>,
    /// The time, the device and the relay of each event sent.
    sent: Vec<(u64, usize, usize)>,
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
    fn new(people: usize, relays: usize) -> World {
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

    fn visit(&mut self) -> usize {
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

    fn membership(&self, device: usize) -> Membership {
        serde_json::from_str(&self.devices[device].membership).unwrap()
    }

    fn open(&mut self, device: usize) {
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

    fn close(&mut self, device: usize) {
        let device = &mut self.devices[device];
        (device.session, device.received) = (None, 0);
        device.subscriptions.clear();
    }

    fn close_all(&mut self) {
        (0..self.devices.len()).for_each(|device| self.close(device));
    }

    fn session(&self, device: usize) -> &GroupSession {
        self.devices[device].session.as_ref().unwrap()
    }

    fn view(&self, device: usize) -> GroupView {
        self.session(device).view()
    }

    fn id(&self, device: usize) -> MemberId {
        self.membership(device).summary.own().unwrap()
    }

    /// Each member's games and wins.
    fn figures(&self, device: usize) -> Vec<(String, u32, u32)> {
        let members = self.view(device).summary.members.into_iter();
        members
            .map(|(member, it)| (member.name, it.games, it.won))
            .collect()
    }

    fn command(&mut self, device: usize, command: GroupCommand) {
        self.devices[device]
            .session
            .as_mut()
            .unwrap()
            .command(command);
        self.settle();
    }

    /// A game of Tressette among those devices' members, in which the first and the third win.
    fn game(&mut self, seats: [usize; 4], stake: &str) -> GameResult {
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

    fn play(&mut self, reporter: usize, seats: [usize; 4]) -> GameResult {
        let game = self.game(seats, "un caffè");
        self.command(reporter, GroupCommand::Report(game.clone(), 0));
        game
    }

    /// Runs until every open device has sent all that it has.
    fn settle(&mut self) {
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
    fn forge(&self, device: usize, time: u64, fact: &impl serde::Serialize) -> Rc<Entry> {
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
    fn post(&mut self, entries: &impl serde::Serialize) {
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

fn figures(rows: &[(&str, u32, u32)]) -> Vec<(String, u32, u32)> {
    rows.iter()
        .map(|&(name, games, won)| (name.into(), games, won))
        .collect()
}

#[test]
fn the_ledger_is_the_one_worked_out_by_hand_on_every_device() {
    let mut world = World::new(4, 2);
    let [anna, bruno, carla, dario] = [0, 1, 2, 3].map(|it| world.id(it));
    let first = world.play(0, [0, 1, 2, 3]);
    world.play(1, [0, 1, 2, 3]);
    world.now += WEEK;
    let sweep = GameResult {
        worth: 2,
        is_sweep: true,
        ..world.game([1, 2, 0, 3], "Un Caffè")
    };
    (0..4).for_each(|device| world.command(device, GroupCommand::Report(sweep.clone(), 0)));
    let mistake = world.play(2, [3, 2, 1, 0]);
    world.command(3, GroupCommand::Strike(mistake.id, true));
    for device in 0..4 {
        assert_eq!(
            world.figures(device),
            figures(&[
                ("Anna", 3, 3),
                ("Bruno", 3, 1),
                ("Carla", 3, 2),
                ("Dario", 3, 0)
            ])
        );
    }
    let ledger = world.view(1).ledger.unwrap();
    let (all, evening) = (
        ledger.figures(0..u64::MAX),
        ledger.figures(0..first.time() + WEEK),
    );
    let pair = |one: MemberId, other: MemberId| [one.min(other), one.max(other)];
    assert_eq!(
        [
            all.people[&anna].sweeps,
            all.people[&carla].sweeps,
            evening.people[&bruno].won
        ],
        [1, 0, 0]
    );
    assert_eq!(
        [pair(anna, carla), pair(anna, bruno), pair(carla, dario)].map(|it| all.pairs[&it].won),
        [2, 1, 0]
    );
    assert_eq!(
        all.duels[&pair(bruno, carla)],
        if bruno < carla { [1, 2] } else { [2, 1] }
    );

    // Bruno owed Carla two and Dario owed Anna two. Then Carla owed Anna two, and Dario owed Bruno two.
    let debts = |world: &World| {
        let mut debts = Vec::from_iter(
            world
                .view(2)
                .ledger
                .unwrap()
                .debts()
                .iter()
                .map(|it| (it.debtor, it.creditor, it.times)),
        );
        debts.sort_by_key(|it| {
            (
                [anna, bruno, carla, dario]
                    .iter()
                    .position(|&id| id == it.0),
                it.1 != anna,
            )
        });
        debts
    };
    assert_eq!(
        debts(&world),
        [
            (bruno, carla, 2),
            (carla, anna, 2),
            (dario, anna, 2),
            (dario, bruno, 2)
        ]
    );
    let paid = ledger
        .debts()
        .into_iter()
        .find(|it| it.debtor == bruno)
        .unwrap();
    (0..2).for_each(|device| world.command(device, GroupCommand::Pay(paid.clone())));
    world.play(0, [1, 0, 3, 2]);
    // Bruno has paid, once. Now Anna owes Dario one of his two, and Carla owes Bruno one.
    assert_eq!(
        debts(&world),
        [
            (carla, anna, 2),
            (carla, bruno, 1),
            (dario, anna, 1),
            (dario, bruno, 2)
        ]
    );
}

#[test]
fn somebody_who_missed_an_evening_sees_it_alone_and_fetches_only_what_is_new() {
    let mut world = World::new(4, 1);
    for _ in 0..30 {
        world.play(0, [0, 1, 2, 3]);
    }
    world.now += WEEK;
    world.open(3);
    world.close(3);
    world.now += WEEK;
    (0..2).for_each(|_| _ = world.play(1, [3, 0, 1, 2]));
    world.close_all();
    world.now += WEEK;
    let sent = world.sent.len();
    world.open(3);
    assert_eq!(world.figures(3)[3], ("Dario".into(), 32, 2));
    assert_eq!(
        world.devices[3].received,
        2 + 2,
        "the two games, and two events that show that nothing was lost"
    );
    assert_eq!(world.sent.len(), sent);
}

#[test]
fn one_member_puts_back_all_that_the_relays_have_lost_within_their_limits() {
    let mut world = World::new(4, 2);
    world.close_all();
    for _ in 0..2_000 {
        let (game, now) = (world.game([0, 1, 2, 3], ""), world.now);
        let entry = Entry::clone(&world.forge(0, now, &Fact::Result(game)));
        world.devices[0].log.push(entry);
    }
    world.open(0);
    world.close_all();
    world.relays = vec![Some(Vec::new()), None];
    world.now += WEEK;
    world.sent.clear();
    world.open(0);
    world.close(0);
    let times = Vec::from_iter(world.sent.iter().map(|it| it.0));
    let busiest = |window| {
        times
            .iter()
            .map(|from| {
                times
                    .iter()
                    .filter(|it| (*from..from + window).contains(it))
                    .count()
            })
            .max()
    };
    assert!(
        busiest(MINUTE) <= Some(30) && (81..=150).contains(&times.len()),
        "{}",
        times.len()
    );
    let newcomer = world.visit();
    assert_eq!(
        world.figures(newcomer),
        figures(&[
            ("Anna", 2000, 2000),
            ("Bruno", 2000, 0),
            ("Carla", 2000, 2000),
            ("Dario", 2000, 0)
        ])
    );
    assert_eq!(world.session(newcomer).health()[0].1, Health::Live);
}

#[test]
fn an_added_relay_gets_the_whole_log_and_the_old_link_leads_to_it() {
    let mut world = World::new(4, 1);
    world.play(0, [0, 1, 2, 3]);
    world.relays.push(Some(Vec::new()));
    world.command(1, GroupCommand::Relay("relay1.test".parse().unwrap()));
    let newcomer = world.visit();
    world.close_all();
    world.relays[0] = None;
    world.open(0);
    world.play(0, [0, 1, 2, 3]);
    world.open(newcomer);
    assert_eq!(world.figures(newcomer)[0].1, 2);
}

#[test]
fn what_a_slow_clock_wrote_is_found_too() {
    let mut world = World::new(4, 1);
    world.now += WEEK;
    world.open(3);
    world.close_all();
    world.devices[0].lag = 120 * MINUTE;
    for device in [0, 1] {
        world.open(device);
        world.play(device, [0, 1, 2, 3]);
    }
    world.open(3);
    assert_eq!(world.figures(3)[0].1, 2);
}

#[test]
fn a_claim_counts_only_once_it_is_confirmed_and_makes_one_person() {
    let mut world = World::new(4, 1);
    world.play(0, [0, 1, 2, 3]);
    let (before, other) = (world.figures(0), world.visit());
    world.command(other, GroupCommand::Claim(world.id(1)));
    let (game, now) = (world.game([1, 0, 3, 2], ""), world.now);
    let device = world.view(0).knocks[0].device;
    world.post(&[
        world.forge(other, now, &Fact::Result(game)),
        world.forge(other, now, &Fact::Confirm(device)),
    ]);
    assert_eq!(
        (world.figures(0), world.view(other).summary.standing),
        (before, Standing::Waiting)
    );

    world.command(1, GroupCommand::Confirm(device));
    assert_eq!(world.id(other), world.id(1));
    world.play(other, [1, 0, 3, 2]);
    assert_eq!(
        (world.figures(2).len(), &world.figures(2)[1]),
        (4, &("Bruno".into(), 3, 2))
    );
}

#[test]
fn a_removed_member_reads_nothing_written_afterwards() {
    let mut world = World::new(5, 2);
    world.play(4, [0, 1, 2, 4]);
    world.close(2);
    world.command(0, GroupCommand::Remove(world.id(4)));
    let cut = world.relays[0].as_ref().unwrap().len();
    world.play(1, [0, 1, 2, 3]);
    world.command(1, GroupCommand::Add("Filippo".into(), None));
    assert_eq!(
        (world.view(4).summary.standing, world.figures(4)[0].1),
        (Standing::Removed, 1)
    );
    let Membership { link, keyring, .. } = world.membership(4);
    let later = &world.relays[0].as_ref().unwrap()[cut..];
    assert!(
        later.len() >= 2
            && later.iter().all(|it| matches!(
                keyring.open(&link, it["content"].as_str().unwrap()),
                Ok(None)
            ))
    );
    world.open(2);
    assert_eq!(world.figures(2), world.figures(0));

    // The same link serves a newcomer, once a member has confirmed them, even after the relays are wiped.
    world.close_all();
    world.relays = vec![Some(Vec::new()); 2];
    world.open(3);
    let newcomer = world.visit();
    world.command(newcomer, GroupCommand::Join("Gino".into()));
    assert!(world.view(newcomer).ledger.unwrap().games.is_empty());
    world.close(newcomer);
    world.command(3, GroupCommand::Confirm(world.view(3).knocks[0].device));
    world.now += WEEK;
    world.open(newcomer);
    assert_eq!(world.figures(newcomer), world.figures(3));
    assert_eq!(world.figures(newcomer)[0].1, 2);
    world.open(4);
    assert_eq!((world.figures(4).len(), world.figures(4)[0].1), (5, 1));
}

#[test]
fn two_who_are_removed_at_once_by_different_members_both_read_nothing_more() {
    let mut world = World::new(5, 1);
    for (remover, removed) in [(0, 3), (1, 4)] {
        let id = world.id(removed);
        world.devices[remover]
            .session
            .as_mut()
            .unwrap()
            .command(GroupCommand::Remove(id));
    }
    let game = world.game([0, 1, 2, 3], "");
    world.settle();
    world.command(2, GroupCommand::Report(game, 0));
    assert_eq!(
        [0, 1, 2, 3, 4].map(|it| world.figures(it)[0].1),
        [1, 1, 1, 0, 0]
    );
}

#[test]
fn a_removed_member_changes_nothing_by_dating_entries_earlier() {
    let mut world = World::new(5, 1);
    let (game, earlier, anna) = (world.game([4, 1, 2, 3], ""), world.now, world.id(0));
    let puppet = world.visit();
    world.now += MINUTE;
    world.command(0, GroupCommand::Remove(world.id(4)));
    let before = world.figures(1);
    let removal = Removal {
        member: anna,
        secret: 1,
        staying: Vec::new(),
        last: Vec::new(),
    };
    world.post(&[
        world.forge(4, earlier, &Fact::Result(game.clone())),
        world.forge(4, earlier, &Fact::Remove(removal.clone())),
    ]);
    assert_eq!(
        (world.figures(1), world.view(0).summary.own()),
        (before, Some(anna))
    );
    let facts = [
        Fact::Join("Fantoccio".into()),
        Fact::Result(game),
        Fact::Remove(removal),
    ];
    world.post(&Vec::from_iter(
        facts
            .iter()
            .zip(earlier..)
            .map(|(it, time)| world.forge(puppet, time, it)),
    ));
    assert!(world.figures(1).iter().all(|it| it.1 == 0) && world.view(0).summary.own().is_some());
    assert!(world.membership(puppet).keyring.0.is_empty());
}

#[test]
fn logs_merged_in_any_order_with_repeats_give_one_ledger_in_which_a_game_counts_once() {
    for seed in 0..6 {
        let (mut world, mut rng) = (World::new(5, 1), rng(seed));
        let games = Vec::from_iter((0..8).map(|_| world.game([0, 1, 2, 3], "vino")));
        let last = world.id(4);
        // Nobody hears of the others' entries.
        world.relays[0] = None;
        for _ in 0..40 {
            let game = games[rng.random_range(0..games.len())].clone();
            let command = match rng.random_range(0..20) {
                0 => GroupCommand::Remove(last),
                1..4 => GroupCommand::Strike(game.id, rng.random()),
                4 => GroupCommand::Rename(NAMES[rng.random_range(0..5)].into()),
                _ => GroupCommand::Correct(game),
            };
            world.now += rng.random_range(0..3);
            world.devices[rng.random_range(0..5)]
                .session
                .as_mut()
                .unwrap()
                .command(command);
        }
        let link = world.membership(0).link;
        let mut entries =
            Vec::from_iter((0..5).flat_map(|it| world.session(it).book.entries.values().cloned()));
        let mut merged = || {
            entries.shuffle(&mut rng);
            let mut book = Book::new(&link, []);
            entries
                .chunks(rng.random_range(1..9))
                .for_each(|some| _ = book.merge(some.to_vec()));
            GroupView::of(&link, &book, link.founder, world.now)
        };
        let view = merged();
        assert!((0..3).all(|_| merged() == view), "seed {seed}");
        let counted = view
            .ledger
            .unwrap()
            .games
            .values()
            .filter(|it| !it.1)
            .count();
        assert!(counted > 2 && view.summary.members[0].1.games as usize == counted);
    }
}

#[test]
fn a_forged_oversized_or_newer_entry_is_reported_and_loses_nothing() {
    let mut world = World::new(4, 1);
    let (game, now) = (world.play(0, [0, 1, 2, 3]), world.now);
    let before = world.figures(1);
    let mut forged = json!(world.forge(1, now + 9, &Fact::Strike(game.id, true)));
    forged["author"] = json!(world.membership(0).key());
    let oversized = world.forge(0, now, &json!({"note": "x".repeat(MAX_FACT_BYTES)}));
    for entries in [json!([forged]), json!([oversized]), json!([7])] {
        let reader = world.visit();
        world.post(&entries);
        assert_eq!(
            (world.figures(reader), world.view(reader).faults),
            (before.clone(), vec![Fault::Unsound])
        );
        world.relays[0].as_mut().unwrap().pop();
    }
    let newer = world.forge(0, now, &json!({"trophy": 1}));
    world.post(&[&newer]);
    world.close_all();
    world.relays[0] = Some(Vec::new());
    world.open(1);
    let reader = world.visit();
    assert_eq!(
        (world.figures(reader), world.view(reader).faults),
        (before, vec![Fault::Newer])
    );
    assert!(world.devices[reader].log.contains(&newer));
}

#[test]
fn the_largest_group_can_remove_a_member() {
    let mut world = World::new(1, 1);
    let session = world.devices[0].session.as_mut().unwrap();
    let keys = Vec::from_iter(
        (1..MAX_DEVICES as u64).map(|it| Identity::random(&mut secure_rng(it + 50))),
    );
    for (at, key) in keys.iter().enumerate().take(MAX_MEMBERS - 1) {
        session.command(GroupCommand::Add(format!("Socio {at}"), Some(key.public())));
    }
    let removal = Removal {
        member: 1 << 47,
        secret: 1 << 47,
        staying: Vec::from_iter(keys.iter().map(|it| it.public().0.short() | 1 << 47)),
        last: vec![1 << 47; 12],
    };
    let (entry, rng) = (
        world.forge(0, 1, &Fact::Remove(removal)),
        &mut secure_rng(1),
    );
    assert!(entry.is_genuine());
    let batch = Batch {
        entries: vec![entry],
        total: 0,
    };
    assert!(Cipher(Bytes32([0; 32])).seal(&batch, rng).len() < 4_000);
    world.command(0, GroupCommand::Remove(keys[5].public().0.short()));
    assert_eq!(world.view(0).summary.present().count(), MAX_MEMBERS - 1);
}

#[test]
fn version_1_of_a_stored_group_opens_and_an_import_refuses_a_forged_page() {
    let fixture: Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/group-1.json")).unwrap();
    let pages = fixture["pages"].as_object().unwrap();
    let log = Vec::from_iter(
        pages
            .values()
            .flat_map(|page| read_page(&page.to_string()).unwrap()),
    );
    let membership: Membership =
        serde_json::from_value(fixture["membership"]["data"].clone()).unwrap();
    let mut session = GroupSession::new(membership.clone(), log, false, 0, secure_rng(1));
    session.duties();
    assert_eq!(session.view().summary, membership.summary);
    assert_eq!(
        (
            membership.summary.present().count(),
            membership.summary.members[2].1.won
        ),
        (4, 1)
    );

    let (name, page) = pages
        .iter()
        .find(|(_, page)| page.to_string().contains("Bruno"))
        .unwrap();
    let import = |text: &str| {
        let name = crate::store::SheetName::read(name).unwrap();
        SheetImport::of(
            &name,
            Some(r#"{"version":1,"data":{}}"#),
            text,
            &[DocumentCheck::of::<Log<LogPage>>()],
        )
    };
    assert!(matches!(
        import(&page.to_string()),
        Ok(SheetImport::Merged(_))
    ));
    let refusal = import(&page.to_string().replace("Bruno", "Bruto")).unwrap_err();
    assert!(refusal.to_string().contains("forged"));
}

#[test]
fn a_damaged_link_says_so() {
    let link = World::new(1, 2).membership(0).link.to_string();
    assert_eq!(
        GroupLink::parse(&link[..link.len() - 9]),
        Err(InvitationError::CutOff)
    );
    assert_eq!(
        GroupLink::parse(&link.replace("/1/", "/1/A")),
        Err(InvitationError::Broken)
    );
    assert_eq!(
        GroupLink::parse(&link.replace("/1/", "/2/")),
        Err(InvitationError::Newer)
    );
    assert_eq!(
        GroupLink::parse(&format!("{link}).")).unwrap().name,
        "I soliti"
    );
}

#[test]
fn a_calendar_file_keeps_a_name_as_text() {
    // 1 January 2027 is a Friday.
    let date = Weekly {
        weekday: 3,
        minute: 21 * 60 + 5,
    };
    let file = calendar_file(date, 20_819, 0, 1, "a;b,c\r\nEND:VEVENT", &"è".repeat(99));
    assert!(
        file.contains("\r\nDTSTART:20270107T210500\r\n")
            && file.contains("SUMMARY:a\\;b\\,c\\nEND:VEVENT\r\n")
    );
    assert!(file.split("\r\n").all(|line| line.len() <= 75));
    assert_eq!(date.next_day(20_825), 20_825);
}
