//! Links and letters as an enemy might write them. Letters go in unsealed, as a guest or a host who
//! holds the keys could send them.

use serde_json::Value;

use super::{
    Command, HostLink, Invitation, MAX_RELAYS, RelayAddress, Room, SecureRng, Session,
    letter::{Bulletin, Note},
    nostr::Frame,
    room::Role,
};
use crate::play::{SeatClient, Update};

const NOW: u64 = 1_900_000_000_000;

thread_local! {
    /// A host and a guest in mid-deal.
    static ROOMS: [Room; 2] = {
        let rooms = include_str!("../../tests/fixtures/rooms-1.json");
        let rooms: Value = serde_json::from_str(rooms).unwrap();
        ["host", "guest"].map(|role| serde_json::from_value(rooms[role]["data"].clone()).unwrap())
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

/// A relay's frame, a note, a bulletin with its update, or a stored room. Says whether any reader
/// took the input.
pub fn letter(bytes: &[u8]) -> bool {
    let rng = &mut <SecureRng as rand::SeedableRng>::seed_from_u64(1);
    let [mut host, mut guest] = ROOMS.with(Clone::clone);
    let (key, text) = (guest.identity.public(), String::from_utf8_lossy(bytes));
    let room = match (&mut host.role, &mut guest.role) {
        (Role::Host(role), _) if let Ok(note) = serde_json::from_str::<Note>(&text) => {
            role.receive(key, &note, NOW);
            host
        }
        (_, Role::Guest(role))
            if let Ok(letter) = serde_json::from_str::<(Bulletin, Option<Update>)>(&text) =>
        {
            role.receive(letter.0, letter.1, NOW, rng);
            guest
        }
        _ => match serde_json::from_str(&text) {
            Ok(room) => room,
            Err(_) => return Frame::read(&text).is_some(),
        },
    };
    let stored: Room = serde_json::from_str(&serde_json::to_string(&room).unwrap()).unwrap();
    assert_eq!(stored.view(), room.view());
    if let Some((_, update)) = room.view().game {
        let mut client = SeatClient::new(&[update]).unwrap();
        while client.next_beat().is_some() {}
        client.scene();
    }
    let mut session = Session::new(room, NOW, rng.clone());
    for command in [Command::Start, Command::Leave] {
        session.command(command);
        session
            .duties()
            .finished
            .iter()
            .for_each(|it| _ = it.series_now());
    }
    true
}
