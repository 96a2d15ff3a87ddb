//! What this device keeps of play with friends: its tables, and the player's preferences.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::{
    clock, history,
    storage::{self, with_saves},
};
use crate::{
    friends::{HostedRoom, Room, SecureRng},
    store::{Document, Saves},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FriendSettings {
    pub name: String,
    /// The player's own relays, as typed. If there are any, they replace the defaults.
    pub relays: String,
    /// Whether the set phrases are hidden.
    pub is_muted: bool,
}

impl Document for FriendSettings {
    const NAME: &'static str = "friends";
    const VERSION: u32 = 1;
}

impl FriendSettings {
    pub fn get() -> FriendSettings {
        storage::document()
    }

    pub fn change(edit: impl FnOnce(&mut FriendSettings)) {
        let mut settings = FriendSettings::get();
        edit(&mut settings);
        storage::save_document(&settings);
    }
}

/// None in a browser that has no secure randomness, where nothing weaker will do.
pub fn secure_rng() -> Option<SecureRng> {
    let mut seed = [0; 32];
    getrandom::fill(&mut seed).ok()?;
    Some(SecureRng::from_seed(seed))
}

pub fn find(id: &str) -> Option<Room> {
    with_saves(|saves| saves.room(id))
}

/// Tables that had a host cannot go on, so their games go to the history.
pub fn retire_hosted() {
    if with_saves(|saves| saves.retire_rooms(HostedRoom::game)) {
        history::file(Vec::new());
    }
}

pub fn save(room: &Room) {
    with_saves(|saves| saves.save_room(&room.invitation.table_id(), room));
}

/// A group has one table at a time on a device. The deals of its earlier ones are in the history.
pub fn forget_those_of(group: u64) {
    let rooms: Vec<Room> = with_saves(Saves::rooms);
    for room in rooms.iter().filter(|room| room.group == Some(group)) {
        with_saves(|saves| saves.remove_room::<Room>(&room.invitation.table_id()));
    }
}

pub fn exist() -> bool {
    with_saves(|saves| saves.has_rooms())
}

/// The tables to offer a way back to, the latest first. Those long finished with are deleted.
pub fn current() -> Vec<Room> {
    let (mut rooms, now): (Vec<Room>, _) = (with_saves(Saves::rooms), clock::now());
    for room in rooms.iter().filter(|room| room.is_forgotten(now)) {
        with_saves(|saves| saves.remove_room::<Room>(&room.invitation.table_id()));
    }
    // The group's page leads to its table between games.
    rooms.retain(|room| room.is_current() && (room.group.is_none() || room.is_in_play()));
    rooms.sort_by_key(|room| std::cmp::Reverse(room.touched));
    rooms
}
