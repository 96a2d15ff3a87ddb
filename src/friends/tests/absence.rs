use super::{
    shortest,
    world::{Behaviour::*, HOUR, SECOND, World},
};
use crate::{
    friends::{Admission, Command, Presence, Session, Stage, Verdict},
    rules::Variant,
};

#[test]
fn anybody_can_reload_at_any_moment() {
    for (variant, seed) in Variant::ALL.into_iter().zip(1..) {
        let plan = shortest(variant);
        let guests = 2.min(plan.options.layout().seats - 1);
        let mut world = World::new(plan, &[Lossy, Sound], seed);
        (0..guests).for_each(|_| _ = world.seat_guest());
        world.command(0, Command::Start);
        for turn in 0..120 {
            let before = world.view(turn % (guests + 1));
            world.reload(turn % (guests + 1));
            assert_eq!(world.view(turn % (guests + 1)).game, before.game);
            world.pass(turn as u64 * 37 % 1500);
        }
        world.finish(1);
    }
}

#[test]
fn the_host_may_be_away_when_the_first_guest_joins() {
    let mut world = World::new(shortest(Variant::Due), &[Sound], 1);
    world.close_page(0);
    let guest = world.join();
    world.pass(HOUR);
    assert!(world.view(guest).is_host_away);
    assert!(world.events_of(guest).count() < 30, "the pauses grow");
    world.reload(0);
    world.pass(3 * SECOND);
    assert_eq!(world.view(guest).admission, Admission::Seated);
    assert!(!world.view(guest).is_host_away);
}

#[test]
fn the_table_waits_a_night_for_its_host_and_says_so() {
    for is_bots_turn in [false, true] {
        let mut world = World::playing(shortest(Variant::Tressette), &[Sound], 1, 2);
        world.until(|world| match &world.devices[0].session {
            Some(host) if is_bots_turn => host.bot_request().is_some(),
            _ => world.state(0).people[1].is_awaited,
        });
        world.devices.iter_mut().for_each(|it| it.plays = false);
        world.pass(2 * SECOND);
        world.devices.iter_mut().for_each(|it| it.plays = true);
        world.close_page(0);
        world.pass(20 * SECOND);
        assert!(world.view(1).is_host_away && world.view(1).is_waiting());
        world.close_page(1);
        world.pass(9 * HOUR);
        world.reload(1);
        world.reload(0);
        world.finish(1);
    }
}

#[test]
fn sockets_that_die_without_a_word_are_replaced() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 3);
    for (device, is_woken, within) in [(0, true, 6), (1, true, 6), (0, false, 60), (1, false, 60)] {
        world.cut_sockets(device);
        if is_woken {
            world.with_session(device, Session::wake);
        }
        let number = world.number();
        world.pass(within * SECOND);
        assert!(world.number() > number + 2 || world.state(0).stage == Stage::Over);
        world.command(0, Command::Start);
        world.pass(SECOND);
    }
}

#[test]
fn a_clock_that_is_put_back_loses_nothing() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 4);
    for device in [0, 1] {
        world.pass(3 * SECOND);
        world.devices[device].skew = -50 * SECOND as i64;
        let number = world.number();
        world.pass(3 * SECOND);
        world.reload(device);
        world.pass(3 * SECOND);
        assert!(world.number() > number + 4);
    }
    world.finish(1);
}

#[test]
fn a_bot_stands_in_for_an_absent_guest_who_then_gets_the_seat_back() {
    let mut world = World::playing(shortest(Variant::Tressette), &[Sound], 2, 5);
    let seat = world.seat(1);
    world.close_page(1);
    world.pass(25 * SECOND);
    let absent = world.state(2).at(seat).unwrap().clone();
    assert_eq!((absent.presence, absent.is_awaited), (Presence::Away, true));

    let number = world.number();
    world.command(2, Command::StandIn(seat, true));
    world.pass(10 * SECOND);
    assert_eq!(world.number(), number, "only the host can");
    world.command(0, Command::StandIn(seat, true));
    world.until(|world| world.number() > number + 8);
    assert!(world.view(2).game.unwrap().1.players.level(seat).is_some());

    world.reload(1);
    world.pass(2 * SECOND);
    assert_eq!(world.state(0).at(seat).unwrap().presence, Presence::Here);
    assert!(world.view(1).is_waiting());
    world.command(0, Command::StandIn(seat, false));
    world.finish(1);
    let helped = [0, 1, 2].map(|device| world.devices[device].history[0].assisted);
    assert_eq!(helped, [false, true, false]);
    assert_eq!(world.view(1).verdict, Some(Verdict::Fair));
}

#[test]
fn a_guest_who_misses_the_end_still_gets_the_game_after_later_ones() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 6);
    world.pass(5 * SECOND);
    world.close_page(1);
    world.command(0, Command::StandIn(world.seat(1), true));
    for games in 1..=3 {
        world.until(|world| world.devices[0].history.len() == games);
        world.command(0, Command::Start);
    }
    assert_eq!(
        world.state(0).reveals.len(),
        1,
        "the games in between are nobody's to check"
    );
    world.reload(1);
    world.until(|world| world.devices[1].history.len() == 1);
    assert_eq!(
        world.devices[1].history[0].game,
        world.devices[0].history[0].game
    );
    world.command(0, Command::StandIn(world.seat(1), false));
    world.until(|world| world.devices[1].history.len() == 2);
    let view = world.view(1);
    assert_eq!(
        (view.verdict, view.is_suspect),
        (Some(Verdict::Unshared), false)
    );
    world.command(0, Command::Start);
    world.until(|world| world.devices[1].history.len() == 3);
    assert_eq!(world.view(1).verdict, Some(Verdict::Fair));
}

#[test]
fn a_guest_who_leaves_in_mid_game_holds_nobody_up() {
    let mut world = World::playing(shortest(Variant::Calabrasella), &[Sound], 2, 7);
    world.command(1, Command::Leave);
    world.until(|world| world.devices[2].history.len() == 1);
    let presence = world.state(2).at(world.seat(1)).unwrap().presence;
    assert_eq!(presence, Presence::Left);
    world.pass(20 * SECOND);
    assert!(
        world
            .devices
            .iter()
            .all(|it| it.session.as_ref().unwrap().is_settled())
    );
}
