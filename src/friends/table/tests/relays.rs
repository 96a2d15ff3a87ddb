use super::{
    plan, secure_rng, shortest, with_numbers,
    world::{Behaviour, Behaviour::*, HOUR, SECOND, World},
};
use crate::{
    friends::{Command, Health, Order, Phrase, Probe, Session, SocketEvent, Trouble},
    rules::Variant,
};

fn health(world: &World, device: usize) -> Vec<Health> {
    world.session(device).health()
}

/// The most events that one device sent one relay within `window` milliseconds.
fn busiest(world: &World, window: u64) -> usize {
    let pairs =
        (0..world.devices.len()).flat_map(|it| (0..world.relays.len()).map(move |to| (it, to)));
    let most = |pair| {
        let sent = world.sent.iter().filter(|it| (it.device, it.relay) == pair);
        let times: Vec<u64> = sent.map(|it| it.time).collect();
        let within = |(at, time)| times.partition_point(|&it| it < time + window) - at;
        times.iter().enumerate().map(within).max()
    };
    pairs.filter_map(most).max().unwrap()
}

#[test]
fn a_game_is_finished_whatever_the_other_relays_do() {
    let faulty: [Behaviour; 5] = [
        Dead,
        Frozen,
        Swallowing,
        Limiting(3),
        Refusing("error: disk full"),
    ];
    for (fault, seed) in faulty.into_iter().zip(1..) {
        World::playing(
            shortest(Variant::Due),
            &[fault, fault, fault, Sound],
            1,
            seed,
        )
        .finish(1);

        let mut world = World::playing(shortest(Variant::Due), &[Sound; 4], 1, seed);
        world.pass(10 * SECOND);
        (0..3).for_each(|relay| world.relays[relay] = fault);
        world.finish(1);
    }
}

#[test]
fn the_only_relay_may_die_and_come_back_or_limit_the_rate() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 1);
    world.pass(5 * SECOND);
    world.kill(0);
    world.pass(HOUR);
    assert_eq!(health(&world, 1), [Health::Troubled(Trouble::Unreachable)]);
    world.relays[0] = Limiting(12);
    world.finish(1);
    assert!(busiest(&world, 60 * SECOND) < 25, "it backs off");
}

#[test]
fn a_relay_that_will_not_have_us_is_left_alone_while_another_works() {
    let reasons = [
        "blocked: no",
        "restricted: members only",
        "auth-required: who?",
        "pow: 28 bits",
    ];
    let relays = [reasons.map(Refusing).as_slice(), &[Swallowing, Sound]].concat();
    let mut world = World::playing(shortest(Variant::Due), &relays, 1, 2);
    world.finish(1);
    let mut expected = vec![Health::Troubled(Trouble::Blocked); 4];
    expected.extend([Health::Troubled(Trouble::Silent), Health::Live]);
    assert_eq!(health(&world, 0), expected);
    for relay in 0..4 {
        let sent = world
            .sent
            .iter()
            .filter(|it| (it.device, it.relay) == (0, relay));
        assert!(sent.count() <= 2);
    }
}

#[test]
fn a_wrong_clock_is_named_as_the_cause() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 3);
    world.devices[1].skew = -(HOUR as i64);
    world.command(1, Command::Say(Phrase::Hello));
    world.pass(60 * SECOND);
    assert_eq!(health(&world, 1), [Health::Troubled(Trouble::Clock)]);
    world.devices[1].skew = 0;
    world.finish(1);
}

/// A table in mid-deal, at which the first player is thinking.
fn waiting_for_the_first(relays: &[Behaviour], seed: u64) -> World {
    let mut world = World::playing(shortest(Variant::Due), relays, 1, seed);
    world.devices[0].plays = false;
    world.until(|world| world.is_on_turn(0));
    world.pass(20 * SECOND);
    world
}

#[test]
fn a_healthy_relay_stays_through_any_pause_and_any_waking() {
    let mut world = waiting_for_the_first(&[Sound], 7);
    for _ in 0..20 {
        world.pass(50 * SECOND);
        world.with_session(0, Session::wake);
        world.with_session(0, Session::wake);
        world.pass(SECOND);
        assert_eq!(world.subscriptions_of(0, 0), 1, "nothing comes twice");
    }
    world.devices[0].plays = true;
    world.finish(1);
    assert_eq!(world.opened, 2);
}

#[test]
fn a_device_that_waits_notices_a_dead_socket_within_15_seconds_without_an_event() {
    for offset in 0..10 {
        let mut world = waiting_for_the_first(&[Sound], 8);
        world.pass(HOUR + offset * SECOND);
        let began = world.now;
        let sent = world.sent.len();
        world.cut_sockets(1);
        world.until(|world| health(world, 1) == [Health::Troubled(Trouble::Unreachable)]);
        assert!(world.now - began <= 15 * SECOND, "{}", world.now - began);
        assert_eq!(world.sent.len(), sent);
    }
}

#[test]
fn each_relays_wording_is_read_for_what_it_means() {
    use Trouble::{Blocked, Busy, Clock, Refused, Unsubscribed};
    let wordings = [
        // nostream
        (
            Refusing("rejected: created_at is more than 900 seconds in the future"),
            Clock,
        ),
        (Refusing("blocked: pubkey not allowed"), Blocked),
        (
            Refusing("rejected: content is longer than 10 bytes"),
            Refused,
        ),
        (Noticing(1), Busy),
        (Noticing(0), Busy),
        // khatru
        (Refusing("blocked: event too old"), Clock),
        (Refusing("blocked: event too much in the future"), Clock),
        (Refusing("rate-limited: slow down, please"), Busy),
        (Closing("rate-limited: there is a bug in the client"), Busy),
        // strfry
        (Refusing("invalid: ephemeral event expired"), Clock),
        (Refusing("invalid: created_at too late"), Clock),
        (Closing("ERROR: bad req: too many filters"), Unsubscribed),
        (Closing("ERROR: too many concurrent REQs"), Busy),
        (Closing("ERROR: auth-required: members only"), Blocked),
        // nostr-relay
        (Refusing("invalid: 1800000000 is too old"), Clock),
        (Refusing("rejected: 5e1f not allowed"), Blocked),
        (Refusing("error: timeout"), Refused),
    ];
    for (at, (behaviour, trouble)) in wordings.into_iter().enumerate() {
        let mut world = World::new(shortest(Variant::Due), &[behaviour], 1);
        world.until(|world| health(world, 0) != [Health::Untried]);
        assert_eq!(health(&world, 0), [Health::Troubled(trouble)], "{at}");
        world.pass(20 * SECOND);
        assert_eq!(health(&world, 0), [Health::Troubled(trouble)], "{at}");
        world.relays[0] = Sound;
        world.pass(65 * SECOND);
        assert_eq!(health(&world, 0), [Health::Live], "{at}");
    }
}

#[test]
fn the_only_relay_is_tried_again_after_it_has_blocked_us_and_at_once_if_the_player_asks() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 9);
    let block = |world: &mut World, time| {
        world.relays[0] = Refusing("blocked: not now");
        world.command(1, Command::Say(Phrase::Hello));
        world.pass(time);
        assert_eq!(health(world, 1), [Health::Troubled(Trouble::Blocked)]);
        world.relays[0] = Sound;
    };
    block(&mut world, 4 * SECOND);
    world.pass(10 * SECOND);
    assert_eq!(health(&world, 1), [Health::Live]);

    block(&mut world, 70 * SECOND);
    world.with_session(1, Session::wake);
    world.pass(SECOND);
    assert_eq!(health(&world, 1), [Health::Live]);
    world.finish(1);
}

#[test]
fn an_evening_of_quick_players_stays_within_the_limits_of_any_number_of_relays() {
    let tables = [
        (Variant::Tressette, 3, 6),
        (Variant::Calabrasella, 1, 2),
        (Variant::Due, 1, 1),
    ];
    for (variant, guests, relays) in tables {
        let plan = plan(with_numbers(variant, u8::max));
        let mut world = World::playing(plan, &vec![Sound; relays], guests, 4);
        // A full trick alone stays on the table for 1.7 s, which makes 0.4 s a card.
        world.thinking = (600, 1_200);
        let end = world.now + HOUR + HOUR / 10;
        for games in 1.. {
            world.until(|world| {
                world.now >= end || (0..=guests).all(|it| world.has_finished(it, games))
            });
            if world.now >= end {
                break;
            }
            world.play_again();
        }
        let most = [60 * SECOND, HOUR].map(|window| busiest(&world, window));
        assert!(
            most[0] <= 30 && (200..=400).contains(&most[1]),
            "{variant}: {most:?}"
        );
        assert!(world.sent.iter().all(|it| it.frame.len() < 5_000));
    }
}

#[test]
fn a_shuffle_fits_one_event_and_a_deal_takes_few_more_than_its_cards() {
    let mut world = World::playing(shortest(Variant::Tressette), &[Sound], 3, 5);
    world.pass(2 * SECOND);
    let before = world.sent.len();
    world.until(|world| world.devices.iter().all(|it| !it.history.is_empty()));
    assert!(
        world.sent.len() - before <= 40 + 4 * 2,
        "{}",
        world.sent.len() - before
    );
    assert!((0..4).all(|it| {
        world
            .events_of(it)
            .all(|event| !event.content.contains(' '))
    }));
}

#[test]
fn an_idle_table_writes_ever_less() {
    let mut world = World::playing(shortest(Variant::Tressette), &[Sound], 3, 6);
    world.pause_at(1, 5);
    let mut events_in = |time| {
        let before = world.sent.len();
        world.pass(time);
        world.sent.len() - before
    };
    let counts = [HOUR, HOUR, 24 * HOUR].map(&mut events_in);
    assert!(
        counts[0] < 70 && counts[1] <= 4 && counts[2] <= 16,
        "{counts:?}"
    );
}

#[test]
fn the_connection_test_gives_each_relay_one_event_and_one_finding() {
    let mut probe = Probe::new(6, secure_rng(1));
    assert_eq!(probe.orders(0), Vec::from_iter((0..6).map(Order::Open)));
    let frame = |text: &str| SocketEvent::Frame(text.into());
    probe.hear(0, SocketEvent::Closed, 10);
    probe.hear(1, SocketEvent::Forbidden, 10);
    for relay in 2..6 {
        probe.hear(relay, SocketEvent::Opened, 10);
        probe.hear(relay, frame(r#"["EOSE","table-1"]"#), 20);
    }
    let Some(Order::Send(5, event)) = probe.orders(20).pop() else {
        panic!("no event was sent")
    };
    probe.hear(2, frame(r#"["OK","00",true,""]"#), 30);
    probe.hear(
        3,
        frame(r#"["OK","00",false,"invalid: created_at too late"]"#),
        30,
    );
    probe.hear(4, frame(r#"["NOTICE","rate-limited"]"#), 30);
    probe.hear(5, frame(&event.replacen(',', r#","table","#, 1)), 30);
    for time in [30, 2_000, 6_000, 60_000] {
        assert!(
            probe
                .orders(time)
                .iter()
                .all(|order| matches!(order, Order::Close(_)))
        );
    }
    use Trouble::{Busy, Clock, Forbidden, Silent, Unreachable};
    let troubles = [Unreachable, Forbidden, Silent, Clock, Busy].map(Health::Troubled);
    assert_eq!(
        probe.findings,
        [troubles.as_slice(), &[Health::Live]].concat()
    );
}
