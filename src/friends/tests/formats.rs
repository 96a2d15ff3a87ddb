//! Rooms, games and letters as this format's first release wrote them.

use serde_json::Value;

use super::{
    shortest,
    world::{Behaviour::*, World},
};
use crate::{
    friends::{Room, nostr::Event, post::Post},
    record::Record,
    rules::Variant,
    store::{GameKind, SavedGame, Saves, tests::Memory},
};

const ROOMS: &str = include_str!("../../../tests/fixtures/rooms-1.json");
const SAVED: &str = include_str!("../../../tests/fixtures/saved-2-friends.json");

fn stored_room(role: &str) -> Room {
    use crate::store::KeyValueStore;
    let (fixture, mut storage): (Value, _) =
        (serde_json::from_str(ROOMS).unwrap(), Memory::default());
    storage
        .set("tressette.room.1", &fixture[role].to_string())
        .unwrap();
    Saves::new(storage).room("1").unwrap()
}

#[test]
fn a_stored_game_in_play_can_be_finished() {
    let mut world = World::new(shortest(Variant::Tressette), &[Sound], 1);
    world.join();
    for (device, role) in ["host", "guest"].into_iter().enumerate() {
        world.devices[device].stored = serde_json::to_string(&stored_room(role)).unwrap();
        world.reload(device);
    }
    assert!(world.number() > 12);
    world.finish(1);
    assert_eq!(
        world.devices[1].history[0].id,
        SavedGame::read(SAVED).unwrap().id
    );
}

#[test]
fn the_letters_of_the_first_version_open() {
    let fixture: Value = serde_json::from_str(ROOMS).unwrap();
    let event = |name: &str| serde_json::from_value::<Event>(fixture[name].clone()).unwrap();
    let post = |Room {
                    invitation,
                    identity,
                    ..
                }| Post::new(&invitation, identity);
    let (_, update) = post(stored_room("guest"))
        .open_bulletin(&event("bulletin"))
        .unwrap();
    assert_eq!(
        update.map(|it| it.number),
        stored_room("host").view().game.map(|it| it.1.number)
    );
    let note = post(stored_room("host")).open_note(&event("note"));
    assert_eq!(note.map(|note| note.name).as_deref(), Some("Bartolomeo"));
}

#[test]
fn a_kept_game_has_its_whole_seed() {
    let saved = SavedGame::read(SAVED).unwrap();
    assert!(saved.kind == GameKind::Friends && saved.game.is_over());
    assert_eq!(SavedGame::read(&saved.write()).as_ref(), Ok(&saved));
    assert!(SAVED.contains(&saved.game.seed().to_string()));
    let record = Record::of(&saved.game).to_string();
    let short = record.replace(&saved.game.seed().to_string(), "abc");
    let error = short.parse::<Record>().unwrap_err().to_string();
    assert_eq!(
        error,
        r#""seed" must be 64 hexadecimal digits, not the text "abc""#
    );
    assert!(SavedGame::read(&SAVED.replace(r#""friends""#, r#""game""#)).is_err());
}

#[test]
fn a_room_stays_out_of_exports_and_belongs_to_the_last_tab_to_claim_it() {
    let mut saves = Saves::new(Memory::default());
    saves.save_room("1", &stored_room("host"));
    saves.claim_room("1", 7);
    assert_eq!(
        (saves.documents(), saves.at_tables(), saves.set_aside()),
        (vec![], vec![], vec![])
    );
    assert!(!saves.has_lost_room("1", 7));
    saves.claim_room("1", 8);
    assert!(saves.has_lost_room("1", 7));
    assert_eq!(saves.rooms::<Room>().len(), 1);
    saves.remove_room("1");
    assert!(saves.rooms::<Room>().is_empty());
}
