//! A host whose stored room has been edited, as with a browser's developer tools.

use serde_json::{Value, json};

use super::{
    plan, shortest, with_numbers,
    world::{Behaviour::*, SECOND, World},
};
use crate::{
    friends::{Command, Plan, Stage, Verdict, fair_pack::Reveal},
    record::Record,
    rules::{Game, Move, Variant},
};

fn tamper(world: &mut World, edit: impl FnOnce(&mut Value)) {
    let mut room: Value = serde_json::from_str(&world.devices[0].stored).unwrap();
    edit(&mut room["role"]["host"]);
    world.devices[0].stored = room.to_string();
    world.reload(0);
}

/// A table whose host has just shuffled, and has told nobody yet.
fn shuffled(plan: Plan) -> World {
    let mut world = World::new(plan, &[Sound], 1);
    world.seat_guest();
    world.command(0, Command::Start);
    world.until(|world| world.state(0).stage == Stage::Playing);
    world.cut_sockets(1);
    world
}

fn deal_from(host: &mut Value, game: &Game) {
    host["hosted"]["game"] = json!(Record::of(game));
}

fn assert_caught(mut world: World, verdict: Verdict) {
    world.until(|world| world.view(1).verdict.is_some());
    assert_eq!(world.view(1).verdict, Some(verdict));
    assert_eq!(world.devices[1].history, []);
    world.command(0, Command::Start);
    world.reload(1);
    world.pass(5 * SECOND);
    assert!(
        world.view(1).is_suspect,
        "the warning stays for the next game"
    );
}

#[test]
fn a_host_who_deals_from_a_pack_of_its_own_is_caught() {
    for variant in Variant::ALL {
        let mut world = shuffled(shortest(variant));
        tamper(&mut world, |host| {
            deal_from(host, &Game::new(shortest(variant).options, 7))
        });
        assert_caught(world, Verdict::Stacked);
    }
}

#[test]
fn a_host_who_changes_or_drops_a_share_is_caught() {
    for (place, share) in [
        (0, json!("07".repeat(32))),
        (0, json!(null)),
        (1, json!(null)),
    ] {
        let mut world = shuffled(shortest(Variant::Due));
        let terms = world.state(0).terms.unwrap();
        tamper(&mut world, |host| {
            host["hosted"]["shares"][place] = share;
            let shares = serde_json::from_value(host["hosted"]["shares"].clone()).unwrap();
            deal_from(host, &terms.shuffle(&shares));
        });
        assert_caught(world, Verdict::Stacked);
    }
}

#[test]
fn a_host_who_shows_one_deal_and_reveals_another_is_caught() {
    let mut world = shuffled(shortest(Variant::Due));
    let mut honest = Value::Null;
    tamper(&mut world, |host| {
        honest = host["hosted"].clone();
        deal_from(host, &Game::new(shortest(Variant::Due).options, 7));
    });
    world.until(|world| world.view(1).game.is_some_and(|(_, it)| it.number > 4));
    tamper(&mut world, |host| host["hosted"] = honest);
    assert_caught(world, Verdict::Stacked);
}

#[test]
fn a_host_who_takes_a_trick_back_is_caught() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 2);
    world.until(|world| world.view(1).game.unwrap().1.number > 10);
    tamper(&mut world, |host| {
        host["hosted"]["game"]["actions"]
            .as_array_mut()
            .unwrap()
            .truncate(6)
    });
    assert_caught(world, Verdict::Stacked);
}

#[test]
fn a_host_who_shuffles_again_after_seeing_the_cards_is_caught() {
    let mut world = shuffled(shortest(Variant::Due));
    tamper(&mut world, |host| host["state"]["stage"] = "lobby".into());
    world.command(0, Command::Start);
    world.until(|world| world.view(1).game.is_some());
    assert!(world.view(1).is_suspect);
}

#[test]
fn a_host_who_keeps_the_shuffle_back_is_caught() {
    let mut world = World::playing(shortest(Variant::Due), &[Sound], 1, 3);
    world.until(|world| world.state(0).stage == Stage::Over);
    world.cut_sockets(1);
    tamper(&mut world, |host| host["state"]["reveals"] = json!([]));
    assert_caught(world, Verdict::Withheld);
}

#[test]
fn only_dull_deals_may_be_skipped_and_all_of_those() {
    let mut world = World::playing(
        plan(with_numbers(Variant::Calabrasella, u8::max)),
        &[Sound],
        1,
        4,
    );
    world.until(|world| world.state(0).stage == Stage::Over);
    let (mut terms, reveal) = (
        world.state(0).terms.unwrap(),
        world.state(0).reveals.remove(0),
    );
    assert!(reveal.moves.contains(&Move::Skip) && reveal.replay(&terms).is_some());
    let skips = reveal
        .moves
        .iter()
        .take_while(|&&step| step == Move::Skip)
        .count();
    let with_skips = |count| Reveal {
        moves: vec![Move::Skip; count],
        ..reveal.clone()
    };
    assert!(with_skips(skips).replay(&terms).is_some());
    assert_eq!(with_skips(skips + 1).replay(&terms), None);
    terms.skip_dull = false;
    assert_eq!(reveal.replay(&terms), None);
}
