//! The people at a table, and what each says of themselves.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    cards::Seat,
    friends::{
        keys::PublicKey,
        names::{clean_line, clean_name, distinct_name},
    },
    play::Portrait,
};

/// All that can be said in mid-deal, beside the game's own words. None tells of a card.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Phrase {
    Hello,
    WellPlayed,
    Thanks,
    Sorry,
    WhatLuck,
    OneMoment,
    YourTurn,
    GoodGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wish {
    Play,
    Watch,
    Leave,
}

/// What a device says of its player, in every letter.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Grows with each change, which is repeated until the others have heard it.
    pub version: u32,
    pub name: String,
    pub portrait: Portrait,
    pub wish: Wish,
    /// The number of the last game whose result the player has put away.
    pub read: u32,
    /// Who the player is in the table's group, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub member: Option<u64>,
    /// The link of a group that the player has made of this table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offer: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<Line>,
}

/// The most characters in a [`Line`].
pub const MAX_LINE: usize = 80;

/// A player's own words, which belong to one pause between deals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// The number of the game, and of its pauses so far.
    pub pause: (u32, u32),
    pub words: String,
}

impl Line {
    pub fn new(pause: (u32, u32), typed: &str) -> Option<Line> {
        let words = clean_line(typed, MAX_LINE);
        (!words.is_empty()).then_some(Line { pause, words })
    }
}

/// Somebody who has a seat, or had one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub key: PublicKey,
    pub name: String,
    pub portrait: Portrait,
    pub seat: Seat,
    /// The number of the terms under which they first sat down.
    pub since: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub member: Option<u64>,
}

impl Person {
    pub fn is_sound(&self) -> bool {
        self.name == clean_name(&self.name)
    }
}

/// Numbers those who have the name of somebody who came before them, and gives a face that nobody
/// has to those who have chosen none.
pub fn tell_apart(people: &mut [Person]) {
    let mut order: Vec<usize> = (0..people.len()).collect();
    tiny_sort::unstable::sort_by_key(&mut order, |&at| (people[at].since, people[at].key));
    let mut taken = Vec::new();
    for at in order {
        people[at].name = distinct_name(&people[at].name, &taken);
        taken.push(people[at].name.clone());
        if people[at].portrait == Portrait::Anybody {
            let first = people[at].key.0.0[0].into();
            let faces = Portrait::VARIANTS
                .iter()
                .filter(|&&it| it != Portrait::Anybody);
            let is_free = |face: &&Portrait| people.iter().all(|it| it.portrait != **face);
            let face = faces
                .cycle()
                .skip(first)
                .take(Portrait::VARIANTS.len())
                .find(is_free);
            people[at].portrait = face.copied().unwrap_or_default();
        }
    }
}
