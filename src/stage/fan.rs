//! Lays a hand out in a box: as large as it can be, in more rows before thinner strips.

use crate::cards::{Card, CardSet, Suit};

/// A card's height over its width.
pub const ASPECT: f32 = 82.0 / 51.0;
/// The least width and height of a card's uncovered part, in CSS pixels.
pub const STRIP: f32 = 42.0;
/// The part of a card's height that shows above the next row, room allowing.
const ROW_STEP: f32 = 0.46;
/// The widest step from card to card, as a part of a card's width.
const SPREAD: f32 = 0.9;
const MOST_ROWS: usize = 4;

/// By suit, then strongest first. In a French pack the colours alternate.
pub fn sorted(cards: CardSet) -> impl Iterator<Item = Card> {
    [Suit::Coins, Suit::Swords, Suit::Cups, Suit::Clubs]
        .into_iter()
        .flat_map(move |suit| cards.in_suit(suit).iter().rev())
}

/// A card, its top left corner, and the size of the part that no other card covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub card: Card,
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

/// A hand laid out. Later cards lie over earlier ones.
#[derive(Clone, Debug, PartialEq)]
pub struct Fan {
    pub card_width: f32,
    pub places: Vec<Place>,
}

impl Fan {
    /// Lays out `hand` in a box. The cards are sized for `full` of them and keep the rows that they
    /// had before `gone` were played, so that the hand does not reshuffle itself under the player's
    /// thumb.
    pub fn new(hand: CardSet, gone: CardSet, full: usize, width: f32, height: f32) -> Fan {
        let count = full.max(hand.len());
        let sizes = (1..=MOST_ROWS).map(|rows| card_width(count, rows, width, height));
        let card_width = sizes.fold(STRIP, f32::max);
        let card_height = card_width * ASPECT;
        let capacity = ((width - card_width) / STRIP + 1.001).max(1.0) as usize;
        let rows = hand.len().div_ceil(capacity).max(1);
        let whole = if (hand | gone).len() <= rows * capacity {
            hand | gone
        } else {
            hand
        };
        let rows: Vec<Vec<Card>> = split(whole, rows, capacity)
            .map(|row| sorted(row & hand).collect())
            .collect();

        let longest = rows.iter().map(Vec::len).max().unwrap_or(0).max(2);
        let step = ((width - card_width) / (longest - 1) as f32)
            .min(card_width * SPREAD)
            .max(STRIP.min(card_width));
        let gaps = (rows.len() - 1) as f32;
        let row_step = ((height - card_height) / gaps.max(1.0)).min(card_height * 0.75);
        let top = (height - card_height - row_step * gaps) / 2.0;
        let mut places = Vec::new();
        for (row, cards) in rows.iter().enumerate() {
            let left = (width - card_width - step * (cards.len() as f32 - 1.0)) / 2.0;
            let y = top + row_step * row as f32;
            let height = if row + 1 < rows.len() {
                row_step
            } else {
                card_height
            };
            places.extend(cards.iter().enumerate().map(|(at, &card)| {
                let width = if at + 1 < cards.len() {
                    step
                } else {
                    card_width
                };
                Place {
                    card,
                    x: left + step * at as f32,
                    y,
                    width,
                    height,
                }
            }));
        }
        Fan { card_width, places }
    }
}

/// The widest that `count` cards can be in `rows` rows.
fn card_width(count: usize, rows: usize, width: f32, height: f32) -> f32 {
    let gaps = (rows - 1) as f32;
    let tallest = (height / (1.0 + ROW_STEP * gaps)).min(height - STRIP * gaps);
    let across = count.div_ceil(rows).saturating_sub(1) as f32;
    // A large card needs more than the least strip to be recognised.
    (tallest / ASPECT)
        .min(width - STRIP * across)
        .min(width / (1.0 + 0.36 * across))
}

/// Cuts `cards` into rows of about one length, between suits where that fits.
fn split(cards: CardSet, rows: usize, capacity: usize) -> impl Iterator<Item = CardSet> {
    let mut rest: Vec<Card> = sorted(cards).collect();
    (1..=rows).rev().map(move |rows_left| {
        let even = rest.len().div_ceil(rows_left);
        let fits = |cut: usize| {
            cut <= capacity && rest.len().saturating_sub(cut) <= capacity * (rows_left - 1)
        };
        let between_suits = |cut: usize| {
            let pair = rest.get(cut.wrapping_sub(1)).zip(rest.get(cut));
            pair.is_some_and(|(last, next)| last.suit() != next.suit())
        };
        let near = [even, even.saturating_sub(1), even + 1];
        let cut = near
            .into_iter()
            .find(|&cut| fits(cut) && between_suits(cut))
            .unwrap_or(even);
        rest.drain(..cut).collect()
    })
}
