//! Links and letters as an enemy might write them. Letters go in unsealed, and entries are signed for
//! the enemy, as somebody with a seat could send them.

use rand::SeedableRng;
use serde_json::Value;

use super::{Command, HostedRoom, Room, Session, letter::Letter, sitting::Pen};
use crate::{
    friends::{
        HostLink, Invitation, MAX_RELAYS, RelayAddress, SecureRng,
        deal::{Deed, Entry, Slot},
        nostr::Frame,
    },
    play::SeatClient,
    store::RoomRecord,
};

const NOW: u64 = 1_900_000_000_000;

thread_local! {
    /// Two devices in mid-deal, with the second on turn.
    static ROOMS: [Room; 2] = {
        let rooms = include_str!("../../../tests/fixtures/rooms-2.json");
        let rooms: Value = serde_json::from_str(rooms).unwrap();
        [0, 1].map(|device| {
            let room = serde_json::from_value(rooms[device]["data"].clone()).unwrap();
            Session::new(room, NOW, SecureRng::seed_from_u64(1)).room
        })
    };
}

/// Invitations, with their checksum and behind it, links that open a table, and lists of relays.
/// Says whether any reader took the input.
pub fn invitation(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let read = [Invitation::parse(&text), Invitation::read(bytes)];
    for invitation in read.iter().flatten() {
        assert_eq!(
            Invitation::parse(&invitation.to_string()).as_ref(),
            Ok(invitation)
        );
    }
    for relay in RelayAddress::list(&text, MAX_RELAYS).unwrap_or_default() {
        assert_eq!(relay.short().parse(), Ok(relay));
    }
    HostLink::parse(&text).is_ok() || read.iter().any(Result::is_ok)
}

/// A relay's frame, a letter, a list of deeds, or a stored room. Says whether any reader took the
/// input.
pub fn letter(bytes: &[u8]) -> bool {
    let (rng, text) = (SecureRng::seed_from_u64(1), String::from_utf8_lossy(bytes));
    if let Ok(room) = serde_json::from_str::<HostedRoom>(&text) {
        room.game();
        return true;
    }
    let stored = serde_json::from_str::<Room>(&text)
        .ok()
        .filter(Room::is_sound);
    let deeds = serde_json::from_str::<Vec<Deed>>(&text).ok();
    let letter = serde_json::from_str::<Letter>(&text).ok();
    if stored.is_none() && deeds.is_none() && letter.is_none() {
        return Frame::read(&text).is_some();
    }
    let [reader, writer] = ROOMS.with(Clone::clone);
    let mut session = Session::new(stored.unwrap_or(reader), NOW, rng);
    if let Some(letter) = deeds.map(|deeds| signed(&writer, deeds)).or(letter) {
        session.read(writer.key(), &letter);
    }
    if let Some((_, update)) = session.view().table.and_then(|table| table.game)
        && let Ok(mut client) = SeatClient::new(&[update])
    {
        while client.next_beat().is_some() {}
        client.scene();
    }
    let again: Room =
        serde_json::from_str(&serde_json::to_string(session.room()).unwrap()).unwrap();
    assert!(again.is_sound());
    for command in [Command::Start, Command::Leave] {
        session.command(command);
        session
            .duties()
            .games
            .iter()
            .for_each(|it| _ = it.series_now());
    }
    true
}

fn signed(writer: &Room, deeds: Vec<Deed>) -> Letter {
    let sitting = writer.sitting.as_ref().unwrap();
    let (terms, rng) = (sitting.terms.id, &mut SecureRng::seed_from_u64(2));
    let voice = Pen::own(&writer.identity, terms, sitting.round).voice();
    let slots = (sitting.have().lengths[0][1]..).map(|index| Slot(sitting.round, 1, index));
    let entries = slots
        .zip(deeds)
        .map(|(slot, deed)| Entry::new(terms, slot, deed, &voice, rng).into());
    Letter {
        terms: terms.short(),
        entries: entries.collect(),
        ..Letter::default()
    }
}
