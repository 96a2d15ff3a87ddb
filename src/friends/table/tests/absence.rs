use super::{
    plan, shortest,
    world::{Behaviour::*, HOUR, NAMES, SECOND, World},
};
use crate::{
    friends::{Admission, Command, Mishap, Presence, Session, Stage},
    play::Player,
    rules::{Options, Variant},
};

fn is_away(world: &World, viewer: usize, device: usize) -> bool {
    world
        .table(viewer)
        .away()
        .any(|it| it.person.key == world.key(device))
}

/// Four people in the middle of the second deal of a long game, with `device` on turn.
fn in_second_deal(device: usize, seed: u64) -> World {
    let mut world = World::playing(
        plan(Options::new(Variant::Traversone)),
        &[Sound; 3],
        3,
        seed,
    );
    world.pause_at(device, 50);
    world
}

#[test]
fn anybody_can_reload_after_any_step() {
    for (variant, seed) in [Variant::Terziglio, Variant::Briscola].into_iter().zip(1..) {
        let mut world = World::playing(shortest(variant), &[Sound; 6], 1, seed);
        for turn in 0.. {
            world.pass(700);
            let before = world.table(turn % 2).game;
            world.reload(turn % 2);
            assert_eq!(world.table(turn % 2).game, before);
            if !world.devices[0].history.is_empty() {
                break;
            }
        }
        world.finish(1);
    }
}

#[test]
fn whoever_opened_the_table_may_be_away_when_the_first_friend_joins() {
    let mut world = World::new(shortest(Variant::Due), &[Sound], 2);
    world.close_page(0);
    world.join();
    world.pass(HOUR);
    assert_eq!(world.view(1).admission, Admission::Unanswered);
    world.reload(0);
    world.pass(5 * SECOND);
    assert_eq!(world.view(1).admission, Admission::Seated);
}

#[test]
fn the_table_waits_a_night_for_somebody_and_says_so() {
    let mut world = in_second_deal(0, 1);
    world.close_page(0);
    world.pass(20 * SECOND);
    assert!((1..4).all(|it| is_away(&world, it, 0)));
    world.pass(10 * HOUR);
    world.reload(0);
    world.pass(SECOND);
    assert!(world.all(|table| table.away().count() == 0));
    world.finish(1);
    assert_eq!(world.table(1).incidents, []);
}

#[test]
fn the_others_go_on_without_a_phone_that_is_gone_and_keep_the_score() {
    let mut world = in_second_deal(0, 2);
    let sheet = world.table(1).game.unwrap().1.sheet;
    world.close_page(0);
    world.until(|world| is_away(world, 2, 0));
    world.command(2, Command::GoOnWithout(vec![world.key(0)], None));
    world.finish_among(&[1, 2, 3], 1);
    let table = world.table(3);
    assert_eq!(table.game.unwrap().1.sheet[..1], sheet);
    assert_eq!(
        (
            table.incidents[0].person.name.as_str(),
            table.incidents[0].mishap
        ),
        (NAMES[0], Mishap::Gone)
    );
    assert_eq!(
        world.devices[0].history[0].game.standing().played,
        1,
        "it keeps what it finished"
    );

    world.reload(0);
    world.until(|world| world.view(0).admission == Admission::Seated && world.has_finished(0, 1));
    assert!(world.devices[0].history[0].assisted);
}

#[test]
fn a_move_reaches_everybody_though_its_writer_has_gone_to_sleep() {
    let mut world = in_second_deal(1, 3);
    let number = world.number(2);
    world.close_page(2);
    world.devices[1].plays = true;
    world.until(|world| world.number(3) > number);
    world.close_page(1);
    world.reload(2);
    world.pass(5 * SECOND);
    assert_eq!(world.number(2), number + 1);
}

#[test]
fn somebody_who_leaves_hands_their_cards_to_a_bot_and_gets_the_seat_back() {
    for (variant, leaver) in [(Variant::Traversone, 0), (Variant::Due, 1)] {
        let mut world = World::playing(plan(Options::new(variant)), &[Sound; 3], 1, 4);
        world.pause_at(leaver, 5);
        let (stayer, seat) = (1 - leaver, world.seat(leaver));
        let hand = world
            .table(stayer)
            .game
            .unwrap()
            .1
            .observation
            .view()
            .unwrap()
            .dealt;
        world.command(leaver, Command::Leave);
        world.until(|world| world.session(leaver).is_settled());
        world.close_page(leaver);
        assert_eq!(
            world.table(stayer).at(seat).unwrap().presence,
            Presence::Left
        );
        world.set_playing(true);
        world.until(|world| !world.devices[stayer].history.is_empty());
        let first = world.devices[stayer].history[0].game.current().clone();
        assert_eq!(
            first.setup.hands()[world.seat(stayer).index()],
            hand,
            "the deal was played out"
        );
        assert_eq!(world.table(stayer).incidents, []);

        world.reload(leaver);
        world.command(leaver, Command::Play);
        world.until(|world| {
            world
                .table(stayer)
                .at(seat)
                .is_some_and(|it| it.presence == Presence::Here)
        });
        world.finish(1);
    }
}

#[test]
fn two_who_leave_at_once_hold_nobody_up() {
    let mut world = in_second_deal(0, 5);
    (0..2).for_each(|device| world.command(device, Command::Leave));
    world.pass(SECOND);
    (0..2).for_each(|device| world.close_page(device));
    world.finish_among(&[2, 3], 1);
}

#[test]
fn a_latecomer_watches_and_then_takes_a_bots_seat() {
    let mut world = World::playing(plan(Options::new(Variant::Traversone)), &[Sound; 3], 1, 6);
    world.pause_at(0, 50);
    let late = world.join();
    world.pass(10 * SECOND);
    assert_eq!(
        (world.view(late).admission, world.number(late)),
        (Admission::Next, world.number(0))
    );
    assert_eq!(world.table(1).visitors[0].name, NAMES[late]);
    world.finish(1);
    assert_eq!(world.table(0).incidents, []);
    assert_eq!(
        [0, late].map(|it| world.devices[it].history[0].assisted),
        [false, true]
    );
    assert!(
        world.devices[0].history[0]
            .players
            .0
            .contains(&Player::Friend(NAMES[late].into()))
    );
}

#[test]
fn the_others_can_give_somebody_their_seat_back_in_another_browser() {
    let mut world = in_second_deal(1, 7);
    let seat = world.seat(1);
    world.close_page(1);
    let again = world.join_as(NAMES[1]);
    world.until(|world| is_away(world, 3, 1) && !world.table(3).visitors.is_empty());
    assert_eq!(world.view(again).admission, Admission::Full);
    world.command(
        3,
        Command::GoOnWithout(vec![world.key(1)], Some(world.key(again))),
    );
    world.finish_among(&[0, 2, 3, again], 1);
    assert_eq!(world.seat(again), seat);
    assert_eq!(
        world.devices[again].history[0].players.0[seat.index()],
        Player::Human(NAMES[1].into())
    );
}

#[test]
fn a_page_that_closes_is_soon_shown_as_away_however_long_the_table_was_idle() {
    let mut world = World::new(shortest(Variant::Tressette), &[Sound], 8);
    (0..2).for_each(|_| _ = world.seat_guest());
    world.pass(HOUR);
    world.with_session(0, |session| session.set_parting(true));
    world.close_page(0);
    world.pass(15 * SECOND);
    assert!(is_away(&world, 1, 0) && is_away(&world, 2, 0));
    world.command(2, Command::TakeChair);
    world.pass(SECOND);
    assert!(world.table(2).is_chair() && world.table(1).sitters[0].person.key == world.key(2));
}

#[test]
fn halves_that_have_each_gone_on_without_the_other_become_one_table_again() {
    for seed in 0..4 {
        let mut world = World::playing(
            plan(Options::new(Variant::Traversone)),
            &[Sound; 3],
            2,
            seed,
        );
        world.pause_at(0, 5);
        (0..3).for_each(|device| world.cut_sockets(device));
        world.command(
            0,
            Command::GoOnWithout(vec![world.key(1), world.key(2)], None),
        );
        world.command(1, Command::GoOnWithout(vec![world.key(0)], None));
        (0..3).for_each(|device| world.reload(device));
        world.set_playing(true);
        world.until(|world| {
            world.all(|table| table.sitters.len() == 3 && table.stage == Stage::Playing)
        });
        world.finish(1);
    }
}

#[test]
fn sockets_that_die_without_a_word_are_replaced() {
    let mut world = World::playing(plan(Options::new(Variant::Traversone)), &[Sound], 3, 3);
    for (device, is_woken, within) in [(0, true, 10), (1, true, 10), (0, false, 30), (1, false, 30)]
    {
        world.cut_sockets(device);
        if is_woken {
            world.with_session(device, Session::wake);
        }
        let number = world.number(2);
        world.pass(within * SECOND);
        assert!(world.number(2) > number + 4);
    }
}

#[test]
fn a_clock_that_is_put_back_loses_nothing() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound; 3], 1, 4);
    for device in [0, 1] {
        world.pass(3 * SECOND);
        world.devices[device].skew = -50 * SECOND as i64;
        let number = world.number(0);
        world.pass(3 * SECOND);
        world.reload(device);
        world.pass(3 * SECOND);
        assert!(world.number(0) > number + 4);
    }
    world.finish(1);
}
