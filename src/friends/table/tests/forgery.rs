//! Letters that are malformed, forged, replayed, out of turn or too many.

use std::rc::Rc;

use serde_json::json;

use super::{
    plan, secure_rng,
    world::{Behaviour::*, NAMES, SECOND, World},
};
use crate::{
    friends::{
        Command, MAX_FRAME_BYTES, Mishap, Stage,
        deal::{Cheat, Deed, Entry, Slot, Word},
        keys::Identity,
        table::{
            letter::{Letter, Snapshot},
            post::Post,
            sitting::Pen,
            terms::{Decision, Terms},
        },
    },
    rules::{Action, Options, SeenAction, Variant},
};

/// A table in its second deal, at which device 1 is on turn and nobody is about to move.
fn paused() -> World {
    let mut world = World::playing(plan(Options::new(Variant::Traversone)), &[Sound], 3, 1);
    world.pause_at(1, 50);
    world.pass(60 * SECOND);
    world
}

fn stranger(world: &World, seed: u64) -> Post {
    Post::new(
        &world.room(0).invitation,
        Identity::random(&mut secure_rng(seed)),
    )
}

/// The next entry in the list of `keeper`, signed by the device `writer`: the turn's `action`.
fn move_by(world: &World, writer: usize, keeper: usize, action: Action) -> Letter {
    let sitting = world.devices[1].stored.sitting.as_ref().unwrap();
    let &[(_, crate::friends::deal::Need::Move(step, seat))] = sitting.progress().unwrap().needs()
    else {
        panic!("nobody is on turn");
    };
    let slot = Slot(sitting.round, keeper, sitting.have().lengths[0][keeper]);
    let deed = Deed::Say(step, seat, Word::Move(SeenAction::Open(action), None));
    let voice = Pen::own(
        &world.room(writer).identity,
        sitting.terms.id,
        sitting.round,
    )
    .voice();
    Letter {
        terms: sitting.terms.id.short(),
        entries: vec![Entry::new(sitting.terms.id, slot, deed, &voice, &mut secure_rng(1)).into()],
        ..Letter::default()
    }
}

fn legal(world: &World) -> Action {
    world
        .table(1)
        .game
        .unwrap()
        .1
        .observation
        .view()
        .unwrap()
        .legal_actions()[0]
}

fn with_terms(world: &World, edit: impl FnOnce(&mut Terms)) -> Letter {
    let sitting = world.room(0).sitting.unwrap();
    let mut terms = Terms {
        number: 99,
        story: sitting.story,
        ..Terms::clone(&sitting.terms)
    };
    edit(&mut terms);
    Letter {
        snapshot: Some(Snapshot {
            terms: Rc::new(Decision::new(terms)),
            recap: None,
        }),
        ..Letter::default()
    }
}

#[test]
fn a_move_that_is_forged_oversized_or_out_of_turn_changes_nothing() {
    let mut world = paused();
    let (before, action) = (world.table(0).game, legal(&world));
    let (proper, rng) = (move_by(&world, 1, 1, action), &mut secure_rng(2));
    let genuine = world
        .post(1)
        .sign(world.post(1).seal(&proper, rng).remove(0), world.now, rng);
    let mut resigned = json!(genuine);
    resigned["sig"] = "00".repeat(64).into();
    let mut padded = json!(genuine);
    padded["padding"] = "x".repeat(MAX_FRAME_BYTES).into();
    let garbled = world
        .post(1)
        .sign(genuine.content[4..].to_owned(), world.now, rng);
    let shapeless = world.post(1).sign(
        world.post(1).cipher.seal(&json!({"entries": [1]}), rng),
        world.now,
        rng,
    );
    for event in [resigned, padded, json!(garbled), json!(shapeless)] {
        world.deliver(0, &event);
        assert_eq!(world.table(0).game, before);
    }
    for (writer, keeper) in [(2, 1), (2, 2)] {
        world.deliver_letter(
            0,
            &world.post(writer),
            &move_by(&world, writer, keeper, action),
        );
        assert_eq!(world.table(0).game, before);
    }
    world.deliver_letter(0, &stranger(&world, 1), &proper);
    assert_eq!(
        world.number(0),
        before.unwrap().1.number + 1,
        "anybody may pass a true move on"
    );
}

#[test]
fn terms_change_nothing_unless_they_come_from_the_table_and_tell_its_true_story() {
    let mut world = paused();
    let before = world.table(0);
    let other_game = {
        let mut other = World::playing(plan(Options::new(Variant::Traversone)), &[Sound], 1, 2);
        other.pause_at(0, 50);
        other.room(0).sitting.unwrap().story.game
    };
    let forged = [
        (stranger(&world, 1), with_terms(&world, |_| ())),
        (
            world.post(2),
            with_terms(&world, |it| it.story.game = other_game),
        ),
        (world.post(2), with_terms(&world, |it| it.story.number += 1)),
        (
            world.post(2),
            with_terms(&world, |it| it.people[1].seat = it.people[0].seat),
        ),
        (world.post(2), with_terms(&world, |it| it.people.clear())),
    ];
    for (at, (post, letter)) in forged.into_iter().enumerate() {
        world.deliver_letter(0, &post, &letter);
        assert_eq!(world.table(0), before, "{at}");
    }
    // Anybody with a seat may throw a deal in, but the deals before it stay.
    world.deliver_letter(
        0,
        &world.post(2),
        &with_terms(&world, |it| it.story.game = None),
    );
    assert_eq!(world.room(0).terms().unwrap().number, 100);
    assert_eq!(
        world.table(0).game.unwrap().1.sheet,
        before.game.unwrap().1.sheet
    );
}

#[test]
fn replayed_events_change_nothing_even_after_a_reload() {
    let mut world = paused();
    let events = Vec::from_iter((0..4).flat_map(|device| world.events_of(device)));
    world.reload(0);
    world.pass(2 * SECOND);
    let before = world.view(0);
    for event in &events {
        world.pass(10);
        world.deliver(0, event);
        assert_eq!(world.view(0), before);
    }
    world.finish(1);
}

#[test]
fn everybody_is_told_who_spoilt_a_deal_and_can_go_on_without_them() {
    let mut world = paused();
    let sheet = world.table(0).game.unwrap().1.sheet;
    let others = world
        .table(2)
        .game
        .unwrap()
        .1
        .observation
        .view()
        .unwrap()
        .hand();
    let letter = move_by(&world, 1, 1, Action::Play(others.lowest().unwrap(), None));
    for device in 0..4 {
        world.deliver_letter(device, &stranger(&world, 1), &letter);
    }
    world.until(|world| world.all(|table| table.stage == Stage::Accusing));
    assert!(world.all(|table| {
        let incident = &table.incidents[0];
        (incident.person.name.as_str(), incident.mishap) == (NAMES[1], Mishap::Cheated(Cheat::Move))
    }));
    world.command(3, Command::GoOnWithout(vec![world.key(1)], None));
    world.finish_among(&[0, 2, 3], 1);
    assert_eq!(world.table(0).game.unwrap().1.sheet[..1], sheet);
    assert_eq!(world.view(1).admission, crate::friends::Admission::Removed);
}

#[test]
fn the_seated_are_heard_through_anybody_elses_flood() {
    for is_stranger in [true, false] {
        let mut world = paused();
        let flooder = if is_stranger {
            stranger(&world, 3)
        } else {
            world.post(2)
        };
        let rng = &mut secure_rng(1);
        let noise = json!(flooder.sign(
            flooder.seal(&Letter::default(), rng).remove(0),
            world.now,
            rng
        ));
        let number = world.number(0);
        (0..1_000).for_each(|_| world.deliver(0, &noise));
        world.deliver_letter(0, &world.post(1), &move_by(&world, 1, 1, legal(&world)));
        assert_eq!(world.number(0), number + 1);
        if is_stranger {
            world.pass(SECOND);
            assert_eq!(
                world.broadcast(0, &noise),
                3,
                "the relay keeps the flood back from that device"
            );
            world.pass(30 * SECOND);
            assert_eq!(world.broadcast(0, &noise), 4, "newcomers are heard again");
        }
    }
}

#[test]
fn strangers_cannot_use_up_the_players_events() {
    let mut world = paused();
    let mut header = world
        .letters_of(2)
        .into_iter()
        .rev()
        .find_map(|it| it.header)
        .unwrap();
    (header.have, header.asks) = (None, Some(Vec::new()));
    let letter = Letter {
        header: Some(header),
        ..Letter::default()
    };
    let mut events_in_five_minutes = |first| {
        let before = world.events_of(0).count();
        for seed in first..first + 300 {
            let post = stranger(&world, seed);
            (0..4).for_each(|device| world.deliver_letter(device, &post, &letter));
            world.pass(SECOND);
        }
        world.events_of(0).count() - before
    };
    let counts = [1000, 2000].map(&mut events_in_five_minutes);
    assert!(
        counts[0] <= 60 && (1..=400 / 12).contains(&counts[1]),
        "{counts:?}"
    );
}
