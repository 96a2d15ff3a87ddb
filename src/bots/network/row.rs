//! The network's inputs, as they are written.

use tinyvec::ArrayVec;

use crate::cards::{Card, CardSet};

/// A row of inputs, most of them zero, written left to right.
#[derive(Clone, Default)]
pub struct Row {
    entries: ArrayVec<[(u16, i8); 128]>,
    pub(super) width: usize,
}

impl Row {
    /// Inputs are kept as whole numbers of this many parts.
    pub const UNIT: i8 = 32;

    pub fn parts(&self) -> impl Iterator<Item = (usize, i8)> {
        self.entries.iter().map(|&(at, parts)| (at.into(), parts))
    }

    pub fn entries(&self) -> impl Iterator<Item = (usize, f32)> {
        self.parts()
            .map(|(at, parts)| (at, f32::from(parts) / f32::from(Row::UNIT)))
    }

    fn put(&mut self, offset: usize, value: f32) {
        let parts = (value * f32::from(Row::UNIT)) as i8;
        // Written and then dropped if zero, since a branch on it would often be mispredicted.
        let used = self.entries.len();
        self.entries.push(((self.width + offset) as u16, parts));
        self.entries.set_len(used + usize::from(parts != 0));
    }

    pub(super) fn numbers<const N: usize>(&mut self, values: [f32; N]) {
        values
            .into_iter()
            .enumerate()
            .for_each(|(offset, value)| self.put(offset, value));
        self.width += N;
    }

    pub(super) fn flags<const N: usize>(&mut self, flags: [bool; N]) {
        self.numbers(flags.map(f32::from));
    }

    /// Marks those of `places` places whose bit is set.
    pub(super) fn bits(&mut self, places: usize, bits: u16) {
        let mut left = bits & ((1 << places) - 1);
        while left != 0 {
            self.put(left.trailing_zeros() as usize, 1.0);
            left &= left - 1;
        }
        self.width += places;
    }

    /// Marks one of `choices` places; the last stands for all beyond it.
    pub(super) fn one_of(&mut self, choices: usize, chosen: impl Into<Option<usize>>) {
        if let Some(chosen) = chosen.into() {
            self.put(chosen.min(choices - 1), 1.0);
        }
        self.width += choices;
    }
}

/// Gives each suit ten inputs, one for each rank.
pub(super) fn plane(suits: &mut [Row; 4], cards: impl IntoIterator<Item = (Card, f32)>) {
    cards
        .into_iter()
        .for_each(|(card, value)| suits[card.suit() as usize].put(card.rank() as usize, value));
    suits.iter_mut().for_each(|row| row.width += 10);
}

pub(super) fn planes(suits: &mut [Row; 4], sets: impl IntoIterator<Item = CardSet>) {
    sets.into_iter()
        .for_each(|cards| plane(suits, cards.iter().map(|card| (card, 1.0))));
}
