//! What is settled before a deal: who keeps which seat, and where its cards lie in the pack.

use std::ops::Range;

use crate::{
    cards::{PerSeat, Seat},
    rules::{Options, Phase, Standing, Table, Trumps},
};

/// A device's place among those that shuffle.
pub type Keeper = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub options: Options,
    pub dealer: Seat,
    pub standing: Standing,
    pub keepers: usize,
    /// To whom each seat's cards are opened.
    pub keeper_of: PerSeat<Keeper>,
    pub skips_dull: bool,
}

impl Frame {
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.options.layout().seats)
    }

    pub fn pack_size(&self) -> usize {
        self.options.layout().pack.len()
    }

    /// The places in the pack of a seat's hand. They do not depend on the dealer, so the next hands
    /// can be dealt while the last deal is being checked.
    pub fn hand(&self, seat: Seat) -> Range<usize> {
        let size = self.options.layout().hand;
        seat.index() * size..(seat.index() + 1) * size
    }

    /// The places of the widow or the stock, top card first.
    pub fn talon(&self) -> Range<usize> {
        let layout = self.options.layout();
        layout.seats * layout.hand..self.pack_size()
    }

    /// The place of the card that lies face up under the stock.
    pub fn turned(&self) -> Option<usize> {
        (self.options.layout().trumps == Trumps::Turned).then(|| self.pack_size() - 1)
    }

    /// To whom a move that is made face down is sealed: whoever is given the card, or else its maker.
    pub fn reader_of_move(&self, table: &Table) -> Keeper {
        let is_giving = matches!(table.phase, Phase::Give { .. });
        let receiver = table
            .call
            .and_then(|call| call.holder)
            .filter(|_| is_giving);
        self.keeper_of[receiver.unwrap_or(table.turn)]
    }

    /// The cards that are opened by dealing, each with the keeper who alone may see it.
    pub fn dealt(&self) -> Vec<(usize, Option<Keeper>)> {
        let own = |seat| {
            self.hand(seat)
                .map(move |at| (at, Some(self.keeper_of[seat])))
        };
        let turned = self.turned().map(|at| (at, None));
        self.seats().flat_map(own).chain(turned).collect()
    }
}
