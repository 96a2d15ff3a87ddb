//! Rooms and games as each version of their formats was written.

use serde_json::Value;

use super::{
    shortest,
    world::{Behaviour::*, World},
};
use crate::{
    cards::Seat,
    friends::{HostedRoom, Room, table::hosted::played_deal},
    play::{Host, HostSettings},
    record::{Observation, Record},
    rules::{
        Variant,
        tests::{each_option, play_randomly, random_deal, rng},
    },
    store::{GameKind, KeyValueStore, SavedGame, Saves, tests::Memory},
};

const ROOMS_1: &str = include_str!("../../../../tests/fixtures/rooms-1.json");
const ROOMS_2: &str = include_str!("../../../../tests/fixtures/rooms-2.json");
const SAVED_2: &str = include_str!("../../../../tests/fixtures/saved-2-friends.json");
const SAVED_3: &str = include_str!("../../../../tests/fixtures/saved-3-record-5.json");

fn saves_with(room: &Value) -> Saves<Memory> {
    let mut storage = Memory::default();
    storage.set("tressette.room.1", &room.to_string()).unwrap();
    Saves::new(storage)
}

fn stored_room(device: usize) -> Room {
    let rooms: Value = serde_json::from_str(ROOMS_2).unwrap();
    saves_with(&rooms[device]).room("1").unwrap()
}

#[test]
fn a_stored_game_in_play_can_be_finished() {
    let mut world = World::new(shortest(Variant::Terziglio), &[Sound], 1);
    world.join();
    for device in 0..2 {
        world.devices[device].stored = stored_room(device);
        world.reload(device);
    }
    assert!(world.is_on_turn(1));
    world.finish(1);
    let (saved, written) = (
        &world.devices[1].history[0],
        SavedGame::read(SAVED_3).unwrap(),
    );
    assert_eq!(
        (saved.id, saved.game.deals().next()),
        (written.id, written.game.deals().next())
    );
}

#[test]
fn a_game_whose_every_deal_is_given_reads_as_it_was_written() {
    let saved = SavedGame::read(SAVED_3).unwrap();
    assert!(saved.game.is_over() && saved.game.given_deals().count() >= 3);
    assert_eq!(saved.write(), SAVED_3.trim_end());
    let start = crate::play::rewound(&saved.game, 2, 0).unwrap();
    assert_eq!(
        start.current().setup,
        saved.game.deals().nth(2).unwrap().setup
    );
}

#[test]
fn a_hosted_table_gives_its_deals_to_the_history_on_the_host_and_on_a_guest() {
    let mut rooms: Value = serde_json::from_str(ROOMS_1).unwrap();
    let mut untouched = saves_with(&rooms["host"]);
    assert!(untouched.retire_rooms(HostedRoom::game));
    assert!(
        !untouched.has_rooms() && untouched.outbox().is_empty(),
        "no deal of it was finished"
    );

    // The same table, a few cards into its last deal.
    let whole = SavedGame::read(SAVED_2).unwrap();
    let deals = whole.game.deals().count();
    let game = crate::play::rewound(&whole.game, deals - 1, 5).unwrap();
    let host = Host::new(game.clone(), whole.players.clone(), HostSettings::default());
    let seen = host
        .game()
        .deals()
        .zip(1..)
        .map(|(deal, round)| (round, Observation::of(deal, Seat::new(2))));
    rooms["host"]["data"]["role"]["host"]["hosted"]["game"] = serde_json::json!(Record::of(&game));
    rooms["guest"]["data"]["role"]["guest"]["evidence"]["seen"] =
        serde_json::json!(Vec::from_iter(seen));
    for (role, seat) in [("host", 0), ("guest", 2)] {
        let mut saves = saves_with(&rooms[role]);
        saves.retire_rooms(HostedRoom::game);
        let [saved] = &saves.outbox()[..] else {
            panic!("{role}")
        };
        assert_eq!((saved.id, saved.kind), (whole.id, GameKind::Friends));
        assert_eq!(saved.players.only_person(), Some(Seat::new(seat)));
        assert!(
            deals > 1
                && saved
                    .game
                    .deals()
                    .take(deals - 1)
                    .eq(game.deals().take(deals - 1))
        );
        assert!(!saves.has_rooms() && saves.set_aside().is_empty());
    }
    assert!(
        !saves_with(&serde_json::from_str::<Value>(ROOMS_2).unwrap()[0])
            .retire_rooms(HostedRoom::game)
    );
}

#[test]
fn any_deal_that_a_guest_saw_to_its_end_is_made_again_with_its_score() {
    let mut rng = rng(1);
    for options in Variant::classic()
        .flat_map(each_option)
        .flat_map(|it| [it; 8])
    {
        let mut deal = random_deal(options, &mut rng);
        play_randomly(&mut deal, 200, &mut rng);
        let outcome = deal.state.outcome().unwrap();
        for seat in deal
            .state
            .table()
            .seats()
            .filter(|_| outcome.counts() && !deal.state.table().plays.is_empty())
        {
            let made = played_deal(&Observation::of(&deal, seat))
                .unwrap_or_else(|| panic!("{seat} {:?}", Observation::of(&deal, seat)));
            assert_eq!(made.state.outcome().unwrap().scores(), outcome.scores());
        }
    }
}

#[test]
fn a_game_kept_by_a_hosted_table_has_its_whole_seed() {
    let saved = SavedGame::read(SAVED_2).unwrap();
    assert!(saved.kind == GameKind::Friends && saved.game.is_over());
    assert_eq!(SavedGame::read(&saved.write()).as_ref(), Ok(&saved));
    assert!(SAVED_2.contains(&saved.game.seed().to_string()));
    let record = Record::of(&saved.game).to_string();
    let short = record.replace(&saved.game.seed().to_string(), "abc");
    let error = short.parse::<Record>().unwrap_err().to_string();
    assert_eq!(
        error,
        r#""seed" must be 64 hexadecimal digits, not the text "abc""#
    );
    assert!(SavedGame::read(&SAVED_2.replace(r#""friends""#, r#""game""#)).is_err());
}

#[test]
fn a_room_stays_out_of_exports_and_belongs_to_the_last_tab_to_claim_it() {
    let mut saves = Saves::new(Memory::default());
    saves.save_room("1", &stored_room(0));
    saves.claim_room("1", 7);
    assert_eq!(
        (saves.documents(), saves.at_tables(), saves.set_aside()),
        (vec![], vec![], vec![])
    );
    assert!(!saves.has_lost_room("1", 7));
    saves.claim_room("1", 8);
    assert!(saves.has_lost_room("1", 7));
    assert_eq!(saves.rooms::<Room>().len(), 1);
    saves.remove_room::<Room>("1");
    assert!(saves.rooms::<Room>().is_empty());
}
