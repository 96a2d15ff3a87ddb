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
/// The widest step in a hand that is held as one fan.
const FAN_SPREAD: f32 = 0.62;
/// The part of the box's height that a fan's cards take. The rest is for its curve.
const FAN_HEIGHT: f32 = 0.84;
/// On either side of a fan, for its outer cards to lean into.
const FAN_MARGIN: f32 = 6.0;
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
    /// Whether it is one fan in a box that is made for more rows.
    pub is_closed: bool,
}

impl Fan {
    /// The cards that the seat held when the trick in hand began.
    pub fn held(view: &View) -> CardSet {
        let own = view.trick().iter().filter(|it| it.seat == view.seat);
        view.hand | own.map(|play| play.card).collect::<CardSet>()
    }

    /// The seat's hand, with a gap for each card played since the hand was last full. Rows close
    /// into one fan of the `held` cards once each has a strip there, or at once if `is_single`.
    pub fn of(
        view: &View,
        held: CardSet,
        (order, is_single): (Order, bool),
        pack: Pack,
        room: (f32, f32),
    ) -> Fan {
        let (full, ranking) = (view.table.layout.hand, view.table.rules.ranking);
        let (width, height) = (room.0 - 2.0 * FAN_MARGIN, room.1);
        let tallest = FAN_HEIGHT * height / pack.aspect();
        let (card_width, fits) = if is_single {
            let across = 1.0 + 0.36 * (full - 1) as f32;
            (tallest.min(width / across), full)
        } else {
            let fits = (1.0 + (width - tallest.min(2.0 * STRIP)) / STRIP) as usize;
            (tallest.min(width - STRIP * (fits.max(1) - 1) as f32), fits)
        };
        if best_rows(full, pack, room) > 1 && held.len() <= fits {
            return Fan::closed(
                view.hand,
                &order.sort(held, ranking),
                card_width,
                pack,
                room,
            );
        }
        let own = view.table.plays.iter().filter(|it| it.seat == view.seat);
        let gone = own.rev().take(full.saturating_sub(view.hand.len()));
        let gone: CardSet = gone.map(|play| play.card).collect();
        Fan::new(
            view.hand,
            order.sort(view.hand | gone, ranking),
            full,
            pack,
            room,
        )
    }

    fn closed(
        hand: CardSet,
        held: &[Card],
        card_width: f32,
        pack: Pack,
        (width, height): (f32, f32),
    ) -> Fan {
        let gaps = held.len().saturating_sub(1) as f32;
        let step = ((width - 2.0 * FAN_MARGIN - card_width) / gaps.max(1.0))
            .min(STRIP.max(card_width * FAN_SPREAD));
        let card_height = card_width * pack.aspect();
        let corner = (
            (width - card_width - step * gaps) / 2.0,
            (height - card_height) / 3.0,
        );
        Fan {
            card_width,
            places: row(hand, held, corner, step, (card_width, card_height)).collect(),
            is_closed: true,
        }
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
        let rows = best_rows(count, pack, (width, height));
        let card_width = card_width(count, rows, pack, (width, height)).max(STRIP);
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
        for (at, cards) in rows.iter().enumerate() {
            let left = (width - card_width - step * (cards.len() as f32 - 1.0)) / 2.0;
            let shown = if at + 1 == rows.len() {
                card_height
            } else {
                row_step.min(card_height)
            };
            let corner = (left, top + row_step * at as f32);
            places.extend(row(hand, cards, corner, step, (card_width, shown)));
        }
        Fan {
            card_width,
            places,
            is_closed: false,
        }
    }
}

/// The places of those of `cards` that are in `hand`, in a row from `corner`.
fn row(
    hand: CardSet,
    cards: &[Card],
    (left, y): (f32, f32),
    step: f32,
    (card_width, height): (f32, f32),
) -> impl Iterator<Item = Place> {
    let place = move |(at, &card): (usize, &Card)| Place {
        card,
        x: left + step * at as f32,
        y,
        width: match cards.get(at + 1) {
            Some(&next) if hand.contains(next) => step,
            Some(_) => card_width.min(2.0 * step),
            None => card_width,
        },
        height,
    };
    (cards.iter().enumerate().map(place)).filter(move |it| hand.contains(it.card))
}

/// The fewest rows that make `count` cards largest.
fn best_rows(count: usize, pack: Pack, room: (f32, f32)) -> usize {
    let size = |rows| card_width(count, rows, pack, room);
    let more_rows = |best, rows| if size(rows) > size(best) { rows } else { best };
    (2..=MOST_ROWS).fold(1, more_rows)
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
