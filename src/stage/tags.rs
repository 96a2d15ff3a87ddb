//! What a player has said, as tags that fit the room beside them.

use super::Rect;
use crate::{
    cards::{Card, Seat, Suit},
    play::Scene,
    rules::Bid,
    text::{self, t},
};

/// The sizes of type that tags may have, in CSS pixels. Below the first, they say less instead.
const SMALLEST_TYPE: u8 = 11;
const LARGEST_TYPE: u8 = 26;
/// The width of an average letter in a tag and in a name, as a part of the type's size.
const TAG_LETTER: f32 = 0.52;
const NAME_LETTER: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Suit(Suit),
    Card(Card),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Declared,
    /// A signal whose trick is over.
    Faded,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tag {
    pub words: String,
    pub sign: Option<Sign>,
    pub tone: Tone,
}

/// The tags of one seat, and the largest type in which they fit.
#[derive(Clone, Debug, PartialEq)]
pub struct Tags {
    pub tags: Vec<Tag>,
    pub type_size: f32,
}

impl Scene {
    /// What `seat` has bid, called, declared, signalled or drawn. Where that cannot fit, the
    /// declarations are summed, and then the last tags are left to the player's sheet.
    pub fn tags(&self, seat: Seat, room: Rect) -> Tags {
        let (whole, summed) = (self.said(seat, true), self.said(seat, false));
        let shortened = (0..=summed.len()).rev().map(|n| summed[..n].to_vec());
        let fitted = |tags: Vec<Tag>| {
            let mut sizes = (SMALLEST_TYPE..=LARGEST_TYPE).rev().map(f32::from);
            let type_size = sizes.find(|&size| fits(&tags, room, size))?;
            Some(Tags { tags, type_size })
        };
        let best = [whole].into_iter().chain(shortened).find_map(fitted);
        best.unwrap_or(Tags {
            tags: Vec::new(),
            type_size: SMALLEST_TYPE.into(),
        })
    }

    fn said(&self, seat: Seat, names_declarations: bool) -> Vec<Tag> {
        let table = self.table();
        let mut tags = Vec::new();
        let mut tag = |words, sign, tone| tags.push(Tag { words, sign, tone });
        if table.soloist() == Some(seat) {
            let bid = table.contract.map(|contract| contract.bid);
            let word = bid
                .filter(|&bid| bid != Bid::Play)
                .map(|bid| match bid.promise() {
                    Some(points) => t!("promised", points = points),
                    None => text::bid(bid),
                });
            let called = table.call.map(|call| Sign::Card(call.card));
            if word.is_some() || called.is_some() {
                tag(word.unwrap_or_else(|| t!("called")), called, Tone::Plain);
            }
        }
        let melds = table.melds_of(seat);
        if names_declarations {
            for meld in melds.iter() {
                tag(text::meld_at(table, meld), None, Tone::Declared);
            }
        } else if !melds.is_empty() {
            let sum = t!("declared-points", points = table.declared(seat));
            tag(sum, None, Tone::Declared);
        }
        let mut own_plays = table.plays.iter().rev().filter(|play| play.seat == seat);
        if let Some((play, signal)) = own_plays.find_map(|play| Some((play, play.signal?))) {
            let is_current = self.trick().0.contains(play);
            let tone = if is_current { Tone::Plain } else { Tone::Faded };
            let trumps = table.rules.trumps.filter(|_| signal.is_sign());
            let suit = Sign::Suit(trumps.unwrap_or(play.card.suit()));
            tag(text::of("word", signal.word()), Some(suit), tone);
        }
        if let Some(&(_, drawn)) = self.last_draws().iter().find(|(by, _)| *by == seat) {
            tag(t!("drew"), Some(Sign::Card(drawn)), Tone::Plain);
        }
        tags
    }
}

/// The largest type in which a name has one line of `width`.
pub fn name_size(name: &str, width: f32) -> f32 {
    let weight = |c: char| match c {
        'm' | 'w' | 'M' | 'W' => 1.6,
        _ if c.is_uppercase() => 1.25,
        'i' | 'j' | 'l' | ' ' => 0.6,
        _ => 1.0,
    };
    let letters: f32 = name.chars().map(weight).sum();
    (width / (letters.max(1.0) * NAME_LETTER)).max(10.0)
}

/// Lays tags out as the page will: side by side while they fit, and a long one on several lines.
fn fits(tags: &[Tag], room: Rect, size: f32) -> bool {
    const SPACE: f32 = 2.0;
    let (letter, line, padding) = (TAG_LETTER * size, 1.25 * size, 0.7 * size);
    let (mut height, mut used) = (-SPACE, f32::INFINITY);
    for tag in tags {
        let sign = match tag.sign {
            None => 0.0,
            Some(Sign::Suit(_)) => 1.4 * size,
            Some(Sign::Card(_)) => 2.3 * size,
        };
        let length = |words: &str| words.chars().count() as f32 * letter;
        let (width, inside) = (
            length(&tag.words) + sign + padding,
            room.width - padding - sign,
        );
        if used + SPACE + width <= room.width {
            used += SPACE + width;
            continue;
        }
        let mut along = f32::INFINITY;
        for word in tag.words.split(' ').map(length) {
            if word > inside {
                return false;
            } else if along + letter + word <= inside {
                along += letter + word;
            } else {
                (along, height) = (word, height + line);
            }
        }
        (used, height) = (width, height + SPACE);
    }
    height <= room.height
}
