//! What relays, strangers and other guests can read, and what they can change.

use serde_json::{Value, json};

use super::{
    secure_rng, shortest,
    world::{Behaviour::*, NAMES, SECOND, World},
};
use crate::{
    friends::{
        Admission, MAX_FRAME_BYTES, Stage,
        keys::{Bytes32, Identity, Unopened},
        letter::Note,
        nostr::{Event, Frame},
        parts::Parts,
        post::{Envelope, Post},
    },
    play::Update,
    rules::{Action, Move, Variant},
};

/// A table in mid-deal at which nobody is about to move, and the first guest is on turn.
fn paused() -> World {
    let mut world = World::playing(shortest(Variant::Tressette), &[Sound], 3, 1);
    world.until(|world| world.number() > 8 && world.view(0).state.unwrap().people[1].is_awaited);
    world.devices.iter_mut().for_each(|it| it.plays = false);
    world.pass(20 * SECOND);
    world
}

/// The guest's latest note, renumbered, with a move in it.
fn note_with(world: &World, guest: usize, number: u32, step: Move) -> Note {
    let last = world.events_of(guest).last().unwrap();
    let note = world.post(0).open_note(&last).unwrap();
    Note {
        count: world.now,
        step: Some((number, step)),
        ..note
    }
}

fn posted(mut post: Post, note: &Note, world: &World) -> Event {
    let rng = &mut secure_rng(9);
    let content = post.seal_note(note, rng);
    post.sign(content, world.now, rng)
}

/// A card that the device's seat holds, and may or may not play.
fn card(world: &World, device: usize, is_legal: bool) -> Move {
    let view = world
        .view(device)
        .game
        .unwrap()
        .1
        .observation
        .view()
        .unwrap();
    let cards = if is_legal {
        view.legal_cards()
    } else {
        view.unplayed() | view.hand
    };
    let card = cards
        .iter()
        .find(|&card| view.legal_cards().contains(card) == is_legal);
    Move::Act(Action::Play(card.unwrap(), None))
}

#[test]
fn a_guests_key_opens_its_own_seats_cards_and_no_others() {
    let mut world = World::playing(shortest(Variant::Tressette), &[Sound], 3, 2);
    world.finish(1);
    let (mut post, room) = (world.post(1), world.room(0));
    let keys: Vec<_> = world.state(0).people.iter().map(|it| it.key).collect();
    let mut ciphers = vec![post.room];
    ciphers.extend(keys.iter().filter_map(|&key| post.pair(key)));
    let mut parts = Parts::default();
    let letters: Vec<_> = world
        .events_of(0)
        .filter_map(|event| parts.join(&event.content))
        .collect();
    let shares = post.room.open::<Envelope>(letters.last().unwrap());
    let shares = shares.unwrap().bulletin.state.reveals.remove(0).shares;
    let mut secrets: Vec<String> = shares.iter().map(|it| hex::encode(it.unwrap().0)).collect();
    secrets.push(world.devices[0].history[0].game.seed().to_string());
    let mut opened = 0;
    for sealed in letters {
        let Envelope { bulletin, updates } = post.room.open(&sealed).unwrap();
        let told = serde_json::to_string(&bulletin).unwrap();
        if bulletin.state.stage != Stage::Over {
            assert!(!secrets.iter().any(|secret| told.contains(secret)) && !told.contains("hand"));
        }
        for (seat, sealed) in updates {
            let open = ciphers
                .iter()
                .filter_map(|it| it.open::<Update>(&sealed).ok());
            let seats: Vec<_> = open.map(|update| update.seat()).collect();
            assert_eq!(
                seats,
                Vec::from_iter((seat == world.seat(1)).then_some(seat))
            );
            opened += seats.len();
        }
    }
    assert!(opened > 40);
    for event in world.events_of(2) {
        let open = |cipher: &crate::friends::keys::Cipher| cipher.open::<Value>(&event.content);
        assert!(
            ciphers
                .iter()
                .all(|cipher| open(cipher) == Err(Unopened::Foreign))
        );
    }
    secrets.extend(NAMES.map(String::from));
    secrets.extend([
        hex::encode(room.invitation.secret),
        room.invitation.table_id(),
    ]);
    assert!(
        !world
            .sent
            .iter()
            .any(|it| secrets.iter().any(|secret| it.frame.contains(secret)))
    );
}

#[test]
fn a_note_that_is_forged_stale_out_of_turn_or_illegal_changes_nothing() {
    let mut world = paused();
    let (before, number, legal) = (world.view(0).game, world.number(), card(&world, 1, true));
    let proper = note_with(&world, 1, number, legal);
    let genuine = posted(world.post(1), &proper, &world);
    let stranger = Identity::random(&mut secure_rng(5));
    let mut as_another = posted(world.post(2), &proper, &world);
    as_another.pubkey = genuine.pubkey;
    let mut resigned = json!(genuine);
    resigned["sig"] = json!(as_another)["sig"].clone();
    let mut padded = json!(genuine);
    padded["padding"] = "x".repeat(MAX_FRAME_BYTES).into();
    let stolen = world
        .post(2)
        .sign(genuine.content.clone(), world.now, &mut secure_rng(6));
    let from_a_stranger = posted(
        Post::new(&world.room(0).invitation, stranger),
        &proper,
        &world,
    );
    for event in [
        json!(as_another),
        resigned,
        padded,
        json!(stolen),
        json!(from_a_stranger),
    ] {
        world.deliver(0, &event);
        assert_eq!(world.view(0).game, before);
    }
    let faulty = [
        (2, number, legal),
        (2, number, card(&world, 2, false)),
        (1, number, card(&world, 1, false)),
        (1, number - 1, legal),
        (1, number + 1, legal),
        (1, number, Move::Next),
        (1, number, Move::Skip),
    ];
    for (guest, number, step) in faulty {
        world.pass(1);
        let event = posted(
            world.post(guest),
            &note_with(&world, guest, number, step),
            &world,
        );
        world.deliver(0, &event);
        assert_eq!(
            world.state(0).people[guest].heard,
            world.now,
            "the note itself is genuine"
        );
        assert_eq!(world.view(0).game, before);
    }
    world.deliver(0, &genuine);
    assert_eq!(world.view(0).game, before, "a newer note has come since");
    world.pass(1);
    world.deliver(
        0,
        &posted(world.post(1), &note_with(&world, 1, number, legal), &world),
    );
    assert_eq!(world.number(), number + 1);
}

#[test]
fn replayed_events_change_nothing_even_after_a_reload() {
    let mut world = paused();
    let events: Vec<Event> = (0..4).flat_map(|device| world.events_of(device)).collect();
    for device in [0, 1] {
        world.reload(device);
        world.pass(20 * SECOND);
        let (before, sent) = (world.view(device), world.sent.len());
        for event in &events {
            world.deliver(device, event);
            world.pass(10);
        }
        world.pass(20 * SECOND);
        assert_eq!((world.view(device), world.sent.len()), (before, sent));
    }
}

#[test]
fn only_the_host_can_write_a_bulletin_and_a_faulty_one_changes_nothing() {
    let mut world = paused();
    let (before, rng) = (world.view(1), &mut secure_rng(7));
    let last = world.events_of(0).last().unwrap();
    let mut sound: Value = world.post(0).room.open(&last.content).unwrap();
    sound["bulletin"]["serial"] = world.now.into();
    sound["bulletin"]["state"]["people"][0]["name"] = "Impostor".into();
    let mut signed = |world: &World, author: usize, envelope: &Value| {
        let post = world.post(author);
        post.sign(post.room.seal(envelope, rng), world.now, rng)
    };
    let mut forged = signed(&world, 2, &sound);
    world.deliver(1, &forged);
    forged.pubkey = last.pubkey;
    world.deliver(1, &forged);
    assert_eq!(world.view(1), before);

    let mut other_terms = sound.clone();
    other_terms["bulletin"]["state"]["terms"]["series"]["games"][0] = 9.into();
    world.deliver(1, &signed(&world, 0, &other_terms));
    assert_eq!(world.view(1), before);

    let mut shared_seat = sound.clone();
    shared_seat["bulletin"]["state"]["people"][1]["seat"] = 0.into();
    world.deliver(1, &signed(&world, 0, &shared_seat));
    assert_eq!(
        (world.view(1).admission, world.view(1).state),
        (Admission::Outdated, before.state)
    );

    world.deliver(1, &signed(&world, 0, &sound));
    assert_eq!(world.view(1).admission, Admission::Seated);
    assert_eq!(world.state(1).people[0].name, "Impostor");
}

#[test]
fn a_flood_of_notes_is_cut_short_and_gets_few_answers() {
    let mut world = paused();
    world.pass(SECOND - world.now % SECOND);
    let (began, answers) = (world.now, world.events_of(0).count());
    let note = Note {
        wants_answer: true,
        ..note_with(&world, 2, 0, Move::Next)
    };
    for count in began..began + 300 {
        world.deliver(
            0,
            &posted(
                world.post(2),
                &Note {
                    count,
                    ..note.clone()
                },
                &world,
            ),
        );
    }
    assert_eq!(world.state(0).people[2].heard, began + 199);
    world.pass(20 * SECOND);
    assert_eq!(world.events_of(0).count(), answers + 2);
}

#[test]
fn the_seated_are_heard_through_anybody_elses_flood() {
    for is_stranger in [true, false] {
        let mut world = paused();
        let note = Note {
            wants_answer: true,
            ..note_with(&world, 2, 0, Move::Next)
        };
        let flooder = match is_stranger {
            true => Post::new(
                &world.room(0).invitation,
                Identity::random(&mut secure_rng(3)),
            ),
            false => world.post(2),
        };
        let noise = json!(posted(flooder, &note, &world));
        let number = world.number();
        let played = note_with(&world, 1, number, card(&world, 1, true));
        (0..1_000).for_each(|_| world.deliver(0, &noise));
        world.deliver(0, &posted(world.post(1), &played, &world));
        assert_eq!(world.number(), number + 1);

        if is_stranger {
            world.pass(SECOND);
            assert_eq!(
                world.broadcast(0, &noise),
                0,
                "the relay keeps the flood back"
            );
            world.pass(30 * SECOND);
            assert_eq!(world.broadcast(0, &noise), 1, "newcomers are heard again");
        }
    }
}

#[test]
fn strangers_cannot_use_up_the_hosts_events() {
    let mut world = paused();
    let answers = world.events_of(0).count();
    let note = Note {
        wants_answer: true,
        ..note_with(&world, 2, 0, Move::Next)
    };
    for seed in 0..60 {
        let stranger = Identity::random(&mut secure_rng(seed));
        let post = Post::new(&world.room(0).invitation, stranger);
        world.deliver(0, &posted(post, &note, &world));
        world.pass(SECOND);
    }
    assert!((1..=7).contains(&(world.events_of(0).count() - answers)));
}

#[test]
fn a_sealed_text_may_not_unpack_to_any_size() {
    let cipher = paused().post(0).room;
    let open =
        |length| cipher.open::<String>(&cipher.seal(&"x".repeat(length), &mut secure_rng(1)));
    assert_eq!(open(100_000).map(|text| text.len()), Ok(100_000));
    assert_eq!(open(200_000), Err(Unopened::Unreadable));
}

/// The first test vector of BIP-340.
#[test]
fn signatures_are_those_that_nostr_uses() {
    let mut secret = [0; 32];
    secret[31] = 3;
    let key = Identity::try_from(Bytes32(secret)).unwrap().public();
    assert_eq!(
        key.to_string(),
        "f9308a019258c31049344f85f89d5229b531c845836f99b08601f113bce036f9"
    );
    let signature = hex::FromHex::from_hex(
        "e907831f80848d1069a5371b402410364bdf1c5f8307b0084c55f1ce2dca8215\
         25f66a4a85ea8b71e482a74f382d2ce5ebeee8fdb2172f477df4900d310536c0",
    );
    assert!(key.has_signed(Bytes32([0; 32]), &signature.unwrap()));
    assert!(!key.has_signed(Bytes32([1; 32]), &signature.unwrap()));
    assert_eq!(Frame::read(r#"["EVENT","table",{"kind":1}]"#), None);
}
