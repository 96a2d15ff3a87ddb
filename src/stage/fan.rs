//! Lays a hand out in a box: as large as it can be, in more rows before thinner strips.

use crate::{
    cards::{Card, CardSet, Pack, Suit},
    rules::{Ranking, View},
};

/// The least width and height of a card's uncovered part, in CSS pixels.
pub const STRIP: f32 = 42.0;
/// Rows can begin on a fraction of a pixel, which a touch loses.
const LEAST_ROW_STEP: f32 = STRIP + 1.0;
/// The part of a card's height that shows above the next row, room allowing.
const ROW_STEP: f32 = 0.62;
/// The widest step from card to card, as a part of a card's width.
const SPREAD: f32 = 0.96;
const MOST_ROWS: usize = 4;
const MOST_DEALT: usize = 13;

/// How a player sorts their cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub high_to_right: bool,
    /// Keeps two red or two black suits apart, even if the suit between them is missing.
    pub alternates_colours: bool,
}

impl Order {
    pub fn sort(self, cards: CardSet, ranking: Ranking) -> Vec<Card> {
        let mut suits = [Suit::Coins, Suit::Swords, Suit::Cups, Suit::Clubs];
        let lacks = |suit| self.alternates_colours && cards.in_suit(suit).is_empty();
        if lacks(Suit::Swords) {
            suits.swap(1, 3);
        } else if lacks(Suit::Cups) {
            suits.swap(0, 2);
        }
        let in_order = |suit| {
            let mut held: Vec<Card> = cards.in_suit(suit).iter().collect();
            held.sort_by_key(|card| ranking.strength(card.rank()));
            if !self.high_to_right {
                held.reverse();
            }
            held
        };
        suits.into_iter().flat_map(in_order).collect()
    }
}

/// By suit, then strongest first.
pub fn sorted_by(ranking: Ranking, cards: CardSet) -> impl Iterator<Item = Card> {
    Order::default().sort(cards, ranking).into_iter()
}

/// As Tressette ranks them.
pub fn sorted(cards: CardSet) -> impl Iterator<Item = Card> {
    sorted_by(Ranking::Tressette, cards)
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
    /// The seat's hand, with a gap for each card played since the hand was last full.
    pub fn of(view: &View, order: Order, pack: Pack, room: (f32, f32)) -> Fan {
        let full = view.table.layout.hand;
        let own = view.table.plays.iter().filter(|it| it.seat == view.seat);
        let gone = own.rev().take(full.saturating_sub(view.hand.len()));
        let gone: CardSet = gone.map(|play| play.card).collect();
        let whole = order.sort(view.hand | gone, view.table.rules.ranking);
        Fan::new(view.hand, whole, full, pack, room)
    }

    /// Lays out `hand` in a box, sized for `full` cards. The rest of `whole` keep their places empty,
    /// so that no card moves under the player's thumb.
    pub(super) fn new(
        hand: CardSet,
        whole: Vec<Card>,
        full: usize,
        pack: Pack,
        (width, height): (f32, f32),
    ) -> Fan {
        let count = full.max(whole.len());
        let size = |rows| card_width(count, rows, pack, (width, height));
        let more_rows = |best, rows| if size(rows) > size(best) { rows } else { best };
        let rows = (2..=MOST_ROWS).fold(1, more_rows);
        let card_width = size(rows).max(STRIP);
        let card_height = card_width * pack.aspect();
        let capacity = ((width - card_width) / STRIP + 1.001).max(1.0) as usize;
        let rows = split(whole, rows, capacity);

        let longest = rows.iter().map(Vec::len).max().unwrap_or(0).max(2);
        let step = ((width - card_width) / (longest - 1) as f32)
            .min(card_width * SPREAD)
            .max(STRIP);
        let gaps = (rows.len() - 1) as f32;
        let row_step = ((height - card_height) / gaps.max(1.0)).min(card_height + 12.0);
        let top = (height - card_height - row_step * gaps) / 2.0;
        let mut places = Vec::new();
        for (row, cards) in rows.iter().enumerate() {
            let left = (width - card_width - step * (cards.len() as f32 - 1.0)) / 2.0;
            let is_front = row + 1 == rows.len();
            for (at, &card) in cards.iter().enumerate() {
                let is_covered = cards.get(at + 1).is_some_and(|&next| hand.contains(next));
                let is_last = at + 1 == cards.len();
                places.push(Place {
                    card,
                    x: left + step * at as f32,
                    y: top + row_step * row as f32,
                    width: match (is_covered, is_last) {
                        (true, _) => step,
                        (_, true) => card_width,
                        _ => card_width.min(2.0 * step),
                    },
                    height: if is_front {
                        card_height
                    } else {
                        row_step.min(card_height)
                    },
                });
            }
        }
        places.retain(|place| hand.contains(place.card));
        Fan { card_width, places }
    }
}

/// The widest that `count` cards can be in `rows` rows.
fn card_width(count: usize, rows: usize, pack: Pack, (width, height): (f32, f32)) -> f32 {
    let gaps = (rows - 1) as f32;
    // More than two rows are for an exchange's extra cards, and lie closer.
    let row_step = if rows > 2 && count > MOST_DEALT {
        0.4
    } else {
        ROW_STEP
    };
    let tallest = (height / (1.0 + row_step * gaps)).min(height - LEAST_ROW_STEP * gaps);
    let across = count.div_ceil(rows).saturating_sub(1) as f32;
    // A large card needs more than the least strip to be recognised.
    (tallest / pack.aspect())
        .min(width - STRIP * across)
        .min(width / (1.0 + 0.42 * across))
}

/// Cuts `rest` into rows of about one length, between suits where that fits.
fn split(mut rest: Vec<Card>, rows: usize, capacity: usize) -> Vec<Vec<Card>> {
    let row = |rows_left: usize| {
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
    };
    (1..=rows).rev().map(row).collect()
}
