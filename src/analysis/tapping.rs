//! Moving a card by a tap, and writing the note again.

use super::{Labels, WrittenDeal, WrittenHand, opening::Role};
use crate::{
    cards::{Card, CardSet},
    rules::Layout,
};

impl WrittenDeal {
    /// Takes `card` from the hand at `place` or, if it is not there, moves it there from any other.
    /// The place after the last hand is the talon.
    pub fn toggle(&mut self, place: usize, card: Card) {
        let seats = self.layout.seats;
        while self.hands.len() < seats {
            let mut hand = WrittenHand::default();
            hand.line.at = self.hands.last().map_or(usize::MAX, |last| last.line.at);
            self.hands.push(hand);
        }
        let hands = self.hands[..seats].iter_mut().map(|hand| &mut hand.cards);
        let mut places: Vec<&mut Vec<Card>> = hands.chain([&mut self.talon]).collect();
        if let Some(at) = places[place].iter().rposition(|&held| held == card) {
            places[place].remove(at);
        } else {
            places
                .iter_mut()
                .for_each(|cards| cards.retain(|&held| held != card));
            places[place].push(card);
        }
    }

    /// The text again, with its hands written plainly. `name` is for a hand that has none.
    pub fn write(&self, labels: &Labels, name: impl Fn(usize) -> String) -> String {
        let hands = self.hands.iter().enumerate().map(|(at, hand)| {
            let name = match hand.name.as_str() {
                "" => name(at),
                name => name.to_owned(),
            };
            let next = &self.hands[(at + 1) % self.hands.len()];
            let deals = hand.role == Some(Role::Dealer) || next.role == Some(Role::Leader);
            let mark = deals.then(|| format!(" ({})", labels.dealer));
            let mut cards = hand.cards.clone();
            cards.sort_by_key(|card| std::cmp::Reverse(card.index()));
            let cards = if cards.is_empty() {
                "?".to_owned()
            } else {
                write_cards(&cards)
            };
            format!("{name}{}: {cards}", mark.unwrap_or_default())
        });
        let others = |is_above: bool| {
            let lines = self
                .others
                .iter()
                .filter(move |it| self.is_above(it) == is_above);
            lines.map(|line| line.passage.text.clone())
        };
        let talon = write_talon(&self.talon, &self.layout, labels);
        let lines = others(true).chain(hands).chain(talon).chain(others(false));
        lines.collect::<Vec<_>>().join("\n")
    }
}

pub fn write_hand(hand: CardSet) -> String {
    write_cards(&hand.iter().rev().collect::<Vec<_>>())
}

fn write_cards(cards: &[Card]) -> String {
    cards
        .iter()
        .map(Card::to_string)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn write_talon(talon: &[Card], layout: &Layout, labels: &Labels) -> Option<String> {
    let label = if layout.stock > 0 {
        &labels.stock
    } else {
        &labels.widow
    };
    (!talon.is_empty()).then(|| format!("{label}: {}", write_cards(talon)))
}
